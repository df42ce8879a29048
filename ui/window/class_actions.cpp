// The actions of assignments: making one, handing work in, and marking it.
#include "ui/window/actions.h"

namespace neuronlab {

void Actions::makeClassActions(Document& /*document*/) {}

} // namespace neuronlab
