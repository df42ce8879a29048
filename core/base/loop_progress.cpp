#include "core/base/loop_progress.h"

#include <algorithm>
#include <utility>

namespace neuronlab {
namespace {

constexpr std::size_t costBetweenReports = 4'000'000;

// Per thread, so that the kernels and the rules need no parameter that changes no result.
thread_local ProgressWatch* watch = nullptr;
thread_local LoopProgress* innermost = nullptr;

} // namespace

ProgressWatch::ProgressWatch(Listener listener)
    : listener_(std::move(listener)), outer_(std::exchange(watch, this)) {}

ProgressWatch::~ProgressWatch() {
    watch = outer_;
}

LoopProgress::LoopProgress(Activity activity, std::uint64_t pieces, std::size_t cost, Inner inner)
    : activity_(activity), inner_(inner), pieces_(std::max<std::uint64_t>(1, pieces)),
      stride_(costBetweenReports / std::max<std::size_t>(1, cost)), nextReport_(stride_),
      outer_(std::exchange(innermost, this)) {}

LoopProgress::~LoopProgress() {
    innermost = outer_;
}

void LoopProgress::report() {
    nextReport_ = done_ + stride_;
    if (watch == nullptr) {
        return;
    }
    double share = 0;
    Activity activity = activity_;
    for (const LoopProgress* loop = this; loop != nullptr; loop = loop->outer_) {
        const double within = loop->inner_ == Inner::IsOnePiece ? share : 0;
        share = (static_cast<double>(loop->done_) + within) / static_cast<double>(loop->pieces_);
        share = std::min(share, 1.0);
        activity = loop->activity_;
    }
    if (!watch->listener_(activity, share)) {
        throw WorkCancelled();
    }
}

} // namespace neuronlab
