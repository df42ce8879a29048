#include "core/teaching/lab/scene.h"

#include "core/teaching/lab/look.h"

namespace neuronlab {

void setScene(ViewRequest& viewRequest, const Scene& scene, bool learns) {
    viewRequest.probe = scene.probe;
    viewRequest.opened.reset();
    viewRequest.answersOnly = !learns;
    viewRequest.awaitsPrediction = false;
    viewRequest.hidesTargets = scene.hidesTargets;
    viewRequest.hidesProofs = scene.hidesProofs;
    viewRequest.followed = scene.followed;
    viewRequest.testRows = scene.testRows;
    if (const LookPtr& look = scene.look) {
        viewRequest.axes = look->axes.value_or(viewRequest.axes);
        viewRequest.pair = look->pair;
        viewRequest.opened = look->opened;
    }
}

} // namespace neuronlab
