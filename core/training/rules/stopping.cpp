#include "core/training/rules/stopping.h"

#include "core/base/random.h"

#include <bit>
#include <cmath>

namespace neuronlab {
namespace {

constexpr double divergenceFactor = 1e6;
constexpr double noticeableChange = 1e-6;      // As a share of the loss.
constexpr std::int64_t patience = 200;         // In epochs.
constexpr std::int64_t plateauPatience = 2000; // With hidden layers.

/// On a plateau a network's loss can creep down for thousands of epochs, while it is still above
/// the lowest that it has had.
void watchForCreep(StopMonitor& stopMonitor, const EpochRecord& record) {
    constexpr std::int64_t steady = 20; // More falls in a row than noise brings.
    constexpr double slowestCreep = 1e-9;
    const double loss = record.training.loss;
    const bool fell = loss < stopMonitor.latestLoss;
    stopMonitor.latestLoss = loss;
    stopMonitor.fallingEpochs = fell ? stopMonitor.fallingEpochs + 1 : 0;
    if (!fell) {
        stopMonitor.fallingFrom = loss;
    } else if (stopMonitor.fallingEpochs >= steady &&
               loss < stopMonitor.fallingFrom * (1 - slowestCreep)) {
        stopMonitor.fallingFrom = loss;
        stopMonitor.changedEpoch = record.epoch;
    }
}

/// A loss that climbs is changing too: it is on its way to diverging.
bool hasStalled(StopMonitor& stopMonitor, const EpochRecord& record, bool hidden) {
    if (hidden) {
        watchForCreep(stopMonitor, record);
    }
    const double loss = record.training.loss;
    if (loss < stopMonitor.lowestLoss * (1 - noticeableChange)) {
        stopMonitor.lowestLoss = stopMonitor.highestSince = loss;
        stopMonitor.changedEpoch = record.epoch;
    } else if (loss > stopMonitor.highestSince * (1 + noticeableChange)) {
        stopMonitor.highestSince = loss;
        stopMonitor.changedEpoch = record.epoch;
    }
    return record.epoch - stopMonitor.changedEpoch >= (hidden ? plateauPatience : patience);
}

std::optional<Stop> cycleIn(const State& state, const EpochRecord& record) {
    for (const EpochRecord& earlier : state.history.records()) {
        if (earlier.fingerprint == record.fingerprint &&
            earlier.epoch > state.stopMonitor.firstEpoch) {
            return Stop{Reason::Cycling, earlier.epoch};
        }
    }
    return std::nullopt;
}

} // namespace

StopMonitor watchFrom(std::int64_t epochsDone, double loss) {
    constexpr double most = std::numeric_limits<double>::max();
    const double start = std::isfinite(loss) ? loss : most;
    return {.firstEpoch = epochsDone,
            .lossLimit = std::min(most, divergenceFactor * std::max(1.0, start)),
            .lowestLoss = start,
            .highestSince = start,
            .changedEpoch = epochsDone};
}

std::uint64_t fingerprintOf(std::span<const double> parameters) {
    std::uint64_t hash = 1;
    for (const double parameter : parameters) {
        hash = scramble(hash + std::bit_cast<std::uint64_t>(parameter + 0.0)) + 1;
    }
    return hash;
}

std::optional<Stop> stopAfterEpoch(State& state, const EpochRecord& record) {
    const Settings& settings = state.settings;
    const bool gradient = settings.rule == Rule::Gradient;
    if (gradient && !(record.training.loss <= state.stopMonitor.lossLimit)) {
        return Stop{Reason::Diverged};
    }
    if (settings.stopping == Stopping::Never) {
        return std::nullopt;
    }
    if (gradient) {
        if (record.training.loss < settings.goal && record.training.wrong == 0) {
            return Stop{Reason::Converged};
        }
        if (hasStalled(state.stopMonitor, record, state.network.hasHiddenLayers())) {
            return Stop{Reason::Stalled};
        }
    } else if (settings.correctsMistakes()) {
        // An epoch without updates is not enough: at rate 0, or where a batch's mistakes cancel,
        // the rows are still wrong.
        if (state.epochMistakes == 0 && record.updates == 0 && record.training.wrong == 0) {
            return Stop{Reason::Converged};
        }
        if (settings.order == Order::Given) {
            return cycleIn(state, record);
        }
    }
    return std::nullopt;
}

std::optional<Stop> stopAtLimit(const State& state) {
    if (state.epoch >= state.settings.epochs || state.step >= state.settings.steps) {
        return Stop{Reason::Limit};
    }
    return std::nullopt;
}

} // namespace neuronlab
