#include "core/teaching/worksheets/slip_remarks.h"

#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"

namespace neuronlab {

std::string remarkOn(DescentSlip slip, const WorksheetPlan& plan) {
    const bool biased = plan.notation == Notation::Bias;
    const std::string_view threshold = thresholdSymbol(plan.notation);
    const std::string_view delta = plan.writing.book().delta;
    const std::string_view net = plan.writing.book().net;
    switch (slip) {
    case DescentSlip::None:
        break;
    case DescentSlip::ThresholdUnchanged:
        return tr("You left $%1$ as it was. Change it too, like a weight whose input is $%2$.",
                  threshold, numberText(biased ? 1 : -1));
    case DescentSlip::ThresholdWrongWay:
        return tr("You moved $%1$ the wrong way. Change it like a weight whose input is $%2$.",
                  threshold, numberText(biased ? 1 : -1));
    case DescentSlip::ChangeReversed:
        return tr("You moved the weight the wrong way. Give its change the opposite sign.");
    case DescentSlip::RateLeftOut:
        return tr("You left out the rate. Multiply each change by %1.",
                  numberText(plan.settings.rate));
    case DescentSlip::InputLeftOut:
        return tr("You left out the input. Multiply each change by that weight's own input.");
    case DescentSlip::NewWeightsOnWayBack:
        return tr("You went back through the weights after their update. Use the old ones, and "
                  "change none until every %1 is known.",
                  delta);
    case DescentSlip::WeightsLeftOutOnWayBack:
        return tr(
            "You left out the weights on the way back. Multiply each %1 by the weight of its wire.",
            delta);
    case DescentSlip::PathsLeftOut:
        return tr("You took only the first path back. Add up every wire that leaves the neuron.");
    case DescentSlip::SlopeLeftOut:
        return tr("You left out the activation's slope. Multiply the error by it.");
    case DescentSlip::SlopeOfNet:
        return tr("You put $%1$ into the slope's formula. Put in the neuron's output instead.",
                  net);
    case DescentSlip::SlopeWithCrossEntropy:
        return tr("You multiplied an output's error by the slope. Leave that slope out, as the "
                  "loss is cross-entropy.");
    case DescentSlip::HalfMisplaced:
        return plan.settings.loss == Loss::Squared
                   ? tr("You left the ½ out of the loss. Halve the squared error.")
                   : tr("You worked with a ½ in the loss. Leave it out, and give an output's %1 a "
                        "factor of 2.",
                        delta);
    case DescentSlip::ErrorReversed:
        return plan.isUphill ? tr("You took the error as target − y. Take y − target instead.")
                             : tr("You took the error as y − target. Take target − y instead.");
    case DescentSlip::OldWeightsKept:
        return tr("You used the starting weights again. Use those that the last step left.");
    case DescentSlip::ThresholdLeftOut:
        return biased ? tr("You left out the bias. Add it to the sum.")
                      : tr("You left out the threshold. Subtract it from the sum.");
    case DescentSlip::ThresholdReversed:
        return biased ? tr("You subtracted the bias. Add it instead.")
                      : tr("You added the threshold. Subtract it instead.");
    case DescentSlip::ActivationLeftOut:
        return plan.hasWinner()
                   ? tr("You took $%1$ as the output. Take 1 at the winner, and 0 elsewhere.", net)
                   : tr("You took $%1$ as the output. Put it through the activation first.", net);
    }
    return {};
}

} // namespace neuronlab
