// Turns a lesson into the files of an assignment, once it is proved sound for the class.
#pragma once

#include "core/data/student.h"
#include "core/io/files/file_set.h"
#include "core/io/files/read_progress.h"

#include <QByteArray>

#include <vector>

namespace neuronlab {

struct AssignmentFiles {
    /// The students' copy, the lecturer's, and the class list if there is one.
    std::vector<NamedFile> files;
    std::string report; ///< What was checked, and whether any students get the same numbers.

    QStringList names() const;

    /// Which file goes to whom. `place` is where they are.
    std::string advice(const QString& place) const;
};

/// `name` stands for the lesson in messages. Throws a Refusal for a lesson that has a fault with
/// any student's numbers, or ReadCancelled.
AssignmentFiles assignmentOf(const QByteArray& lesson, const std::string& name,
                             std::span<const Student> students, const ReadWatch& watch = {});

/// Where the class list lies that was written with this lecturer's copy.
QString classListBeside(const QString& lessonPath);

} // namespace neuronlab
