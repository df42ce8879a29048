// Splits separated text into cells, with libcsv.
#pragma once

#include "core/io/tables/cell_grid.h"

#include <csv.h>

namespace neuronlab {

class Splitter {
public:
    /// Several spaces in a row count as one separator.
    explicit Splitter(char mark);
    Splitter(const Splitter&) = delete;
    Splitter& operator=(const Splitter&) = delete;
    ~Splitter();

    /// Takes whole lines.
    void feed(std::string lines);

    /// Refuses a quotation that never ends, and one that has swallowed rows.
    CellGrid finish();

    CellGrid& grid() { return grid_; }

private:
    static void onField(void* field, std::size_t size, void* context);
    static void onRowEnd(int terminator, void* context);
    void quoteStrayQuotes(std::string& lines);

    csv_parser parser_{};
    char mark_;
    CellGrid grid_;
    bool isInQuotation_ = false; ///< At the end of the lines that were fed.
    std::size_t line_ = 1;
    std::size_t rowLine_ = 1;
    std::size_t column_ = 1;
    std::vector<std::size_t> rowsOfSeveralLines_;
};

} // namespace neuronlab
