// Each kind of view: what it is called, and how to make one.
#pragma once

#include "core/analysis/frames/scene.h"

#include <QString>

namespace neuronlab {

class Session;
class View;

struct SightWords {
    QString name;
    QString idea;
};

SightWords wordsAbout(Sight sight);

/// It has no parent yet.
View* makeView(Sight sight, Session& session);

} // namespace neuronlab
