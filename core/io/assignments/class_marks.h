// Marks a folder of hand-ins, and squares it with the class list.
#pragma once

#include "core/io/files/read_progress.h"
#include "core/teaching/marking/marks.h"

#include <QString>

namespace neuronlab {

struct StudentMarks {
    Student student;  ///< As the class list has them, if it does.
    std::string file; ///< Empty for a student with no hand-in, who then has no goals marked.
    std::string time;
    Marks marks;
};

struct LeftOutFile {
    std::string path;
    std::string why;
};

struct ClassMarks {
    std::string title;
    Marks blank;                        ///< The goals, with nothing answered.
    std::vector<StudentMarks> students; ///< In the list's order, and then any who are not on it.
    std::vector<LeftOutFile> leftOut;
};

/// `lesson` is the lecturer's copy. No file in the folder can stop the others from being marked.
/// Throws a Refusal for a students' copy or a folder that cannot be read, or ReadCancelled.
ClassMarks markFolder(const Lesson& lesson, const QString& folder, std::span<const Student> listed,
                      const ReadWatch& watch = {});

} // namespace neuronlab
