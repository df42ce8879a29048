#include "core/data/editing/by_hand.h"

#include "core/base/translation.h"
#include "core/data/editing/draft.h"
#include "core/data/names.h"
#include "core/data/selection.h"

#include <fmt/format.h>

#include <cmath>

namespace neuronlab {
namespace {

std::string freeName(const Table& table, std::size_t number) {
    const auto nameOf = [](const Column& column) { return lowerCase(column.name); };
    while (std::ranges::count(table.columns, fmt::format("x{}", number), nameOf) > 0) {
        ++number;
    }
    return fmt::format("x{}", number);
}

/// Repeats each row in use, and gives the cells of an input that tells the two copies apart.
std::vector<double> doubleRows(Table& draft, const Dataset& data) {
    Range codes;
    for (std::size_t row = 0; row < data.rows(); ++row) {
        codes.include(data.values[row * data.inputs.size()]);
    }
    std::vector<std::size_t> sources;
    std::vector<double> cells;
    for (std::size_t row = 0; row < draft.rows(); ++row) {
        sources.push_back(row);
        cells.push_back(codes.low);
        if (std::ranges::binary_search(data.tableRows, row)) {
            sources.push_back(row);
            cells.push_back(codes.high);
        }
    }
    for (Column& column : draft.columns) {
        std::vector<double> repeated(sources.size());
        std::ranges::transform(sources, repeated.begin(),
                               [&](std::size_t row) { return column.cells[row]; });
        column.cells = std::move(repeated);
    }
    return cells;
}

} // namespace

DatasetPtr blankData() {
    const Range canvas{-1, 1};
    Table table{.title = tr("Drawing"),
                .columns = {{.name = "x1", .cells = {-0.6, -0.3, 0.3, 0.6}, .canvas = canvas},
                            {.name = "x2", .cells = {-0.3, -0.6, 0.6, 0.3}, .canvas = canvas},
                            {.name = "class", .cells = {0, 0, 1, 1}}},
                .unedited =
                    Unedited{.title = tr("Drawing"), .isHandExercise = true, .isPublic = true}};
    return select(std::make_shared<const Table>(std::move(table)), {});
}

DatasetPtr withInputAdded(const Dataset& data) {
    if (data.isTruthTable && data.inputs.size() >= maxTruthTableInputs) {
        throw Refusal(Fault::Option,
                      tr("A truth table can grow to %1 inputs.", maxTruthTableInputs));
    }
    Table draft = draftOf(data);
    std::vector<std::size_t> inputs = inputColumnsOf(data);
    std::vector<std::size_t> targets = data.targetColumns;
    std::size_t place = std::ranges::max(inputs) + 1;
    while (draft.isPixel(place)) {
        ++place;
    }
    Column added{.name = freeName(draft, inputs.size() + 1),
                 .cells = data.isTruthTable ? doubleRows(draft, data)
                                            : std::vector<double>(draft.rows()),
                 .canvas = draft.columns[inputs.back()].canvas};
    draft.columns.insert(draft.columns.begin() + static_cast<std::ptrdiff_t>(place),
                         std::move(added));
    inputs.push_back(place);
    for (std::size_t& target : targets) {
        target += target >= place ? 1 : 0;
    }
    return selectLike(data, std::move(draft), inputs, targets);
}

RowContent rowLike(const Examples& examples, std::uint32_t row) {
    const Dataset& data = *examples.data;
    const std::size_t width = data.inputs.size();
    RowContent content = contentOf(examples, row);
    for (std::size_t input = 0; input < width; ++input) {
        if (std::isnan(data.values[row * width + input])) {
            content.inputs[input] = 0;
        }
    }
    return content;
}

} // namespace neuronlab
