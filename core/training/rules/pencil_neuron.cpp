#include "core/training/rules/pencil_neuron.h"

#include "core/model/pencil.h"
#include "core/training/rules/scoring.h"

#include <cmath>
#include <utility>

namespace neuronlab {

PencilNeuron::PencilNeuron(DescentSpace& space, const DescentJob& job)
    : space_(space), job_(job), layer_(space.layers.front()),
      applies_(space.layers.size() == 1 && layer_.size == 1 &&
               job.settings.conventions.arithmetic == Arithmetic::Pencil),
      weights_(applies_ ? layer_.fanIn : 0), sizes_(applies_ ? layer_.fanIn + 1 : 0) {}

void PencilNeuron::tidyOutputs(std::span<const std::uint32_t> rows) {
    const Aligned<double>& parameters = space_.now.parameters;
    for (std::size_t i = 0; i < weights_.size(); ++i) {
        weights_[i] = parameters[i * layer_.stride];
    }
    const Neuron neuron{weights_, parameters[layer_.thresholds], Combine::Sum, layer_.activation};
    for (std::size_t i = 0; i < rows.size(); ++i) {
        space_.values.outputs[i * layer_.stride] =
            outcomeOf(neuron, job_.settings, job_.examples, rows[i]).response.output;
    }
}

void PencilNeuron::addSizes(std::span<const std::uint32_t> rows) {
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const double signal = space_.values.deltas[i * layer_.stride];
        const auto inputs = job_.examples.row(rows[i]);
        for (std::size_t input = 0; input < inputs.size(); ++input) {
            sizes_[input] += std::abs(signal * inputs[input]);
        }
        sizes_.back() += std::abs(signal);
    }
}

bool PencilNeuron::tidyParameters(double share) {
    // An adaptive step does not grow with the gradient, whose size is then no measure of its noise.
    const double reach = definitionOf(job_.settings.optimizer).isAdaptive ? 0 : job_.rate * share;
    bool changed = false;
    for (std::size_t i = 0; i < sizes_.size(); ++i) {
        const double before = space_.before.parameters[i * layer_.stride];
        double& after = space_.now.parameters[i * layer_.stride];
        const double size = std::abs(before) + reach * std::exchange(sizes_[i], 0);
        if (after != before && std::abs(after) < tieBand(size, 1)) {
            after = 0;
        }
        changed = changed || after != before;
    }
    return changed;
}

} // namespace neuronlab
