// What a set of worksheets has in common, and why some experiments cannot give one.
#pragma once

#include "core/training/experiment.h"

namespace neuronlab {

struct WorksheetPlan {
    Setup setup; ///< Each exercise is this with other starting weights.
    Settings settings;
    Notation notation = Notation::Threshold;
    /// Whether an exercise ends with its first clean epoch. Otherwise it takes `settings.epochs`.
    bool converges = true;
    std::int64_t tableEpochs = 0;   ///< What the empty table has room for, on every sheet alike.
    std::vector<std::string> notes; ///< Where the sheets depart from the experiment.

    bool learnsThreshold() const { return settings.thresholds == Thresholds::Learned; }
    /// A threshold that is fixed at 0 stands for a neuron without one, so no exercise changes it.
    bool hasNoThreshold() const {
        return !learnsThreshold() && setup.network.parameters.back() == 0;
    }
};

/// For the rows and the settings in force. Throws a Refusal that says what would work.
WorksheetPlan planWorksheets(const State& state, Notation notation);

bool hasDecimalsUpTo(int decimals, double value);

} // namespace neuronlab
