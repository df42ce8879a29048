// A student's answers and work on a lesson. They are kept with the user's settings.
#pragma once

#include "core/io/assignments/hand_in_file.h"

namespace neuronlab {

class KeptWork {
public:
    /// The lesson must outlive it. A students' copy has work of its own for each id.
    KeptWork(const Lesson& lesson, const Student& student);

    /// The try to go on with. A students' copy has only that one, for each edition of the page. An
    /// edition that has none yet gets the latest of another.
    std::optional<KeptTry> unfinished(std::size_t page) const;

    /// The try that counts: the one that has met the most goals.
    std::optional<KeptTry> best(std::size_t page) const;

    /// How many goals have an answer, in this edition of a students' copy.
    std::size_t answered(std::size_t page) const;

    /// It is unfinished if it says how the page was left. Gives false if it could not be kept.
    bool keep(std::size_t page, KeptTry latest) const;
    void dropUnfinished(std::size_t page) const;

    /// Without the student, and the time.
    HandIn handIn() const;

    /// Who last typed their name on this account.
    static Student lastStudent();
    static void remember(const Student& student);

private:
    QString keyOf(std::size_t page, const QString& which) const;
    QString openKeyOf(std::size_t page) const;

    const Lesson& lesson_;
    QString group_;
};

} // namespace neuronlab
