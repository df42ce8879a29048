// The parts that an author adds to a lesson's text: pages, goals, hints, views and solutions.
#pragma once

#include "core/io/authoring/page_setup.h"
#include "core/io/experiments/handout.h"

namespace neuronlab {

enum class PagePart { Task, Choice, Number, Prediction, Hint, DrawnNumbers };

/// A lesson of one page that starts from the weights in the run's state, with a goal to rewrite.
QString starterLesson(const std::string& title, const Handout& run);

// Each of these gives the first line that it wrote.

/// After the page that `line` is in, with a title that no other page has.
qsizetype addPage(LessonText& text, qsizetype line, const PageSetup& setup);

/// An example to rewrite, in the place where such lines usually stand.
qsizetype addPart(LessonText& text, std::size_t page, PagePart part);

/// Makes these the page's `views:` or `controls:`.
qsizetype putList(LessonText& text, std::size_t page, const std::string& key,
                  const QStringList& names);

/// In place of the page's solution.
qsizetype putSolution(LessonText& text, std::size_t page, const std::vector<std::string>& moves);

} // namespace neuronlab
