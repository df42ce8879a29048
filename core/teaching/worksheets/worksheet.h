// A set of different exercises for pencil and paper, which all take the same work.
#pragma once

#include "core/data/student.h"
#include "core/teaching/worksheets/exercise.h"

namespace neuronlab {

inline constexpr std::size_t mostExercises = 500;
inline constexpr std::size_t usualExercises = 30;

enum class Paper { A4, Letter };

struct Worksheets {
    WorksheetPlan plan;               ///< Its setup holds the seed.
    std::vector<std::uint32_t> order; ///< The row of each step of the empty table.
    std::vector<Exercise> exercises;
    std::vector<Student> students; ///< The nth has exercise n. Any later exercises are spare.
    Paper paper = Paper::A4;
};

/// No two start alike, and a larger count begins with the exercises of a smaller one. Throws a
/// Refusal if it finds too few.
Worksheets makeWorksheets(WorksheetPlan plan, std::size_t count, std::uint64_t seed);

/// How many exercises to make, with a class or with 0 students. Throws a Refusal.
std::size_t countFor(std::size_t students, std::optional<std::size_t> asked);

} // namespace neuronlab
