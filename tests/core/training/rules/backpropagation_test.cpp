// Gradients against finite differences, and a step's trace against the formulas.
#include "tests/support/experiments.h"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

namespace neuronlab {
namespace {

/// The loss plus the penalties, by the plain forward pass, which shares no loop with the kernels.
double objective(const State& state, const Examples& examples) {
    const Settings& settings = state.settings;
    double total = 0;
    for (const std::uint32_t row : examples.training) {
        total += outcomeOf(state.network, settings, examples, row).loss;
    }
    total *= settings.shareOf(examples.training.size());
    for (const NeuronId id : state.network.neurons()) {
        for (const double w : state.network.neuron(id).weights) {
            total += settings.l1 * std::abs(w) + settings.l2 * w * w / 2;
        }
    }
    return total;
}

void expectTrueGradient(const DatasetPtr& data, const std::string& settings) {
    SCOPED_TRACE(settings);
    const Experiment experiment = experimentWith(data, settings + " test=0 batch=all rate=0.001");
    const Examples& examples = *experiment.setup.examples;
    Trainer trainer(experiment.setup);
    State moved = trainer.state();
    ASSERT_TRUE(trainer.canStep());
    trainer.step();
    std::vector<double> largest(moved.network.layers.size());
    for (const NeuronId id : moved.network.neurons()) {
        for (std::size_t input = 0; input <= moved.network.fanIn(id.layer); ++input) {
            constexpr double h = 1e-6;
            const std::size_t i = moved.network.weightIndex(id, input);
            const double w = moved.network.parameters[i];
            moved.network.parameters[i] = w + h;
            const double above = objective(moved, examples);
            moved.network.parameters[i] = w - h;
            const double slope = (above - objective(moved, examples)) / (2 * h);
            moved.network.parameters[i] = w;
            ASSERT_NEAR((w - trainer.state().network.parameters[i]) / 0.001, slope, 1e-6) << i;
            largest[id.layer] = std::max(largest[id.layer], std::abs(slope));
        }
    }
    EXPECT_GT(std::ranges::min(largest), 1e-4); // A gradient of zeros would prove nothing.
}

TEST(Backpropagation, MatchesFiniteDifferencesForEveryActivationLossAndPenalty) {
    std::vector<std::string> hidden =
        combinations({{"hidden=9,4"}, everyTrainable("hidden-activation")});
    hidden.emplace_back("hidden=none");
    const std::vector<std::string> penalties{"", "l1=0.03", "l2=0.2",
                                             "l1=0.01 l2=0.1 gradient=sum"};
    for (const std::string& settings : combinations({hidden, everyOutputAndLoss(), penalties})) {
        expectTrueGradient(classesInARing(37, 2), settings);
        expectTrueGradient(classesInARing(37, 3), settings);
    }
    for (const std::string& settings :
         combinations({hidden, everyTrainable("activation"), penalties})) {
        if (settings.find("softmax") == std::string::npos) { // It fits no numbers.
            expectTrueGradient(waves(37, 9), settings);
        }
    }
}

TEST(Optimizers, EachLowersTheLossInAWayOfItsOwn) {
    std::set<std::vector<double>> ends;
    for (const std::string& optimizer : everyOptimizer()) {
        const Experiment experiment = experimentWith(
            waves(40, 2), optimizer + " hidden=4 rate=0.002 momentum=0.5 epochs=20 stop=never");
        const State end = endOf(experiment);
        EXPECT_LT(end.history.records().back().training.loss,
                  end.history.records().front().training.loss)
            << optimizer;
        EXPECT_TRUE(ends.insert(end.network.parameters).second) << optimizer;
    }
}

StepTrace thirdStepOf(const Experiment& experiment) {
    Timeline timeline(experiment);
    timeline.seek(2);
    return timeline.nextStep().value();
}

TEST(Trace, HoldsTheChainRuleAndTheGradient) {
    const Experiment experiment = experimentWith(classesInARing(12, 3), "hidden=4,3 batch=3");
    const StepTrace trace = thirdStepOf(experiment);
    Network network = experiment.setup.network;
    network.parameters = trace.before;
    std::vector<double> gradient(trace.before.size());
    ASSERT_EQ(trace.rows.size(), 3U);
    for (const RowTrace& row : trace.rows) {
        const auto inputs = experiment.setup.examples->row(row.row);
        const Pass pass = forward(network, inputs, {});
        for (const NeuronId id : network.neurons()) {
            const NeuronTrace& neuron = row.layers[id.layer][id.index];
            EXPECT_EQ(neuron.response.sum, pass.layers[id.layer][id.index].sum);
            EXPECT_EQ(neuron.response.output, pass.outputs[id.layer][id.index]);
            double back = id.layer == 2 ? row.targets[id.index] - neuron.response.output : 0;
            for (std::size_t next = 0; id.layer < 2 && next < 3; ++next) {
                back += network.neuron({id.layer + 1, next}).weights[id.index] *
                        row.layers[id.layer + 1][next].signal;
            }
            EXPECT_EQ(neuron.back, back);
            EXPECT_EQ(neuron.slope,
                      id.layer == 2 ? 1 : slope(Activation::Tanh, neuron.response.output));
            EXPECT_EQ(neuron.signal, neuron.back * neuron.slope);
            for (std::size_t i = 0; i < network.fanIn(id.layer); ++i) {
                gradient[network.weightIndex(id, i)] -=
                    neuron.signal * (id.layer == 0 ? inputs[i] : pass.outputs[id.layer - 1][i]);
            }
            gradient[network.thresholdIndex(id)] += neuron.signal;
        }
        const auto rightClass = experiment.setup.examples->classOf(row.row);
        EXPECT_NEAR(row.outcome.loss, -std::log(pass.outputs[2][rightClass]), 1e-14);
    }
    EXPECT_EQ(trace.gradient, gradient);
}

TEST(Trace, MomentumAddsAShareOfTheLastChangeAndTheRateDecaysByEpoch) {
    const Experiment experiment =
        experimentWith(gate(xorGate), "hidden=3 batch=all rate=0.6 decay=1 momentum=0.5 l2=0.1");
    const StepTrace trace = thirdStepOf(experiment);
    EXPECT_EQ(trace.rate, 0.6 / 3);
    EXPECT_EQ(trace.penalties[0], 0.1 * trace.before[0]);
    EXPECT_EQ(trace.penalties[2], 0); // A threshold.
    for (std::size_t i = 0; i < trace.before.size(); ++i) {
        const double g = -trace.gradient[i] * trace.share - trace.penalties[i];
        EXPECT_NE(trace.optimizerBefore.first[i], 0);
        EXPECT_EQ(trace.optimizerAfter.first[i],
                  0.5 * trace.optimizerBefore.first[i] + trace.rate * g);
        EXPECT_EQ(trace.after[i], trace.before[i] + trace.optimizerAfter.first[i]);
    }
}

TEST(Trace, AdamFollowsThePublishedFormulas) {
    const StepTrace trace = thirdStepOf(experimentWith(gate(xorGate), "hidden=3 optimizer=adam"));
    for (std::size_t i = 0; i < trace.before.size(); ++i) {
        const double g = -trace.gradient[i];
        const double m = 0.9 * trace.optimizerBefore.first[i] + 0.1 * g;
        const double v = 0.999 * trace.optimizerBefore.second[i] + 0.001 * g * g;
        EXPECT_NEAR(trace.optimizerAfter.first[i], m, 1e-15);
        EXPECT_NEAR(trace.optimizerAfter.second[i], v, 1e-15);
        EXPECT_NEAR(trace.after[i] - trace.before[i],
                    0.01 * m / (1 - std::pow(0.9, 3)) /
                        (std::sqrt(v / (1 - std::pow(0.999, 3))) + 1e-8),
                    1e-12);
    }
}

TEST(Backpropagation, FixedThresholdsStayUnderEveryOptimizer) {
    for (const std::string& settings : combinations({{"hidden=3 fixed-threshold epochs=3"},
                                                     everyOptimizer(),
                                                     {"", "momentum=0.9", "l2=0.1"}})) {
        const Experiment experiment = experimentWith(gate(xorGate), settings);
        const Network end = endOf(experiment).network;
        for (const NeuronId id : end.neurons()) {
            EXPECT_EQ(end.neuron(id).threshold, experiment.setup.network.neuron(id).threshold);
            EXPECT_NE(end.neuron(id).weights[0], experiment.setup.network.neuron(id).weights[0]);
        }
    }
}

TEST(Backpropagation, WhatDecaysEndsAtZeroAndIsNeverSubnormal) {
    // The first input is always 0, so only the penalty moves its weights.
    const State end = endOf(experimentWith(datasetOf({{0, 1, 0}, {0, 2, 1}}),
                                           "hidden=2 rate=0.1 l2=1 momentum=0.5 stop=never"));
    EXPECT_EQ(end.network.parameters[0], 0);
    for (const auto& numbers : {end.network.parameters, end.optimizer.first}) {
        for (const double number : numbers) {
            EXPECT_NE(std::fpclassify(number), FP_SUBNORMAL);
        }
    }
}

TEST(Backpropagation, ADivergingRunKeepsAFiniteState) {
    for (const std::string& settings :
         combinations({{"hidden=4", "hidden=4,4,4,4,4,4,4,4"},
                       {"hidden-activation=linear"},
                       {"rate=1000", "rate=1e9", "rate=1e300"},
                       {"", "momentum=0.9", "optimizer=adam batch=all"}})) {
        const Experiment experiment = experimentWith(waves(40, 2), settings);
        const Examples& examples = *experiment.setup.examples;
        const State end = endOf(experiment);
        EXPECT_EQ(end.stop->reason, Reason::Diverged) << settings;
        EXPECT_TRUE(
            std::isfinite(scoreOf(end.network, end.settings, examples, examples.training).loss))
            << settings;
    }
}

} // namespace
} // namespace neuronlab
