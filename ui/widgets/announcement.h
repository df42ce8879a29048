// Has a screen reader say a message that is not where the focus is.
#pragma once

class QWidget;

namespace neuronlab {

/// Gives a label the role that readers speak unasked. Call it before the label is shown.
void markAsMessage(QWidget& label);
bool isMarkedAsMessage(const QWidget& widget);

/// Has the name of a visible message said.
void announce(QWidget& message);

} // namespace neuronlab
