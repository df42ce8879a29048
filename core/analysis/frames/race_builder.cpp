#include "core/analysis/frames/race_builder.h"

#include "core/analysis/comparison/round_rates.h"

namespace neuronlab {
namespace {

/// Enough for the rates to part, and few enough to take about a tenth of a second. It is a whole
/// number of epochs, unless even one would take ten times as long.
std::int64_t openingSteps(const Setup& setup, std::int64_t epoch) {
    constexpr double usualWork = 2e7;
    const double work = static_cast<double>(setup.examples->training.size()) *
                        static_cast<double>(setup.network.parameters.size() + 100);
    if (work > 10 * usualWork) {
        return static_cast<std::int64_t>(static_cast<double>(epoch) * usualWork / work);
    }
    const double most = !setup.network.hasHiddenLayers() ? 40 : 200;
    return static_cast<std::int64_t>(std::clamp(usualWork / work, 1.0, most)) * epoch;
}

} // namespace

std::int64_t RaceBuilder::stepAfter(const Request& request) const {
    const std::int64_t epoch = race_->stepsPerEpoch();
    std::int64_t step = request.cursor.step == openingStep ? openingSteps(course_->setup, epoch)
                                                           : request.cursor.step;
    for (const Move how : request.moves) {
        switch (how) {
        case Move::StepOn:
        case Move::PhaseOn:
        case Move::Mistake:
            ++step;
            break;
        case Move::StepBack:
        case Move::PhaseBack:
            step = std::max<std::int64_t>(0, step - 1);
            break;
        case Move::Epoch:
            step += epoch - step % epoch;
            break;
        }
    }
    return step;
}

std::optional<RaceFrame> RaceBuilder::answer(const Request& request,
                                             const Timeline::Interrupt& interrupted) {
    const Setup& setup = request.experiment.setup;
    if (course_ == nullptr || course_->setup != setup) {
        course_ = std::make_shared<const RaceCourse>(
            RaceCourse{setup, Trainer(setup).state(), suggestedRates(setup),
                       suggestedRateRange(setup), rateTheoryOf(setup)});
    }
    const std::vector<double>& rates = request.race->empty() ? course_->suggested : *request.race;
    const ParameterPair pair = request.viewRequest.pair.within(setup.network);
    if (race_) {
        race_->follow(setup, rates, pair);
    } else {
        race_.emplace(setup, rates, pair);
    }
    if (!race_->seek(stepAfter(request), interrupted) ||
        (request.playSteps > 0 && !race_->play(request.playSteps, request.playTime, interrupted))) {
        return std::nullopt;
    }
    return RaceFrame{.course = course_,
                     .lanes = race_->lanes(),
                     .goal = finishLineText(race_->finishLine(), *setup.examples),
                     .step = race_->step(),
                     .stepsPerEpoch = race_->stepsPerEpoch(),
                     .canStep = race_->canStep()};
}

} // namespace neuronlab
