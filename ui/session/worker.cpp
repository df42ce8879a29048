#include "ui/session/worker.h"

#include "core/analysis/answerer.h"

#include <utility>

namespace neuronlab {

Worker::Worker(Deliver deliver)
    : deliver_(std::move(deliver)), thread_([this](const std::stop_token& stop) { serve(stop); }) {}

void Worker::submit(Request request) {
    {
        const std::scoped_lock lock(mutex_);
        newestTicket_ = request.ticket;
        waiting_ = std::move(request);
    }
    arrived_.notify_one();
}

void Worker::serve(const std::stop_token& stop) {
    Answerer answerer;
    while (true) {
        std::unique_lock lock(mutex_);
        if (!arrived_.wait(lock, stop, [this] { return waiting_.has_value(); })) {
            return;
        }
        const Request request = *std::exchange(waiting_, std::nullopt);
        lock.unlock();

        const auto cancelled = [&] {
            return stop.stop_requested() || newestTicket_ != request.ticket;
        };
        if (FramePtr frame = answerer.answer(request, cancelled)) {
            deliver_(std::move(frame));
            answerer.prepare(cancelled);
        }
    }
}

} // namespace neuronlab
