#include "core/io/tables/delimited.h"

#include "core/base/translation.h"
#include "core/io/tables/layout.h"
#include "core/io/tables/separator.h"
#include "core/io/tables/splitter.h"

#include <algorithm>

namespace neuronlab {
namespace {

/// A spreadsheet that did not know the separator keeps each line as one cell, and saves it quoted.
/// Gives the lines within those cells, where they stood, if every row is such a cell.
std::optional<std::string> linesWithin(const CellGrid& grid) {
    std::string text;
    std::size_t line = 1;
    for (std::size_t row = 0; row < grid.rows(); ++row) {
        const std::string_view cell = grid.cell(row, 0);
        if (grid.reach(row) > 1 || cell.find_first_of(",;\t|") == cell.npos) {
            return std::nullopt;
        }
        text.append(grid.line(row) - line, '\n').append(cell);
        line = grid.line(row) + std::ranges::count(cell, '\n');
    }
    return text + '\n';
}

Layout layoutOf(CellGrid& grid, Separator separator, std::optional<bool> header,
                const ReadProgress& progress) {
    try {
        return findLayout(grid, {.separator = separator}, header, progress);
    } catch (const RaggedRow& ragged) {
        if (separator != Separator::Tab) {
            throw;
        }
        // Tabs that only line the columns up leave ragged rows, which merging them makes even.
        grid = withoutEmptyCells(grid);
        try {
            Layout layout =
                findLayout(grid, {.separator = separator, .mergesTabs = true}, header, progress);
            layout.notes.emplace_back(tr("Several tabs in a row are read as one."));
            return layout;
        } catch (const Refusal&) {
            throw ragged;
        }
    }
}

} // namespace

Sheet readDelimited(TextReader& text, std::size_t bytes, const ReadOptions& options,
                    const ReadProgress& arranging) {
    Separator separator = options.separator ? *options.separator : findSeparator(text.peek());
    Splitter splitter(markOf(separator));
    splitter.grid().reserve(bytes);
    while (!text.peek().empty()) {
        splitter.feed(text.next());
        requireNearLimits(splitter.grid());
    }
    Sheet sheet{.grid = splitter.finish()};
    if (auto lines = options.separator ? std::nullopt : linesWithin(sheet.grid)) {
        separator = findSeparator(*lines);
        Splitter inner(markOf(separator));
        inner.feed(std::move(*lines));
        sheet.grid = inner.finish();
    }
    sheet.layout = layoutOf(sheet.grid, separator, options.header, arranging);
    return sheet;
}

} // namespace neuronlab
