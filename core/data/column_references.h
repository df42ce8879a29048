// From the names and positions that people type to a table's columns, and back.
#pragma once

#include "core/data/table.h"

#include <algorithm>

namespace neuronlab {

using Columns = std::vector<std::size_t>; ///< Indices into Table::columns.

inline bool holds(const Columns& columns, std::size_t column) {
    return std::ranges::find(columns, column) != columns.end();
}

Columns allColumns(const Table& table);

/// Each by its name in any letter case, or else by its position from 1. Throws a Refusal.
Columns findColumns(const Table& table, const std::vector<std::string>& references);

/// A text that names exactly this column in a Selection, whatever the other columns are called.
std::string referenceTo(const Table& table, std::size_t column);
std::vector<std::string> referencesTo(const Table& table, const Columns& columns);

std::vector<std::string> namesOf(const Table& table, const Columns& columns);

/// For a message: “a”, “b” and “c”.
std::string quotedNames(const Table& table, const Columns& columns);

} // namespace neuronlab
