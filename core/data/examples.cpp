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

/// Codes, fills and scales one input's cells in place.
Feature prepareInput(std::vector<double>& cells, const Input& input, const Examples& examples) {
    const Table& table = *examples.data->table;
    const bool isPixel = table.isPixel(input.column);
    Feature feature{.name = input.name};
    for (const double cell : cells) {
        feature.range.include(cell); // NaN compares false, so it leaves the range alone.
    }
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

} // namespace

ExamplesPtr prepare(DatasetPtr data, const Preparation& preparation) {
    const bool byHand = data->isHandExercise();
    const std::size_t rows = data->rows();
    const std::size_t width = data->inputs.size();
    Examples examples{.data = std::move(data),
                      .preparation = preparation,
                      .scale = preparation.scale.value_or(byHand ? Scale::None : Scale::Standard),
                      .heldOutShare = preparation.heldOut.value_or(byHand ? 0 : 0.25)};
    split(examples);

    examples.inputs.resize(rows * width);
    for (std::size_t input = 0; input < width; ++input) {
        std::vector<double> cells = columnOf(examples.data->values, rows, input);
        examples.features.push_back(prepareInput(cells, examples.data->inputs[input], examples));
        for (std::size_t row = 0; row < rows; ++row) {
            examples.inputs[row * width + input] = cells[row];
        }
    }

    const std::vector<double> targets = columnOf(examples.data->targets, rows, 0);
    for (const double target : targets) {
        examples.targetRange.include(target);
    }
    examples.targetSpread = momentsOf(targets, examples.training).variance;
    for (const std::uint32_t row : examples.training) {
        const auto x = examples.row(row);
        examples.longestSquare = std::max(examples.longestSquare,
                                          std::inner_product(x.begin(), x.end(), x.begin(), 0.0));
    }
    return std::make_shared<const Examples>(std::move(examples));
}

} // namespace neuronlab
