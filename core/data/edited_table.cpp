#include "core/data/edited_table.h"

#include "core/data/draft.h"

#include <cmath>

namespace neuronlab {
namespace {

/// Of the words whose inputs are `values`, the nearest. Of two as near, the one that is new.
double nearestWord(const Column& column, std::span<const double> values, double old) {
    if (values.size() == 1) {
        return values.front() < 0.5 ? column.pinned.front() : column.pinned.back();
    }
    const auto claim = [&](std::size_t word) {
        return std::pair(values[word], column.pinned[word] != old);
    };
    std::size_t nearest = 0;
    for (std::size_t word = 1; word < values.size(); ++word) {
        nearest = claim(word) > claim(nearest) ? word : nearest;
    }
    return column.pinned[nearest];
}

/// Which values are as they were, be it exactly or by way of the scaling.
struct Kept {
    std::vector<bool> inputs;
    std::vector<bool> targets;
};

Kept keptBy(const RowContent& content, const Examples& examples, std::uint32_t row) {
    const RowContent old = contentOf(examples, row);
    Kept kept;
    for (std::size_t i = 0; i < old.inputs.size(); ++i) {
        kept.inputs.push_back(content.inputs[i] == old.inputs[i] ||
                              content.inputs[i] == examples.features[i].own(examples.row(row)[i]));
    }
    for (std::size_t i = 0; i < old.targets.size(); ++i) {
        const double scaled = examples.targets[row * old.targets.size() + i];
        kept.targets.push_back(content.targets[i] == old.targets[i] ||
                               content.targets[i] == examples.targetFeatures[i].own(scaled));
    }
    return kept;
}

/// Kept cells are not written, so that an empty one stays empty and no number gains noise.
void write(Table& draft, std::size_t row, const RowContent& content, const Kept& kept,
           const Examples& examples) {
    const Dataset& data = *examples.data;
    for (std::size_t input = 0; input < data.inputs.size();) {
        const std::size_t index = data.inputs[input].column;
        std::vector<double> values;
        bool changed = false;
        for (; input < data.inputs.size() && data.inputs[input].column == index; ++input) {
            values.push_back(examples.features[input].cell(content.inputs[input]) + 0.0); // No −0.
            changed = changed || !kept.inputs[input];
        }
        if (Column& column = draft.columns[index]; changed) {
            double& cell = column.cells[row];
            cell = column.words.empty() ? values.front() : nearestWord(column, values, cell);
        }
    }
    for (std::size_t i = 0; i < data.targetColumns.size(); ++i) {
        if (Column& column = draft.columns[data.targetColumns[i]]; !kept.targets[i]) {
            const double target = content.targets[i] + 0.0;
            column.cells[row] =
                examples.classifies() ? column.pinned[static_cast<std::size_t>(target)] : target;
        }
    }
}

void append(Table& draft, const RowContent& content, const Examples& examples) {
    for (Column& column : draft.columns) {
        column.cells.push_back(std::nan(""));
    }
    const Kept none{std::vector<bool>(content.inputs.size()),
                    std::vector<bool>(content.targets.size())};
    write(draft, draft.rows() - 1, content, none, examples);
}

void erase(Table& draft, std::span<const std::uint32_t> rows, const Dataset& data) {
    std::vector<bool> erased(draft.rows());
    for (const std::uint32_t row : rows) {
        erased[data.tableRows[row]] = true;
    }
    for (Column& column : draft.columns) {
        std::size_t left = 0;
        for (std::size_t row = 0; row < erased.size(); ++row) {
            if (!erased[row]) {
                column.cells[left++] = column.cells[row];
            }
        }
        column.cells.resize(left);
    }
}

} // namespace

Table editedTable(const Examples& examples, const RowEdit& edit) {
    const Dataset& data = *examples.data;
    Table draft = draftOf(data);
    switch (edit.kind) {
    case RowEdit::Kind::Add:
        for (const RowContent& content : edit.values) {
            append(draft, content, examples);
        }
        break;
    case RowEdit::Kind::Change:
        for (std::size_t i = 0; i < edit.rows.size(); ++i) {
            write(draft, data.tableRows[edit.rows[i]], edit.values[i],
                  keptBy(edit.values[i], examples, edit.rows[i]), examples);
        }
        break;
    case RowEdit::Kind::Erase:
        erase(draft, edit.rows, data);
        break;
    }
    return draft;
}

} // namespace neuronlab
