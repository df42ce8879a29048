// Proves a page sound by playing its solution, with no window.
#pragma once

#include "core/teaching/lessons/lesson.h"

namespace neuronlab {

/// A sentence for each fault. There is none if each goal is false at first and true after the
/// solution, and the solution needs only the page's own controls.
std::vector<std::string> faultsOf(const Page& page);

/// A page with drawn numbers is tried on many draws. These are the faults of the first that has
/// any.
std::vector<std::string> faultsOf(const LessonPage& listed);

/// A fault, with the part of its page that it is about.
struct PageFault {
    std::string text;
    std::optional<std::size_t> goal;
    std::optional<std::size_t> move; ///< Of the solution.
    std::uint64_t seed = 0;          ///< Of the draw that has it.
};

/// The same faults. It ends in an exception once a stop is requested.
std::vector<PageFault> placedFaultsOf(const LessonPage& listed, const std::stop_token& stop);

} // namespace neuronlab
