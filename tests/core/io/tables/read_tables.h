// Tables read from text and shown in a line, for the tests of the readers.
#pragma once

#include "core/data/selection.h"
#include "core/io/tables/table_reader.h"
#include "tests/core/data/tables.h"

#include <fmt/format.h>

#include <cmath>

namespace neuronlab {

inline Table tableIn(const std::string& text, const ReadOptions& options = {}) {
    return readTable(QByteArray::fromStdString(text), "test", options);
}

/// The whole table in one line: "a: 1 2 | y: no yes". An empty cell is _, and a flaw is !.
inline std::string shown(const std::string& text, const ReadOptions& options = {}) {
    std::string all;
    for (const Column& column : tableIn(text, options).columns) {
        all += (all.empty() ? "" : " | ") + column.name + (column.flaw.empty() ? ":" : "!");
        for (const double cell : column.cells) {
            all += " " + (std::isnan(cell)       ? "_"
                          : column.words.empty() ? fmt::format("{}", cell)
                                                 : column.words[static_cast<std::size_t>(cell)]);
        }
    }
    return all;
}

inline auto opening(const std::string& text, const ReadOptions& options = {}) {
    return [=] { return select(std::make_shared<const Table>(tableIn(text, options)), {}); };
}

} // namespace neuronlab
