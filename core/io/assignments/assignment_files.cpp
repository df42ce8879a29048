#include "core/io/assignments/assignment_files.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/io/assignments/hand_in_file.h"
#include "core/io/assignments/students_copy.h"
#include "core/io/exports/escaping.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/tables/class_list.h"
#include "core/teaching/lessons/lesson_check.h"

#include <QDir>

#include <fmt/format.h>

#include <map>

namespace neuronlab {
namespace {

void requireNone(const std::vector<std::string>& faults, const LessonPage& page) {
    if (!faults.empty()) {
        throw Refusal(Fault::File, tr("Page %1: %2", inQuotes(page.title), sentences(faults)));
    }
}

/// Gives a text that is the same for two students only if their numbers are.
std::string provedFor(const Student& student, const Lesson& lesson, const std::stop_token& stop) {
    std::string numbers;
    for (const LessonPage& listed : lesson.pages) {
        if (listed.isDrawn) {
            const PagePtr page = listed.made(stop, seedFor(lesson, student));
            requireNone(faultsOf(*page), listed);
            numbers += digestOf(*page);
        }
    }
    return numbers;
}

std::string reportOn(const Lesson& lesson, std::span<const Student> students,
                     const ReadProgress& progress, const std::stop_token& stop) {
    const bool draws = std::ranges::any_of(
        lesson.pages, [&](const LessonPage& page) { return !page.made(stop)->drawn.empty(); });
    if (!draws) {
        return tr("The lesson has no “draw:” lines, so all students get the same numbers.");
    }
    std::map<std::string, std::int64_t> sharing;
    std::int64_t known = 0;
    for (const Student& student : students) {
        progress.reach(known, students.size());
        if (!student.id.empty()) {
            ++known;
            ++sharing[provedFor(student, lesson, stop)];
        }
    }
    const std::int64_t twins = known - std::ranges::count_if(sharing, [](const auto& numbers) {
                                   return numbers.second == 1;
                               });
    if (known == 0) {
        return tr("Each student's numbers are drawn from the id that they type.");
    }
    return sentences(
        {trn("The numbers of %n student were checked.", "The numbers of %n students were checked.",
             known),
         twins == 0
             ? tr("No two have the same.")
             : tr("%1 of them have the same as someone else. Wider “draw:” lines would part them.",
                  twins),
         tr("Tell them to type their id as the list has it: that of %1 is %2.",
            inQuotes(students.front().name), inQuotes(students.front().id))});
}

std::string csvOf(std::span<const Student> students) {
    std::string text = "name,id\n";
    for (const Student& student : students) {
        text += csvLine(std::array{student.name, student.id});
    }
    return withByteOrderMark(text);
}

} // namespace

QStringList AssignmentFiles::names() const {
    QStringList all;
    std::ranges::transform(files, std::back_inserter(all), &NamedFile::name);
    return all;
}

std::string AssignmentFiles::advice(const QString& place) const {
    return sentences(
        {tr("The files are in %1.", place), tr("Give the students “%1”.", files[0].name),
         files.size() > 2
             ? tr("Keep “%1”, which has the key, and the class list beside it.", files[1].name)
             : tr("Keep “%1”, which has the key.", files[1].name)});
}

AssignmentFiles assignmentOf(const QByteArray& lesson, const std::string& name,
                             std::span<const Student> students, const ReadWatch& watch) {
    double reported = 0;
    const ReadProgress progress(watch, reported);
    const Lesson own = readLesson(lesson, name, {.stop = watch.stop});
    if (own.isStudentsCopy) {
        throw Refusal(Fault::File, tr("“%1” is a students' copy already.", name));
    }
    if (std::ranges::all_of(own.pages, [](const LessonPage& page) { return page.goals == 0; })) {
        throw Refusal(Fault::File,
                      tr("“%1” has no goals, so there would be nothing to mark.", name));
    }
    QByteArray copy;
    try {
        copy = studentsCopyOf(lesson);
    } catch (const Refusal& refusal) {
        throw Refusal(Fault::File, fmt::format("“{}”, {}", name, refusal.what()));
    }
    readLesson(copy, name, {.stop = watch.stop});
    for (std::size_t page = 0; page < own.pages.size(); ++page) {
        progress.part(0, 0.3).reach(page, own.pages.size());
        requireNone(faultsOf(own.pages[page]), own.pages[page]);
    }

    const QString stem = fileStemsFor(std::array{Student{own.title}}).front();
    const QString kept = QString::fromStdString(tr("%1 for marking", stem)) + lessonSuffix;
    AssignmentFiles made{
        {{QString::fromStdString(tr("%1 for students", stem)) + lessonSuffix, copy.toStdString()},
         {kept, (own.hasPoints ? lesson : withPointsStated(lesson)).toStdString()}},
        reportOn(own, students, progress.part(0.3, 1), watch.stop)};
    if (!students.empty()) {
        made.files.push_back({QFileInfo(classListBeside(kept)).fileName(), csvOf(students)});
    }
    return made;
}

QString classListBeside(const QString& lessonPath) {
    const QFileInfo lesson(lessonPath);
    return lesson.dir().filePath(lesson.completeBaseName() + ".class.csv");
}

} // namespace neuronlab
