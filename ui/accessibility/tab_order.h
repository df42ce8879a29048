// Keeps Tab going view by view, although views make some of their controls late.
#pragma once

class QWidget;

namespace neuronlab {

/// Brings each card's controls together in the order of Tab, those of its header first.
void gatherTabStops(QWidget& window);

} // namespace neuronlab
