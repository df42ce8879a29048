// Writes a scene as the setup of a page, in as few lines as give the very same numbers.
#pragma once

#include "core/io/authoring/lesson_text.h"
#include "core/teaching/lab/scene.h"

namespace neuronlab {

struct PageSetup {
    QStringList lines;        ///< For the `lab` block.
    QString block;            ///< A `table` of one's own rows, an `experiment`, or nothing.
    bool isWhole = false;     ///< No lines give these numbers, so the block is an `experiment`.
    bool isRetrained = false; ///< As for a Handout.
    QStringList unfitViews;   ///< Those that have nothing to show of it.
};

/// `head` is the lesson's, whose format decides the defaults. The lines are read back, and held to
/// the scene. Throws a Refusal, and a ProgressWatch can cancel it.
PageSetup setupOf(const Scene& scene, const QString& head);

/// In place of the page's setup. Lines with drawn numbers stay, as do its text, controls and goals,
/// and the views that still fit. Gives the first line.
qsizetype putSetup(LessonText& text, std::size_t page, const PageSetup& setup);

} // namespace neuronlab
