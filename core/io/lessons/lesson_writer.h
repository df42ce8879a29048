// Writes lesson files: a list of scenes, and the first draft of a lesson.
#pragma once

#include "core/teaching/lessons/lesson.h"

#include <QByteArray>

namespace neuronlab {

/// Fit to follow "#".
std::string titleLine(const std::string& title);

/// A page, without its title. It holds the whole experiment, so that it opens on exactly these
/// numbers. `state` is the run's at the scene's step or, for a race, at the start. Throws a
/// Refusal.
std::string scenePage(const Scene& scene, const State& state);

/// The heading of a file, which its pages follow.
std::string lessonHead(const std::string& title);

/// A lesson of one page that starts from the weights in `state`, with a goal to rewrite.
std::string lessonDraft(const std::string& title, const Experiment& experiment, const State& state);

} // namespace neuronlab
