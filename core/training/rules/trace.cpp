#include "core/training/rules/trace.h"

namespace neuronlab {

RowTrace traceForward(const Network& network, const Settings& settings, const Examples& examples,
                      std::uint32_t row) {
    const NetworkOutcome outcome = outcomeOf(network, settings, examples, row);
    RowTrace trace{.row = row,
                   .outcome = {outcome.pass.layers.back().front(), outcome.targets.front(),
                               outcome.loss, outcome.wrong},
                   .targets = outcome.targets,
                   .predicted = outcome.pass.predicted};
    for (const std::vector<Response>& responses : outcome.pass.layers) {
        std::vector<NeuronTrace>& layer = trace.layers.emplace_back();
        for (const Response& response : responses) {
            layer.push_back({response});
        }
    }
    return trace;
}

void summarise(RowTrace& row) {
    const NeuronTrace& first = row.layers.back().front();
    row.error = row.targets.front() - first.response.output;
    row.slope = first.slope;
    row.signal = first.signal;
}

} // namespace neuronlab
