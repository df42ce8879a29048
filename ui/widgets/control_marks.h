// Points at the controls that a lesson's page is about, wherever in the window they stand.
#pragma once

#include "core/teaching/lab/control.h"

#include <QVariantAnimation>
#include <QWidget>

namespace neuronlab {

/// Says which control this widget is.
void markAs(QWidget* widget, Control control);

/// A clear sheet over its parent, with a ring around each such widget.
class ControlMarks : public QWidget {
    Q_OBJECT

public:
    explicit ControlMarks(QWidget* parent);

    /// No controls takes the rings away.
    void pointAt(Controls controls);

    /// The widgets that are ringed.
    std::vector<QWidget*> marked() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Controls controls_;
    QVariantAnimation closing_;
};

} // namespace neuronlab
