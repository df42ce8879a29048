// Long loops say how far they are, and end early if whoever runs their thread has lost interest.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <limits>

namespace neuronlab {

enum class Activity { Training, Scoring, EditingRows };

/// Thrown out of a loop whose work is no longer wanted.
class WorkCancelled : public std::exception {};

/// While it lives, the long loops of its thread report to it.
class ProgressWatch {
public:
    /// Is told the share that is done, from 0 to 1. Returning false cancels the work.
    using Listener = std::function<bool(Activity activity, double share)>;

    explicit ProgressWatch(Listener listener);
    ~ProgressWatch();
    ProgressWatch(const ProgressWatch&) = delete;
    ProgressWatch& operator=(const ProgressWatch&) = delete;

private:
    friend class LoopProgress;

    Listener listener_;
    ProgressWatch* outer_;
};

/// One loop's progress. Of loops within loops, the outermost names the activity.
class LoopProgress {
public:
    /// Whether a loop within this one is one whole piece of it, and so moves its share.
    enum class Inner { IsIncidental, IsOnePiece };

    /// `cost` is of one piece, in multiplications. Reports are a few million of those apart, so a
    /// short loop makes none.
    LoopProgress(Activity activity, std::uint64_t pieces, std::size_t cost,
                 Inner inner = Inner::IsIncidental);

    /// For a few pieces that each hold a loop of their own.
    LoopProgress(Activity activity, std::uint64_t pieces)
        : LoopProgress(activity, pieces, std::numeric_limits<std::size_t>::max(),
                       Inner::IsOnePiece) {}

    ~LoopProgress();
    LoopProgress(const LoopProgress&) = delete;
    LoopProgress& operator=(const LoopProgress&) = delete;

    /// Throws WorkCancelled if the thread's watch says so.
    void reach(std::uint64_t done) {
        done_ = done;
        if (done >= nextReport_) {
            report();
        }
    }

private:
    void report();

    Activity activity_;
    Inner inner_;
    std::uint64_t pieces_;
    std::size_t stride_;
    std::uint64_t nextReport_;
    std::uint64_t done_ = 0;
    LoopProgress* outer_;
};

} // namespace neuronlab
