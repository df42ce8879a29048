#include "core/training/rules/descent_kernel.h"

#include "core/base/loop_progress.h"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/training/rules/descent_kernel.cpp"
#include <hwy/foreach_target.h>
#include "core/training/rules/backpropagation-inl.h"
#include "core/training/rules/optimizer-inl.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace neuronlab::HWY_NAMESPACE {
namespace {

template <bool OneRow, bool Narrow>
HWY_NOINLINE DescentResult takeSteps(DescentSpace& space, const DescentJob& job) {
    PencilNeuron pencil(space, job);
    Backpropagation<OneRow, Narrow> backpropagation(space, job, pencil);
    DescentResult result;
    LoopProgress loopProgress(Activity::Training, job.rows.size(), space.negativeGradient.size());
    while (result.rows < job.rows.size() && !result.suspect) {
        const std::size_t batch =
            OneRow ? 1 : std::min(job.settings.batch, job.rows.size() - result.rows);
        bool calm = true;
        for (std::size_t done = 0; done < batch; done += RowValues::mostRows) {
            if constexpr (!OneRow) {
                loopProgress.reach(result.rows + done);
            }
            const auto rows =
                job.rows.subspan(result.rows + done, std::min(RowValues::mostRows, batch - done));
            calm &= backpropagation.addRows(rows, done == 0 ? Start::FromZero : Start::FromResult);
        }
        const double share = job.settings.shareOf(batch);
        Moved moved = moveParameters(space, job, share);
        if (pencil.applies()) {
            moved.changed = pencil.tidyParameters(share);
        }
        ++result.steps;
        result.rows += batch;
        result.updates += moved.changed ? 1 : 0;
        result.suspect = moved.changed && !(calm && moved.ordinary);
    }
    return result;
}

} // namespace

DescentResult descendByShape(DescentSpace& space, const DescentJob& job) {
    const bool oneRow = job.settings.batch == 1;
    // Only the widest vectors hold a layer of a useful size, so only they get the narrow versions.
    if constexpr (lanes == padded(1)) {
        if (std::ranges::max(space.layers, {}, &PackedLayer::size).size <= lanes) {
            return oneRow ? takeSteps<true, true>(space, job) : takeSteps<false, true>(space, job);
        }
    }
    return oneRow ? takeSteps<true, false>(space, job) : takeSteps<false, false>(space, job);
}

} // namespace neuronlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace neuronlab {

HWY_EXPORT(descendByShape);

DescentResult descend(DescentSpace& space, const DescentJob& job) {
    return HWY_DYNAMIC_DISPATCH(descendByShape)(space, job);
}

} // namespace neuronlab
#endif
