#include "core/teaching/worksheets/descent_answers.h"

#include <cmath>
#include <utility>

namespace neuronlab {
namespace {

constexpr double lastDigit = 1e-4;
constexpr double spareDigits = 2;
static_assert(writtenDecimals == 4);

} // namespace

double MarkedCell::in(const HandRun& run) const {
    const HandNeuron& its = run[step].layers[neuron.layer][neuron.index];
    switch (kind) {
    case Kind::Net:
        return its.net;
    case Kind::Output:
        return its.output;
    case Kind::Loss:
        return run[step].loss;
    case Kind::Error:
        return its.error;
    case Kind::Delta:
        return its.delta;
    case Kind::Weight:
        break;
    }
    return run[step].after[parameter];
}

std::vector<MarkedCell> markedCellsOf(const WorksheetPlan& plan) {
    using enum MarkedCell::Kind;
    const Network& network = plan.setup.network;
    std::vector<NeuronId> backwards = network.neurons();
    std::ranges::stable_sort(backwards, std::greater{}, &NeuronId::layer);
    std::vector<MarkedCell> cells;
    for (std::size_t step = 0; std::cmp_less(step, plan.steps); ++step) {
        for (const NeuronId id : network.neurons()) {
            cells.push_back({step, plan.hasWinner() ? Net : Output, id});
        }
        if (writesLoss(plan)) {
            cells.push_back({step, Loss});
        }
        for (const NeuronId id : backwards) {
            // A hidden neuron's error shows a slip on the way back larger than its δ does.
            if (id.layer + 1 < network.layers.size() || !writesDelta(plan)) {
                cells.push_back({step, Error, id});
            }
            if (writesDelta(plan)) {
                cells.push_back({step, Delta, id});
            }
        }
        for (const std::size_t parameter : plan.learned()) {
            cells.push_back({step, Weight, {}, parameter});
        }
    }
    return cells;
}

double Answered::tolerance() const {
    const double gap = std::max(std::abs(value - unrounded), std::abs(value - withRoundedSlopes));
    return written((std::round(gap / lastDigit) + spareDigits) * lastDigit);
}

bool Answered::takes(double answer) const {
    // Half a digit more, as an answer is rounded before it is typed.
    return std::abs(answer - value) <= tolerance() + lastDigit / 2;
}

std::vector<Answered> answersTo(const HandTask& task, std::span<const MarkedCell> cells,
                                DescentSlip slip) {
    const HandRun rounded = descendByHand(task, Rounding::Written, slip);
    const HandRun unrounded = descendByHand(task, Rounding::None, slip);
    const HandRun slopesToo = descendByHand(task, Rounding::SlopesToo, slip);
    std::vector<Answered> answers;
    answers.reserve(cells.size());
    for (const MarkedCell& cell : cells) {
        answers.push_back({cell.in(rounded), cell.in(unrounded), cell.in(slopesToo)});
    }
    return answers;
}

std::vector<DescentSlip> everySlip() {
    std::vector<DescentSlip> slips;
    for (int slip = 1; slip <= static_cast<int>(lastSlip); ++slip) {
        slips.push_back(static_cast<DescentSlip>(slip));
    }
    return slips;
}

} // namespace neuronlab
