// Runs one sweep at a time in the background, and says when there is more to show.
#pragma once

#include "core/analysis/comparison/sweep_summary.h"

#include <QObject>
#include <QTimer>

namespace neuronlab {

class Sweeper : public QObject {
    Q_OBJECT

public:
    Sweeper();

    /// Begins after a short wait, so that a drag does not start one at every move.
    void start(SweepPlan plan);
    void cancel();

    /// Stops, and holds what the other has so far.
    void takeResultsOf(const Sweeper& other);

    const std::optional<SweepPlan>& plan() const { return plan_; }
    const SweepProgress& progress() const { return progress_; }
    const std::vector<VariantSummary>& summaries() const { return summaries_; }
    bool isRunning() const { return clock_.isActive(); }

signals:
    void advanced();

private:
    void poll();

    std::optional<SweepPlan> plan_;
    std::optional<BackgroundSweep> sweep_;
    SweepProgress progress_;
    std::vector<VariantSummary> summaries_;
    QTimer clock_;
};

} // namespace neuronlab
