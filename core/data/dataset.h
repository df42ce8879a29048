// Rows of inputs and targets, chosen from a table. Immutable, and shared by pointer.
#pragma once

#include "core/data/table.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace neuronlab {

enum class Missing { Fill, Drop };

/// What to take from a table. Whatever is empty follows the defaults in docs/data.md.
struct Selection {
    std::vector<std::string> targets; ///< Columns by name in any letter case, else by position.
    std::vector<std::string> inputs;  ///< Likewise.
    std::optional<Task> task;
    std::vector<std::string> classes; ///< The classes to keep, in this order.
    Missing missing = Missing::Fill;
};

/// One input of the model. A column of several words gives one input for each word.
struct Input {
    std::string name;
    std::size_t column = 0; ///< Where in the table it comes from.
    std::string word;       ///< The word for which it is 1. Empty for a column of numbers.
};

struct Ignored {
    std::string column;
    std::string why;
};

struct Dataset {
    std::shared_ptr<const Table> table;
    Selection selection; ///< As it was asked for.

    Task task = Task::Classify;
    std::vector<Input> inputs;
    std::vector<std::size_t> targetColumns;
    std::vector<std::string> classes; ///< Of two, the second fires. Empty in regression.

    std::vector<double> values;  ///< rows × inputs, in the table's units. NaN is an empty cell.
    std::vector<double> targets; ///< rows × targetColumns: an index into `classes`, or a number.
    std::vector<std::size_t> tableRows; ///< Where in the table each row comes from, rising.

    bool isTruthTable = false; ///< Every combination of two-valued inputs stands exactly once.
    std::size_t missing = 0;   ///< Empty cells among the columns in use as inputs.
    std::vector<Ignored> ignored;
    std::vector<std::string> notes; ///< The table's notes, and what was left out or filled.

    std::size_t rows() const { return targets.size() / targetColumns.size(); }

    /// Small enough to follow on paper, so it is taken as it stands: in order, unscaled, whole.
    bool isHandExercise() const {
        return table->unedited ? table->unedited->isHandExercise : isTruthTable || rows() <= 20;
    }
};

using DatasetPtr = std::shared_ptr<const Dataset>;

} // namespace neuronlab
