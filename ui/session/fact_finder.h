// Finds out, on a thread of its own, whether the classes are separable.
#pragma once

#include "core/data/examples.h"

#include <QObject>

#include <thread>

namespace neuronlab {

struct DataFacts;

class FactFinder : public QObject {
    Q_OBJECT

public:
    /// Gives up on any earlier examples.
    void study(const ExamplesPtr& examples);

    /// Null while they are being looked for.
    const std::shared_ptr<const DataFacts>& facts() const { return facts_; }

signals:
    void found();

private:
    ExamplesPtr examples_;
    std::shared_ptr<const DataFacts> facts_;
    std::jthread thread_;
};

} // namespace neuronlab
