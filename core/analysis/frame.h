// Everything on screen, as one immutable value, and the request that asks for it.
#pragma once

#include "core/analysis/boundary.h"
#include "core/analysis/cursor.h"
#include "core/analysis/focus.h"
#include "core/analysis/hidden_space.h"
#include "core/analysis/portraits.h"
#include "core/analysis/row_results.h"
#include "core/analysis/verdict.h"

#include <chrono>

namespace neuronlab {

/// What the views want to see. It changes no number in the run.
struct Look {
    Axes axes;
    std::optional<Probe> probe;
    std::optional<NeuronId> opened; ///< The neuron of a network that is shown on its own.
    bool inMotion = false;          ///< Pictures may then be coarse.

    // A hidden view asks for nothing.
    int resolution = 0;                     ///< Of the boundary, in samples each way.
    int portraits = 0;                      ///< How many views show them.
    std::optional<std::size_t> hiddenSpace; ///< Of this layer, or of the last that is hidden.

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

struct Frame {
    std::uint64_t ticket = 0;
    ExamplesPtr examples;
    std::uint64_t seed = 0;
    Notation notation = Notation::Threshold;

    State state;
    Phase phase = Phase::Whole;
    std::optional<StepTrace> next;  ///< The step about to happen, if the run can go on.
    std::optional<Verdict> verdict; ///< Otherwise, why it cannot.

    std::optional<NeuronId> opened;
    std::size_t output = 0; ///< Of several numbers to fit, the one that is plotted and listed.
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
    std::optional<Portraits> portraits;
    std::optional<HiddenSpace> hiddenSpace;
    std::vector<std::string> formulas; ///< For each neuron of a threshold network on a truth table.

    Cursor cursor() const { return {state.step, phase}; }

    /// Whether the coming step has unfolded as far as `wanted`.
    bool shows(Phase wanted) const { return probing || phase >= wanted; }
};

/// Whether this is a neuron that can be opened: one of several.
inline bool holds(const Network& network, NeuronId id) {
    return !network.isOneNeuron() && id.layer < network.layers.size() &&
           id.index < network.layers[id.layer].size;
}

using FramePtr = std::shared_ptr<const Frame>;

/// Moves the timeline as the request says, and describes where it arrived.
/// Gives nothing if `cancelled` returned true on the way.
FramePtr answer(const Request& request, Timeline& timeline,
                const Timeline::Interrupt& cancelled = {});

} // namespace neuronlab
