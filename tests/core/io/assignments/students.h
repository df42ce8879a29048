// Students who do an assignment, for tests of its marking.
#pragma once

#include "core/io/assignments/hand_in_file.h"
#include "core/io/lessons/lesson_file.h"
#include "core/teaching/lessons/attempt.h"

namespace neuronlab {

/// A lesson of one page with this lab block.
inline QByteArray lessonWith(const QByteArray& lab, const QByteArray& after = {}) {
    return "# T\n```lab\nformat: 2\n```\n## P\nText.\n```lab\n" + lab + "```\n" + after;
}

inline PagePtr pageFor(const Lesson& lesson, const Student& student) {
    return lesson.pages.front().made({}, seedFor(lesson, student));
}

/// With these numbers for the goals of the first page.
inline HandIn handInOf(const Lesson& lesson, const Student& student, const Answers& answers) {
    PageWork work = PageWork::on(*pageFor(lesson, student));
    for (std::size_t goal = 0; goal < answers.size(); ++goal) {
        work.goals.at(goal).add({answers[goal]});
    }
    return {lesson.id, lesson.title, true, student, "2027-03-01T09:30:00Z", {work}};
}

inline Answers keyOf(const Page& page) {
    Answers key;
    for (const PageGoal& goal : page.goals) {
        key.push_back(answersTo(goal.questions()));
    }
    return key;
}

} // namespace neuronlab
