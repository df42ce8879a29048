// Keeps Tab going view by view, although views make some of their controls late.
#pragma once

class QWidget;

namespace neuronlab {

/// Brings each card's controls together in the order of Tab, behind the first of them.
void gatherTabStops(QWidget& window);

} // namespace neuronlab
