#include "core/analysis/comparison/sweep_plan.h"

#include <bit>
#include <numeric>

namespace neuronlab {
namespace {

SweepPlan emptyPlan(const Setup& setup, Varied varied, std::size_t seeds) {
    const bool fixed = setup.choices.thresholds == Thresholds::Fixed;
    return {.setup = setup,
            .varied = varied,
            .seeds = seeds,
            .kept = fixed ? Kept::Thresholds : Kept::Nothing};
}

void reseed(Setup& setup, std::uint64_t seed, Kept kept) {
    setup.seed = seed;
    if (kept == Kept::Everything) {
        return;
    }
    Network drawn = randomNetwork(setup.network.inputs, setup.network.layers, seed);
    if (kept == Kept::Thresholds) {
        for (const NeuronId id : drawn.neurons()) {
            drawn.parameters[drawn.thresholdIndex(id)] = setup.network.neuron(id).threshold;
        }
    }
    setup.network = std::move(drawn);
}

/// The ends are the coarsest, and then the multiples of ever lower powers of two.
int coarsenessOf(std::size_t index, std::size_t count) {
    return std::countr_zero(index + 1 == count ? 0 : index);
}

} // namespace

SweepPlan rateSweep(const Setup& setup, std::span<const double> rates, std::size_t seeds) {
    SweepPlan plan = emptyPlan(setup, Varied::Rates, seeds);
    for (const double rate : rates) {
        plan.variants.push_back({.x = rate, .edits = {Rate{rate}}});
    }
    return plan;
}

SweepPlan momentumSweep(const Setup& setup, std::span<const double> rates,
                        std::span<const double> momenta, std::size_t seeds) {
    SweepPlan plan = emptyPlan(setup, Varied::RatesAndMomenta, seeds);
    plan.rows = momenta.size();
    for (const double momentum : momenta) {
        for (const double rate : rates) {
            plan.variants.push_back({rate, momentum, {Rate{rate}, Momentum{momentum}}});
        }
    }
    return plan;
}

SweepPlan hiddenSweep(const Setup& setup, std::span<const std::size_t> sizes, std::size_t seeds) {
    SweepPlan plan = emptyPlan(setup, Varied::HiddenSizes, seeds);
    const std::size_t depth = std::max<std::size_t>(1, setup.network.layers.size() - 1);
    for (const std::size_t size : sizes) {
        plan.variants.push_back({.x = static_cast<double>(size),
                                 .edits = {Hidden{std::vector<std::size_t>(depth, size)}}});
    }
    return plan;
}

std::vector<std::size_t> hiddenSizesUpTo(std::size_t largest) {
    std::vector<std::size_t> sizes;
    for (std::size_t size = 1; size <= std::min(largest, maxHiddenNeurons);
         size += std::max<std::size_t>(1, std::bit_floor(size) / 2)) {
        sizes.push_back(size);
    }
    return sizes;
}

Experiment experimentOf(const SweepPlan& plan, RunId id) {
    Experiment experiment = plan.underWay.value_or(Experiment{.setup = plan.setup});
    if (id.seed > 0) {
        reseed(experiment.setup, plan.setup.seed + id.seed, plan.kept);
    }
    for (const Edit& edit : plan.variants.at(id.variant).edits) {
        experiment = edited(std::move(experiment), plan.step, edit);
    }
    return experiment;
}

std::vector<RunId> coarseToFine(const SweepPlan& plan) {
    const std::size_t rows = std::max<std::size_t>(1, plan.rows);
    const std::size_t columns = std::max<std::size_t>(1, plan.variants.size() / rows);
    std::vector<std::size_t> variants(plan.variants.size());
    std::iota(variants.begin(), variants.end(), 0);
    std::ranges::sort(variants, {}, [&](std::size_t i) {
        const int coarseness =
            std::min(coarsenessOf(i % columns, columns), coarsenessOf(i / columns, rows));
        return std::pair(-coarseness, i);
    });
    std::vector<RunId> order;
    order.reserve(plan.runs());
    for (std::size_t seed = 0; seed < plan.seeds; ++seed) {
        for (const std::size_t variant : variants) {
            order.push_back({variant, seed});
        }
    }
    return order;
}

} // namespace neuronlab
