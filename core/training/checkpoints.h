// States of one run, evenly spaced and thinned to a budget. None holds a copy of the table.
#pragma once

#include "core/training/experiment.h"
#include "core/training/shared_history.h"

namespace neuronlab {

/// A state whose rows are kept as the edits that made them.
class PackedState {
public:
    explicit PackedState(State state);

    std::int64_t step() const { return rest_.step; }
    std::size_t bytes() const;
    State unpacked() const;

private:
    PackedRows rows_;
    State rest_;
};

/// Each is from before its step's edits. The first that is offered must be of step 0, and stays.
class Checkpoints {
public:
    Checkpoints(std::size_t mostKept, std::size_t mostBytes)
        : mostKept_(mostKept), mostBytes_(mostBytes) {}

    std::size_t size() const { return kept_.size(); }
    std::size_t mostKept() const { return mostKept_; }
    std::size_t mostBytes() const { return mostBytes_; }
    std::size_t bytes() const;

    /// Where the next one is due.
    std::int64_t nextStepAfter(std::int64_t step) const {
        return (step / interval_ + 1) * interval_;
    }

    /// Keeps it unless its step has one. Whenever there are too many, every other one goes.
    void offer(const State& state, const Experiment& experiment);
    void dropAfter(std::int64_t step);

    /// Of the latest that is not past `step`.
    std::int64_t stepBefore(std::int64_t step) const { return before(step).state.step(); }
    State stateBefore(std::int64_t step, const Experiment& experiment) const;

private:
    /// An epoch's order of rows, as it was at one step. Row edits lead from it to the later ones.
    struct KeptOrder {
        std::vector<std::uint32_t> rows;
        std::size_t allRows = 0; ///< With the held-out ones.
        std::int64_t step = 0;
        std::int64_t epoch = 0;

        std::vector<std::uint32_t> at(std::int64_t later, const Experiment& experiment) const;
    };

    struct Checkpoint {
        PackedState state; ///< Without its order and its history.
        std::shared_ptr<const KeptOrder> order;
        SharedHistory history;
    };

    const Checkpoint& before(std::int64_t step) const;
    std::shared_ptr<const KeptOrder> orderFor(const State& state,
                                              const Experiment& experiment) const;

    std::size_t mostKept_;
    std::size_t mostBytes_;
    std::int64_t interval_ = 8;
    std::vector<Checkpoint> kept_; ///< At multiples of `interval_`.
};

} // namespace neuronlab
