// Small tables and a matcher for refusals, shared by the tests of data and of reading.
#pragma once

#include "core/base/refusal.h"
#include "core/data/table.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <limits>
#include <memory>

namespace neuronlab {

inline constexpr double gap = std::numeric_limits<double>::quiet_NaN();

inline Column numbers(std::string name, std::vector<double> cells) {
    return {.name = std::move(name), .cells = std::move(cells)};
}

/// An empty text is an empty cell.
inline Column words(std::string name, const std::vector<std::string>& cells) {
    Column column{.name = std::move(name)};
    for (const std::string& cell : cells) {
        const auto index = std::ranges::find(column.words, cell) - column.words.begin();
        if (index == std::ssize(column.words) && !cell.empty()) {
            column.words.push_back(cell);
        }
        column.cells.push_back(cell.empty() ? gap : static_cast<double>(index));
    }
    return column;
}

/// Row r holds first + step × (r mod period).
inline Column series(std::string name, int rows, double first, double step, int period = 1 << 30) {
    Column column{.name = std::move(name)};
    for (int row = 0; row < rows; ++row) {
        column.cells.push_back(first + step * (row % period));
    }
    return column;
}

inline std::shared_ptr<const Table> tableOf(std::vector<Column> columns, bool hasHeader = true) {
    return std::make_shared<const Table>(
        Table{.hasHeader = hasHeader, .columns = std::move(columns)});
}

/// Matches a function that throws a Refusal with this fault and this text in its message.
inline auto refuses(Fault fault, const std::string& text) {
    using namespace testing;
    return Throws<Refusal>(
        AllOf(Property(&Refusal::fault, fault), Property(&Refusal::what, HasSubstr(text))));
}

} // namespace neuronlab
