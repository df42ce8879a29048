// Everything that a person can change. Options and widgets both produce these.
#pragma once

#include "core/training/settings.h"

#include <variant>

namespace neuronlab {

/// A value in a type of its own, so that a variant can tell a rate from a goal.
template <class Value, class Tag>
struct Tagged {
    Value value{};

    bool operator==(const Tagged&) const = default;
};

using Rate = Tagged<double, struct RateTag>;
using Goal = Tagged<double, struct GoalTag>;
using Batch = Tagged<std::size_t, struct BatchTag>;
using EpochLimit = Tagged<std::int64_t, struct EpochLimitTag>;
using StepLimit = Tagged<std::int64_t, struct StepLimitTag>;
using HeldOut = Tagged<double, struct HeldOutTag>;
using Seed = Tagged<std::uint64_t, struct SeedTag>;         ///< Of the start and the row order.
using DataSeed = Tagged<std::uint64_t, struct DataSeedTag>; ///< Of the held-out rows.

/// Sets a run of the network's parameters, beginning with the one at `first`.
struct Parameters {
    std::size_t first = 0;
    std::vector<double> values;

    bool operator==(const Parameters&) const = default;
};

/// A bias is a way to show −threshold, and changes no result.
enum class Notation { Threshold, Bias };

/// Lands on a step, and training goes on from there.
using LiveEdit =
    std::variant<Parameters, Combine, Activation, Rule, Rate, Coding, Tie, Arithmetic, Update, Loss,
                 Batch, Gradient, Order, Thresholds, Stopping, Goal, EpochLimit, StepLimit>;

/// Changes what the run is made from, so the run begins again.
using SetupEdit = std::variant<DatasetPtr, Logic, Scale, HeldOut, Seed, DataSeed>;

using Edit = std::variant<LiveEdit, SetupEdit, Notation>;

/// A new activation puts the rule and the loss back to their defaults if they no longer suit it.
void applyEdit(const LiveEdit& edit, Network& network, Choices& choices);

} // namespace neuronlab
