#include "core/analysis/pictures/picture.h"

#include "core/model/forward.h"

#include <cmath>

namespace neuronlab {
namespace {

constexpr double largestPictured = 1e30; // The kernel cuts every number down to this.

std::vector<double> valuesAlong(const GridAxis& axis) {
    std::vector<double> values(axis.count);
    const double gaps = std::max(1.0, static_cast<double>(axis.count) - 1);
    for (std::size_t i = 0; i < axis.count; ++i) {
        values[i] = axis.first + (axis.last - axis.first) * (static_cast<double>(i) / gaps);
    }
    return values;
}

/// Multiplies `product` by a function of one of the data's own inputs.
void multiplyBy(GridInput& product, const GridInput& own, Derived derived,
                double (*factor)(Derived, double)) {
    if (own.across.empty() && own.up.empty()) {
        product.factor *= factor(derived, own.factor);
    }
    for (const double x : own.across) {
        product.across.push_back(factor(derived, x));
    }
    for (const double y : own.up) {
        product.up.push_back(factor(derived, y));
    }
}

std::vector<GridInput> inputsOver(const PictureGrid& grid, const Examples& examples) {
    std::vector<GridInput> inputs(examples.ownInputs());
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        inputs[i].factor = grid.held.at(i);
    }
    if (grid.up) {
        inputs.at(grid.up->input) = {.up = valuesAlong(*grid.up)};
    }
    inputs.at(grid.across.input) = {.across = valuesAlong(grid.across)};
    for (const Derived derived : examples.preparation.derived) {
        GridInput product;
        if (usesFirstInput(derived)) {
            multiplyBy(product, inputs[0], derived, firstFactor);
        }
        if (usesSecondInput(derived)) {
            multiplyBy(product, inputs[1], derived, secondFactor);
        }
        inputs.push_back(std::move(product));
    }
    return inputs;
}

/// For what the kernel cannot do: neurons that do not sum, and weights too large for floats.
void paintPointByPoint(const Network& network, const Conventions& conventions,
                       std::span<const GridInput> inputs, Quantity quantity,
                       NetworkPicture& picture) {
    const std::size_t points = picture.width * picture.height;
    const std::vector<NeuronId> neurons = network.neurons();
    std::vector<double> row(inputs.size());
    Pass pass;
    for (std::size_t point = 0; point < points; ++point) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            row[i] = inputs[i].at(point % picture.width, point / picture.width);
        }
        forward(network, row, conventions, std::nullopt, pass);
        for (const auto [layer, index] : neurons) {
            if (!picture.layers[layer].empty()) {
                const Response& response = pass.layers[layer][index];
                const double value = quantity == Quantity::Nets ? response.net : response.output;
                picture.layers[layer][index * points + point] =
                    static_cast<float>(std::clamp(value, -largestPictured, largestPictured));
            }
        }
    }
}

} // namespace

NetworkPicture pictureOf(const Network& network, const Conventions& conventions,
                         const Examples& examples, const PictureGrid& grid, Quantity quantity,
                         Pictured pictured) {
    NetworkPicture picture{grid.across.count, grid.up ? grid.up->count : 1};
    for (const Layer& layer : network.layers) {
        const bool wanted = pictured == Pictured::EveryLayer || &layer == &network.layers.back();
        picture.layers.emplace_back(wanted ? layer.size * picture.width * picture.height : 0);
    }
    const bool sums = std::ranges::all_of(
        network.layers, [](const Layer& layer) { return layer.combine == Combine::Sum; });
    const bool fits = std::ranges::all_of(network.parameters, [](double parameter) {
        return std::abs(parameter) <= largestPictured;
    });
    (sums && fits ? paintGrid : paintPointByPoint)(network, conventions, inputsOver(grid, examples),
                                                   quantity, picture);
    return picture;
}

} // namespace neuronlab
