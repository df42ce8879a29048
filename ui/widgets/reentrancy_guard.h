// Keeps a piece of work from starting inside itself.
#pragma once

#include <utility>

namespace neuronlab {

/// Showing a child settles any pending layout, which can resize the parent. If that arranged the
/// children again and hid the one being shown, Qt would leave it on screen for good.
class ReentrancyGuard {
public:
    /// Called from within `work`, it only has `work` done once more afterwards.
    template <class Work>
    void run(const Work& work) {
        wanted_ = true;
        if (!std::exchange(running_, true)) {
            while (std::exchange(wanted_, false)) {
                work();
            }
            running_ = false;
        }
    }

private:
    bool wanted_ = false;
    bool running_ = false;
};

} // namespace neuronlab
