// Draws a sweep's results: a measure against the rate or the size, or a map of rate and momentum.
#pragma once

#include "core/analysis/comparison/sweep_summary.h"
#include "core/analysis/frames/race_frame.h"
#include "core/teaching/lab/look.h"

#include <QRectF>
#include <QString>

class QPainter;

namespace neuronlab {

struct SweepScene {
    SweepTopic topic;
    const SweepPlan& plan;
    std::span<const VariantSummary> summaries;
    const RaceFrame& race;
    QRectF area;
    std::optional<std::size_t> best;
    std::optional<std::size_t> pointed;
};

/// Gives the area in which each variant can be pointed at.
std::vector<QRectF> paintSweep(QPainter& painter, const SweepScene& scene);

/// One variant's numbers, a line each.
QString readoutOf(const SweepPlan& plan, const VariantSummary& summary);

} // namespace neuronlab
