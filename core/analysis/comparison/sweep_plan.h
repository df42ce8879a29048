// Which runs a sweep is made of, and in what order they are worked through.
#pragma once

#include "core/training/experiment.h"

namespace neuronlab {

/// One setting to try, and its place in the picture.
struct Variant {
    double x = 0;            ///< The rate, or the number of neurons in each hidden layer.
    double y = 0;            ///< The momentum, in a grid.
    std::vector<Edit> edits; ///< Made at the plan's step, after the seed.

    bool operator==(const Variant&) const = default;
};

enum class Varied { Rates, RatesAndMomenta, HiddenSizes };

/// Which starting parameters the later seeds leave alone. Every seed shuffles the rows its own way.
enum class Kept { Nothing, Thresholds, Everything };

/// Every variant is run with every seed.
struct SweepPlan {
    Setup setup;
    Varied varied = Varied::Rates;
    std::vector<Variant> variants; ///< A grid is listed row by row.
    std::size_t rows = 1;          ///< Of a grid.
    std::size_t seeds = 1;         ///< Counting up from the setup's, which keeps the setup's start.
    Kept kept = Kept::Nothing;
    /// A run that is under way, to go on from `step` with one seed. `setup` is then as at that
    /// step.
    std::optional<Experiment> underWay;
    std::int64_t step = 0;

    std::size_t runs() const { return variants.size() * seeds; }

    bool operator==(const SweepPlan&) const = default;
};

/// Both count from 0.
struct RunId {
    std::size_t variant = 0;
    std::size_t seed = 0;

    auto operator<=>(const RunId&) const = default;
};

/// In these three the later seeds draw new starts, but for thresholds that are fixed.
SweepPlan rateSweep(const Setup& setup, std::span<const double> rates, std::size_t seeds = 1);

/// A row for each momentum.
SweepPlan momentumSweep(const Setup& setup, std::span<const double> rates,
                        std::span<const double> momenta, std::size_t seeds = 1);

/// Each size is given to all of the setup's hidden layers, or to a new one if it has none.
SweepPlan hiddenSweep(const Setup& setup, std::span<const std::size_t> sizes,
                      std::size_t seeds = 1);

/// 1, 2, 3, 4, 6, 8, 12, 16, … up to `largest`.
std::vector<std::size_t> hiddenSizesUpTo(std::size_t largest);

/// The run as an experiment of its own. Throws a Refusal if its edits ask for what cannot be.
Experiment experimentOf(const SweepPlan& plan, RunId id);

/// Every run: the first seed's ends, middle, quarters and so on, and then the next seed's.
std::vector<RunId> coarseToFine(const SweepPlan& plan);

} // namespace neuronlab
