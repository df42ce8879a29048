// The lines of a page that say how its views are set, and how it is presented.
// docs/presenting.md describes each.
#pragma once

#include "core/io/lessons/lesson_outline.h"
#include "core/teaching/lab/scene.h"

namespace neuronlab {

inline constexpr std::string_view noteKey = "note";
inline constexpr std::string_view advanceKey = "clicker";

inline constexpr std::size_t mostNoteLines = 80;
inline constexpr std::size_t mostNoteLetters = 8000;

constexpr auto namesOf(Advance /*kind*/) {
    return words("phases", "one-step", "play", "turn");
}

/// Without the parts that are as usual, and those that this network and these rows do not have.
std::string lookLines(const Look& look, const Network& network, const Examples& examples);

/// Throws a Refusal if the notes are too long.
std::string presentingLines(const std::string& notes, Advance advance);

/// Takes these lines out of `unread`, for a scene that has its experiment. Throws a Refusal that
/// names the line.
void readLookLines(std::vector<LabLine>& unread, Scene& scene, const Examples& examples);

} // namespace neuronlab
