#include "core/io/assignments/mark_reports.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/io/exports/escaping.h"
#include "core/io/exports/exports.h"
#include "core/io/files/file_bytes.h"
#include "core/io/files/file_set.h"
#include "core/io/tables/class_list.h"

#include <QDir>
#include <QTextStream>

#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <map>

namespace neuronlab {
namespace {

using enum GoalMark::Verdict;

bool hasHandedIn(const StudentMarks& student) {
    return !student.file.empty();
}

std::string pointsCell(double points) {
    return plainText(std::round(100 * points) / 100);
}

std::string pointsText(double points) {
    return withDecimalMark(pointsCell(points));
}

std::string numberOf(const GoalMark& goal) {
    return fmt::format("{}.{}", goal.page + 1, goal.goal + 1);
}

std::string nameOf(const Student& student) {
    return student.id.empty() ? student.name : tr("%1 (%2)", student.name, student.id);
}

/// The rest of a remark tends to hold the numbers of one student.
std::string firstSentenceOf(const std::string& remark) {
    std::string between = sentences({withFullStop({}), "?"});
    between.pop_back();
    const std::size_t end = remark.find(between);
    return end == std::string::npos ? remark : withFullStop(remark.substr(0, end));
}

std::string remarksOn(const GoalMark& goal) {
    const std::string key =
        goal.expected.empty() ? "" : withFullStop(tr("The key: %1", goal.expected));
    const std::string given =
        goal.given.empty() ? "" : withFullStop(tr("You gave: %1", goal.given));
    switch (goal.verdict) {
    case Right:
        return tr("Right.");
    case Carried:
        return sentences(
            {given, tr("That follows correctly from your earlier slip, and so costs nothing more."),
             key});
    case Wrong:
        return sentences({given, goal.remark, key});
    case Unanswered:
        return sentences({tr("There is no answer."), key});
    case Unchecked:
        return tr("The work takes too long to check.");
    }
    return {};
}

std::vector<std::string> rowOf(const StudentMarks& student, std::size_t goals) {
    const Marks& marks = student.marks;
    std::vector<std::string> cells{student.student.id, student.student.name};
    if (!hasHandedIn(student)) { // An empty cell, which a gradebook does not take for 0.
        cells.resize(cells.size() + 3 + goals + 3);
        cells.insert(
            cells.end(),
            {marks.notes.empty() ? tr("No hand-in was found.") : sentences(marks.notes), ""});
        return cells;
    }
    cells.insert(cells.end(),
                 {pointsCell(marks.points()), pointsCell(marks.most()),
                  marks.most() > 0 ? pointsCell(100 * marks.points() / marks.most()) : ""});
    std::vector<std::string> feedback;
    double tries = 0;
    for (const GoalMark& goal : marks.goals) {
        cells.push_back(pointsCell(goal.points));
        tries += static_cast<double>(goal.tries);
        if (goal.verdict != Right) {
            feedback.push_back(tr("%1: %2", numberOf(goal), remarksOn(goal)));
        }
    }
    cells.insert(cells.end(), {plainText(tries), student.time, student.file, sentences(marks.notes),
                               feedback.empty() ? tr("All is right.") : sentences(feedback)});
    return cells;
}

std::vector<std::string> firstColumns() {
    return {"id", "name", "points", "out_of", "percent"};
}

/// A class list or a gradebook often lies in the same folder, under a name much like the marks'.
void requireReplaceable(const QFileInfo& table) {
    if (table.size() == 0) {
        return;
    }
    const QString columns = QString::fromStdString(csvLine(firstColumns())).trimmed();
    const auto file = openToRead(table.filePath(), std::numeric_limits<qint64>::max());
    if (QTextStream(file.get()).read(columns.size()) != columns) {
        throw Refusal(Fault::File, tr("“%1” is not a table of marks as Neuron Lab wrote it, so it "
                                      "was not replaced. Pick another name.",
                                      table.fileName()));
    }
}

} // namespace

std::vector<GoalResult> resultsOf(const ClassMarks& all) {
    const auto handedIn = static_cast<double>(std::ranges::count_if(all.students, hasHandedIn));
    std::vector<GoalResult> results;
    for (std::size_t place = 0; handedIn > 0 && place < all.blank.goals.size(); ++place) {
        const GoalMark& asked = all.blank.goals[place];
        GoalResult result{numberOf(asked) + "  " + asked.text};
        std::map<std::string, GoalResult::Slip> slips;
        for (const StudentMarks& student : all.students) {
            if (!hasHandedIn(student)) {
                continue;
            }
            const GoalMark& goal = student.marks.goals.at(place);
            const bool isMet = goal.verdict == Right || goal.verdict == Carried;
            result.share += (isMet ? 1 : goal.most > 0 ? goal.points / goal.most : 0) / handedIn;

            for (const NamedSlip& slip : goal.slips) {
                ++slips.try_emplace(slip.kind, GoalResult::Slip{firstSentenceOf(slip.remark)})
                      .first->second.students;
            }
        }
        for (const auto& [kind, slip] : slips) {
            result.slips.push_back(slip);
        }
        std::ranges::stable_sort(result.slips, std::greater{}, &GoalResult::Slip::students);
        results.push_back(std::move(result));
    }
    std::ranges::stable_sort(results, {}, &GoalResult::share);
    return results;
}

std::string summaryOf(const ClassMarks& all) {
    std::int64_t marked = 0;
    std::int64_t full = 0;
    double points = 0;
    for (const StudentMarks& student : all.students) {
        marked += hasHandedIn(student) ? 1 : 0;
        full += hasHandedIn(student) && student.marks.points() == student.marks.most() ? 1 : 0;
        points += student.marks.points();
    }
    if (marked == 0) {
        return tr("No hand-in for this assignment was found.");
    }
    return sentences({trn("%n hand-in is marked.", "%n hand-ins are marked.", marked),
                      trn("%n student has full marks.", "%n students have full marks.", full),
                      tr("The mean is %1 of %2.", pointsText(points / static_cast<double>(marked)),
                         pointsText(all.blank.most()))});
}

std::vector<Listing> troublesIn(const ClassMarks& all) {
    Listing notes{tr("To look at")};
    Listing leftOut{tr("Files that were not marked")};
    Listing missing{tr("Students with no marks")};
    for (const StudentMarks& student : all.students) {
        if (!hasHandedIn(student)) {
            missing.lines.push_back(nameOf(student.student));
        }
        if (!student.marks.notes.empty()) {
            notes.lines.push_back(
                tr("%1: %2", nameOf(student.student), sentences(student.marks.notes)));
        }
    }
    for (const LeftOutFile& file : all.leftOut) {
        leftOut.lines.push_back(tr("%1: %2", file.path, file.why));
    }
    std::vector<Listing> troubles{notes, leftOut, missing};
    std::erase_if(troubles, [](const Listing& listing) { return listing.lines.empty(); });
    for (Listing& listing : troubles) {
        listing.heading = tr("%1 (%2)", listing.heading, listing.lines.size());
    }
    return troubles;
}

std::string classText(const ClassMarks& all) {
    std::string text = fmt::format("{}\n{}\n\n", all.title, summaryOf(all));
    for (const GoalResult& goal : resultsOf(all)) {
        text += fmt::format("{:>4.0f}%  {}\n", 100 * goal.share, goal.name);
        for (const GoalResult::Slip& slip : goal.slips) {
            text += fmt::format("{:>11} × {}\n", slip.students, slip.remark);
        }
    }
    for (const Listing& listing : troublesIn(all)) {
        text += fmt::format("\n{}\n", listing.heading);
        for (const std::string& line : listing.lines) {
            text += fmt::format("  {}\n", line);
        }
    }
    return text;
}

std::string feedbackFor(const StudentMarks& student, const std::string& title) {
    const auto score = [](double points, double most) {
        return tr("Points: %1 of %2", pointsText(points), pointsText(most));
    };
    std::string text = fmt::format("{}\n{}\n{}\n", title, nameOf(student.student),
                                   score(student.marks.points(), student.marks.most()));
    for (const GoalMark& goal : student.marks.goals) {
        text += fmt::format("\n{}  {}\n     {}\n     {}\n", numberOf(goal), goal.text,
                            score(goal.points, goal.most), remarksOn(goal));
    }
    return text;
}

std::string marksCsv(const ClassMarks& all) {
    std::vector<std::string> header = firstColumns();
    for (const GoalMark& goal : all.blank.goals) {
        header.push_back(fmt::format("page_{}_goal_{}", goal.page + 1, goal.goal + 1));
    }
    header.insert(header.end(), {"tries", "time", "file", "notes", "feedback"});
    std::string text = csvLine(header);
    for (const StudentMarks& student : all.students) {
        text += csvLine(rowOf(student, all.blank.goals.size()));
    }
    return withByteOrderMark(text);
}

QStringList writeMarks(const ClassMarks& all, const QString& csvPath) {
    const QFileInfo table(csvPath);
    requireReplaceable(table);
    const QString stem = table.dir().filePath(table.completeBaseName());
    QStringList paths{csvPath, stem + "-class.txt", stem + "-feedback"};
    std::vector<Student> students;
    std::vector<NamedFile> feedback;
    for (const StudentMarks& student : all.students) {
        if (hasHandedIn(student)) {
            students.push_back(student.student);
            feedback.push_back({{}, feedbackFor(student, all.title)});
        }
    }
    const std::vector<QString> stems = fileStemsFor(students);
    for (std::size_t i = 0; i < stems.size(); ++i) {
        feedback[i].name = stems[i] + ".txt";
    }
    writeTextFile(paths[0], marksCsv(all));
    writeTextFile(paths[1], classText(all));
    writeFileSet(paths[2], feedback, Existing::Replace);
    return paths;
}

} // namespace neuronlab
