// Turns a run or a race into the bytes of a looping GIF, or of numbered pictures.
#pragma once

#include "core/io/animation/shots.h"
#include "core/io/files/file_set.h"
#include "core/io/files/read_progress.h"
#include "ui/export/animated_figure.h"

namespace neuronlab {

struct AnimationPlan {
    Experiment experiment;
    std::optional<Comparison> race;
    std::int64_t lastStep = unlimited; ///< It ends sooner if the run does.
    int seconds = usualSeconds;
    bool asGif = true;
    bool asFrames = false;
};

struct Animation {
    std::string gif;
    std::vector<NamedFile> frames; ///< frame-001.png, and so on.
};

/// Any thread may call it: the figure is used on its own thread, whose event loop must then run.
/// Throws a Refusal if the run takes no step, and ReadCancelled or WorkCancelled on a stop.
Animation animate(const AnimationPlan& plan, AnimatedFigure& figure, const ReadWatch& watch = {});

/// Throws a Refusal if the folder holds another animation's frames, which would mix with new ones.
void requireNoFramesIn(const QString& folder);

} // namespace neuronlab
