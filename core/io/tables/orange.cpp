#include "core/io/tables/orange.h"

#include "core/data/names.h"

namespace neuronlab {
namespace {

constexpr std::size_t typesRow = 1;
constexpr std::size_t flagsRow = 2;

bool isType(std::string_view cell) {
    return isAmong(cell, {"c", "continuous", "d", "discrete", "s", "string", "text", "t", "time"});
}

/// The first of a cell's flags. Any others are labels of the form key=value.
std::string_view flagIn(std::string_view cell) {
    const std::string_view flag = cell.substr(0, cell.find(' '));
    return flag.find('=') == flag.npos ? flag : "";
}

Purpose purposeOf(std::string_view flag) {
    return isAmong(flag, {"c", "class"})                                ? Purpose::Target
           : isAmong(flag, {"m", "meta", "i", "ignore", "w", "weight"}) ? Purpose::Remark
                                                                        : Purpose::Unstated;
}

/// Data can be single letters too, but then no cell of the row is empty.
bool holdsFlags(const CellGrid& grid) {
    bool isUnlikeData = grid.reach(flagsRow) < grid.reach(0);
    for (std::size_t column = 0; column < grid.reach(flagsRow); ++column) {
        const std::string_view flag = flagIn(grid.cell(flagsRow, column));
        if (!flag.empty() && purposeOf(flag) == Purpose::Unstated) {
            return false;
        }
        isUnlikeData = isUnlikeData || flag.size() != 1;
    }
    return isUnlikeData;
}

} // namespace

std::optional<OrangeHeader> orangeHeaderOf(const CellGrid& grid) {
    if (grid.rows() <= flagsRow || grid.line(typesRow) != grid.line(0) + 1 ||
        grid.reach(typesRow) != grid.reach(0)) {
        return std::nullopt;
    }
    const bool hasFlags = grid.line(flagsRow) == grid.line(typesRow) + 1;
    bool isStated = false;
    for (std::size_t column = 0; column < grid.reach(typesRow); ++column) {
        // A column of words may list them in place of its type.
        const std::string_view type = grid.cell(typesRow, column);
        if (!isType(type) && type.find(' ') == type.npos) {
            return std::nullopt;
        }
        isStated = isStated || isType(type) || (hasFlags && grid.cell(flagsRow, column) == "class");
    }
    if (!isStated || (hasFlags && !holdsFlags(grid))) {
        return std::nullopt;
    }
    return OrangeHeader{{.header = 0,
                         .firstData = hasFlags ? flagsRow + 1 : flagsRow,
                         .usualWidth = grid.width(0),
                         .usualReach = grid.reach(0)},
                        hasFlags};
}

void declareColumns(const CellGrid& grid, const OrangeHeader& header,
                    std::vector<ColumnPlan>& columns) {
    for (ColumnPlan& column : columns) {
        const std::string_view type = grid.cell(typesRow, column.place);
        if (header.hasFlags) {
            column.purpose = purposeOf(flagIn(grid.cell(flagsRow, column.place)));
        }
        if (isAmong(type, {"c", "continuous"})) {
            column.type = CellType::Numbers;
        } else if (isAmong(type, {"t", "time"})) {
            column.purpose = Purpose::Date;
        } else if (isAmong(type, {"s", "string", "text"})) {
            column.purpose = Purpose::Remark;
        } else if (!type.empty()) {
            column.type = CellType::Words;
        }
    }
}

} // namespace neuronlab
