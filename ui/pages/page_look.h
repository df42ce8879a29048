// The look of all the views on a page, shown or behind a tab.
#pragma once

#include "core/teaching/lab/look.h"

class QWidget;

namespace neuronlab {

/// The parts that no view there holds stay as they are in `look`.
Look lookOf(const QWidget& page, Look look = {});

void giveLook(QWidget& page, const Look& look);

} // namespace neuronlab
