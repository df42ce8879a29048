#include "core/io/experiments/handout.h"

#include "core/base/loop_progress.h"
#include "core/data/editing/draft.h"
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

/// Nothing if the experiment tells nothing of former rows as it is.
std::optional<Experiment> withoutFormerRows(Experiment experiment, const State& state) {
    if (!mayTellOfFormerRows(*state.examples->data->table)) {
        return std::nullopt;
    }
    if (const DatasetPtr data = withoutIdleWords(*state.examples->data)) {
        return edited(std::move(experiment), state.step, data);
    }
    const auto isRowEditSoFar = [&](const StampedEdit& stamped) {
        return stamped.step <= state.step && std::holds_alternative<RowEdit>(stamped.edit);
    };
    const bool losesRows = std::ranges::any_of(experiment.edits, [&](const StampedEdit& stamped) {
        return isRowEditSoFar(stamped) &&
               std::get<RowEdit>(stamped.edit).kind != RowEdit::Kind::Add;
    });
    const ExamplesPtr first = losesRows ? state.examples : experiment.setup.examples;
    experiment.setup.examples = scaledAnew(*first);
    if (losesRows) {
        std::erase_if(experiment.edits, isRowEditSoFar);
    } else if (scalesAlike(*experiment.setup.examples, *first)) {
        return std::nullopt;
    }
    experiment.savedCheckpoint.reset();
    return experiment;
}

} // namespace

Handout handoutOf(const Experiment& experiment, const State& state) {
    std::optional<Experiment> clean = withoutFormerRows(experiment, state);
    if (!clean) {
        return {experiment, state};
    }
    constexpr std::size_t checkpoints = 2; // It never goes back.
    Timeline timeline(*clean, checkpoints);
    LoopProgress progress(Activity::Training, state.step, state.network.parameters.size());
    timeline.seek(state.step, [&] {
        progress.reach(timeline.state().step);
        return false;
    });
    return {std::move(*clean), timeline.state(), true};
}

} // namespace neuronlab
