// Which pages of which lessons a student has solved. It is kept with the user's settings.
#pragma once

#include "core/teaching/lessons/lesson.h"

#include <QString>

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

    /// How many of a check's answers were right the first time that it was tried.
    std::optional<std::size_t> firstTry(std::size_t page) const;
    void keepFirstTry(std::size_t page, std::size_t right) const;

    /// Where in the course the student was last. It takes no lesson to be read.
    struct Place {
        QString lesson; ///< Its id, or empty before the course has been begun.
        QString page;
        bool isOpen = false; ///< The student has not left it for the lab or the list.
        bool isFinished = false;
    };

    static Place place();
    static void keep(const Place& place);
    /// The page that is on screen, to learn from or to present. Null where no lesson is.
    static void keepPlace(const Lesson* lesson, std::size_t page);

    static void forgetAll();

private:
    const Lesson& lesson_;
    std::vector<std::string> solved_; ///< The pages' ids.
};

} // namespace neuronlab
