#include "core/training/cursor.h"

#include "core/training/timeline.h"

namespace neuronlab {
namespace {

Phase shifted(Phase phase, int by, const Network& network) {
    const auto next = static_cast<Phase>(static_cast<int>(phase) + by);
    return next == Phase::Backward && !network.hasHiddenLayers() ? shifted(next, by, network)
                                                                 : next;
}

} // namespace

Phase move(Timeline& timeline, Phase phase, Move how, const Timeline::Interrupt& interrupted) {
    const std::int64_t step = timeline.state().step;
    switch (how) {
    case Move::StepOn:
        timeline.seek(step + 1, interrupted);
        break;
    case Move::StepBack:
        timeline.seek(std::max<std::int64_t>(0, step - 1), interrupted);
        break;
    case Move::Epoch:
        timeline.finishEpoch(interrupted);
        break;
    case Move::Mistake:
        timeline.findMistake(interrupted);
        break;
    case Move::PhaseOn:
        if (phase == Phase::Update) {
            timeline.seek(step + 1, interrupted);
        }
        if (timeline.canStep()) {
            return phase >= Phase::Update ? Phase::Pick
                                          : shifted(phase, 1, timeline.state().network);
        }
        break;
    case Move::PhaseBack:
        if (phase != Phase::Pick && phase != Phase::Whole) {
            return shifted(phase, -1, timeline.state().network);
        }
        if (step > 0) {
            timeline.seek(step - 1, interrupted);
            return Phase::Update;
        }
        break;
    }
    return Phase::Whole;
}

} // namespace neuronlab
