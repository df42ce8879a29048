// The learning-rate lab: a race of a few rates, and a sweep over many.
#pragma once

#include <QWidget>

namespace neuronlab {

class ViewHost;

class RatesPage : public QWidget {
    Q_OBJECT

public:
    /// As a figure it has the race alone.
    explicit RatesPage(ViewHost& host, bool asFigure = false);
};

} // namespace neuronlab
