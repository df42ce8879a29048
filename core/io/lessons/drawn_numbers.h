// Gives a page fresh numbers: follows its `draw:`, `let:` and `require:` lines, and fills in each
// {…}.
#pragma once

#include "core/io/lessons/lesson_outline.h"
#include "core/teaching/lessons/lesson.h"

namespace neuronlab {

/// The same seed gives the same numbers. A section without such lines keeps its braces. Throws a
/// Refusal that names the line.
Section withNumbersDrawn(Section section, std::uint64_t seed);

bool drawsNumbers(const Section& section);

/// As LessonPage::rework. A wrong answer carries over where its goal has a line such as
/// "number: {sum}", with a name alone.
std::optional<Question> reworked(const Section& section, std::uint64_t seed, std::size_t goal,
                                 const Answers& wrong);

/// The name that a `draw:` or `let:` line gives.
std::string nameGivenBy(const LabLine& line);

/// If its lesson asks for it, the section's prose gets the reader's decimal mark.
Section withLocalDecimals(Section section);

} // namespace neuronlab
