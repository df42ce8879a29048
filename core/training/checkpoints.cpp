#include "core/training/checkpoints.h"

#include "core/data/editing/renumbering.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace neuronlab {
namespace {

/// From step `first` on, and before step `end`.
std::span<const StampedEdit> editsBetween(const Experiment& experiment, std::int64_t first,
                                          std::int64_t end) {
    const auto from = [&](std::int64_t step) {
        return std::ranges::lower_bound(experiment.edits, step, {}, &StampedEdit::step);
    };
    return {from(first), from(end)};
}

} // namespace

PackedState::PackedState(State state) : rows_(state.examples), rest_(std::move(state)) {
    rest_.examples = nullptr;
}

std::size_t PackedState::bytes() const {
    const std::size_t numbers = rest_.network.parameters.size() * (rest_.pocket ? 2 : 1) +
                                rest_.optimizer.first.size() + rest_.optimizer.second.size() +
                                rest_.editEpochs.size();
    return sizeof(State) + numbers * sizeof(double) + rest_.order.size() * sizeof(std::uint32_t) +
           rest_.history.records().size() * sizeof(EpochRecord);
}

State PackedState::unpacked() const {
    State state = rest_;
    state.examples = rows_.unpacked();
    return state;
}

std::vector<std::uint32_t> Checkpoints::KeptOrder::at(std::int64_t later,
                                                      const Experiment& experiment) const {
    Renumbering numbers(allRows);
    for (const StampedEdit& stamped : editsBetween(experiment, step, later)) {
        if (const auto* edit = std::get_if<RowEdit>(&stamped.edit)) {
            numbers.follow(*edit);
        }
    }
    std::vector<std::uint32_t> places = rows;
    places.resize(rows.size() + (numbers.places() - allRows));
    const auto added = std::span(places).subspan(rows.size());
    std::iota(added.begin(), added.end(), static_cast<std::uint32_t>(allRows));
    return numbers.numbersOf(places);
}

/// The order has a number for each row, so the checkpoints of one epoch share it where they can.
std::shared_ptr<const Checkpoints::KeptOrder>
Checkpoints::orderFor(const State& state, const Experiment& experiment) const {
    if (state.order.empty()) {
        return nullptr;
    }
    const Checkpoint& previous = before(state.step);
    if (previous.order && previous.order->epoch == state.epoch) {
        const std::int64_t since = previous.state.step();
        const std::int64_t savedCheckpoint =
            experiment.savedCheckpoint ? experiment.savedCheckpoint->state.step : -1;
        const bool undisturbed = editsBetween(experiment, since, state.step).empty() &&
                                 (savedCheckpoint < since || savedCheckpoint >= state.step);
        if (undisturbed || previous.order->at(state.step, experiment) == state.order) {
            return previous.order;
        }
    }
    return std::make_shared<const KeptOrder>(
        KeptOrder{state.order, state.examples->data->rows(), state.step, state.epoch});
}

std::size_t Checkpoints::bytes() const {
    std::size_t bytes = 0;
    const KeptOrder* counted = nullptr;
    const SharedHistory none;
    const SharedHistory* earlier = &none;
    for (const auto& [state, order, history] : kept_) {
        bytes += state.bytes() + history.bytesBeyond(*std::exchange(earlier, &history));
        if (order && std::exchange(counted, order.get()) != order.get()) {
            bytes += order->rows.size() * sizeof(std::uint32_t);
        }
    }
    return bytes;
}

void Checkpoints::offer(const State& state, const Experiment& experiment) {
    const auto place = std::ranges::partition_point(
        kept_, [&](const Checkpoint& kept) { return kept.state.step() < state.step; });
    if (place != kept_.end() && place->state.step() == state.step) {
        return;
    }
    State rest = state;
    rest.order = std::vector<std::uint32_t>();
    SharedHistory history(std::exchange(rest.history, {}),
                          place == kept_.begin() ? SharedHistory() : std::prev(place)->history);
    kept_.insert(place,
                 {PackedState(std::move(rest)), orderFor(state, experiment), std::move(history)});
    while (kept_.size() > mostKept_ || (kept_.size() > 2 && bytes() > mostBytes_)) {
        interval_ *= 2;
        std::erase_if(kept_,
                      [&](const Checkpoint& kept) { return kept.state.step() % interval_ != 0; });
    }
}

void Checkpoints::dropAfter(std::int64_t step) {
    std::erase_if(kept_, [&](const Checkpoint& kept) { return kept.state.step() > step; });
}

const Checkpoints::Checkpoint& Checkpoints::before(std::int64_t step) const {
    return *std::prev(
        std::partition_point(kept_.begin() + 1, kept_.end(),
                             [&](const Checkpoint& kept) { return kept.state.step() <= step; }));
}

State Checkpoints::stateBefore(std::int64_t step, const Experiment& experiment) const {
    const Checkpoint& kept = before(step);
    State state = kept.state.unpacked();
    state.history = kept.history.whole();
    if (kept.order) {
        state.order = kept.order->at(state.step, experiment);
    }
    return state;
}

} // namespace neuronlab
