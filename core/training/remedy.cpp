#include "core/training/remedy.h"

namespace neuronlab {

Experiment remedied(Experiment experiment, std::int64_t step, const Remedy& remedy) {
    if (remedy.restarts) {
        experiment = restarted(std::move(experiment), step);
        step = 0;
    }
    experiment = edited(std::move(experiment), step, remedy.edit);
    for (const Edit& edit : remedy.more) {
        experiment = edited(std::move(experiment), step, edit);
    }
    return experiment;
}

} // namespace neuronlab
