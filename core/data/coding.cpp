#include "core/data/coding.h"

#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/levels.h"
#include "core/data/names.h"
#include "core/data/size_limits.h"

#include <fmt/format.h>

#include <cmath>
#include <limits>

namespace neuronlab {
namespace {

/// How one column becomes inputs. A column of numbers has no levels, and is one input.
struct Coding {
    std::size_t column = 0;
    Levels levels;
    std::vector<std::uint32_t> hot; ///< For each input, the level at which it is 1.

    std::size_t width() const { return std::max<std::size_t>(hot.size(), 1); }
};

Coding codingOf(const Table& table, std::size_t column, const std::vector<std::size_t>& rows) {
    Coding coding{.column = column};
    if (table.columns[column].words.empty()) {
        requireModestNumbers(table.columns[column], rows);
        return coding;
    }
    coding.levels = levelsOf(table.columns[column]);
    if (coding.levels.names.size() == 1) {
        addOpposite(coding.levels, false);
    }
    coding.hot = coding.levels.names.size() == 2 ? std::vector<std::uint32_t>{1}
                                                 : levelsIn(coding.levels, rows);
    if (coding.hot.size() == 2) {
        coding.hot.erase(coding.hot.begin());
    }
    return coding;
}

void requireWithinLimits(const Table& table, const std::vector<Coding>& codings, std::size_t rows) {
    std::size_t inputs = 0;
    for (const Coding& coding : codings) {
        inputs += coding.width();
    }
    if (inputs <= maxInputs && inputs * rows <= maxCells) {
        return;
    }
    std::string message = inputs > maxInputs
                              ? trn("These columns make %n input, and the limit is %1.",
                                    "These columns make %n inputs, and the limit is %1.", inputs,
                                    groupedText(maxInputs))
                              : trn("These columns make %n cell, and the limit is %1.",
                                    "These columns make %n cells, and the limit is %1.",
                                    inputs * rows, groupedText(maxCells));
    if (const Coding& widest = *std::ranges::max_element(codings, {}, &Coding::width);
        widest.width() > 1) {
        message =
            sentences({message, trn("The words of %1 alone make %n input.",
                                    "The words of %1 alone make %n inputs.", widest.hot.size(),
                                    inQuotes(table.columns[widest.column].name))});
    }
    throw Refusal(Fault::File, sentences({message, tr("Choose fewer inputs.")}));
}

void nameInputs(Dataset& data, const Coding& coding) {
    const std::string& name = data.table->columns[coding.column].name;
    if (coding.hot.empty()) {
        data.inputs.push_back({name, coding.column});
        return;
    }
    for (const std::uint32_t level : coding.hot) {
        const std::string& word = coding.levels.names[level];
        const bool speaksForItself = coding.hot.size() == 1 && meansTrue(word);
        data.inputs.push_back(
            {speaksForItself ? name : fmt::format("{} = {}", name, word), coding.column, word});
    }
    data.notes.push_back(coding.hot.size() == 1
                             ? tr("Column %1 is 1 for %2 and otherwise 0.", inQuotes(name),
                                  inQuotes(data.inputs.back().word))
                             : trn("Column %1 is %n input, for its word.",
                                   "Column %1 is %n inputs, one for each of its words.",
                                   coding.hot.size(), inQuotes(name)));
}

void appendValues(Dataset& data, const Coding& coding, std::size_t row) {
    const double cell = data.table->columns[coding.column].cells[row];
    if (coding.hot.empty() || std::isnan(cell)) {
        data.values.insert(data.values.end(), coding.width(), cell);
        return;
    }
    for (const std::uint32_t level : coding.hot) {
        data.values.push_back(coding.levels.ofRow[row] == level ? 1 : 0);
    }
}

} // namespace

bool isTruthTable(const std::vector<double>& values, std::size_t inputs) {
    const std::size_t rows = values.size() / inputs;
    if (inputs >= std::numeric_limits<std::size_t>::digits || rows != std::size_t{1} << inputs) {
        return false;
    }
    std::vector<std::optional<double>> otherValue(inputs);
    std::vector<bool> seen(rows);
    for (std::size_t row = 0; row < rows; ++row) {
        std::size_t combination = 0;
        for (std::size_t input = 0; input < inputs; ++input) {
            const double value = values[row * inputs + input];
            if (value == values[input]) {
                continue;
            }
            if (value != otherValue[input].value_or(value)) { // Also true of an empty cell.
                return false;
            }
            otherValue[input] = value;
            combination |= std::size_t{1} << input;
        }
        if (seen[combination]) {
            return false;
        }
        seen[combination] = true;
    }
    return true;
}

bool isTruthTable(const Dataset& data) {
    return (data.task == Task::Classify || data.inputs.size() > 1) &&
           isTruthTable(data.values, data.inputs.size());
}

void codeInputs(Dataset& data, const std::vector<std::size_t>& columns,
                const std::vector<std::size_t>& rows) {
    std::vector<Coding> codings;
    codings.reserve(columns.size());
    for (const std::size_t column : columns) {
        codings.push_back(codingOf(*data.table, column, rows));
    }
    requireWithinLimits(*data.table, codings, rows.size());
    for (const Coding& coding : codings) {
        nameInputs(data, coding);
    }
    data.values.reserve(rows.size() * data.inputs.size());
    for (const std::size_t row : rows) {
        for (const Coding& coding : codings) {
            appendValues(data, coding, row);
        }
    }
    data.isTruthTable = isTruthTable(data);
}

void requireModestNumbers(const Column& column, const std::vector<std::size_t>& rows) {
    for (const std::size_t row : rows) {
        if (std::abs(column.cells[row]) > maxMagnitude) {
            throw Refusal(Fault::File, tr("Row %1 of column %2 holds %3, which is too large to "
                                          "compute with. Numbers must lie within ±%4.",
                                          row + 1, inQuotes(column.name),
                                          numberText(column.cells[row]), numberText(maxMagnitude)));
        }
    }
}

} // namespace neuronlab
