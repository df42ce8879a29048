// A file's cells as text, row by row, and the plan by which they make a table.
#pragma once

#include "core/data/table.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace neuronlab {

/// All cells share one string, since a string for each would take several times the file's size.
class CellGrid {
public:
    /// Adds a cell, without its padding, to the row that is being built.
    void addCell(std::string_view text);

    /// Ends that row, which began on `line` of the file. A row of empty cells is not kept, unless
    /// the file's format makes it a row.
    void endRow(std::size_t line, bool keepEmpty = false);

    /// Gives every row the width of the widest, as in a spreadsheet.
    void evenOut();

    /// Room that is never filled costs no memory, while growing would copy the text.
    void reserve(std::size_t bytes) { text_.reserve(bytes); }

    std::size_t rows() const { return rows_.size(); }
    std::size_t cells() const { return starts_.size() - 1; }
    std::size_t bytes() const { return text_.size(); }
    std::size_t line(std::size_t row) const { return rows_[row].line; }

    /// Whether cells past the limit of columns were turned away.
    bool isTooWide() const { return isTooWide_; }

    /// How many cells the row has, empty or not.
    std::size_t width(std::size_t row) const { return rows_[row].width; }

    /// Its width without the empty cells at its end.
    std::size_t reach(std::size_t row) const { return rows_[row].reach; }

    /// Empty past the end of the row.
    std::string_view cell(std::size_t row, std::size_t column) const {
        if (column >= reach(row)) {
            return {};
        }
        const std::size_t index = rows_[row].first + column;
        return {text_.data() + starts_[index], starts_[index + 1] - starts_[index]};
    }

private:
    struct Row {
        std::uint32_t first = 0;
        std::uint32_t width = 0;
        std::uint32_t reach = 0;
        std::uint32_t line = 0;
    };

    std::string text_;
    std::vector<std::uint32_t> starts_{0};
    std::vector<Row> rows_;
    Row open_;
    bool isTooWide_ = false;
};

bool sameCells(const CellGrid& grid, std::size_t row, std::size_t other);

enum class CellType {
    Unknown,
    Numbers,
    Words,
    ExactWords, ///< Letter case counts, and only an empty cell is empty.
};

struct ColumnPlan {
    std::size_t place = 0; ///< Among the grid's columns.
    std::string name;      ///< Empty where the file gives none.
    CellType type = CellType::Unknown;
    bool isRowNames = false;
    Purpose purpose = Purpose::Unstated;
    std::string flaw; ///< What the file's format already shows to be wrong with it.
    /// For numbers such as 1.234, where none of the file's other numbers shows the mark.
    std::optional<DecimalMark> usualMark;
    bool isUsualMarkSure = true; ///< Otherwise it only casts doubt on the opposite reading.
};

struct Layout {
    FileLayout file;
    bool hasHeader = false;
    std::vector<ColumnPlan> columns;
    std::vector<std::uint32_t> rows; ///< The grid's rows that hold data.
    std::vector<std::string> notes;
};

struct Sheet {
    CellGrid grid;
    Layout layout;
};

[[noreturn]] void refuseTooManyColumns();
void requireLittleEnoughText(std::size_t bytes);

/// Refuses a table of too many rows or cells.
void requireWithinLimits(std::size_t rows, std::size_t cells);

/// Refuses, before all of it is read, a grid that no titles and header could bring within them.
void requireNearLimits(const CellGrid& grid);

} // namespace neuronlab
