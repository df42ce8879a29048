#include "core/model/forward_rows.h"

#include "core/model/forward.h"

#include <array>
#include <numeric>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/model/forward_rows.cpp"
#include <hwy/foreach_target.h>
#include "core/model/block-inl.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace neuronlab::HWY_NAMESPACE {
namespace {

void copyRows(Block& block, std::size_t rows, std::size_t size, double* to) {
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t neuron = 0; neuron < size; ++neuron) {
            *to++ = *block.at(neuron, row);
        }
    }
}

} // namespace

void fillByBlocks(const Network& network, std::span<const double> inputs, std::size_t layer,
                  LayerValues& values) {
    std::array<std::uint32_t, blockRows> inOrder{};
    std::iota(inOrder.begin(), inOrder.end(), 0);
    Block block(network);
    const std::size_t rows = inputs.size() / network.inputs;
    for (std::size_t first = 0; first < rows; first += blockRows) {
        const std::size_t count = std::min(blockRows, rows - first);
        block.read(&inputs[first * network.inputs], std::span(inOrder).first(count));
        block.findNets(layer);
        copyRows(block, count, values.size, &values.nets[first * values.size]);
        block.activate(network.layers[layer]);
        copyRows(block, count, values.size, &values.outputs[first * values.size]);
    }
}

} // namespace neuronlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace neuronlab {

HWY_EXPORT(fillByBlocks);

namespace {

std::size_t classOf(std::span<const double> nets, double cut, Tie tie) {
    if (nets.size() > 1) {
        return std::ranges::max_element(nets) - nets.begin();
    }
    return nets[0] > cut || (nets[0] == cut && tie == Tie::Fire) ? 1 : 0;
}

} // namespace

LayerValues forwardRows(const Network& network, std::span<const double> inputs,
                        const Conventions& conventions, std::optional<std::size_t> layer) {
    const std::size_t wanted = layer.value_or(network.layers.size() - 1);
    const bool isLast = wanted + 1 == network.layers.size();
    const std::size_t rows = inputs.size() / network.inputs;
    const std::size_t size = network.layers.at(wanted).size;
    LayerValues values{size, std::vector<double>(rows * size), std::vector<double>(rows * size),
                       std::vector<std::uint32_t>(isLast ? rows : 0)};
    if (isSmooth(network)) {
        HWY_DYNAMIC_DISPATCH(fillByBlocks)(network, inputs, wanted, values);
        const double cut = cutOf(network.layers.back().activation, conventions.outputs).net;
        for (std::size_t row = 0; row < values.predicted.size(); ++row) {
            values.predicted[row] = static_cast<std::uint32_t>(
                classOf(std::span(values.nets).subspan(row * size, size), cut, conventions.tie));
        }
        return values;
    }
    Pass pass;
    for (std::size_t row = 0; row < rows; ++row) {
        forward(network, inputs.subspan(row * network.inputs, network.inputs), conventions,
                std::nullopt, pass);
        std::ranges::transform(pass.layers[wanted], &values.nets[row * size], &Response::net);
        std::ranges::copy(pass.outputs[wanted], &values.outputs[row * size]);
        if (isLast) {
            values.predicted[row] = static_cast<std::uint32_t>(pass.predicted);
        }
    }
    return values;
}

} // namespace neuronlab
#endif
