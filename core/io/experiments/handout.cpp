#include "core/io/experiments/handout.h"

#include "core/base/translation.h"
#include "core/data/editing/draft.h"
#include "core/data/names.h"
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
    State retrained = stateAt(*clean, state.step);
    return {std::move(*clean), std::move(retrained), true};
}

std::string retrainingNote(const std::vector<std::string>& titles) {
    std::vector<std::string> quoted(titles.size());
    std::ranges::transform(titles, quoted.begin(),
                           [](const std::string& title) { return inQuotes(title); });
    return titles.empty()
               ? ""
               : trn("To tell nothing of rows that were erased or changed, %1 was trained again on "
                     "the rows as they are now, so its numbers have changed.",
                     "To tell nothing of rows that were erased or changed, %1 were trained again "
                     "on the rows as they are now, so their numbers have changed.",
                     std::ssize(titles), listWithAnd(quoted));
}

} // namespace neuronlab
