// Reads the cells of one sheet of a workbook, as the text that a CSV file would hold.
#pragma once

#include "core/io/files/workbook_xml.h"
#include "core/io/tables/cell_grid.h"

#include <map>

namespace neuronlab {

/// The texts that cells refer to by number.
class SharedStrings {
public:
    /// From the part that is open.
    void read(WorkbookXml& xml);

    /// Nothing for a number that no text has.
    std::optional<std::string_view> at(std::size_t index) const;

private:
    std::string text_;
    std::vector<std::uint32_t> starts_{0};
};

/// For each of the workbook's styles, whether it shows a number as a date or a time.
std::vector<bool> readDateStyles(WorkbookXml& xml);

/// What all sheets of a workbook share.
struct CellContext {
    SharedStrings strings;
    std::vector<bool> dateStyles;
    bool countsFrom1904 = false;    ///< Its days, as on old Macs.
    bool asksToRecalculate = false; ///< As a program does that writes formulas and works none out.
};

struct SheetCells {
    CellGrid grid; ///< A row's line is its number in the sheet.
    /// By column, a formula that was saved without its result, such as "C4".
    std::map<std::size_t, std::string> lackingResults;
};

/// From the part that is open. A cell that is merged downwards stands in each of its rows.
SheetCells readSheetCells(WorkbookXml& xml, const CellContext& context);

} // namespace neuronlab
