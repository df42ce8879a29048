// Each kind of view: what it is called, and how to make one.
#pragma once

#include "core/analysis/frames/scene.h"

#include <QString>

namespace neuronlab {

class Session;
class View;

struct ViewWords {
    QString name;
    QString idea;
};

ViewWords wordsAbout(ViewKind viewKind);

/// It has no parent yet.
View* makeView(ViewKind viewKind, Session& session);

} // namespace neuronlab
