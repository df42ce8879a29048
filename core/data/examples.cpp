#include "core/data/examples.h"

#include "core/base/random.h"

#include <cmath>
#include <numeric>

namespace neuronlab {
namespace {

/// Holds out the same share of each class, and leaves at least one row of each to train on.
void split(Examples& examples) {
    const Dataset& data = *examples.data;
    std::vector<std::vector<std::uint32_t>> groups(std::max<std::size_t>(1, data.classes.size()));
    for (std::uint32_t row = 0; row < data.rows(); ++row) {
        groups[data.classes.empty() ? 0 : static_cast<std::size_t>(data.targets[row])].push_back(
            row);
    }
    Random random(examples.preparation.seed, Stream::Split);
    std::vector<bool> held(data.rows());
    for (auto& group : groups) {
        const double share = examples.heldOutShare * static_cast<double>(group.size());
        const auto count = static_cast<std::size_t>(std::round(share));
        random.shuffle(group);
        for (std::size_t i = 0; i < count && i + 1 < group.size(); ++i) {
            held[group[i]] = true;
        }
    }
    for (std::uint32_t row = 0; row < data.rows(); ++row) {
        (held[row] ? examples.heldOut : examples.training).push_back(row);
    }
}

struct Moments {
    double mean = 0;
    double variance = 0; ///< Of the population. Exactly 0 for a constant.
};

/// Over the cells of `rows` that are not empty.
Moments momentsOf(std::span<const double> cells, std::span<const std::uint32_t> rows) {
    Range range;
    double sum = 0;
    double count = 0;
    for (const std::uint32_t row : rows) {
        if (!std::isnan(cells[row])) {
            range.include(cells[row]);
            sum += cells[row];
            ++count;
        }
    }
    if (!(range.span() > 0)) {
        return {count == 0 ? 0 : range.low, 0};
    }
    Moments moments{.mean = sum / count};
    for (const std::uint32_t row : rows) {
        const double deviation = std::isnan(cells[row]) ? 0 : cells[row] - moments.mean;
        moments.variance += deviation * deviation;
    }
    moments.variance /= static_cast<double>(rows.size()); // Filled cells count, at the mean.
    return moments;
}

std::vector<double> columnOf(const std::vector<double>& table, std::size_t rows,
                             std::size_t column) {
    const std::size_t width = table.size() / rows;
    std::vector<double> cells(rows);
    for (std::size_t row = 0; row < rows; ++row) {
        cells[row] = table[row * width + column];
    }
    return cells;
}

/// NaN compares false, so an empty cell leaves the range alone.
Range rangeOf(std::span<const double> cells) {
    Range range;
    for (const double cell : cells) {
        range.include(cell);
    }
    return range;
}

/// Codes, fills and scales one input's cells in place.
Feature prepareInput(std::vector<double>& cells, const Input& input, const Examples& examples) {
    const Table& table = *examples.data->table;
    const bool isPixel = table.isPixel(input.column);
    Feature feature{.name = input.name, .range = rangeOf(cells)};
    const Range written = feature.range;
    feature.twoValued =
        !isPixel && written.span() > 0 && std::ranges::none_of(cells, [&](double cell) {
            return cell > written.low && cell < written.high;
        });
    if (feature.twoValued && examples.preparation.logic != Logic::AsWritten) {
        feature.range = {examples.preparation.logic == Logic::Binary ? 0.0 : -1.0, 1};
        for (double& cell : cells) {
            cell = cell == written.low ? feature.range.low : cell == written.high ? 1 : cell;
        }
    }
    const Moments moments = momentsOf(cells, examples.training);
    feature.mean = moments.mean;
    feature.range.include(moments.mean);
    if (examples.scale == Scale::Standard && isPixel) {
        // One unit for all keeps the weights a picture, and a rarely inked pixel from dominating.
        feature.unit = table.image->fullInk;
    } else if (examples.scale == Scale::Standard && moments.variance > 0) {
        feature.offset = moments.mean;
        feature.unit = std::sqrt(moments.variance);
    }
    for (double& cell : cells) {
        cell = feature.scaled(std::isnan(cell) ? moments.mean : cell);
    }
    return feature;
}

void addDerivedInputs(Examples& examples) {
    const std::size_t rows = examples.data->rows();
    const std::size_t width = examples.inputs.size() / rows;
    for (std::size_t row = 0; row < rows; ++row) {
        examples.derive(std::span(examples.inputs).subspan(row * width, width));
    }
    for (const Derived derived : examples.preparation.derived) {
        const std::vector<double> cells = columnOf(examples.inputs, rows, examples.features.size());
        examples.features.push_back({.name = std::string(labelOf(derived)),
                                     .range = rangeOf(cells),
                                     .mean = momentsOf(cells, examples.training).mean});
    }
}

void prepareTargets(Examples& examples) {
    const Dataset& data = *examples.data;
    const std::size_t width = data.targetColumns.size();
    examples.targets.resize(data.targets.size());
    for (std::size_t column = 0; column < width; ++column) {
        const std::vector<double> cells = columnOf(data.targets, data.rows(), column);
        const Moments moments = momentsOf(cells, examples.training);
        Feature feature{.name = data.table->columns[data.targetColumns[column]].name,
                        .range = rangeOf(cells),
                        .mean = moments.mean};
        if (examples.targetsAreScaled()) {
            feature.offset = moments.mean;
            feature.unit = moments.variance > 0 ? std::sqrt(moments.variance) : 1;
        }
        for (std::size_t row = 0; row < cells.size(); ++row) {
            examples.targets[row * width + column] = feature.scaled(cells[row]);
        }
        examples.targetSpread += moments.variance / (feature.unit * feature.unit);
        examples.targetFeatures.push_back(std::move(feature));
    }
    examples.targetRange = rangeOf(examples.targets);
}

} // namespace

void Examples::derive(std::span<double> point) const {
    std::size_t next = ownInputs();
    const double second = next > 1 ? point[1] : 0;
    for (const Derived derived : preparation.derived) {
        point[next++] = firstFactor(derived, point[0]) * secondFactor(derived, second);
    }
}

ExamplesPtr prepare(DatasetPtr data, const Preparation& preparation) {
    const bool byHand = data->isHandExercise();
    const std::size_t rows = data->rows();
    const std::size_t width = data->inputs.size() + preparation.derived.size();
    Examples examples{.data = std::move(data),
                      .preparation = preparation,
                      .scale = preparation.scale.value_or(byHand ? Scale::None : Scale::Standard),
                      .heldOutShare = preparation.heldOut.value_or(byHand ? 0 : 0.25)};
    split(examples);

    examples.inputs.resize(rows * width);
    for (std::size_t input = 0; input < examples.ownInputs(); ++input) {
        std::vector<double> cells = columnOf(examples.data->values, rows, input);
        examples.features.push_back(prepareInput(cells, examples.data->inputs[input], examples));
        for (std::size_t row = 0; row < rows; ++row) {
            examples.inputs[row * width + input] = cells[row];
        }
    }

    addDerivedInputs(examples);
    prepareTargets(examples);
    for (const std::uint32_t row : examples.training) {
        const auto x = examples.row(row);
        examples.longestSquare = std::max(examples.longestSquare,
                                          std::inner_product(x.begin(), x.end(), x.begin(), 0.0));
    }
    return std::make_shared<const Examples>(std::move(examples));
}

} // namespace neuronlab
