// Ends a drag whose release will never come.
#pragma once

class QWidget;

namespace neuronlab {

/// Qt sends no release once the pressed widget is hidden, or a dialog or a menu has opened. The
/// widget then gets one of no button, which must end its drag and be no click.
void guardDrags(QWidget* widget);

} // namespace neuronlab
