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
        // Several edits can change the number of weights on the way.
        const auto edits = editsOf(*remedy);
        return edits.size() == 1 ? isSound(edits.front())
                                 : std::ranges::count(edits, Control::Weights, controlFor) == 0;
    }
    const auto* edit = std::get_if<Edit>(&action);
    return edit == nullptr || isSound(*edit);
}

} // namespace neuronlab
