#include "core/training/trainer.h"

#include "core/base/random.h"
#include "core/training/obstacle.h"
#include "core/training/stopping.h"

#include <cmath>

namespace neuronlab {
namespace {

bool allBelow(std::span<const double> values, double size) {
    return std::ranges::all_of(values, [&](double value) { return std::abs(value) < size; });
}

} // namespace

Trainer::Trainer(const Setup& setup)
    : examples_(setup.examples), seed_(setup.seed),
      state_{.network = setup.network, .choices = setup.choices} {
    settle();
    state_.history.add(record());
}

Trainer::Trainer(const Setup& setup, State state)
    : examples_(setup.examples), seed_(setup.seed), state_(std::move(state)),
      trainable_(!obstacleTo(state_, *examples_)) {}

void Trainer::apply(const LiveEdit& edit) {
    applyEdit(edit, state_.network, state_.choices);
    const double when = epochsAt(state_, *examples_);
    if (state_.editEpochs.empty() || state_.editEpochs.back() != when) {
        state_.editEpochs.push_back(when);
    }
    settle();
}

/// Works out afresh all that follows from the network and the choices.
void Trainer::settle() {
    state_.settings = resolve(state_.choices, state_.network, *examples_, state_.epoch);
    const Score score = scoreOf(state_.network, state_.settings, *examples_, examples_->training);
    if (state_.settings.rule != Rule::Pocket) {
        state_.pocket.reset();
    } else if (state_.pocket) {
        state_.pocket->wrong = wrongUpTo(unlimited, state_.result(), state_.settings, *examples_);
        offerToPocket();
    } else {
        state_.pocket = Pocket{state_.network.parameters, score.wrong};
    }
    state_.watch = watchFrom(state_.epoch, score.loss);
    state_.stop = stopAtLimit(state_);
    trainable_ = !obstacleTo(state_, *examples_);
}

std::span<const std::uint32_t> Trainer::nextRows() {
    const bool shuffled = state_.settings.order == Order::Shuffled;
    if (shuffled && shuffledEpoch_ != state_.epoch) {
        shuffled_ = examples_->training;
        Random(seed_, Stream::Order, state_.epoch).shuffle(shuffled_);
        shuffledEpoch_ = state_.epoch;
    }
    const auto left =
        std::span(shuffled ? shuffled_ : examples_->training).subspan(state_.position);
    return left.first(std::min(left.size(), state_.settings.batch));
}

bool Trainer::facesMistake() {
    const Score score = scoreOf(state_.network, state_.settings, *examples_, nextRows());
    return examples_->classifies() ? score.wrong > 0 : score.loss != 0;
}

void Trainer::step(StepTrace* trace) {
    const auto rows = nextRows();
    const StepResult result =
        learner_.step(state_.network, state_.settings, *examples_, rows, next_, trace);
    ++state_.step;
    state_.position += rows.size();
    state_.epochMistakes += result.mistakes;
    if (result.changed) {
        take(result);
    }
    if (state_.position == examples_->training.size()) {
        endEpoch();
    }
    if (!state_.stop) {
        state_.stop = stopAtLimit(state_);
    }
}

/// Makes `next_` the parameters, unless they overflow.
void Trainer::take(const StepResult& result) {
    std::vector<double>& parameters = state_.network.parameters;
    parameters.swap(next_);

    // Scoring every row at every step would be slow, so only a sign of trouble leads to it.
    // Below `ordinary`, no sum of these inputs is large enough for its square to overflow.
    const double ordinary = examples_->longestSquare < 1e200 ? 1e30 : 1e-15;
    const bool gradient = state_.settings.rule == Rule::Gradient;
    if (result.largestLoss > state_.watch.lossLimit || !allBelow(parameters, ordinary)) {
        const double loss =
            gradient
                ? scoreOf(state_.network, state_.settings, *examples_, examples_->training).loss
                : 0;
        if (!std::isfinite(loss) || !allBelow(parameters, HUGE_VAL)) {
            parameters.swap(next_);
            state_.stop = Stop{.reason = Reason::Diverged, .overflowed = true};
            return;
        }
        if (loss > state_.watch.lossLimit) {
            state_.stop = Stop{Reason::Diverged};
        }
    }
    ++state_.updates;
    ++state_.epochUpdates;
    if (state_.pocket) {
        offerToPocket();
    }
}

void Trainer::offerToPocket() {
    Pocket& pocket = *state_.pocket;
    const std::int64_t wrong = wrongUpTo(pocket.wrong, state_.network, state_.settings, *examples_);
    if (wrong < pocket.wrong) {
        pocket = {state_.network.parameters, wrong};
    }
}

EpochRecord Trainer::record() const {
    const auto scores = [&](const Network& network) {
        return EpochRecord{
            .epoch = state_.epoch,
            .updates = state_.epochUpdates,
            .training = scoreOf(network, state_.settings, *examples_, examples_->training),
            .heldOut = scoreOf(network, state_.settings, *examples_, examples_->heldOut),
            .fingerprint = fingerprintOf(state_.network.parameters)};
    };
    return state_.pocket ? scores(state_.result()) : scores(state_.network);
}

void Trainer::endEpoch() {
    ++state_.epoch;
    const EpochRecord ended = record();
    if (!state_.stop) {
        state_.stop = stopAfterEpoch(state_, ended);
    }
    state_.history.add(ended);
    state_.position = 0;
    state_.epochUpdates = 0;
    state_.epochMistakes = 0;
}

} // namespace neuronlab
