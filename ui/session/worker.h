// The background thread that trains. It owns nothing but a cache of checkpoints.
#pragma once

#include "core/analysis/frame.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace neuronlab {

class Worker {
public:
    /// Called on the worker's thread. It must not wait for another thread.
    using Deliver = std::function<void(FramePtr)>;

    explicit Worker(Deliver deliver);

    /// The newest request wins: it replaces one that waits, and cancels one that is in flight.
    void submit(Request request);

private:
    void serve(const std::stop_token& stop);

    Deliver deliver_;
    std::mutex mutex_;
    std::condition_variable_any arrived_;
    std::optional<Request> waiting_;
    std::atomic<std::uint64_t> newestTicket_ = 0;
    std::jthread thread_; // Last, so that it is stopped and joined before the rest is destroyed.
};

} // namespace neuronlab
