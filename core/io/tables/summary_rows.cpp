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

enum class Label { None, Summary, Extreme };

std::size_t firstFilled(const CellGrid& grid, std::size_t row) {
    std::size_t column = 0;
    while (grid.cell(row, column).empty()) {
        ++column;
    }
    return column;
}

Label labelOf(std::string_view cell) {
    const std::string lower = lowerCase(cell.substr(0, 60));
    Label label = Label::None;
    for (std::size_t start = 0, end = 0; start < lower.size(); start = end + 1) {
        end = std::min(lower.find_first_of(" .:-_()0123456789", start), lower.size());
        const auto isIn = [word = std::string_view(lower).substr(start, end - start)](auto words) {
            return std::ranges::count(words, word) > 0;
        };
        if (isIn(summaryWords())) {
            label = Label::Summary;
        } else if (isIn(extremeWords())) {
            label = label == Label::None ? Label::Extreme : label;
        } else if (end > start && !isIn(qualifyingWords())) {
            return Label::None;
        }
    }
    return label;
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
};

/// Compares a row near the end with the rows above `end`. Most tables fail on their first column,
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
        if (label != Label::None && std::ranges::any_of(rows_.first(end), [&](std::size_t other) {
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
        return label == Label::Summary ||
               agrees(row, end, 2,
                      [](double value, const Statistics& above, double) {
                          return above.nonzero >= 3 && value != 0 &&
                                 std::abs(above.sum - value) <= 1e-6 * std::abs(value);
                      }) ||
               agrees(row, end, 2, [](double value, const Statistics& above, double lastDigit) {
                   const double mean = above.sum / static_cast<double>(above.count);
                   return above.count >= 8 && above.range.span() > 200 * lastDigit &&
                          lastDigit < 1 && std::abs(mean - value) <= lastDigit * 0.51;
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

} // namespace

std::span<const std::string_view> summaryWords() {
    static constexpr auto words = std::to_array<std::string_view>(
        {"total",    "totals",  "sum",   "mean",     "average", "averages",   "avg",
         "median",   "mode",    "sd",    "std",      "stdev",   "stddev",     "deviation",
         "variance", "count",   "range", "summe",    "gesamt",  "mittelwert", "durchschnitt",
         "somme",    "moyenne", "suma",  "promedio", "合计",    "总计",       "平均"});
    return words;
}

std::span<const std::string_view> qualifyingWords() {
    static constexpr auto words = std::to_array<std::string_view>(
        {"class", "course", "group", "grand", "overall", "all", "of", "the", "standard", "dev",
         "mark", "marks", "score", "scores"});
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
        (isSubtotal(grid.cell(row, firstFilled(grid, row))) ? summaries : others).push_back(row);
    }
    if (summaries.size() > others.size()) {
        return {};
    }
    Block block(grid, others);
    const std::size_t earliest = std::max(others.size(), longestBlock + 2) - longestBlock;
    for (std::size_t end = earliest; end < others.size(); ++end) {
        const Rows below = Rows(others).subspan(end);
        const auto isExtreme = [&](std::size_t row) {
            return labelOf(grid.cell(row, firstFilled(grid, row))) == Label::Extreme;
        };
        // One Max with the best marks is a student.
        const bool isStudent = below.size() == 1 && isExtreme(below.front());
        if (!isStudent && std::all_of(below.rbegin(), below.rend(), [&](std::size_t row) {
                return block.summarises(row, end);
            })) {
            summaries.insert(summaries.end(), below.begin(), below.end());
            break;
        }
    }
    std::ranges::sort(summaries);
    return summaries;
}

} // namespace neuronlab
