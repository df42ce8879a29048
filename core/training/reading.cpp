#include "core/training/reading.h"

#include "core/model/elementary.h"
#include "core/model/pencil.h"

#include <cmath>

namespace neuronlab {
namespace {

double lossOf(Loss loss, const Response& response, double target) {
    switch (loss) {
    case Loss::Squared:
        return (target - response.output) * (target - response.output) / 2;
    case Loss::CrossEntropy:
        // −t ln y − (1 − t) ln(1 − y) for y = sigmoid(net), in a form that survives y = 0 or 1.
        return std::max(response.net, 0.0) - target * response.net +
               logarithm(1 + exponential(-std::abs(response.net)));
    }
    return 0;
}

/// Whether an output that is plain arithmetic misses its target by rounding noise alone.
bool fitsOnPaper(const Outcome& outcome, const Neuron& neuron, const Conventions& conventions) {
    if (conventions.arithmetic == Arithmetic::Float ||
        (neuron.activation != Activation::Linear && neuron.activation != Activation::Relu)) {
        return false;
    }
    const double size = std::min(outcome.response.size, 1000 * std::abs(outcome.target));
    return std::abs(outcome.target - outcome.response.output) <=
           tieBand(size, neuron.weights.size());
}

} // namespace

Outcome outcomeOf(const Neuron& neuron, const Settings& settings, const Examples& examples,
                  std::size_t row) {
    const double value = examples.data->targets[row];
    const auto shouldFire = examples.classifies() ? std::optional(value != 0) : std::nullopt;
    Outcome outcome{.response =
                        respond(neuron, examples.row(row), settings.conventions, shouldFire),
                    .target = shouldFire ? settings.conventions.code(*shouldFire) : value};
    if (fitsOnPaper(outcome, neuron, settings.conventions)) {
        outcome.response.output = outcome.target;
    }
    outcome.loss = lossOf(settings.loss, outcome.response, outcome.target);
    outcome.wrong = shouldFire && outcome.response.fires != *shouldFire;
    return outcome;
}

Score scoreOf(const Network& network, const Settings& settings, const Examples& examples,
              std::span<const std::uint32_t> rows) {
    const Neuron neuron = network.neuron();
    Score score{.rows = std::ssize(rows)};
    for (const std::uint32_t row : rows) {
        const Outcome outcome = outcomeOf(neuron, settings, examples, row);
        score.wrong += outcome.wrong ? 1 : 0;
        score.loss += outcome.loss;
    }
    score.loss /= static_cast<double>(std::max<std::int64_t>(1, score.rows));
    return score;
}

std::int64_t wrongUpTo(std::int64_t enough, const Network& network, const Settings& settings,
                       const Examples& examples) {
    const Neuron neuron = network.neuron();
    std::int64_t wrong = 0;
    for (std::size_t i = 0; i < examples.training.size() && wrong < enough; ++i) {
        wrong += outcomeOf(neuron, settings, examples, examples.training[i]).wrong ? 1 : 0;
    }
    return wrong;
}

} // namespace neuronlab
