// Which numbers of a descent are marked, and how far an answer may be from each.
#pragma once

#include "core/teaching/worksheets/hand_descent.h"

namespace neuronlab {

struct MarkedCell {
    enum class Kind { Net, Output, Loss, Error, Delta, Weight };

    std::size_t step = 0;
    Kind kind = Kind::Output;
    NeuronId neuron;
    std::size_t parameter = 0;

    double in(const HandRun& run) const;
};

/// In the order that they are worked out.
std::vector<MarkedCell> markedCellsOf(const WorksheetPlan& plan);

/// The numbers round the one that the sheet's rounding gives, as far as those that all digits or a
/// rounded slope give, and a little beyond for other ways to round.
struct Answered {
    double value = 0;
    double unrounded = 0;
    double withRoundedSlopes = 0;

    double tolerance() const;
    bool takes(double answer) const;
    bool refuses(const Answered& other) const {
        return !takes(other.value) && !takes(other.unrounded) && !takes(other.withRoundedSlopes);
    }
};

/// For each cell.
std::vector<Answered> answersTo(const HandTask& task, std::span<const MarkedCell> cells,
                                DescentSlip slip = DescentSlip::None);

/// All but None.
std::vector<DescentSlip> everySlip();

} // namespace neuronlab
