#include "core/io/experiments/handout.h"

#include "core/base/loop_progress.h"
#include "core/data/withholding.h"
#include "core/training/timeline.h"

namespace neuronlab {
namespace {

bool scalesAlike(const Examples& one, const Examples& other) {
    const auto alike = [](const Feature& left, const Feature& right) {
        return left.offset == right.offset && left.unit == right.unit;
    };
    // The rows differ where an empty cell is filled with another mean.
    return one.inputs == other.inputs && std::ranges::equal(one.features, other.features, alike) &&
           std::ranges::equal(one.targetFeatures, other.targetFeatures, alike);
}

} // namespace

Handout handoutOf(const Experiment& experiment, const State& state) {
    const Examples& examples = *experiment.setup.examples;
    const ExamplesPtr anew =
        mayTellOfFormerRows(*examples.data->table) ? scaledAnew(examples) : nullptr;
    if (anew == nullptr || scalesAlike(*anew, examples)) {
        return {experiment, state};
    }
    Experiment rescaled = experiment;
    rescaled.setup.examples = anew;
    rescaled.savedCheckpoint.reset();
    constexpr std::size_t checkpoints = 2; // It never goes back.
    Timeline timeline(rescaled, checkpoints);
    LoopProgress progress(Activity::Training, state.step, state.network.parameters.size());
    timeline.seek(state.step, [&] {
        progress.reach(timeline.state().step);
        return false;
    });
    return {std::move(rescaled), timeline.state(), true};
}

} // namespace neuronlab
