// What marking gives: the gradebook's table, each student's feedback, and the view of the class.
#pragma once

#include "core/io/assignments/class_marks.h"

#include <QStringList>

namespace neuronlab {

/// How the students who handed in did on one goal.
struct GoalResult {
    struct Slip {
        std::string remark;
        std::int64_t students = 0;
    };

    std::string name; ///< "1.2", and its text.
    double share = 0; ///< Of its points, from 0 to 1.

    std::vector<Slip> slips; ///< The commonest first.
};

/// The hardest goal comes first.
std::vector<GoalResult> resultsOf(const ClassMarks& all);

/// How many handed in, and how they did.
std::string summaryOf(const ClassMarks& all);

struct Listing {
    std::string heading;
    std::vector<std::string> lines;
};

/// Who is missing, what was not marked, and what to look at. None is empty.
std::vector<Listing> troublesIn(const ClassMarks& all);

/// The three above, as plain text.
std::string classText(const ClassMarks& all);

std::string feedbackFor(const StudentMarks& student, const std::string& title);
std::string marksCsv(const ClassMarks& all);

/// Writes the table, and beside it the view of the class and a folder of feedback. Gives the paths
/// of those three. Throws a Refusal, also if the table would replace anything but earlier marks.
QStringList writeMarks(const ClassMarks& all, const QString& csvPath);

} // namespace neuronlab
