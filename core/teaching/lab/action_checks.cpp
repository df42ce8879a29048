#include "core/teaching/lab/action_checks.h"

#include "core/base/finite.h"

#include <algorithm>

namespace neuronlab {

bool fits(const Action& action, const LabState& lab) {
    const Experiment& experiment = lab.now.experiment;
    if (const auto* pick = std::get_if<PickRow>(&action)) {
        return pick->row < examplesAt(experiment, lab.now.run.cursor.step)->data->rows();
    }
    const auto isSound = [count = experiment.setup.network.parameters.size()](const Edit& edit) {
        const auto* run = std::get_if<Parameters>(std::get_if<LiveEdit>(&edit));
        return run == nullptr || (run->first <= count && run->values.size() <= count - run->first &&
                                  allFinite(run->values));
    };
    if (const auto* remedy = std::get_if<Remedy>(&action)) {
        // An edit of the setup can change the number of weights on the way.
        const auto edits = editsOf(*remedy);
        const auto isOfSetup = [](const Edit& edit) {
            return std::holds_alternative<SetupEdit>(edit);
        };
        return std::ranges::any_of(edits, isOfSetup)
                   ? std::ranges::count(edits, Control::Weights, controlFor) == 0
                   : std::ranges::all_of(edits, isSound);
    }
    const auto* edit = std::get_if<Edit>(&action);
    return edit == nullptr || isSound(*edit);
}

} // namespace neuronlab
