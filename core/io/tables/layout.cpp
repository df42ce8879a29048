#include "core/io/tables/layout.h"

#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/data/wide_marks.h"
#include "core/io/tables/cell_text.h"
#include "core/io/tables/heading.h"
#include "core/io/tables/orange.h"
#include "core/io/tables/skipped_rows.h"

#include <memory_resource>
#include <unordered_set>

namespace neuronlab {
namespace {

std::string separatorName(Separator separator) {
    switch (separator) {
    case Separator::Comma:
        return tr("comma");
    case Separator::Semicolon:
        return tr("semicolon");
    case Separator::Tab:
        return tr("tab");
    case Separator::Bar:
        return tr("bar");
    case Separator::Space:
        return tr("space");
    }
    return {};
}

bool isSpaced(const Layout& layout) {
    return layout.file.separator == Separator::Space;
}

/// Sets the rows of data. Every other line but the header is named in a note.
void chooseRows(const CellGrid& grid, const Heading& heading, Layout& layout,
                const ReadProgress& progress) {
    const auto isNote = [&](std::size_t row) {
        return heading.usualReach > 1 && isRemark(grid, row);
    };
    std::size_t end = grid.rows();
    while (end > heading.firstData && isNote(end - 1)) {
        --end;
    }
    std::vector<std::uint32_t> skipped;
    for (std::uint32_t row = 0; row < grid.rows(); ++row) {
        progress.count(row, grid.rows());
        if (row == heading.header) {
            continue;
        }
        const bool isComment = grid.cell(row, 0).starts_with('#') &&
                               (isSpaced(layout) ? grid.cell(row, 0) == "#" : isNote(row));
        if (row < heading.firstData || row >= end || isComment ||
            (heading.header && sameCells(grid, row, *heading.header))) {
            skipped.push_back(row);
        } else {
            layout.rows.push_back(row);
        }
    }
    noteSkipped(grid, skipped, tr("titles, units or remarks"), layout);
    skipRowsThatAreNoData(grid, layout);
}

/// All different, and words or whole numbers; with `mustCount`, only numbers that count from 1.
bool holdsRowNames(const CellGrid& grid, const Layout& layout, std::size_t column, bool mustCount,
                   const ReadProgress& progress) {
    std::pmr::monotonic_buffer_resource arena; // Quick to free, when the reading is cancelled.
    std::pmr::unordered_set<std::string_view> seen(layout.rows.size(), &arena);
    return std::ranges::all_of(layout.rows, [&](std::size_t row) {
        progress.count(seen.size(), layout.rows.size());
        const std::string_view cell = grid.cell(row, column);
        if (cell.empty() || !seen.insert(cell).second) {
            return false;
        }
        return !isNumber(cell) || (mustCount ? cell == std::to_string(seen.size())
                                             : cell.find_first_not_of("0123456789") == cell.npos);
    });
}

/// The header's cells, moved so that each stands over its column.
std::vector<std::string> headerNames(const CellGrid& grid, const Heading& heading,
                                     const Layout& layout, const ReadProgress& progress) {
    const std::size_t header = *heading.header;
    std::vector<std::string> names(grid.reach(header));
    for (std::size_t column = 0; column < names.size(); ++column) {
        names[column] = tidyWord(grid.cell(header, column));
    }
    // numpy writes its header as a comment.
    if (isSpaced(layout) && names.front() == "#" && names.size() > heading.usualReach) {
        names.erase(names.begin());
    } else if (names.front().starts_with("# ")) {
        names.front().erase(0, 2);
    }
    // R writes no name over its row names. Among commas, a decimal comma can look the same.
    if (grid.width(header) + 1 == heading.usualReach &&
        holdsRowNames(grid, layout, 0, layout.file.separator == Separator::Comma, progress)) {
        names.insert(names.begin(), "");
    }
    return names;
}

RaggedRow raggedRow(const CellGrid& grid, const Layout& layout, std::size_t row,
                    std::size_t columns) {
    const bool isLong = grid.reach(row) > columns;
    const std::size_t cells = isLong ? grid.reach(row) : grid.width(row);
    const std::string separator = separatorName(layout.file.separator.value_or(Separator::Comma));
    std::string advice =
        isLong             ? tr("A cell that holds a %1 must stand in quotation marks.", separator)
        : isSpaced(layout) ? tr("Write ? for a cell that has no value.")
                           : tr("An empty cell still needs its %1.", separator);
    for (std::size_t cell = 0; !isLong && cell < grid.reach(row); ++cell) {
        advice = wideMarkAdvice(grid.cell(row, cell)).value_or(advice);
    }
    const std::size_t column = std::min(cells, columns) + 1;
    return RaggedRow(sentences(
        {layout.hasHeader
             ? trn("Line %1, column %2: the row has %n cell, but the header has %3.",
                   "Line %1, column %2: the row has %n cells, but the header has %3.", cells,
                   grid.line(row), column, columns)
             : trn("Line %1, column %2: the row has %n cell, but the other rows have %3.",
                   "Line %1, column %2: the row has %n cells, but the other rows have %3.", cells,
                   grid.line(row), column, columns),
         advice}));
}

/// How many columns there are. No row may reach past `room`, or end short of the others.
std::size_t evenWidth(const CellGrid& grid, const Layout& layout, std::size_t named,
                      std::size_t room) {
    std::size_t columns = named;
    for (const std::size_t row : layout.rows) {
        if (grid.reach(row) > room) {
            throw raggedRow(grid, layout, row, room);
        }
        columns = std::max(columns, grid.reach(row));
    }
    for (const std::size_t row : layout.rows) {
        if (grid.width(row) < columns) {
            throw raggedRow(grid, layout, row, columns);
        }
    }
    return columns;
}

void chooseColumns(const CellGrid& grid, const std::vector<std::string>& names, Layout& layout,
                   const ReadProgress& progress) {
    std::vector<std::size_t> filled(names.size());
    for (const std::size_t row : layout.rows) {
        progress.reach(row, grid.rows());
        for (std::size_t place = 0; place < grid.reach(row); ++place) {
            filled[place] += grid.cell(row, place).empty() ? 0 : 1;
        }
    }
    for (std::size_t place = 0; place < names.size(); ++place) {
        ColumnPlan column{.place = place, .name = names[place]};
        if (column.name.empty() && filled[place] == 0) {
            continue;
        }
        if (column.name.empty() && layout.hasHeader) {
            if (filled[place] * 2 < layout.rows.size()) {
                layout.notes.push_back(
                    tr("Left out column %1 of the file: it has no name and is mostly empty.",
                       place + 1));
                continue;
            }
            if (layout.columns.empty() && holdsRowNames(grid, layout, place, false, progress)) {
                column.name = tr("row names");
                column.isRowNames = true;
            }
        }
        layout.columns.push_back(std::move(column));
    }
}

} // namespace

Layout findLayout(const CellGrid& grid, FileLayout file, std::optional<bool> header,
                  const ReadProgress& progress) {
    if (grid.rows() == 0) {
        throw Refusal(Fault::File, tr("The file is empty."));
    }
    Layout layout{.file = std::move(file)};
    const std::optional<OrangeHeader> orange =
        header == false ? std::nullopt : orangeHeaderOf(grid);
    const Heading heading = orange ? orange->heading : findHeading(grid, isSpaced(layout), header);
    layout.hasHeader = heading.header.has_value();
    chooseRows(grid, heading, layout, progress.part(0, 0.4));

    std::vector<std::string> names;
    std::size_t room = heading.usualWidth;
    if (heading.header) {
        names = headerNames(grid, heading, layout, progress.part(0.4, 0.6));
        room =
            isSpaced(layout) ? names.size() : std::max(names.size(), grid.width(*heading.header));
    }
    names.resize(evenWidth(grid, layout, names.size(), room));
    chooseColumns(grid, names, layout, progress.part(0.6, 1));
    if (orange) {
        declareColumns(grid, *orange, layout.columns);
    }
    if (!layout.hasHeader) {
        layout.notes.emplace_back(tr("There is no header, so the columns are called x1, x2, …"));
    }
    return layout;
}

} // namespace neuronlab
