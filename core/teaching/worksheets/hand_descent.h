// The delta rule and backpropagation as a student works them: rounded, and perhaps with a slip.
// Every number is in the sheet's notation, so a threshold may be a bias and δ may point uphill.
#pragma once

#include "core/teaching/worksheets/worksheet_plan.h"

namespace neuronlab {

/// A mistake that is made at every step. The later in a step, the earlier in this list.
enum class DescentSlip {
    None,
    ThresholdUnchanged,
    ThresholdWrongWay,
    ChangeReversed,
    RateLeftOut,
    InputLeftOut,
    NewWeightsOnWayBack,
    WeightsLeftOutOnWayBack,
    PathsLeftOut,
    SlopeLeftOut,
    SlopeOfNet,
    SlopeWithCrossEntropy,
    HalfMisplaced,
    ErrorReversed,
    OldWeightsKept,
    ThresholdLeftOut,
    ThresholdReversed,
    ActivationLeftOut,
};

/// The slips run from the first after None to this.
inline constexpr DescentSlip lastSlip = DescentSlip::ActivationLeftOut;

struct HandNeuron {
    double net = 0;
    double output = 0;
    double error = 0; ///< Against the target, or Σ w × δ over the next layer.
    double delta = 0;
};

struct HandStep {
    std::vector<std::vector<HandNeuron>> layers;
    double loss = 0;
    std::vector<double> changes; ///< In the order of the parameters.
    std::vector<double> after;
};

using HandRun = std::vector<HandStep>;

/// Written rounds each number that has a cell, and goes on with the rounded one. SlopesToo
/// also rounds each slope, which has none.
enum class Rounding { Written, SlopesToo, None };

/// An exercise as it is set.
struct HandTask {
    const WorksheetPlan& plan;
    std::span<const std::uint32_t> rows; ///< One for each step.
    std::vector<double> start;
};

HandRun descendByHand(const HandTask& task, Rounding rounding,
                      DescentSlip slip = DescentSlip::None);

/// To `writtenDecimals`, with a half going away from 0, as people round.
double written(double value);

/// With all of its decimals, so that a column lines up: −0.2500.
std::string writtenText(double value);

/// A lone linear neuron's output is its net, and so has no cell apart from it.
bool writesNet(const WorksheetPlan& plan);

/// Whether δ has a cell. Without hidden layers it may be just the error.
bool writesDelta(const WorksheetPlan& plan);

bool writesLoss(const WorksheetPlan& plan);

} // namespace neuronlab
