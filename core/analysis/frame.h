// Everything on screen, as one immutable value, and the request that asks for it.
#pragma once

#include "core/analysis/boundary.h"
#include "core/analysis/cursor.h"
#include "core/analysis/focus.h"
#include "core/analysis/verdict.h"

#include <chrono>

namespace neuronlab {

/// What the views want to see. It changes no number in the run.
struct Look {
    Axes axes;
    std::optional<Probe> probe;
    int resolution = 0; ///< Of pictures, in samples each way. A hidden view asks for 0.

    bool operator==(const Look&) const = default;
};

struct Request {
    std::uint64_t ticket = 0;
    Experiment experiment;
    Cursor cursor;
    std::vector<Move> moves;              ///< Made from `cursor`, in order.
    std::int64_t playSteps = 0;           ///< Then this many steps more,
    std::chrono::microseconds playTime{}; ///< or as many as fit in this time.
    Look look;
};

/// One row's line in the table, and its mark in the plot.
struct RowResult {
    double sum = 0; ///< With the bias added, where a bias is shown.
    double output = 0;
    bool wrong = false;
    bool heldOut = false;
};

struct Frame {
    std::uint64_t ticket = 0;
    ExamplesPtr examples;
    std::uint64_t seed = 0;
    Notation notation = Notation::Threshold;

    State state;
    Phase phase = Phase::Whole;
    std::optional<StepTrace> next;  ///< The step about to happen, if the run can go on.
    std::optional<Verdict> verdict; ///< Otherwise, why it cannot.

    Focus focus;
    bool probing = false;
    std::vector<RowResult> rows;
    Score training; ///< Of the run's result: the pocket's, under the pocket rule.
    Score heldOut;
    std::vector<EpochRecord> ahead; ///< Epochs after this step that were seen before rewinding.

    Plane plane;
    Boundary boundary;
    std::optional<Boundary> boundaryAfter; ///< Where the next step moves it, if it does.
    std::optional<Boundary> pocketBoundary;

    Cursor cursor() const { return {state.step, phase}; }

    /// Whether the coming step has unfolded as far as `wanted`.
    bool shows(Phase wanted) const { return probing || phase >= wanted; }
};

using FramePtr = std::shared_ptr<const Frame>;

/// Moves the timeline as the request says, and describes where it arrived.
/// Gives nothing if `cancelled` returned true on the way.
FramePtr answer(const Request& request, Timeline& timeline,
                const Timeline::Interrupt& cancelled = {});

} // namespace neuronlab
