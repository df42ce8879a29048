#include "core/io/tables/summary_rows.h"

#include "core/base/range.h"
#include "core/data/names.h"
#include "core/io/tables/cell_text.h"

#include <array>
#include <cmath>
#include <map>

namespace neuronlab {
namespace {

using Rows = std::span<const std::uint32_t>;

constexpr std::size_t longestBlock = 12;

/// A cell that Mentions a summary has other words too: "Group A Total", but also "Mean Girls".
enum class Label { None, Summary, Extreme, Mentions };

std::size_t firstFilled(const CellGrid& grid, std::size_t row) {
    std::size_t column = 0;
    while (grid.cell(row, column).empty()) {
        ++column;
    }
    return column;
}

std::string_view firstCell(const CellGrid& grid, std::size_t row) {
    return grid.cell(row, firstFilled(grid, row));
}

Label labelOf(std::string_view cell) {
    const std::string lower = lowerCase(cell.substr(0, 60));
    Label label = Label::None;
    bool hasOtherWords = false;
    for (std::size_t start = 0, end = 0; start < lower.size(); start = end + 1) {
        end = std::min(lower.find_first_of(" .:-_()0123456789", start), lower.size());
        const auto isIn = [word = std::string_view(lower).substr(start, end - start)](auto words) {
            return std::ranges::count(words, word) > 0;
        };
        if (end == start) {
            continue;
        }
        if (isIn(summaryWords())) {
            label = Label::Summary;
        } else if (isIn(extremeWords())) {
            label = label == Label::None ? Label::Extreme : label;
        } else {
            hasOtherWords |= !isIn(qualifyingWords());
        }
    }
    return !hasOtherWords ? label : label == Label::Summary ? Label::Mentions : Label::None;
}

/// Below a row such as "Mean", these need no check of their numbers.
bool goesWithStatistics(std::string_view cell) {
    return labelOf(cell) == Label::Extreme ||
           isAmong(lowerCase(cell), {"25%", "50%", "75%", "q1", "q2", "q3"});
}

bool isSubtotal(std::string_view cell) {
    if (cell.size() < 6 || cell.size() > 60 || (cell.front() >= '0' && cell.front() <= '9')) {
        return false;
    }
    const std::string lower = lowerCase(cell);
    return std::ranges::any_of(std::array{"subtotal", "sub-total", "zwischensumme", "小计"},
                               [&](const char* word) { return lower.find(word) != lower.npos; });
}

struct Statistics {
    double sum = 0;
    std::size_t count = 0;
    std::size_t nonzero = 0;
    Range range;

    void include(std::optional<double> number) {
        if (number) {
            sum += *number;
            ++count;
            nonzero += *number != 0 ? 1 : 0;
            range.include(*number);
        }
    }

    bool hasMean(double value, double lastDigit) const {
        return std::abs(sum / static_cast<double>(count) - value) <= lastDigit * 0.51;
    }
};

bool isSum(double value, const Statistics& above, double /*lastDigit*/) {
    return above.nonzero >= 3 && value != 0 &&
           std::abs(above.sum - value) <= 1e-6 * std::abs(value);
}

/// Compares a row with the rows above `end`. Most tables fail on their first column,
/// so a column is added up only when it is asked about.
class Block {
public:
    Block(const CellGrid& grid, Rows rows)
        : grid_(grid), rows_(rows), body_(rows.size() - std::min(rows.size(), longestBlock)) {}

    bool summarises(std::size_t row, std::size_t end) {
        const std::size_t column = firstFilled(grid_, row);
        const std::string_view cell = grid_.cell(row, column);
        const Label label = labelOf(cell);
        // A word that stands further up too, as "average" can, is a value of its column.
        if ((label == Label::Summary || label == Label::Extreme) &&
            std::ranges::any_of(rows_.first(end), [&](std::size_t other) {
                return grid_.cell(other, column) == cell;
            })) {
            return false;
        }
        if (label == Label::Extreme) {
            return agrees(row, end, 1, [](double value, const Statistics& above, double) {
                return value == above.range.low || value == above.range.high;
            });
        }
        // A spreadsheet's AutoSum writes no label. A mean counts only with digits to show for it.
        return label == Label::Summary || agrees(row, end, 2, isSum) ||
               agrees(row, end, 2, [](double value, const Statistics& above, double lastDigit) {
                   return above.count >= 8 && above.range.span() > 200 * lastDigit &&
                          lastDigit < 1 && above.hasMean(value, lastDigit);
               });
    }

    /// For a row whose label says that it may be their sum or their mean.
    bool isSummedUpBy(std::size_t row) {
        return agrees(row, rows_.size(), 1, isSum) ||
               agrees(row, rows_.size(), 2,
                      [](double value, const Statistics& all, double lastDigit) {
                          return all.count >= 3 && all.range.span() > 20 * lastDigit &&
                                 all.hasMean(value, lastDigit);
                      });
    }

private:
    using Test = bool (*)(double value, const Statistics& above, double lastDigit);

    /// Whether the row has at least `least` numbers, and each passes, by either decimal mark.
    bool agrees(std::size_t row, std::size_t end, std::size_t least, Test test) {
        std::size_t numbers = 0;
        for (std::size_t column = 0; column < grid_.reach(row); ++column) {
            const std::string_view cell = grid_.cell(row, column);
            const NumberReadings readings = numberReadings(cell);
            if (!readings.isNumber()) {
                continue;
            }
            const std::size_t mark = std::min(cell.find_last_of(".,"), cell.size() - 1);
            const double lastDigit = std::pow(10.0, -static_cast<double>(cell.size() - 1 - mark));
            const auto [byPoint, byComma] = statisticsOf(column, end);
            if (!(readings.byPoint && test(*readings.byPoint, byPoint, lastDigit)) &&
                !(readings.byComma && test(*readings.byComma, byComma, lastDigit))) {
                return false;
            }
            ++numbers;
        }
        return numbers >= least;
    }

    std::pair<Statistics, Statistics> statisticsOf(std::size_t column, std::size_t end) {
        const auto add = [&](std::pair<Statistics, Statistics>& both, Rows rows) {
            for (const std::size_t row : rows) {
                const NumberReadings readings = numberReadings(grid_.cell(row, column));
                both.first.include(readings.byPoint);
                both.second.include(readings.byComma);
            }
        };
        const auto [ofBody, isNew] = bodies_.try_emplace(column);
        if (isNew) {
            add(ofBody->second, rows_.first(body_));
        }
        std::pair<Statistics, Statistics> all = ofBody->second;
        add(all, rows_.subspan(body_, end - body_));
        return all;
    }

    const CellGrid& grid_;
    Rows rows_;
    std::size_t body_; ///< How many rows are too far from the end to be in a block.
    std::map<std::size_t, std::pair<Statistics, Statistics>> bodies_;
};

/// How many of the last rows are a block of statistics.
std::size_t lengthOfEndBlock(const CellGrid& grid, Rows rows) {
    Block block(grid, rows);
    const std::size_t earliest = std::max(rows.size(), longestBlock + 2) - longestBlock;
    for (std::size_t end = earliest; end < rows.size(); ++end) {
        const Rows below = rows.subspan(end);
        // One Max with the best marks is a student.
        if (below.size() == 1 && labelOf(firstCell(grid, below.front())) == Label::Extreme) {
            break;
        }
        bool isUnderLabel = false;
        if (std::ranges::all_of(below, [&](std::size_t row) {
                const std::string_view cell = firstCell(grid, row);
                const bool belongs =
                    (isUnderLabel && goesWithStatistics(cell)) || block.summarises(row, end);
                isUnderLabel |= labelOf(cell) == Label::Summary;
                return belongs;
            })) {
            return below.size();
        }
    }
    return 0;
}

/// For each label such as "Group A Total", whether every row that bears it sums up the rows just
/// above or below. A plain "Median" beside such a row counts too.
std::map<std::string_view, bool> checkedLabels(const CellGrid& grid, Rows rows) {
    const auto isLabelled = [&](std::size_t row) {
        const Label label = labelOf(firstCell(grid, row));
        return label == Label::Summary || label == Label::Mentions;
    };
    std::map<std::string_view, bool> labels;
    Rows above(rows.begin(), std::ranges::find_if(rows, isLabelled));
    for (Rows rest = rows.subspan(above.size()); !rest.empty();) {
        const Rows labelled(rest.begin(), std::ranges::find_if_not(rest, isLabelled));
        rest = rest.subspan(labelled.size());
        const Rows below(rest.begin(), std::ranges::find_if(rest, isLabelled));
        rest = rest.subspan(below.size());
        Block upper(grid, above);
        Block lower(grid, below);
        const auto sumsUp = [&](std::size_t row) {
            return upper.isSummedUpBy(row) || lower.isSummedUpBy(row);
        };
        const bool oneSumsUp = std::ranges::any_of(labelled, sumsUp);
        for (const std::size_t row : labelled) {
            const std::string_view cell = firstCell(grid, row);
            labels.try_emplace(cell, true).first->second &=
                oneSumsUp && (labelOf(cell) == Label::Summary || sumsUp(row));
        }
        above = below;
    }
    return labels;
}

} // namespace

std::span<const std::string_view> summaryWords() {
    static constexpr auto words =
        std::to_array<std::string_view>({"total",        "totals",
                                         "sum",          "mean",
                                         "average",      "averages",
                                         "avg",          "median",
                                         "mode",         "sd",
                                         "std",          "stdev",
                                         "stddev",       "deviation",
                                         "variance",     "count",
                                         "range",        "summe",
                                         "gesamt",       "mittelwert",
                                         "durchschnitt", "standardabweichung",
                                         "somme",        "moyenne",
                                         "médiane",      "écart",
                                         "suma",         "promedio",
                                         "合计",         "总计",
                                         "平均"});
    return words;
}

std::span<const std::string_view> qualifyingWords() {
    static constexpr auto words = std::to_array<std::string_view>(
        {"class", "course", "group", "grand", "overall", "all", "of", "the", "standard", "dev",
         "mark", "marks", "score", "scores", "type"});
    return words;
}

std::span<const std::string_view> extremeWords() {
    static constexpr auto words =
        std::to_array<std::string_view>({"min", "max", "minimum", "maximum", "lowest", "highest"});
    return words;
}

std::vector<std::uint32_t> summaryRows(const CellGrid& grid, Rows rows) {
    std::vector<std::uint32_t> summaries;
    std::vector<std::uint32_t> others;
    for (const std::uint32_t row : rows) {
        (isSubtotal(firstCell(grid, row)) ? summaries : others).push_back(row);
    }
    if (summaries.size() > others.size()) {
        return {};
    }
    const Rows body = Rows(others).first(others.size() - lengthOfEndBlock(grid, others));
    std::ranges::copy(Rows(others).subspan(body.size()), std::back_inserter(summaries));
    const std::map<std::string_view, bool> labels = checkedLabels(grid, body);
    std::ranges::copy_if(body, std::back_inserter(summaries), [&](std::size_t row) {
        const auto found = labels.find(firstCell(grid, row));
        return found != labels.end() && found->second;
    });
    std::ranges::sort(summaries);
    return summaries;
}

} // namespace neuronlab
