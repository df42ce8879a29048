// Which class each kind of view has.
#pragma once

#include "core/teaching/lab/view_kind.h"
#include "ui/views/view.h"

namespace neuronlab {

/// In large type, a network with more outputs needs the whole height.
inline constexpr std::size_t mostOutputsAboveAView = 5;

ViewWords wordsAbout(ViewKind viewKind);

/// It has no parent yet.
View* makeView(ViewKind viewKind, ViewHost& host);

} // namespace neuronlab
