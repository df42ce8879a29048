// Keeps Tab going through the window as one reads it, although some parts are made late.
#pragma once

class QWidget;

namespace neuronlab {

/// Brings the controls of each part together in the order of Tab. Cards that stand side by side
/// go row by row, and a card's header comes before its body.
void gatherTabStops(QWidget& window);

} // namespace neuronlab
