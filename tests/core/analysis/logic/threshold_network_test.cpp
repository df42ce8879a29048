#include "core/analysis/logic/threshold_network.h"
#include "core/base/random.h"
#include "core/data/generated/generators.h"
#include "core/data/selection.h"

#include <gmock/gmock.h>

#include <cmath>

namespace neuronlab {
namespace {

using namespace testing;

ExamplesPtr examplesOf(Table table, const Preparation& preparation = {}) {
    return prepare(select(std::make_shared<const Table>(std::move(table)), {}), preparation);
}

Table functionTable(std::size_t inputs, unsigned function) {
    std::string outputs;
    for (unsigned row = 0; row < 1U << inputs; ++row) {
        outputs += (function >> row & 1) != 0 ? '1' : '0';
    }
    return truthTable(outputs);
}

Table recoded(Table table, std::size_t column, double low, double high) {
    for (double& cell : table.columns[column].cells) {
        cell = cell == 0 ? low : high;
    }
    return table;
}

bool isBuiltRight(const Examples& examples, const Conventions& conventions) {
    const Network network = thresholdNetwork(examples, conventions);
    for (std::size_t row = 0; row < examples.data->rows(); ++row) {
        std::vector<double> hidden;
        for (std::size_t index = 0; index < network.layers[0].size; ++index) {
            const Response response =
                respond(network.neuron({0, index}), examples.row(row), conventions);
            if (std::abs(response.net) < 0.1) {
                return false;
            }
            hidden.push_back(response.output);
        }
        const Response output = respond(network.neuron({1, 0}), hidden, conventions);
        if (std::abs(output.net) < 0.5 || output.fires != (examples.data->targets[row] == 1)) {
            return false;
        }
    }
    return true;
}

bool isBuiltRightInEveryCoding(const Table& table) {
    for (const Preparation& preparation :
         {Preparation{}, Preparation{.logic = Logic::Bipolar},
          Preparation{.scale = Scale::Standard, .heldOut = 0.25}}) {
        const ExamplesPtr examples = examplesOf(table, preparation);
        for (const Tie tie : {Tie::Fire, Tie::Rest, Tie::Wrong}) {
            if (!isBuiltRight(*examples, {tie, Coding::Binary}) ||
                !isBuiltRight(*examples, {tie, Coding::Bipolar, Arithmetic::Float})) {
                return false;
            }
        }
    }
    return true;
}

TEST(ThresholdNetwork, ComputesEveryFunctionOfUpToThreeInputs) {
    for (std::size_t inputs = 1; inputs <= 3; ++inputs) {
        for (unsigned function = 0; function < 1U << (1U << inputs); ++function) {
            ASSERT_TRUE(isBuiltRightInEveryCoding(functionTable(inputs, function))) << function;
        }
    }
}

TEST(ThresholdNetwork, ComputesASampleOfFunctionsOfFourInputs) {
    Random random(1, Stream::Points);
    for (int draw = 0; draw < 500; ++draw) {
        const unsigned function = random.below(65'536);
        ASSERT_TRUE(isBuiltRightInEveryCoding(functionTable(4, function))) << function;
    }
}

TEST(ThresholdNetwork, TakesInputsInAnyUnits) {
    for (unsigned function = 0; function < 256; ++function) {
        Table table = recoded(functionTable(3, function), 0, 1999, 2024);
        table = recoded(recoded(table, 1, 3e-9, -4e-9), 2, 0.3, 0.9);
        ASSERT_TRUE(isBuiltRightInEveryCoding(table)) << function;
    }
}

TEST(ThresholdNetwork, HasTheTextbooksNumbersForXor) {
    const Table table = truthTable("0110");
    EXPECT_THAT(thresholdNetwork(*examplesOf(table), {}).parameters,
                ElementsAre(1, -1, 0.5, -1, 1, 0.5, 1, 1, 0.5));
    EXPECT_THAT(thresholdNetwork(*examplesOf(table, {.logic = Logic::Bipolar}),
                                 {.outputs = Coding::Bipolar})
                    .parameters,
                ElementsAre(1, -1, 1, -1, 1, 1, 1, 1, -1));
}

TEST(ThresholdNetwork, RefusesOtherData) {
    const Table threeClasses = truthTable("01201201");
    for (const Table& table : {sampledTable(Shape::Moons, {}), functionTable(5, 6), threeClasses}) {
        EXPECT_TRUE(whyNoThresholdNetwork(*examplesOf(table)));
        EXPECT_THROW(thresholdNetwork(*examplesOf(table), {}), Refusal);
    }
    const Table close = recoded(truthTable("0110"), 0, 1e16, 1e16 + 2);
    EXPECT_THROW(thresholdNetwork(*examplesOf(close), {}), Refusal);
    EXPECT_TRUE(isBuiltRight(*examplesOf(close, {.logic = Logic::Binary}), {}));
}

TEST(NeuronFormulas, NameTheNeuronsOfABuiltNetwork) {
    const auto formulasOf = [](const Table& table) {
        const ExamplesPtr examples = examplesOf(table);
        return neuronFormulas(thresholdNetwork(*examples, {}), *examples, {});
    };
    EXPECT_THAT(formulasOf(truthTable("0110")),
                ElementsAre("x₁ ∧ ¬x₂", "¬x₁ ∧ x₂", "(x₁ ∧ ¬x₂) ∨ (¬x₁ ∧ x₂)"));
    EXPECT_THAT(formulasOf(truthTable("0000")), ElementsAre("never", "never"));
    EXPECT_THAT(formulasOf(truthTable("1111")), ElementsAre("always", "always"));
    EXPECT_THAT(formulasOf(recoded(truthTable("0010"), 0, 1, 0)), Each("¬x₁ ∧ ¬x₂"));
}

TEST(NeuronFormulas, FollowAHandWiredNetworkThroughItsLayers) {
    const Network network{.inputs = 2,
                          .layers = {{.size = 2}, {.combine = Combine::And}, {}},
                          .parameters = {1, 1, 0.5, -1, -1, -1.5, 1, 1, 0.5, -1, -0.5}};
    EXPECT_THAT(
        neuronFormulas(network, *examplesOf(truthTable("0001")), {}),
        ElementsAre("x₁ ∨ x₂", "¬x₁ ∨ ¬x₂", "(x₁ ∧ ¬x₂) ∨ (¬x₁ ∧ x₂)", "(x₁ ∧ x₂) ∨ (¬x₁ ∧ ¬x₂)"));
}

TEST(NeuronFormulas, FollowTheTieRule) {
    const ExamplesPtr examples = examplesOf(truthTable("0011"));
    const Network network{.inputs = 2, .layers = {{}}, .parameters = {1, 1, 1}};
    EXPECT_THAT(neuronFormulas(network, *examples, {Tie::Fire}), ElementsAre("x₁ ∨ x₂"));
    EXPECT_THAT(neuronFormulas(network, *examples, {Tie::Rest}), ElementsAre("x₁ ∧ x₂"));
    EXPECT_THAT(neuronFormulas(network, *examples, {Tie::Wrong}), ElementsAre("x₂"));
}

TEST(NeuronFormulas, AreOnlyForStepNeuronsOnTruthTables) {
    const Network smooth = randomNetwork(2, {{.activation = Activation::Tanh}}, 1);
    EXPECT_THAT(neuronFormulas(smooth, *examplesOf(truthTable("0110")), {}), IsEmpty());
    const ExamplesPtr moons = examplesOf(sampledTable(Shape::Moons, {}));
    EXPECT_THAT(neuronFormulas(randomNetwork(2, {{}}, 1), *moons, {}), IsEmpty());
}

} // namespace
} // namespace neuronlab
