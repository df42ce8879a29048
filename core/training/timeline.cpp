#include "core/training/timeline.h"

#include "core/training/parting.h"

namespace neuronlab {
namespace {

constexpr std::int64_t firstInterval = 8;

/// A step that no run reaches, if there is no anchor.
std::int64_t anchorStep(const Experiment& experiment) {
    return experiment.anchor ? experiment.anchor->state.step : unlimited;
}

/// The steps that take long enough for reading the clock after them to cost next to nothing.
std::int64_t stepsBetweenAsks(const State& state) {
    const Examples& examples = *state.examples;
    const std::size_t parameters = state.network.parameters.size();
    const std::size_t batch = state.settings.batch;
    std::size_t steps = 4096 / ((state.pocket ? examples.training.size() : batch) * parameters);
    if (state.settings.rule == Rule::Gradient && !state.network.isOneNeuron()) {
        // The kernel is far quicker, and copying its parameters out costs as much as a few rows.
        steps = std::max((std::size_t{1} << 20) / (batch * (parameters + 500)), 8 / batch);
    }
    return std::max<std::int64_t>(1, static_cast<std::int64_t>(steps));
}

std::size_t bytesOf(const State& state) {
    const std::size_t numbers = state.network.parameters.size() * (state.pocket ? 2 : 1) +
                                state.optimizer.first.size() + state.optimizer.second.size();
    return sizeof(State) + numbers * sizeof(double) + state.order.size() * sizeof(std::uint32_t) +
           state.history.records().size() * sizeof(EpochRecord);
}

std::size_t bytesOf(const Examples& examples) {
    const Dataset& data = *examples.data;
    const std::size_t numbers = examples.inputs.size() + data.values.size() +
                                2 * data.targets.size() + 2 * data.rows() +
                                data.table->rows() * data.table->columns.size();
    return numbers * sizeof(double);
}

/// Neighbours share their rows until an edit, and the first one's are the setup's.
std::size_t bytesOf(const std::vector<State>& checkpoints) {
    std::size_t bytes = 0;
    const Examples* counted = checkpoints.front().examples.get();
    for (const State& state : checkpoints) {
        bytes += bytesOf(state) + (state.examples.get() == counted ? 0 : bytesOf(*state.examples));
        counted = state.examples.get();
    }
    return bytes;
}

} // namespace

Timeline::Timeline(Experiment experiment, std::size_t mostCheckpoints)
    : experiment_(std::move(experiment)), mostCheckpoints_(mostCheckpoints),
      interval_(firstInterval), head_(experiment_.setup) {
    checkpoints_.push_back(head_.state());
    applyDueEdits();
}

void Timeline::follow(const Experiment& experiment) {
    std::int64_t parting = partingStep(experiment.edits, experiment_.edits);
    if (experiment.anchor != experiment_.anchor) {
        parting = std::min({parting, anchorStep(experiment) - 1, anchorStep(experiment_) - 1});
    }
    if (experiment.setup != experiment_.setup || parting < 0) {
        *this = Timeline(experiment, mostCheckpoints_);
        return;
    }
    const auto common = static_cast<std::size_t>(
        std::ranges::mismatch(experiment.edits, experiment_.edits).in1 - experiment.edits.begin());
    experiment_ = experiment;
    if (parting == unlimited) {
        return;
    }
    std::erase_if(checkpoints_, [&](const State& kept) { return kept.step > parting; });
    furthest_.reset();
    if (beforeEdit_ && (beforeEdit_->step > parting || editsBefore_ > common)) {
        beforeEdit_.reset();
    }
    if (state().step < parting) {
        return;
    }
    if (state().step == parting && editsMade_ <= common) {
        applyDueEdits();
    } else if (beforeEdit_ && beforeEdit_->step == parting) {
        head_ = Trainer(experiment_.setup, *beforeEdit_);
        editsMade_ = editsBefore_;
        applyDueEdits();
    } else {
        restore(checkpoints_.back());
    }
}

void Timeline::seek(std::int64_t step, const Interrupt& interrupted) {
    const State& nearest = nearestBefore(step);
    if (step < state().step || nearest.step > state().step) {
        if (!furthest_ || furthest_->step < state().step) {
            furthest_ = state();
        }
        restore(nearest);
    }
    run([&] { return step - state().step; }, interrupted);
}

void Timeline::finishEpoch(const Interrupt& interrupted) {
    const std::int64_t epoch = state().epoch;
    run([&] { return state().epoch > epoch ? 0 : unlimited; }, interrupted);
}

void Timeline::findMistake(const Interrupt& interrupted) {
    const std::int64_t from = state().step;
    run([&] { return state().step > from && head_.facesMistake() ? 0 : 1; }, interrupted);
}

std::optional<StepTrace> Timeline::nextStep() const {
    if (!canStep()) {
        return std::nullopt;
    }
    StepTrace trace;
    Trainer(head_).step(&trace);
    return trace;
}

const History& Timeline::furthestHistory() const {
    return furthest_ && furthest_->step > state().step ? furthest_->history : state().history;
}

const State& Timeline::nearestBefore(std::int64_t step) const {
    const State& kept = *std::prev(std::ranges::upper_bound(
        checkpoints_.begin() + 1, checkpoints_.end(), step, {}, &State::step));
    const Anchor* anchor = experiment_.anchor.get();
    return anchor != nullptr && anchor->state.step <= step && anchor->state.step > kept.step
               ? anchor->state
               : kept;
}

void Timeline::run(const std::function<std::int64_t()>& stepsLeft, const Interrupt& interrupted) {
    std::int64_t lastAsked = state().step;
    while (head_.canStep()) {
        const std::int64_t left = stepsLeft();
        if (left <= 0) {
            return;
        }
        const std::int64_t between = stepsBetweenAsks(state());
        advance(std::min(left, between));
        if (state().step - lastAsked >= between) {
            lastAsked = state().step;
            if (interrupted && interrupted()) {
                return;
            }
        }
    }
}

/// Goes no further than the next checkpoint, edit or anchor.
void Timeline::advance(std::int64_t mostSteps) {
    const std::int64_t checkpoint = (state().step / interval_ + 1) * interval_;
    const auto& edits = experiment_.edits;
    const std::int64_t edit = editsMade_ < edits.size() ? edits[editsMade_].step : unlimited;
    const std::int64_t anchor =
        anchorStep(experiment_) > state().step ? anchorStep(experiment_) : unlimited;
    head_.advance(std::min(mostSteps, std::min({checkpoint, edit, anchor}) - state().step));
    if (state().step == checkpoint) {
        keepCheckpoint();
    }
    applyDueEdits();
}

void Timeline::keepCheckpoint() {
    const auto place = std::ranges::lower_bound(checkpoints_, state().step, {}, &State::step);
    if (place != checkpoints_.end() && place->step == state().step) {
        return;
    }
    checkpoints_.insert(place, state());
    while (checkpoints_.size() > mostCheckpoints_ ||
           (checkpoints_.size() > 2 && bytesOf(checkpoints_) > memoryBudget)) {
        interval_ *= 2;
        std::erase_if(checkpoints_, [&](const State& kept) { return kept.step % interval_ != 0; });
    }
}

void Timeline::restore(const State& checkpoint) {
    head_ = Trainer(experiment_.setup, checkpoint);
    const auto& edits = experiment_.edits;
    editsMade_ =
        std::ranges::lower_bound(edits, checkpoint.step, {}, &StampedEdit::step) - edits.begin();
    applyDueEdits();
}

void Timeline::applyDueEdits() {
    // A replay gives way to the anchor too, so a step's state does not depend on the way to it.
    if (const auto& anchor = experiment_.anchor;
        anchor && anchor->state.step == state().step && editsMade_ <= anchor->edits) {
        head_ = Trainer(experiment_.setup, anchor->state);
        editsMade_ = anchor->edits;
    }
    const auto isDue = [this](std::size_t index) {
        return index < experiment_.edits.size() && experiment_.edits[index].step == state().step;
    };
    while (isDue(editsMade_)) {
        if (!isDue(editsMade_ + 1)) {
            beforeEdit_ = state();
            editsBefore_ = editsMade_;
        }
        head_.apply(experiment_.edits[editsMade_++].edit);
    }
}

} // namespace neuronlab
