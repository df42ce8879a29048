// Which pages of which lessons a student has solved. It is kept with the user's settings.
#pragma once

#include "core/teaching/lessons/lesson.h"

namespace neuronlab {

class Progress {
public:
    /// As it is kept now. The lesson must outlive it.
    explicit Progress(const Lesson& lesson);

    /// A page without goals needs no solving.
    bool isSolved(std::size_t page) const;
    std::size_t solved() const;
    std::size_t toSolve() const;
    bool isComplete() const { return solved() == toSolve(); }

    /// The page to go on from: after the last one that is solved with none open before it.
    std::size_t resumeAt() const;

    /// Gives false if it could not be kept.
    bool markSolved(std::size_t page);

    static void forgetAll();

private:
    const Lesson& lesson_;
    std::vector<std::string> solved_; ///< The pages' ids.
};

} // namespace neuronlab
