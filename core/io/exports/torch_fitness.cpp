#include "core/io/exports/torch_fitness.h"

#include "core/base/number_text.h"
#include "core/base/random.h"
#include "core/base/refusal.h"
#include "core/io/exports/torch_script.h"
#include "core/training/timeline.h"
#include "core/training/training_blocker.h"

#include <cmath>

namespace neuronlab {
namespace {

[[noreturn]] void refuse(const std::string& why) {
    throw Refusal(Fault::Option, why);
}

/// Such an edit decides how long a run is, and no step of it.
bool onlyMovesTheEnd(const LiveEdit& edit) {
    return std::holds_alternative<EpochLimit>(edit) || std::holds_alternative<StepLimit>(edit) ||
           std::holds_alternative<LossGoal>(edit) || std::holds_alternative<Stopping>(edit);
}

/// In plain doubles, and with each starting parameter off by up to this share of itself.
bool endsAlike(Experiment experiment, const State& end, double nudge) {
    experiment.savedCheckpoint.reset();
    experiment.setup.choices.arithmetic = Arithmetic::Float;
    Random random(1, Stream::Weights);
    for (double& parameter : experiment.setup.network.parameters) {
        parameter *= 1 + nudge * random.between(-1, 1);
    }
    const auto isClose = [](double one, double other) {
        constexpr double noticeable = 1e-7;
        return std::abs(one - other) <= noticeable * (1 + std::abs(one));
    };
    return std::ranges::equal(end.network.parameters,
                              stateAt(experiment, end.step).network.parameters, isClose);
}

} // namespace

void requireFitForTorch(const Setup& setup) {
    const Examples& examples = *setup.examples;
    const State start{.network = setup.network,
                      .choices = setup.choices,
                      .settings = resolve(setup.choices, setup.network, examples, 0)};
    if (const auto blocker = trainingBlockerOf(start, examples)) {
        refuse(blocker->why);
    }
    if (start.settings.rule != Rule::Gradient) {
        refuse(tr("PyTorch trains by following a gradient, and this rule follows none. Choose the "
                  "delta rule or backpropagation, with an activation that has a slope, such as the "
                  "sigmoid."));
    }
    if (const std::size_t cells = examples.data->values.size() + examples.targets.size();
        cells > mostScriptCells) {
        refuse(tr("A script holds its rows, and has room for %1 numbers. These rows have %2.",
                  groupedText(mostScriptCells), groupedText(static_cast<std::int64_t>(cells))));
    }
}

void requireRepeatable(const Experiment& experiment, const State& end) {
    // The cosine reaches 0 at the limit, so there a new limit is a new rate.
    const bool rateFollowsLimit = end.settings.schedule == Schedule::Cosine;
    for (const auto& [step, edit] : experiment.edits) {
        if (step <= end.step && (rateFollowsLimit || !onlyMovesTheEnd(edit))) {
            refuse(
                tr("The run was edited after step %1, and a script trains from the start with "
                   "one set of settings and rows. Restart the run, which keeps the present ones.",
                   groupedText(step)));
        }
    }
    requireFitForTorch(experiment.setup);
    if (end.stop && end.stop->overflowed) {
        refuse(tr("The run overflows at step %1, so it has no numbers to repeat. Lower the rate.",
                  groupedText(end.step)));
    }
}

std::string roundingNote(const Experiment& experiment, const State& end) {
    constexpr double nudge = 4e-15; // Both ways, as only one of them may tip a tie.
    return endsAlike(experiment, end, nudge) && endsAlike(experiment, end, -nudge)
               ? ""
               : tr("This run magnifies rounding: a change in the last digit of its starting "
                    "weights leads to other weights. PyTorch rounds in its own way, so it follows "
                    "the same rules from the same start, but may end on other numbers.");
}

} // namespace neuronlab
