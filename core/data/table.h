// A table as it was read or generated, before any column is given a role.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace neuronlab {

struct Column {
    std::string name;               ///< From the header, or made up where there is none.
    std::vector<double> cells;      ///< Numbers, or indices into `words`. NaN is an empty cell.
    std::vector<std::string> words; ///< Empty in a column of numbers.
    std::string flaw; ///< Why it cannot be used, with the place. The other columns still can.
    bool isRowNames = false;
};

/// How a generated table is drawn.
struct Sampling {
    std::size_t rows = 200;
    double noise = 0.1; ///< From 0 to 1.
    std::uint64_t seed = 1;

    bool operator==(const Sampling&) const = default;
};

struct Table {
    std::string title;   ///< A file's name, or "AND gate".
    std::string builtIn; ///< The name on the command line; empty for a file.
    std::string credit;
    std::optional<Sampling> sampling; ///< Set where the rows were generated.
    bool hasHeader = true;
    std::vector<Column> columns;
    std::vector<std::string> notes; ///< What a person should know of how it was read.

    std::size_t rows() const { return columns.empty() ? 0 : columns.front().cells.size(); }
};

} // namespace neuronlab
