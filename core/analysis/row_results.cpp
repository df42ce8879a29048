#include "core/analysis/row_results.h"

#include "core/analysis/focus.h"
#include "core/model/forward_rows.h"

namespace neuronlab {

std::vector<RowResult> rowResultsOf(const State& state, const Examples& examples, Notation notation,
                                    std::size_t output) {
    const Network& network = state.network;
    const Settings& settings = state.settings;
    const Feature& target = examples.targetFeatures[examples.classifies() ? 0 : output];
    std::vector<RowResult> rows(examples.data->rows());
    if (network.isOneNeuron()) {
        const Neuron neuron = network.neuron();
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const Outcome outcome = outcomeOf(neuron, settings, examples, row);
            const Response shown =
                shownResponse(outcome.response, neuron, settings.conventions.arithmetic);
            rows[row] = {notation == Notation::Bias ? shown.net : shown.sum, shown.output,
                         shown.fires ? 1U : 0U, outcome.wrong};
        }
    } else if (isSmooth(network)) {
        const LayerValues values = forwardRows(network, examples.inputs, settings.conventions);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            rows[row] = {0, target.own(values.outputs[row * values.size + output]),
                         values.predicted[row],
                         examples.classifies() && values.predicted[row] != examples.classOf(row)};
        }
    } else {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const NetworkOutcome outcome = outcomeOf(network, settings, examples, row);
            rows[row] = {0, target.own(outcome.pass.outputs.back()[output]),
                         static_cast<std::uint32_t>(outcome.pass.predicted), outcome.wrong};
        }
    }
    for (const std::uint32_t row : examples.heldOut) {
        rows[row].heldOut = true;
    }
    return rows;
}

std::vector<std::int64_t> confusionOf(std::span<const RowResult> rows, const Examples& examples,
                                      bool heldOut) {
    const std::size_t classes = examples.data->classes.size();
    std::vector<std::int64_t> counts(classes * classes);
    for (const std::uint32_t row : heldOut ? examples.heldOut : examples.training) {
        ++counts[examples.classOf(row) * classes + rows[row].predicted];
    }
    return counts;
}

} // namespace neuronlab
