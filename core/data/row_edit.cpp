#include "core/data/row_edit.h"

#include "core/base/finite.h"
#include "core/base/number_text.h"
#include "core/base/random.h"
#include "core/base/refusal.h"
#include "core/data/draft.h"
#include "core/data/edited_table.h"
#include "core/data/lineage.h"
#include "core/data/size_limits.h"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cmath>

namespace neuronlab {
namespace {

using enum RowEdit::Kind;

void require(bool holds, std::string_view why) {
    if (!holds) {
        throw Refusal(Fault::Option, std::string(why));
    }
}

void requireUsable(const RowContent& content, const Dataset& data) {
    require(content.inputs.size() == data.inputs.size() &&
                content.targets.size() == data.targetColumns.size(),
            "A row needs one value for each input and each target.");
    const auto isModest = [](double value) { return std::abs(value) <= maxMagnitude; };
    if (!std::ranges::all_of(content.inputs, isModest) ||
        !std::ranges::all_of(content.targets, isModest)) {
        throw Refusal(Fault::Option, fmt::format("A row's values must be numbers within ±{}.",
                                                 numberText(maxMagnitude)));
    }
    const double target = content.targets.front();
    require(data.task == Task::Regress || (target >= 0 && target == std::floor(target) &&
                                           target < static_cast<double>(data.classes.size())),
            "These data have no such class.");
}

void requirePossible(const RowEdit& edit, const Examples& examples) {
    const Dataset& data = *examples.data;
    require(edit.kind == Add ? edit.rows.empty()
                             : edit.values.size() == (edit.kind == Change ? edit.rows.size() : 0),
            "The edit's rows and values do not match.");
    for (const std::uint32_t row : edit.rows) {
        require(row < data.rows(), "These data have no such row.");
    }
    for (const RowContent& content : edit.values) {
        requireUsable(content, data);
    }
    require(!renumbered(examples.training, edit).empty(),
            "At least one row must be left to train on.");
    const std::size_t rows = data.table->rows() + edit.values.size();
    require(edit.kind != Add || (rows <= maxRows && rows * data.table->columns.size() <= maxCells),
            "The table cannot hold any more rows.");
}

std::uint64_t versionAfter(std::uint64_t version, const RowEdit& edit) {
    const auto mix = [&](std::uint64_t bits) { version = scramble(scramble(version + 1) + bits); };
    const auto mixAll = [&](const auto& values) {
        mix(values.size());
        for (const double value : values) {
            mix(std::bit_cast<std::uint64_t>(value + 0.0));
        }
    };
    mix(static_cast<std::uint64_t>(edit.kind));
    mixAll(edit.rows);
    mix(edit.values.size());
    for (const RowContent& content : edit.values) {
        mixAll(content.inputs);
        mixAll(content.targets);
    }
    return version;
}

/// It selects from the edited table afresh, so the table and the rows cannot come to differ.
ExamplesPtr madeAnew(const Examples& old, const RowEdit& edit) {
    requirePossible(edit, old);
    const Dataset& data = *old.data;
    Basis basis = basisOf(old);
    basis.heldOut = renumbered(old.heldOut, edit);
    Examples examples = preparedOn(
        std::move(basis),
        selectLike(data, editedTable(old, edit), inputColumnsOf(data), data.targetColumns),
        old.preparation);
    require(allFinite(examples.inputs) && allFinite(examples.targets),
            "This row lies too far from the others to be scaled as they are.");
    examples.origin = old.origin;
    examples.version = versionAfter(old.version, edit);
    return old.origin->share(std::make_shared<const Examples>(std::move(examples)));
}

} // namespace

RowContent contentOf(const Examples& examples, std::uint32_t row) {
    const Dataset& data = *examples.data;
    RowContent content;
    for (std::size_t input = 0; input < data.inputs.size(); ++input) {
        const double cell = data.values[row * data.inputs.size() + input];
        const Feature& feature = examples.features[input];
        content.inputs.push_back(std::isnan(cell) ? feature.mean : feature.coded(cell));
    }
    const std::size_t width = data.targetColumns.size();
    const auto targets = std::span(data.targets).subspan(row * width, width);
    content.targets.assign(targets.begin(), targets.end());
    return content;
}

ExamplesPtr withRows(ExamplesPtr examples, std::span<const RowEdit* const> edits) {
    std::uint64_t version = examples->version;
    std::size_t made = 0;
    for (std::size_t i = 0; i < edits.size(); ++i) {
        version = versionAfter(version, *edits[i]);
        if (ExamplesPtr known = examples->origin->find(version)) {
            examples = std::move(known);
            made = i + 1;
        }
    }
    for (const RowEdit* edit : edits.subspan(made)) {
        examples = madeAnew(*examples, *edit);
    }
    return examples;
}

ExamplesPtr withRows(ExamplesPtr examples, const RowEdit& edit) {
    return withRows(std::move(examples), std::array{&edit});
}

std::vector<std::uint32_t> renumbered(std::span<const std::uint32_t> rows, const RowEdit& edit) {
    std::vector<std::uint32_t> erased;
    if (edit.kind == Erase) {
        erased = edit.rows;
        std::ranges::sort(erased);
        erased.erase(std::unique(erased.begin(), erased.end()), erased.end());
    }
    std::vector<std::uint32_t> left;
    for (const std::uint32_t row : rows) {
        const auto next = std::ranges::lower_bound(erased, row);
        if (next == erased.end() || *next != row) {
            left.push_back(row - static_cast<std::uint32_t>(next - erased.begin()));
        }
    }
    return left;
}

} // namespace neuronlab
