#include "ui/session/worker.h"

#include "core/base/thread.h"

#include <chrono>
#include <utility>

namespace neuronlab {

Worker::~Worker() {
    cancel();
}

void Worker::submit(Work work) {
    if (!thread_.joinable()) {
        thread_ = startThread([this](const std::stop_token& closing) { serve(closing); });
    }
    std::stop_source source;
    {
        const std::scoped_lock lock(mutex_);
        std::exchange(newest_, source).request_stop();
        waiting_ = std::move(work);
    }
    arrived_.notify_one();
}

void Worker::cancel() {
    const std::scoped_lock lock(mutex_);
    newest_.request_stop();
    waiting_ = {};
}

void Worker::serve(const std::stop_token& closing) {
    while (true) {
        std::unique_lock lock(mutex_);
        if (!arrived_.wait(lock, closing, [this] { return waiting_ != nullptr; })) {
            return;
        }
        Work work = std::exchange(waiting_, {});
        const std::stop_token cancelled = newest_.get_token();
        lock.unlock();
        perform(std::move(work), cancelled);
    }
}

void Worker::perform(Work work, const std::stop_token& cancelled) {
    const auto deliver = [&](std::function<void()> then) {
        QMetaObject::invokeMethod(
            this,
            [cancelled, then = std::move(then)] {
                if (!cancelled.stop_requested()) {
                    then();
                }
            },
            Qt::QueuedConnection);
    };
    try {
        share_ = 0;
        const ProgressWatch watch([&](Activity activity, double share) {
            activity_ = activity;
            share_ = share;
            return !cancelled.stop_requested();
        });
        work(cancelled, deliver);
        return;
    } catch (const WorkCancelled&) {
        return;
    } catch (const std::bad_alloc&) {
        work = {};
    }
    // Even saying so takes a little memory, which another thread may hold for a moment.
    while (!cancelled.stop_requested()) {
        try {
            deliver([this] { emit ranOutOfMemory(); });
            return;
        } catch (const std::bad_alloc&) {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        }
    }
}

} // namespace neuronlab
