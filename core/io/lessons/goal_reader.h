// Reads the lines of a page's goals. docs/lessons.md describes each.
#pragma once

#include "core/teaching/lessons/lesson.h"

namespace neuronlab {

/// What a students' copy has in place of an answer.
inline constexpr std::string_view leftOut = "?";

/// Each function throws a Refusal for what it cannot take.
class GoalReader {
public:
    /// The page has its scene already. `check` is called during long work, and may throw to end it.
    GoalReader(Page& page, std::function<void()> check) : page_(page), check_(std::move(check)) {}

    /// Gives false for a key that is about no goal.
    bool read(const std::string& key, const std::string& value);

    /// After the last line. `seed` orders a check's choices.
    void finish(std::uint64_t seed);

private:
    bool readTest(const std::string& key, const std::string& value);
    bool readRemark(const std::string& key, const std::string& value);
    void readReason(const std::string& value);
    void requireGoalEnded() const;
    void endGoal(decltype(PageGoal::test) test);

    template <class Test>
    Test& lastTest(const std::string& key, std::string_view follows);

    Page& page_;
    std::function<void()> check_;
    std::optional<std::string> goalText_; ///< Of a goal whose test is still to come.
    std::optional<std::string> goalId_;
    std::optional<double> goalPoints_;
    std::vector<std::string> choices_;
};

} // namespace neuronlab
