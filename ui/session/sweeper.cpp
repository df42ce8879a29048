#include "ui/session/sweeper.h"

namespace neuronlab {

Sweeper::Sweeper() {
    clock_.setInterval(120);
    connect(&clock_, &QTimer::timeout, this, &Sweeper::poll);
}

void Sweeper::start(SweepPlan plan) {
    sweep_.reset();
    plan_ = std::move(plan);
    progress_ = {};
    summaries_ = summariesOf(*plan_, {});
    clock_.start();
    emit advanced();
}

void Sweeper::cancel() {
    if (sweep_) {
        sweep_->cancel();
    } else if (isRunning()) {
        clock_.stop();
        emit advanced();
    }
}

void Sweeper::takeResultsOf(const Sweeper& other) {
    clock_.stop();
    sweep_.reset();
    plan_ = other.plan_;
    progress_ = other.progress_;
    summaries_ = other.summaries_;
}

void Sweeper::poll() {
    if (!sweep_) {
        clock_.stop(); // If there is no room for its thread, it is not tried again and again.
        sweep_.emplace(*plan_);
        clock_.start();
        return;
    }
    progress_ = sweep_->progress();
    summaries_ = summariesOf(*plan_, progress_.runs);
    if (progress_.ended) {
        clock_.stop();
        sweep_.reset();
    }
    emit advanced();
}

} // namespace neuronlab
