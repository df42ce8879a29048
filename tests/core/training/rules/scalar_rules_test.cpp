// The rules that a student reads give the very bits that training does.
#include "core/training/rules/backpropagation.h"
#include "core/training/rules/descent.h"
#include "core/training/rules/perceptron_rule.h"
#include "tests/support/experiments.h"
#include "tests/support/instruction_sets.h"

#include <algorithm>
#include <bit>

namespace neuronlab {
namespace {

/// Unlike the numbers themselves, these tell 0 from −0.
std::vector<std::uint64_t> bitsOf(const std::vector<double>& numbers) {
    std::vector<std::uint64_t> bits(numbers.size());
    std::ranges::transform(numbers, bits.begin(),
                           [](double number) { return std::bit_cast<std::uint64_t>(number); });
    return bits;
}

void expectKernelsMatchScalars(const DatasetPtr& data, const std::string& settings) {
    SCOPED_TRACE(settings);
    const Experiment experiment = experimentWith(data, settings + " test=0");
    const Examples& examples = *experiment.setup.examples;
    const State start = Trainer(experiment.setup).state();
    const auto rows = std::span(examples.training).first(start.settings.batch);

    std::vector<double> gradient(start.network.parameters.size());
    for (const std::uint32_t row : rows) {
        RowTrace trace = traceForward(start.network, start.settings, examples, row);
        backpropagate(start.network, start.settings.loss, trace);
        addGradient(trace, examples.row(row), gradient);
    }
    if (!definitionOf(start.network.layers.back().activation).canDie) {
        ASSERT_NE(gradient, std::vector<double>(gradient.size())); // Zeros would prove nothing.
    }
    std::vector<double> next = start.network.parameters;
    for (std::size_t i = 0; i < next.size(); ++i) {
        next[i] -= start.settings.rate * (gradient[i] * start.settings.shareOf(rows.size()));
    }

    withEachInstructionSet([&] {
        State state = start;
        Descent descent;
        descent.run(state, examples, rows, nullptr);
        EXPECT_EQ(bitsOf(descent.gradient()), bitsOf(gradient));
        EXPECT_EQ(bitsOf(state.network.parameters), bitsOf(next));
    });
}

TEST(ScalarRules, BackpropagationHasTheBitsOfTheKernels) {
    // Layers and batches that fall short of a vector or a block of rows, fill it and pass it.
    std::vector<std::string> hidden =
        combinations({{"hidden=8,3", "hidden=17,9"}, everyTrainable("hidden-activation")});
    hidden.emplace_back("hidden=none");
    const std::vector<std::string> batches{"batch=1", "batch=7", "batch=32", "batch=all"};
    for (const DatasetPtr& data : {classesInARing(45, 2), classesInARing(45, 10)}) {
        for (const std::string& settings : combinations({hidden, everyOutputAndLoss(), batches})) {
            expectKernelsMatchScalars(data, settings);
        }
    }
    for (const DatasetPtr& data : {waves(45, 1), waves(45, 9)}) {
        for (const std::string& settings :
             combinations({hidden, {"arithmetic=pencil", "arithmetic=float"}, batches})) {
            expectKernelsMatchScalars(data, settings);
        }
    }
}

TEST(ScalarRules, ATraceHasTheGradientAndPenaltiesThatMadeItsStep) {
    for (const std::string& settings :
         combinations({{"hidden=5 l1=0.01 l2=0.1"}, {"batch=1", "batch=8", "batch=9"}})) {
        Trainer trainer(experimentWith(classesInARing(45, 3), settings).setup);
        StepTrace trace;
        trainer.step(&trace);
        std::vector<double> next = trace.before;
        for (std::size_t i = 0; i < next.size(); ++i) {
            next[i] -= trace.rate * (trace.gradient[i] * trace.share + trace.penalties[i]);
        }
        EXPECT_NE(next, trace.before);
        EXPECT_EQ(bitsOf(next), bitsOf(trace.after)) << settings;
    }
}

TEST(ScalarRules, ThePerceptronRuleHasTheBitsOfTraining) {
    const Experiment experiment =
        experimentWith(clouds(40, 3, 1), "arithmetic=float order=given test=0 epochs=1");
    const Examples& examples = *experiment.setup.examples;
    Network network = experiment.setup.network;
    for (const std::uint32_t row : examples.training) {
        const auto x = examples.row(row);
        const double y = respond(network.neuron(), x, {}).output;
        std::vector<double> corrections(network.parameters.size());
        addCorrections(corrections, perceptronSignal(examples.targets[row], y, Update::Difference),
                       x);
        for (std::size_t i = 0; i < corrections.size(); ++i) {
            network.parameters[i] += weightChange(0.1, corrections[i], 1);
        }
    }
    EXPECT_NE(network, experiment.setup.network);
    EXPECT_EQ(bitsOf(network.parameters), bitsOf(endOf(experiment).network.parameters));
}

} // namespace
} // namespace neuronlab
