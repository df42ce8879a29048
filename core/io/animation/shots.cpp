#include "core/io/animation/shots.h"

#include <algorithm>
#include <cmath>

namespace neuronlab {
namespace {

constexpr int second = 100;
constexpr int shortestShot = 10;
constexpr double singleSteps = 4; // At least this many come one by one.
constexpr double leastPower = 3;

} // namespace

std::vector<Shot> shotsOf(std::int64_t lastStep, int seconds) {
    const int whole = seconds * second;
    const auto moves =
        static_cast<int>(std::min<std::int64_t>(lastStep, (whole - second) / shortestShot));
    const int moving = whole - std::max(second, whole / (moves + 1));

    // Each shot is a step on from the last, and the steps left over are dealt out by a power. Equal
    // ratios would spend half of the time on a run's first hundredth.
    const auto skipped = static_cast<double>(lastStep - moves);
    const double power =
        skipped > 0 ? std::max(leastPower, std::log(2 * skipped) / std::log(moves / singleSteps))
                    : 1;
    std::vector<Shot> shots;
    for (int index = 0; index < moves; ++index) {
        const double share = std::pow(static_cast<double>(index) / moves, power);
        shots.push_back({index + static_cast<std::int64_t>(skipped * share),
                         moving * (index + 1) / moves - moving * index / moves});
    }
    shots.push_back({lastStep, whole - moving});
    return shots;
}

} // namespace neuronlab
