// What a set of worksheets has in common, and why some experiments cannot give one.
#pragma once

#include "core/training/experiment.h"

namespace neuronlab {

/// Under gradient descent, each number that is written down is rounded to this many decimals.
inline constexpr int writtenDecimals = 4;

struct WorksheetPlan {
    Setup setup; ///< Each exercise is this with other starting weights.
    Settings settings;
    Notation notation = Notation::Threshold;
    std::vector<std::string> notes; ///< Where the sheets depart from the experiment.

    // For a step neuron.
    /// Whether an exercise ends with its first clean epoch. Otherwise it takes `settings.epochs`.
    bool converges = false;
    std::int64_t tableEpochs = 0; ///< What the empty table has room for, on every sheet alike.

    // For gradient descent.
    Writing writing;
    bool isUphill = false; ///< δ is ∂loss ÷ ∂net, and so is taken off a weight.
    std::int64_t steps = 0;
    std::int64_t mostSteps = 0; ///< That a page has room for.

    /// The multiclass rule is the delta rule with y = 1 at the winner and 0 elsewhere, and so is
    /// set and worked as a descent.
    bool descends() const { return settings.rule == Rule::Gradient || hasWinner(); }
    bool hasWinner() const { return settings.rule == Rule::Multiclass; }
    bool learnsThreshold() const { return settings.thresholds == Thresholds::Learned; }
    /// A threshold that is fixed at 0 stands for a neuron without one, so no exercise changes it.
    bool hasNoThreshold() const {
        return !learnsThreshold() && setup.network.parameters.back() == 0;
    }

    std::string nameOf(std::size_t parameter) const;

    /// The places of the weights and, unless they are fixed, of the thresholds.
    std::vector<std::size_t> learned() const;

    /// With each threshold as the notation writes it. Applied twice, it changes nothing.
    std::vector<double> shown(std::vector<double> parameters) const;

    std::vector<double> targetsOf(std::uint32_t row) const;
};

/// For the rows and the settings in force. Throws a Refusal that says what would work.
WorksheetPlan planWorksheets(const State& state, Notation notation, const Writing& writing = {});

bool hasDecimalsUpTo(int decimals, double value);

} // namespace neuronlab
