#include "core/io/worksheets/key_csv.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/io/exports/escaping.h"
#include "core/teaching/worksheets/quiz.h"

namespace neuronlab {

std::string keyCsv(const Worksheets& sheets, const QStringList& files) {
    const InEnglish english;
    const WorksheetPlan& plan = sheets.plan;
    std::string csv;
    for (std::size_t index = 0; index < sheets.exercises.size(); ++index) {
        std::vector<std::string> headings;
        std::vector<std::string> cells;
        const auto add = [&](std::string heading, std::string cell) {
            headings.push_back(std::move(heading));
            cells.push_back(std::move(cell));
        };
        add("exercise", std::to_string(index + 1));
        if (!sheets.students.empty()) {
            const bool isSpare = index >= sheets.students.size();
            add("name", isSpare ? "" : sheets.students[index].name);
            add("id", isSpare ? "" : sheets.students[index].id);
            add("file", files.value(static_cast<qsizetype>(index)).toStdString());
        }
        const std::vector<double> start = plan.shown(sheets.exercises[index].start);
        for (std::size_t place = 0; place < start.size(); ++place) {
            add("start " + plan.nameOf(place), plainText(start[place]));
        }
        for (const QuizPart& part : quizOf(sheets, sheets.exercises[index])) {
            for (const QuizBlank& blank : part.blanks) {
                if (!blank.heading.empty()) {
                    add(blank.heading, plainText(blank.right.value));
                }
            }
        }
        csv += (index == 0 ? csvLine(headings) : "") + csvLine(cells);
    }
    return withByteOrderMark(std::move(csv));
}

} // namespace neuronlab
