#include "core/data/column_kind.h"

#include "core/base/decimal.h"
#include "core/base/translation.h"
#include "core/data/dates.h"
#include "core/data/levels.h"
#include "core/data/names.h"

#include <cmath>

namespace neuronlab {
namespace {

constexpr std::size_t few = 20;

bool isWhole(double number) {
    return number == std::floor(number);
}

/// In small letters, without the marks between its words.
std::string bareName(const Column& column) {
    std::string bare = lowerCase(column.name);
    std::erase_if(bare, [](char letter) { return std::string_view(" ._-:").find(letter) < 5; });
    return bare;
}

bool countsRows(const Column& column) {
    double next = column.cells.front() == 0 ? 0 : 1;
    return column.words.empty() &&
           std::ranges::all_of(column.cells, [&](double cell) { return cell == next++; });
}

bool holdsSerialNumbers(const Column& column) {
    const auto nearlyAll = [&](std::size_t count) { return count * 10 >= column.cells.size() * 9; };
    return std::ranges::all_of(column.cells, isWhole) &&
           nearlyAll(
               std::ranges::count_if(column.cells, [](double cell) { return cell >= 1e4; })) &&
           nearlyAll(distinctCells(column).size());
}

/// Judged by the first words, which keeps a column of a million quick.
bool mostWordsAre(const Column& column, bool (*isOfKind)(std::string_view)) {
    const auto first = std::span(column.words).first(std::min(column.words.size(), 5 * few));
    return std::ranges::count_if(first, isOfKind) * 4 > std::ssize(first) * 3;
}

bool isAddress(std::string_view word) {
    const std::size_t at = word.find('@');
    return at > 0 && at != word.npos && word.find('.', at) != word.npos;
}

bool holdsDates(const Column& column) {
    return column.purpose == Purpose::Date || mostWordsAre(column, isDateOrTime);
}

bool isNearlyEmpty(const Column& column) {
    return filledCells(column) * 4 <= column.cells.size();
}

bool isNamedLikeRemarks(const Column& column) {
    const std::string name = bareName(column);
    return !column.words.empty() && (name == "notes" || name.find("remark") != name.npos ||
                                     name.find("comment") != name.npos);
}

bool isNamedLikePeople(const Column& column) {
    return !column.words.empty() &&
           isAmong(bareName(column),
                   {"name", "firstname", "lastname", "surname", "fullname", "student",
                    "studentname", "email", "emailaddress", "address"});
}

/// How many of the column's words are a sentence of their own: three words or more, said once.
std::size_t loneSentences(const Column& column) {
    std::vector<std::uint32_t> uses(column.words.size());
    for (const double cell : column.cells) {
        if (!uses.empty() && !std::isnan(cell)) {
            ++uses[static_cast<std::size_t>(cell)];
        }
    }
    std::size_t sentences = 0;
    for (std::size_t word = 0; word < uses.size(); ++word) {
        sentences += uses[word] == 1 && std::ranges::count(column.words[word], ' ') >= 2 ? 1 : 0;
    }
    return sentences;
}

bool holdsRemarks(const Column& column) {
    return mostWordsAre(column, isAddress) || isNamedLikeRemarks(column) ||
           (loneSentences(column) >= 3 && column.cells.size() > few);
}

/// Student and telephone numbers: whole, long, of one length and all different. Prices are so too
/// at times, but most of them are round.
bool holdsPersonalNumbers(const Column& column, double least) {
    constexpr std::size_t leastRows = 5;
    Range range;
    std::size_t filled = 0;
    std::size_t round = 0;
    for (const double cell : column.cells) {
        if (std::isnan(cell)) {
            continue;
        }
        if (cell < least || !isWhole(cell)) {
            return false;
        }
        range.include(cell);
        ++filled;
        round += std::fmod(cell, 10) == 0 ? 1 : 0;
    }
    return filled >= leastRows && leadingPlace(range.low) == leadingPlace(range.high) &&
           round * 2 < filled && distinctCells(column).size() == filled;
}

} // namespace

bool areTargetCodes(Range pair) {
    const bool aboutAHalf = pair.low >= 0 && std::abs(pair.low + pair.high - 1) < 1e-12;
    return pair.low < pair.high && pair.high <= 1 && (aboutAHalf || pair.low == -pair.high);
}

bool looksLikeClasses(const Column& column) {
    if (!column.words.empty()) {
        return !isFreeText(column);
    }
    const std::vector<double> distinct = distinctCells(column, few);
    if (distinct.empty() || distinct.size() > few) {
        return false;
    }
    const Range values{distinct.front(), distinct.back()};
    const bool areWhole = std::ranges::all_of(distinct, isWhole);
    const std::size_t filled = filledCells(column);
    if (distinct.size() == 1) {
        return areWhole && (filled > 1 || std::abs(values.low) <= 1);
    }
    if (distinct.size() == 2) {
        return areTargetCodes(values) || (areWhole && filled > 2);
    }
    return areWhole && filled >= 2 * distinct.size();
}

bool isNamedLikeIdentifier(const Column& column) {
    const std::string& name = column.name;
    if (column.isRowNames || isAmong(bareName(column), {"id",        "no",
                                                        "nr",        "#",
                                                        "№",         "nº",
                                                        "n°",        "序号",
                                                        "编号",      "学号",
                                                        "index",     "idx",
                                                        "rowname",   "rownames",
                                                        "rowid",     "rownumber",
                                                        "serialno",  "sno",
                                                        "srno",      "slno",
                                                        "studentno", "studentnumber",
                                                        "rollno",    "rollnumber",
                                                        "idnumber",  "unnamed0"})) {
        return true;
    }
    if (name.size() < 3 || !lowerCase(name).ends_with("id")) {
        return false;
    }
    // "id" must be a word of its own: "user_id" and "PassengerId", but not "acid" or "HUMID".
    const char before = name[name.size() - 3];
    return before == '_' || before == ' ' || before == '.' ||
           (before >= 'a' && before <= 'z' && name[name.size() - 2] == 'I');
}

bool annotatesRows(const Column& column) {
    return column.purpose == Purpose::Remark || holdsDates(column) || isNearlyEmpty(column) ||
           holdsRemarks(column) ||
           // A column called "name" can hold a few classes.
           (isNamedLikePeople(column) && column.words.size() * 2 > filledCells(column));
}

bool isFreeText(const Column& column) {
    return column.words.size() > few && column.words.size() * 2 > filledCells(column);
}

bool mayNumberTheRows(const Column& column) {
    constexpr std::size_t leastRows = 5;
    return column.cells.size() >= leastRows && countsRows(column) &&
           !isAmong(bareName(column), {"x", "x1"});
}

std::optional<std::string> whyNoData(const Table& table, std::size_t column, bool hasOtherInputs) {
    const Column& candidate = table.columns[column];
    const std::size_t filled = filledCells(candidate);
    if (filled == 0 && candidate.flaw.empty()) {
        return tr("it is empty");
    }
    if (isNamedLikeIdentifier(candidate)) {
        return candidate.isRowNames ? tr("it holds row names")
                                    : tr("it is named like an identifier");
    }
    if (!candidate.words.empty()) {
        if (isFreeText(candidate)) {
            return tr("it holds names or free text");
        }
        if (hasOtherInputs && filled > 2 && candidate.words.size() == filled) {
            return tr("its text is different in every row");
        }
    } else if (column == 0 && hasOtherInputs && table.rows() > few) {
        if (countsRows(candidate)) {
            return tr("it counts the rows");
        }
        if (!table.hasHeader && holdsSerialNumbers(candidate)) {
            return tr("its long whole numbers look like identifiers");
        }
    }
    return std::nullopt;
}

std::optional<std::string> whyNoInput(const Table& table, std::size_t column, bool hasOtherInputs) {
    const Column& candidate = table.columns[column];
    if (candidate.purpose == Purpose::Remark && filledCells(candidate) > 0) {
        return tr("the file marks it as no input");
    }
    if (candidate.purpose == Purpose::JoinedClasses) {
        return tr("it is made from other columns");
    }
    if (holdsDates(candidate)) {
        return tr("it holds dates or times");
    }
    if (auto why = whyNoData(table, column, hasOtherInputs); why || !hasOtherInputs) {
        return why;
    }
    if (isAmong(bareName(candidate),
                {"sid", "candidate", "candidatenumber", "matriculationnumber", "matrikel",
                 "matrikelnr", "matrikelnummer", "phone", "phonenumber", "telephone", "mobile"}) &&
        distinctCells(candidate).size() * 2 > filledCells(candidate)) {
        return tr("it is named like an identifier");
    }
    if (candidate.words.empty()) {
        return holdsPersonalNumbers(candidate, 1e6)
                   ? std::optional<std::string>(tr("its long whole numbers look like identifiers"))
                   : std::nullopt;
    }
    if (isNamedLikePeople(candidate) || holdsRemarks(candidate)) {
        return tr("it holds names or free text");
    }
    if (isNearlyEmpty(candidate)) {
        return tr("it is nearly empty");
    }
    if (candidate.words.size() == 1 && table.rows() > 4) {
        return tr("it has only one word");
    }
    return std::nullopt;
}

bool isIdentifierOrText(const Table& table, std::size_t column) {
    const Column& candidate = table.columns[column];
    const std::size_t filled = filledCells(candidate);
    // The tests are wider than for an input, as a column that is dropped by mistake was not in use.
    const bool rarelyRepeats = filled > 4 && candidate.words.size() * 4 > filled * 3;
    const bool isOccasionalNotes = !candidate.words.empty() && filled * 4 <= table.rows() * 3;
    return candidate.purpose != Purpose::JoinedClasses &&
           (whyNoInput(table, column, true) || rarelyRepeats || isOccasionalNotes ||
            loneSentences(candidate) > 0 ||
            (candidate.words.empty() && holdsPersonalNumbers(candidate, 1e4)));
}

} // namespace neuronlab
