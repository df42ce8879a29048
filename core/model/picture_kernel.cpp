#include "core/model/picture_kernel.h"

#include "core/base/aligned.h"

#include <algorithm>
#include <cmath>

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/model/picture_kernel.cpp"
#include <hwy/foreach_target.h>
#include "core/model/activation-inl.h"
#include "core/model/matrix-inl.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace neuronlab::HWY_NAMESPACE {
namespace {

constexpr std::size_t floatLanes = hn::MaxLanes(floats);
constexpr std::size_t stretch = 128; // Points at a time: a small layer's fit in the first cache.

float narrowed(double value) {
    return static_cast<float>(std::clamp(value, -1e30, 1e30));
}

/// For x ≤ 0: the series for e^(x ÷ 32), squared five times.
HWY_INLINE Floats quickExponential(Floats x) {
    const Floats r = hn::Max(x, each(-20)) * each(1.0F / 32);
    Floats e = each(1.0F / 24);
    for (const float coefficient : {1.0F / 6, 0.5F, 1.0F, 1.0F}) {
        e = hn::MulAdd(e, r, each(coefficient));
    }
    for (int i = 0; i < 5; ++i) {
        e = e * e;
    }
    return e;
}

struct FloatLayer {
    Layer shape;
    std::size_t terms = 0;
    std::vector<float> weights; ///< size × terms
    std::vector<float> thresholds;
    std::vector<float> stepsAt; ///< Just off 0, so that rounding leaves a tie on its proper side.
};

HWY_INLINE void activateLine(float* line, std::size_t count, Activation activation, float threshold,
                             float stepsAt, float rests) {
    for (std::size_t x = 0; x < count; x += floatLanes) {
        const Floats net = hn::Load(floats, line + x) - each(threshold);
        hn::Store(quickActivated(activation, net, stepsAt, rests), floats, line + x);
    }
}

void softmaxLines(float* lines, std::size_t size, std::size_t count) {
    for (float* first = lines; first < lines + count; first += floatLanes) {
        Floats top = hn::Load(floats, first);
        for (std::size_t i = 1; i < size; ++i) {
            top = hn::Max(top, hn::Load(floats, first + i * stretch));
        }
        Floats total = each(0);
        for (std::size_t i = 0; i < size; ++i) {
            const Floats term = quickExponential(hn::Load(floats, first + i * stretch) - top);
            hn::Store(term, floats, first + i * stretch);
            total = total + term;
        }
        for (std::size_t i = 0; i < size; ++i) {
            hn::Store(hn::Load(floats, first + i * stretch) / total, floats, first + i * stretch);
        }
    }
}

FloatLayer floatLayerOf(const Network& network, std::size_t layer, Tie tie) {
    FloatLayer result{network.layers[layer], network.fanIn(layer)};
    for (std::size_t index = 0; index < result.shape.size; ++index) {
        const Neuron neuron = network.neuron({layer, index});
        double size = std::abs(neuron.threshold);
        for (const double weight : neuron.weights) {
            result.weights.push_back(narrowed(weight));
            size += std::abs(weight);
        }
        result.thresholds.push_back(narrowed(neuron.threshold));
        result.stepsAt.push_back(narrowed((tie == Tie::Fire ? -1 : 1) * (size * 1e-6 + 1e-37)));
    }
    return result;
}

/// Along one line of the grid the first layer has only the inputs that change across it. The others
/// go into its thresholds.
class FirstLayer {
public:
    FirstLayer(const Network& network, std::span<const GridInput> inputs, std::size_t width)
        : network_(network), inputs_(inputs), down_(padded<float>(width)) {
        for (std::size_t index = 0; index < network.layers[0].size; ++index) {
            held_.push_back(network.neuron({0, index}).threshold);
        }
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            if (!inputs[i].across.empty()) {
                across_.push_back(i);
                values_.resize(across_.size() * down_);
                std::ranges::transform(inputs[i].across, &values_[values_.size() - down_],
                                       narrowed);
            } else if (!inputs[i].up.empty()) {
                up_.push_back(i);
            } else {
                for (std::size_t index = 0; index < held_.size(); ++index) {
                    held_[index] -= weight(index, i) * inputs[i].factor;
                }
            }
        }
        values_.resize(std::max(values_.size(), down_));
    }

    void moveTo(std::size_t y, FloatLayer& layer) const {
        layer.terms = across_.size();
        for (std::size_t index = 0; index < held_.size(); ++index) {
            double threshold = held_[index];
            for (const std::size_t i : up_) {
                threshold -= weight(index, i) * inputs_[i].at(0, y);
            }
            layer.thresholds[index] = narrowed(threshold);
            for (std::size_t k = 0; k < across_.size(); ++k) {
                const GridInput& input = inputs_[across_[k]];
                layer.weights[index * layer.terms + k] =
                    narrowed(weight(index, across_[k]) * input.factor *
                             (input.up.empty() ? 1 : input.up[y]));
            }
        }
    }

    Vectors<const float> from(std::size_t x) const { return {&values_[x], down_}; }

private:
    double weight(std::size_t index, std::size_t input) const {
        return network_.parameters[index * (network_.inputs + 1) + input];
    }

    const Network& network_;
    std::span<const GridInput> inputs_;
    std::size_t down_;
    std::vector<std::size_t> across_;
    std::vector<std::size_t> up_;
    std::vector<double> held_;
    Aligned<float> values_;
};

/// Where a stretch of one layer goes in the picture.
struct Destination {
    float* first;
    std::size_t perNeuron;
    std::size_t count;
    Quantity quantity;
};

void paintStretch(const FloatLayer& layer, Vectors<const float> inputs, float* lines, float rests,
                  const Destination& to) {
    const std::size_t size = layer.shape.size;
    const std::size_t vectors = (to.count + floatLanes - 1) / floatLanes;
    multiply(Scalars<float>{layer.weights.data(), layer.terms, 1}, inputs, {lines, stretch},
             {size, vectors, layer.terms});
    for (std::size_t i = 0; i < size; ++i) {
        float* const line = lines + i * stretch;
        if (to.first != nullptr && to.quantity == Quantity::Nets) {
            const float threshold = layer.thresholds[i];
            for (std::size_t x = 0; x < to.count; ++x) {
                to.first[i * to.perNeuron + x] = line[x] - threshold;
            }
        }
        activateLine(line, to.count, layer.shape.activation, layer.thresholds[i], layer.stepsAt[i],
                     rests);
    }
    if (to.first != nullptr && to.quantity == Quantity::Outputs) {
        if (layer.shape.activation == Activation::Softmax) {
            softmaxLines(lines, size, to.count);
        }
        for (std::size_t i = 0; i < size; ++i) {
            std::copy_n(lines + i * stretch, to.count, to.first + i * to.perNeuron);
        }
    }
}

} // namespace

void paintLines(const Network& network, const Conventions& conventions,
                std::span<const GridInput> inputs, Quantity quantity, NetworkPicture& picture) {
    std::vector<FloatLayer> layers;
    std::size_t widest = 0;
    for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
        layers.push_back(floatLayerOf(network, layer, conventions.tie));
        widest = std::max(widest, network.layers[layer].size);
    }
    const FirstLayer first(network, inputs, picture.width);
    const auto rests = static_cast<float>(conventions.code(false));
    Aligned<float> space(2 * widest * stretch);
    for (std::size_t y = 0; y < picture.height; ++y) {
        first.moveTo(y, layers[0]);
        for (std::size_t x = 0; x < picture.width; x += stretch) {
            Vectors<const float> from = first.from(x);
            for (std::size_t layer = 0; layer < layers.size(); ++layer) {
                std::vector<float>& values = picture.layers[layer];
                float* const lines = &space[layer % 2 * widest * stretch];
                paintStretch(layers[layer], from, lines, rests,
                             {values.empty() ? nullptr : &values[y * picture.width + x],
                              picture.width * picture.height, std::min(stretch, picture.width - x),
                              quantity});
                from = {lines, stretch};
            }
        }
    }
}

} // namespace neuronlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace neuronlab {

HWY_EXPORT(paintLines);

void paintGrid(const Network& network, const Conventions& conventions,
               std::span<const GridInput> inputs, Quantity quantity, NetworkPicture& picture) {
    HWY_DYNAMIC_DISPATCH(paintLines)(network, conventions, inputs, quantity, picture);
}

} // namespace neuronlab
#endif
