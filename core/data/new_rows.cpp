#include "core/data/new_rows.h"

#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/class_columns.h"
#include "core/data/coding.h"
#include "core/data/levels.h"
#include "core/data/names.h"
#include "core/data/size_limits.h"

#include <cmath>
#include <limits>
#include <numeric>
#include <unordered_map>

namespace neuronlab {
namespace {

constexpr double empty = std::numeric_limits<double>::quiet_NaN();

/// For each field, the column of exactly its name, or else the first that differs only in case.
std::vector<std::optional<std::size_t>> findByName(const std::vector<InputField>& fields,
                                                   const Table& table) {
    std::unordered_map<std::string, std::size_t> exact;
    std::unordered_map<std::string, std::size_t> lower;
    for (std::size_t place = 0; table.hasHeader && place < table.columns.size(); ++place) {
        exact.emplace(table.columns[place].name, place);
        lower.emplace(lowerCase(table.columns[place].name), place);
    }
    std::vector<std::optional<std::size_t>> places;
    for (const InputField& field : fields) {
        std::optional<std::size_t>& place = places.emplace_back();
        if (const auto same = exact.find(field.name); same != exact.end()) {
            place = same->second;
        } else if (const auto alike = lower.find(lowerCase(field.name)); alike != lower.end()) {
            place = alike->second;
        }
    }
    return places;
}

std::vector<std::size_t> findByPosition(const Dataset& data, const std::vector<InputField>& fields,
                                        const Table& table) {
    const Columns targets = targetsInFile(data);
    const auto all = static_cast<std::size_t>(
        std::ranges::count_if(data.table->columns, [](const Column& column) {
            return column.purpose != Purpose::JoinedClasses;
        }));
    const std::size_t given = table.columns.size();
    std::vector<std::size_t> present(all);
    std::iota(present.begin(), present.end(), 0);
    if (given + targets.size() == all) {
        for (const std::size_t target : targets) {
            std::erase(present, target);
        }
    } else if (given == fields.size()) {
        present.resize(given);
        std::ranges::transform(fields, present.begin(), &InputField::column);
        std::ranges::sort(present);
    } else if (given != all) {
        const std::string columns = trn("%n column", "%n columns", std::ssize(present));
        throw Refusal(Fault::File,
                      tr("Without a header, columns are matched by position. The training data "
                         "have %1, or %2 without the target, but these rows have %3.",
                         columns, all - targets.size(), given));
    }
    std::vector<std::size_t> places;
    places.reserve(fields.size());
    for (const InputField& field : fields) {
        places.push_back(std::ranges::lower_bound(present, field.column) - present.begin());
    }
    return places;
}

/// The word as the training table spells it. `place` begins the message if it has no such word.
const std::string& knownWord(const InputField& field, const std::string& word,
                             std::optional<std::size_t> row) {
    if (const auto level = findLevel({.names = field.words}, word)) {
        return field.words[*level];
    }
    const std::string column = inQuotes(field.name);
    throw Refusal(Fault::File,
                  sentences({row ? tr("Row %1 of column %2 holds %3, which the model has not met.",
                                      *row + 1, column, inQuotes(word))
                                 : tr("Column %1 holds %2, which the model has not met.", column,
                                      inQuotes(word)),
                             tr("It knows %1.", quotedList(field.words))}));
}

void codeWord(const Dataset& data, const InputField& field, const std::string& word,
              std::span<double> row) {
    for (std::size_t input = field.firstInput; input < field.firstInput + field.inputs; ++input) {
        row[input] = data.inputs[input].word == word ? 1 : 0;
    }
}

void codeWords(const Dataset& data, const InputField& field, const Column& column,
               std::span<double> values) {
    const Levels levels = levelsOf(column);
    std::vector<const std::string*> known(levels.names.size());
    for (std::size_t row = 0; row < column.cells.size(); ++row) {
        const std::uint32_t level = levels.ofRow[row];
        if (level == Levels::none) {
            continue;
        }
        if (known[level] == nullptr) {
            known[level] = &knownWord(field, levels.names[level], row);
        }
        codeWord(data, field, *known[level], values.subspan(row * data.inputs.size()));
    }
}

void copyNumbers(const Dataset& data, const InputField& field, const Column& column,
                 std::span<double> values) {
    if (!column.words.empty()) {
        throw Refusal(Fault::File,
                      tr("Column %1 holds words such as %2, and the model needs numbers.",
                         inQuotes(column.name), inQuotes(column.words.front())));
    }
    std::vector<std::size_t> rows(column.cells.size());
    std::iota(rows.begin(), rows.end(), 0);
    requireModestNumbers(column, rows);
    for (const std::size_t row : rows) {
        values[row * data.inputs.size() + field.firstInput] = column.cells[row];
    }
}

} // namespace

std::vector<InputField> inputFieldsOf(const Dataset& data) {
    std::vector<InputField> fields;
    for (std::size_t index = 0; index < data.inputs.size(); ++index) {
        const Input& input = data.inputs[index];
        if (!fields.empty() && fields.back().column == input.column) {
            ++fields.back().inputs;
            continue;
        }
        const Column& column = data.table->columns[input.column];
        Levels levels = column.words.empty() ? Levels{} : levelsOf(column);
        if (levels.names.size() == 1) {
            addOpposite(levels, false);
        }
        fields.push_back({column.name, input.column, std::move(levels.names), index});
    }
    return fields;
}

std::vector<double> typedRow(const Dataset& data, std::span<const std::string> cells) {
    const std::vector<InputField> fields = inputFieldsOf(data);
    std::vector<double> row(data.inputs.size(), empty);
    for (std::size_t index = 0; index < std::min(fields.size(), cells.size()); ++index) {
        const InputField& field = fields[index];
        const std::string& text = cells[index];
        if (text.empty()) {
            continue;
        }
        if (!field.words.empty()) {
            codeWord(data, field, knownWord(field, text, std::nullopt), row);
        } else if (const std::optional<double> number = parseNumber(text)) {
            row[field.firstInput] = *number;
        } else {
            throw Refusal(Fault::File, tr("Column %1 needs a number, not %2.", inQuotes(field.name),
                                          inQuotes(text)));
        }
    }
    return row;
}

bool namesEveryInput(const Dataset& data, const Table& table) {
    return std::ranges::all_of(findByName(inputFieldsOf(data), table),
                               [](const auto& place) { return place.has_value(); });
}

std::vector<std::size_t> matchColumns(const Dataset& data, const Table& table) {
    const std::vector<InputField> fields = inputFieldsOf(data);
    std::vector<std::size_t> places;
    std::vector<std::string> missing;
    for (const std::optional<std::size_t>& place : findByName(fields, table)) {
        if (place) {
            places.push_back(*place);
        } else {
            missing.push_back(fields[places.size() + missing.size()].name);
        }
    }
    if (missing.empty()) {
        return places;
    }
    if (!table.hasHeader || !data.table->hasHeader) {
        return findByPosition(data, fields, table);
    }
    std::vector<std::string> names(table.columns.size());
    std::ranges::transform(table.columns, names.begin(), &Column::name);
    throw Refusal(Fault::File, trn("The model needs the column %1. These rows have %2.",
                                   "The model needs the columns %1. These rows have %2.",
                                   missing.size(), quotedList(missing), quotedList(names)));
}

NewRows newRows(const Dataset& data, const Table& table) {
    const std::vector<InputField> fields = inputFieldsOf(data);
    const std::vector<std::size_t> places = matchColumns(data, table);
    if (table.rows() * data.inputs.size() > maxCells) {
        throw Refusal(Fault::File,
                      trn("Once their words are coded, these rows pass the limit of %n cell.",
                          "Once their words are coded, these rows pass the limit of %n cells.",
                          maxCells));
    }
    NewRows rows{.values = std::vector(table.rows() * data.inputs.size(), empty)};
    if (!namesEveryInput(data, table)) {
        rows.notes.emplace_back(tr("Columns are matched to the training data's by position."));
    }
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Column& column = table.columns[places[index]];
        if (!column.flaw.empty()) {
            throw Refusal(Fault::File, column.flaw);
        }
        (fields[index].words.empty() ? copyNumbers : codeWords)(data, fields[index], column,
                                                                rows.values);
        if (const std::size_t unfilled = table.rows() - filledCells(column); unfilled > 0) {
            rows.notes.push_back(
                trn("Filled %n empty cell of column %1 with the mean of the training rows.",
                    "Filled %n empty cells of column %1 with the mean of the training rows.",
                    unfilled, inQuotes(column.name)));
        }
    }
    return rows;
}

} // namespace neuronlab
