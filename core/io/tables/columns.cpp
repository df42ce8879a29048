#include "core/io/tables/columns.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/data/levels.h"
#include "core/data/names.h"
#include "core/io/tables/cell_text.h"

#include <cmath>
#include <limits>
#include <memory_resource>
#include <unordered_map>
#include <unordered_set>

namespace neuronlab {
namespace {

constexpr double empty = std::numeric_limits<double>::quiet_NaN();

/// One column of a sheet, by the table's row numbers.
struct Cells {
    const Sheet& sheet;
    const ColumnPlan& plan;
    ReadProgress progress; ///< Every pass over the cells reports to it, as it takes them.

    std::size_t size() const { return sheet.layout.rows.size(); }

    std::string_view operator[](std::size_t row) const {
        progress.count(row, size());
        return sheet.grid.cell(sheet.layout.rows[row], plan.place);
    }

    /// A sentence about a cell, after its place. The cell's text takes the place of %1.
    template <class... Arguments>
    std::string complaint(std::size_t row, LaterText sentence, const Arguments&... more) const {
        return tr("Line %1, column %2 (%3): %4", sheet.grid.line(sheet.layout.rows[row]),
                  plan.place + 1, inQuotes(plan.name),
                  sentence.translated(inQuotes((*this)[row]), more...));
    }
};

/// Which decimal marks are proved by numbers that can be read in only one way.
struct Marks {
    bool point = false;
    bool comma = false;

    bool any() const { return point || comma; }
    std::optional<DecimalMark> only() const {
        return point == comma ? std::nullopt
                              : std::optional(point ? DecimalMark::Point : DecimalMark::Comma);
    }
};

/// What a column holds, when it is read as numbers.
struct Survey {
    std::size_t numbers = 0;
    std::vector<std::uint32_t> wordRows;
    std::optional<std::size_t> firstAmbiguous;
    std::string_view unit;
    Marks marks;
};

/// Until the decimal mark is settled, an ambiguous number has its point reading.
Survey readNumbers(const Cells& cells, Column& column) {
    Survey survey;
    column.cells.assign(cells.size(), empty);
    for (std::uint32_t row = 0; row < cells.size(); ++row) {
        const NumberReadings readings = numberReadings(cells[row]);
        if (!readings.isNumber() || (survey.numbers > 0 && readings.unit != survey.unit)) {
            if (!isMissingNumber(cells[row])) {
                survey.wordRows.push_back(row);
            }
            continue;
        }
        ++survey.numbers;
        survey.unit = readings.unit;
        survey.marks.point |= !readings.byComma;
        survey.marks.comma |= !readings.byPoint;
        if (!survey.firstAmbiguous && readings.isAmbiguous()) {
            survey.firstAmbiguous = row;
        }
        column.cells[row] = readings.byPoint ? *readings.byPoint : *readings.byComma;
    }
    return survey;
}

/// Words among numbers are slips, unless there are enough of them to be meant: "2, 4, more" as
/// categories, or codes of which some happen to be all digits.
bool holdsWords(const Cells& cells, const Column& column, const Survey& survey) {
    const std::size_t words = survey.wordRows.size();
    if (cells.plan.type != CellType::Unknown) {
        return cells.plan.type != CellType::Numbers;
    }
    if (survey.numbers == 0 || words > survey.numbers) {
        return true;
    }
    if (words < 3 || words * 20 < survey.numbers) {
        return false;
    }
    std::unordered_set<std::string_view> different;
    std::size_t plainWords = 0;
    for (const std::size_t row : survey.wordRows) {
        different.insert(cells[row]);
        // #DIV/0! and (12) come from a spreadsheet's numbers, however many there are.
        plainWords += cells[row].starts_with('#') || cells[row].starts_with('(') ? 0 : 1;
    }
    const std::vector<double> numbers = distinctCells(column, 20);
    const bool areCategories =
        different.size() * 2 <= words && numbers.size() <= 20 &&
        std::ranges::all_of(numbers, [](double number) { return number == std::floor(number); });
    const bool areCodes = different.size() > 20 && words * 5 >= survey.numbers &&
                          !survey.marks.point && !survey.marks.comma;
    return plainWords == words && (areCategories || areCodes);
}

/// Spellings that differ only in letter case are one word, shown in its commonest spelling.
void readWords(const Cells& cells, Column& column, std::vector<std::string>& notes) {
    struct Spelling {
        std::size_t word = 0;
        std::size_t uses = 0;
    };
    // Growing these, or freeing a million words one by one, would hold up a cancellation.
    std::pmr::monotonic_buffer_resource arena;
    std::pmr::unordered_map<std::string_view, Spelling> spellings(cells.size(), &arena);
    std::pmr::unordered_map<std::string, std::size_t> wordOfKey(cells.size(), &arena);
    std::vector<std::size_t> mostUses;
    std::string example;
    const bool isExact = cells.plan.type == CellType::ExactWords;
    column.cells.assign(cells.size(), empty);
    for (std::size_t row = 0; row < cells.size(); ++row) {
        if (isExact ? cells[row].empty() : isMissingMark(cells[row])) {
            continue;
        }
        const auto [entry, isNew] = spellings.try_emplace(cells[row]);
        Spelling& spelling = entry->second;
        if (isNew) {
            std::string word = tidyWord(cells[row]);
            if (word.empty()) { // It held only control characters, or spaces between quotes.
                spellings.erase(entry);
                continue;
            }
            spelling.word = wordOfKey.try_emplace(isExact ? word : wordKey(word), wordOfKey.size())
                                .first->second;
            if (spelling.word == column.words.size()) {
                column.words.push_back(std::move(word));
                mostUses.push_back(1);
            } else if (example.empty() && word != column.words[spelling.word]) {
                example = quotedList(std::vector{column.words[spelling.word], word});
            }
        }
        if (++spelling.uses > mostUses[spelling.word]) {
            mostUses[spelling.word] = spelling.uses;
            if (column.words[spelling.word] != cells[row]) {
                column.words[spelling.word] = tidyWord(cells[row]);
            }
        }
        column.cells[row] = static_cast<double>(spelling.word);
    }
    if (!example.empty()) {
        notes.push_back(
            tr("In column %1, spellings such as %2 count as one.", inQuotes(column.name), example));
    }
}

/// Reads numbers such as 1,234 by the marks of their column, else by those of the table.
void settleAmbiguous(const Cells& cells, const Survey& survey, Marks ofTable, Column& column,
                     std::vector<std::string>& notes) {
    const std::size_t first = *survey.firstAmbiguous;
    const auto hasComma = [&](std::size_t row) {
        return !std::isnan(column.cells[row]) && cells[row].find(',') != std::string_view::npos;
    };
    Marks marks = survey.marks.any() ? survey.marks : ofTable;
    if (!marks.any()) {
        if (!cells.plan.usualMark || !cells.plan.isUsualMarkSure) {
            // With nothing else to go by, a point is decimal. So is a comma among semicolons.
            for (std::size_t row = first; row < cells.size(); ++row) {
                marks.comma |= hasComma(row);
                marks.point |= cells[row].find('.') != std::string_view::npos;
            }
            marks.point |= cells.sheet.layout.file.separator != Separator::Semicolon;
        }
        marks.point |= cells.plan.usualMark == DecimalMark::Point;
        marks.comma |= cells.plan.usualMark == DecimalMark::Comma;
    }
    column.decimalMark = marks.only();
    const NumberReadings readings = numberReadings(cells[first]);
    if (marks.point && marks.comma) {
        column.flaw = cells.complaint(first,
                                      trLater("%1 could mean %2 or %3. Save the numbers with one "
                                              "kind of decimal mark and no thousands separators."),
                                      plainText(*readings.byPoint), plainText(*readings.byComma));
        return;
    }
    for (std::size_t row = first; marks.comma && row < cells.size(); ++row) {
        if (!std::isnan(column.cells[row])) {
            column.cells[row] = numberReadings(cells[row]).byComma.value_or(column.cells[row]);
        }
    }
    const bool isUsual = hasComma(first) ? marks.comma && ofTable.comma : marks.point;
    if (!survey.marks.any() && !isUsual) {
        notes.push_back(
            cells.complaint(first, trLater("%1 is read as %2."), plainText(column.cells[first])));
    }
}

std::string strayWords(const Cells& cells, const Survey& survey) {
    const std::size_t first = survey.wordRows.front();
    const std::int64_t others = std::ssize(survey.wordRows) - 1;
    //: %2 is a clause such as "nor are 3 other cells".
    return sentences(
        {others == 0
             ? cells.complaint(first, trLater("%1 is not a number like the rest of the column."))
             : cells.complaint(first,
                               trLater("%1 is not a number like the rest of the column, %2."),
                               trn("nor is %n other cell", "nor are %n other cells", others)),
         tr("Correct or empty the cell, or leave the column out.")});
}

} // namespace

std::vector<Column> readColumns(const Sheet& sheet, std::vector<std::string>& notes,
                                const ReadProgress& progress) {
    const double each = 1 / static_cast<double>(sheet.layout.columns.size());
    std::vector<Column> columns;
    std::vector<std::pair<std::size_t, Survey>> ofNumbers;
    Marks marks;
    for (const ColumnPlan& plan : sheet.layout.columns) {
        const double done = each * static_cast<double>(columns.size());
        const Cells cells{sheet, plan, progress.part(done, done + each)};
        Column& column = columns.emplace_back(Column{.name = plan.name,
                                                     .flaw = plan.flaw,
                                                     .isRowNames = plan.isRowNames,
                                                     .purpose = plan.purpose,
                                                     .place = plan.place});
        Survey survey = readNumbers(cells, column);
        if (holdsWords(cells, column, survey)) {
            readWords(cells, column, notes);
            continue;
        }
        marks.point |= survey.marks.point;
        marks.comma |= survey.marks.comma;
        ofNumbers.emplace_back(columns.size() - 1, std::move(survey));
    }
    if (marks.comma) {
        notes.emplace_back(tr("Numbers are read with a decimal comma."));
    }
    for (const auto& [index, survey] : ofNumbers) {
        const Cells cells{sheet, sheet.layout.columns[index], progress.part(1, 1)};
        Column& column = columns[index];
        column.decimalMark = (survey.marks.any() ? survey.marks : marks).only();
        if (survey.firstAmbiguous) {
            settleAmbiguous(cells, survey, marks, column, notes);
        }
        if (!survey.wordRows.empty()) {
            column.flaw = strayWords(cells, survey);
        }
        if (!survey.unit.empty()) {
            notes.push_back(
                tr("Column %1 is read without its %2 sign.", inQuotes(column.name), survey.unit));
        }
    }
    return columns;
}

} // namespace neuronlab
