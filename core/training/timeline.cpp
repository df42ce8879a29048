#include "core/training/timeline.h"

namespace neuronlab {
namespace {

constexpr std::int64_t firstInterval = 8;

/// The first step at which the two lists of edits differ.
std::int64_t partingStep(const std::vector<StampedEdit>& a, const std::vector<StampedEdit>& b) {
    const auto [inA, inB] = std::ranges::mismatch(a, b);
    return std::min(inA == a.end() ? unlimited : inA->step, inB == b.end() ? unlimited : inB->step);
}

} // namespace

Timeline::Timeline(Experiment experiment, std::size_t mostCheckpoints)
    : experiment_(std::move(experiment)), mostCheckpoints_(mostCheckpoints),
      interval_(firstInterval), head_(experiment_.setup) {
    checkpoints_.push_back(head_.state());
}

void Timeline::follow(const Experiment& experiment) {
    if (experiment.setup != experiment_.setup) {
        *this = Timeline(experiment, mostCheckpoints_);
        return;
    }
    const std::int64_t parting = partingStep(experiment.edits, experiment_.edits);
    const bool wasEditedHere =
        editsMade_ > 0 && experiment_.edits[editsMade_ - 1].step == state().step;
    experiment_ = experiment;
    if (parting == unlimited) {
        return;
    }
    std::erase_if(checkpoints_, [&](const State& kept) { return kept.step > parting; });
    furthest_.reset();
    if (beforeEdits_ && beforeEdits_->step > parting) {
        beforeEdits_.reset();
    }
    if (state().step < parting) {
        return;
    }
    if (beforeEdits_ && beforeEdits_->step == parting) {
        restore(*beforeEdits_);
    } else if (state().step == parting && !wasEditedHere) {
        applyDueEdits();
    } else {
        restore(checkpoints_.back());
    }
}

void Timeline::seek(std::int64_t step, const Interrupt& interrupted) {
    const auto index = std::min<std::size_t>(step / interval_, checkpoints_.size() - 1);
    const State& nearest = checkpoints_[index];
    if (step < state().step || nearest.step > state().step) {
        if (!furthest_ || furthest_->step < state().step) {
            furthest_ = state();
        }
        restore(nearest);
    }
    run([&] { return state().step >= step; }, interrupted);
}

void Timeline::finishEpoch(const Interrupt& interrupted) {
    const std::int64_t epoch = state().epoch;
    run([&] { return state().epoch > epoch; }, interrupted);
}

void Timeline::findMistake(const Interrupt& interrupted) {
    const std::int64_t from = state().step;
    run([&] { return state().step > from && head_.facesMistake(); }, interrupted);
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

void Timeline::run(const std::function<bool()>& arrived, const Interrupt& interrupted) {
    // Reading the clock costs as much as a small step, so it waits for this many multiplications.
    constexpr std::size_t workBetweenAsks = 4096;
    std::size_t work = 0;
    while (head_.canStep() && !arrived()) {
        stepOnce();
        const std::size_t rows =
            state().pocket ? experiment_.setup.examples->training.size() : state().settings.batch;
        work += rows * state().network.parameters.size();
        if (work >= workBetweenAsks) {
            work = 0;
            if (interrupted && interrupted()) {
                return;
            }
        }
    }
}

void Timeline::stepOnce() {
    head_.step();
    if (state().step == checkpoints_.back().step + interval_) {
        checkpoints_.push_back(state());
        if (checkpoints_.size() > mostCheckpoints_) {
            interval_ *= 2;
            std::erase_if(checkpoints_,
                          [&](const State& kept) { return kept.step % interval_ != 0; });
        }
    }
    applyDueEdits();
}

void Timeline::restore(const State& checkpoint) {
    head_ = Trainer(experiment_.setup, checkpoint);
    const auto& edits = experiment_.edits;
    editsMade_ =
        std::ranges::lower_bound(edits, checkpoint.step, {}, &StampedEdit::step) - edits.begin();
    applyDueEdits();
}

void Timeline::applyDueEdits() {
    const auto due = [this] {
        return editsMade_ < experiment_.edits.size() &&
               experiment_.edits[editsMade_].step == state().step;
    };
    if (due()) {
        beforeEdits_ = state();
    }
    while (due()) {
        head_.apply(experiment_.edits[editsMade_++].edit);
    }
}

} // namespace neuronlab
