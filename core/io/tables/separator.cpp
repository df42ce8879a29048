#include "core/io/tables/separator.h"

#include "core/io/tables/cell_text.h"
#include "core/io/tables/splitter.h"

#include <algorithm>
#include <map>
#include <set>

namespace neuronlab {
namespace {

std::string_view firstLines(std::string_view text) {
    text = text.substr(0, 1 << 20);
    std::size_t end = 0;
    for (int line = 0; line < 200 && end < text.size(); ++line) {
        end = std::min(text.find('\n', text.find_first_not_of('\n', end)), text.size());
    }
    return text.substr(0, end);
}

/// It may end within a quotation, so the splitter is not finished.
CellGrid sampled(std::string_view sample, Separator separator) {
    Splitter splitter(markOf(separator));
    splitter.feed(std::string(sample) + '\n');
    return std::move(splitter.grid());
}

/// The share of the rows that have the commonest width, which must be of two cells or more.
double evenness(const CellGrid& grid) {
    std::map<std::size_t, double> rowsOfWidth;
    double evenRows = 0;
    for (std::size_t row = 0; row < grid.rows(); ++row) {
        if (grid.reach(row) > 1) {
            evenRows = std::max(evenRows, ++rowsOfWidth[grid.width(row)]);
        }
    }
    return evenRows == 0 ? 0 : evenRows / static_cast<double>(grid.rows());
}

/// The right separator gives even rows, many numbers, and no cells that hold another separator.
double fitOf(const CellGrid& grid) {
    double filled = 0;
    double merit = 0;
    for (std::size_t row = 0; row < grid.rows(); ++row) {
        for (std::size_t column = 0; grid.reach(row) > 1 && column < grid.reach(row); ++column) {
            const std::string_view cell = grid.cell(row, column);
            if (isMissingMark(cell)) {
                continue;
            }
            ++filled;
            if (isNumber(cell)) {
                ++merit;
            } else if (cell.find_first_of(",;\t") != std::string_view::npos) {
                --merit;
            }
        }
    }
    return filled == 0 ? 0 : 2 * evenness(grid) + merit / filled;
}

/// Such as "0.5 −2". "3 100" is one number, with its thousands grouped.
bool listsNumbers(std::string_view cell) {
    if (isNumber(cell) || cell.find(' ') == cell.npos) {
        return false;
    }
    for (std::size_t start = 0, end = 0; start < cell.size(); start = end + 1) {
        end = std::min(cell.find(' ', start), cell.size());
        if (const auto part = cell.substr(start, end - start);
            !isMissingMark(part) && !isNumber(part)) {
            return false;
        }
    }
    return true;
}

/// Course files put spaces between the inputs and a tab before the label. The inputs are then
/// numbers, or else the same number of words in every line, each of which varies.
bool hasSpacedInputs(const CellGrid& tabbed, const CellGrid& spaced) {
    std::size_t listing = 0;
    bool isPlainPair = tabbed.rows() > 2 && evenness(spaced) == 1;
    for (std::size_t row = 0; row < tabbed.rows(); ++row) {
        bool lists = false;
        for (std::size_t column = 0; column < tabbed.reach(row); ++column) {
            lists = lists || listsNumbers(tabbed.cell(row, column));
        }
        listing += lists ? 1 : 0;
        isPlainPair = isPlainPair && tabbed.reach(row) == 2 && !isNumber(tabbed.cell(row, 0));
    }
    for (std::size_t column = 0; isPlainPair && column + 1 < spaced.reach(0); ++column) {
        std::set<std::string_view> different;
        for (std::size_t row = 1; row < spaced.rows(); ++row) {
            different.insert(spaced.cell(row, column));
        }
        isPlainPair = different.size() > 1 && different.size() + 1 < spaced.rows();
    }
    return listing * 3 > tabbed.rows() || isPlainPair;
}

} // namespace

char markOf(Separator separator) {
    switch (separator) {
    case Separator::Comma:
        return ',';
    case Separator::Semicolon:
        return ';';
    case Separator::Tab:
        return '\t';
    case Separator::Bar:
        return '|';
    case Separator::Space:
        return ' ';
    }
    return ',';
}

Separator findSeparator(std::string_view text) {
    using enum Separator;
    const std::string_view sample = firstLines(text);
    const CellGrid tabbed = sampled(sample, Tab);
    const CellGrid merged = withoutEmptyCells(tabbed);
    Separator best = Comma;
    double bestFit = 0;
    // A tie goes to the one that is rarer within cells.
    for (const Separator separator : {Tab, Semicolon, Bar, Comma}) {
        const double fit = separator == Tab ? std::max(fitOf(tabbed), fitOf(merged))
                                            : fitOf(sampled(sample, separator));
        if (fit > bestFit) {
            best = separator;
            bestFit = fit;
        }
    }
    // Tabs that make even rows win over spaces, which cells such as "Student 1" hold.
    const CellGrid spaced = sampled(sample, Space);
    if (best == Tab && std::max(evenness(tabbed), evenness(merged)) > 0.5) {
        return hasSpacedInputs(merged, spaced) ? Space : Tab;
    }
    return fitOf(spaced) > bestFit ? Space : best;
}

CellGrid withoutEmptyCells(const CellGrid& grid) {
    CellGrid merged;
    for (std::size_t row = 0; row < grid.rows(); ++row) {
        for (std::size_t column = 0; column < grid.reach(row); ++column) {
            if (const std::string_view cell = grid.cell(row, column); !cell.empty()) {
                merged.addCell(cell);
            }
        }
        merged.endRow(grid.line(row));
    }
    return merged;
}

} // namespace neuronlab
