// A background thread for one piece of work at a time, of which only the newest is wanted.
#pragma once

#include "core/base/loop_progress.h"

#include <QObject>

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace neuronlab {

class Worker : public QObject {
    Q_OBJECT

public:
    /// Has something done on the GUI thread, unless the work is cancelled before its turn.
    using Deliver = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const std::stop_token& cancelled, const Deliver& deliver)>;

    ~Worker() override;

    /// It replaces work that waits, and cancels work that is in flight.
    void submit(Work work);
    void cancel();

    /// As the long loops of the work in flight last reported.
    Activity activity() const { return activity_; }
    double share() const { return share_; }

signals:
    /// The newest work has ended for that reason.
    void ranOutOfMemory();

private:
    void serve(const std::stop_token& closing);
    void perform(Work work, const std::stop_token& cancelled);

    std::mutex mutex_;
    std::condition_variable_any arrived_;
    Work waiting_;
    std::stop_source newest_;
    std::atomic<Activity> activity_ = Activity::Scoring;
    std::atomic<double> share_ = 0;
    std::jthread thread_; // Last, so that it is stopped and joined before the rest is destroyed.
};

} // namespace neuronlab
