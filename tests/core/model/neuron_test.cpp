#include "core/model/network.h"
#include "core/model/pencil.h"

#include <gtest/gtest.h>

#include <array>
#include <cmath>

namespace neuronlab {
namespace {

constexpr std::array ones{1.0, 1.0};
constexpr std::array tenths{0.1, 0.2}; // In doubles their sum is above 0.3.

TEST(Neuron, JoinsItsTermsInSixWays) {
    using enum Combine;
    constexpr std::array weights{2.0, -3.0};
    for (const auto& [combine, sum] :
         {std::pair{Sum, -1}, {Product, -6}, {Min, -3}, {Max, 2}, {And, 0}, {Or, 1}}) {
        EXPECT_EQ(respond({weights, 0, combine}, ones, {}).sum, sum);
    }
}

TEST(Neuron, ATieFollowsTheConvention) {
    const Neuron neuron{tenths, 0.3};
    EXPECT_TRUE(respond(neuron, ones, {Tie::Fire}).fires);
    EXPECT_FALSE(respond(neuron, ones, {Tie::Rest}).fires);
    EXPECT_FALSE(respond(neuron, ones, {Tie::Wrong}, true).fires);
    EXPECT_TRUE(respond(neuron, ones, {Tie::Wrong}, false).fires);
    EXPECT_EQ(respond(neuron, ones, {Tie::Rest, Coding::Bipolar}).output, -1);
}

TEST(Neuron, PlainDoublesMissTheTie) {
    const Response response =
        respond({tenths, 0.3}, ones, {Tie::Rest, Coding::Binary, Arithmetic::Float});
    EXPECT_FALSE(response.tie);
    EXPECT_TRUE(response.fires);
}

TEST(Neuron, AReluWhoseTermsCancelGivesExactlyZero) {
    EXPECT_EQ(respond({tenths, 0.3, Combine::Sum, Activation::Relu}, ones, {}).output, 0);
}

TEST(Neuron, ASumThatOverflowsIsNoTie) {
    constexpr std::array huge{-1e308, -1e308};
    EXPECT_FALSE(respond({huge, 0}, ones, {}).fires);
}

TEST(Pencil, RemovesNoiseAndKeepsDigits) {
    EXPECT_EQ(onPaper(0.3 - 0.1, 0.4), 0.2);
    EXPECT_EQ(onPaper(0.3 - 0.1 - 0.2, 0.6), 0);
    EXPECT_EQ(onPaper(1.0000000000001, 1), 1.0000000000001);
}

TEST(Network, KeepsEachThresholdAfterItsWeights) {
    const Network network{2, {{.size = 2}, {.size = 1}}, {1, 2, 3, 4, 5, 6, 7, 8, 9}};
    EXPECT_EQ(network.neuron({0, 1}).weights[0], 4);
    EXPECT_EQ(network.neuron({0, 1}).threshold, 6);
    EXPECT_EQ(network.neuron({1, 0}).threshold, 9);
    EXPECT_EQ(network.neurons().size(), 3U);
}

TEST(Network, ARandomNeuronStartsFromSmallTenths) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        for (const double parameter : randomNetwork(3, {{}}, seed).parameters) {
            EXPECT_EQ(parameter, std::round(parameter * 10) / 10);
            EXPECT_NEAR(std::abs(parameter), 0.3, 0.21);
        }
    }
}

} // namespace
} // namespace neuronlab
