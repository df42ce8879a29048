#include "core/io/files/read_progress.h"

#include <algorithm>

namespace neuronlab {

ReadProgress ReadProgress::part(double from, double to) const {
    ReadProgress stage = *this;
    stage.start_ = start_ + length_ * from;
    stage.length_ = length_ * (to - from);
    return stage;
}

void ReadProgress::reach(std::uint64_t done, std::uint64_t all) const {
    if (watch_ == nullptr) {
        return;
    }
    if (watch_->stop.stop_requested()) {
        throw ReadCancelled();
    }
    const double fraction = done < all ? static_cast<double>(done) / static_cast<double>(all) : 1;
    const double share = std::min(start_ + length_ * fraction, 1.0);
    if (watch_->onProgress && share >= std::min(*reported_ + 0.01, 1.0) && *reported_ < 1) {
        *reported_ = share;
        watch_->onProgress(share);
    }
}

} // namespace neuronlab
