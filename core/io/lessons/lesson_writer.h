// Writes lesson files: a list of scenes, and the first draft of a lesson.
#pragma once

#include "core/io/experiments/handout.h"
#include "core/teaching/lessons/lesson.h"

#include <QByteArray>

namespace neuronlab {

/// Fit to follow "#".
std::string titleLine(const std::string& title);

/// Of the run at the scene's step. A race is kept as its start and its step.
Handout handoutOf(const Scene& scene);

/// A page, without its title. It holds the whole experiment, so that it opens on exactly these
/// numbers. `handout` is the scene's. Throws a Refusal.
std::string scenePage(const Scene& scene, const Handout& handout);

/// A fenced block with the whole experiment, which stands in a page in place of lines of settings.
/// It names built-in data, and holds any other rows.
std::string experimentBlock(const Handout& handout);

/// The heading of a file, which its pages follow.
std::string lessonHead(const std::string& title);

/// A lesson of one page that starts from the weights in the run's state, with a goal to rewrite.
std::string lessonDraft(const std::string& title, const Handout& run);

} // namespace neuronlab
