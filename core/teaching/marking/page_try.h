// A student's try at a page: its attempt, and the record from which that can be worked out again.
#pragma once

#include "core/teaching/lessons/attempt.h"
#include "core/teaching/marking/hand_in.h"

namespace neuronlab {

class PageTry {
public:
    /// With nothing done yet. It is this student's `number`th at the page.
    PageTry(PagePtr page, Attempt::Answers answers, std::int64_t number);

    /// Goes on from an earlier one, if that had the same numbers. This can take as long as the runs
    /// in it did. `check` is called now and then, and may throw to end it.
    bool resume(const PageWork& earlier, const std::function<void()>& check);

    const PagePtr& page() const { return page_; }
    const Attempt& attempt() const { return attempt_; }
    const PageWork& work() const { return work_; }

    /// Whether there is anything to hand in.
    bool hasWork() const;

    /// As Attempt has them. `moment` is that of the frame.
    bool observe(const Frame& frame, const Moment& moment);
    void notePractice(const Frame& frame, Moment moment);
    bool choose(std::size_t goal, std::size_t choice);
    Mark predict(std::size_t goal, std::span<const double> numbers);
    void answerQuestions() { attempt_.answerQuestions(); }

    // These are for a students' copy.

    /// Numbers that are still being typed. They count until there are others, but are no try.
    void draft(std::size_t goal, std::span<const double> numbers);

    /// The moment is the answer to this goal.
    void leave(std::size_t goal, const Moment& moment);

    /// The moment stands in for each such answer that the student has not given.
    void leaveTheRest(const Moment& moment);

private:
    void count(std::size_t before, const Moment& moment);
    bool add(std::size_t goal, GivenAnswer answer);

    PagePtr page_;
    Attempt attempt_;
    PageWork work_;
    std::optional<std::size_t> drafted_; ///< The goal whose last answer is a draft.
};

} // namespace neuronlab
