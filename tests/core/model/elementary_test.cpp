#include "core/model/activation.h"
#include "core/model/elementary.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <vector>

namespace neuronlab {
namespace {

TEST(Elementary, ExponentialMatchesTheCLibrary) {
    for (int i = -70'000; i <= 70'000; i += 7) {
        const double x = i / 100.0;
        ASSERT_NEAR(exponential(x) / std::exp(x), 1, 1e-15) << x;
    }
    EXPECT_EQ(exponential(0), 1);
}

TEST(Elementary, ExponentialStaysNormalFarOut) {
    EXPECT_EQ(exponential(HUGE_VAL), exponential(700));
    EXPECT_TRUE(std::isnormal(exponential(-HUGE_VAL)));
    EXPECT_TRUE(std::isnan(exponential(std::nan(""))));
}

TEST(Elementary, LogarithmMatchesTheCLibrary) {
    for (int i = -3000; i <= 3000; ++i) {
        for (const double x : {std::pow(10, i / 10.0), 1 + i / 4000.0, 1 + i * 1e-12}) {
            ASSERT_NEAR(logarithm(x), std::log(x), 1e-15 * std::abs(std::log(x))) << x;
        }
    }
}

TEST(Activation, CurvesMatchTheCLibraryAtEveryScale) {
    for (int i = -200; i <= 28; ++i) {
        for (const double net : {std::pow(10, i / 10.0), -std::pow(10, i / 10.0)}) {
            ASSERT_NEAR(activate(Activation::Tanh, net) / std::tanh(net), 1, 1e-15) << net;
            const double reciprocal = 1 + std::exp(std::min(-net, flatNet));
            ASSERT_NEAR(activate(Activation::Sigmoid, net) * reciprocal, 1, 1e-14) << net;
        }
    }
}

/// A step jumps at its cut, and a softmax output depends on its whole layer.
std::vector<Activation> curves() {
    std::vector<Activation> all;
    std::ranges::copy_if(everyValue<Activation>, std::back_inserter(all), [](Activation one) {
        return hasSlope(one) && one != Activation::Softmax;
    });
    return all;
}

TEST(Activation, EachCutLiesOnItsCurve) {
    for (const Activation activation : curves()) {
        for (const Coding outputs : {Coding::Binary, Coding::Bipolar}) {
            const Cut cut = cutOf(activation, outputs);
            EXPECT_NEAR(activate(activation, cut.net), cut.output, 1e-15)
                << definitionOf(activation).name;
        }
    }
}

TEST(Activation, EachSlopeIsThatOfItsCurve) {
    for (const Activation activation : curves()) {
        for (const double net : {-3.0, -0.4, 0.2, 2.5}) {
            constexpr double h = 1e-6;
            const double rise = activate(activation, net + h) - activate(activation, net - h);
            EXPECT_NEAR(slope(activation, activate(activation, net)), rise / (2 * h), 1e-8)
                << definitionOf(activation).name << " at " << net;
        }
    }
}

TEST(Activation, EachRangeIsThatOfItsCurve) {
    for (const Activation activation : curves()) {
        const ActivationDefinition& definition = definitionOf(activation);
        SCOPED_TRACE(definition.name);
        const auto held = [](double y) { return std::clamp(y, -1e6, 1e6); };
        EXPECT_NEAR(held(activate(activation, -1e30)), held(definition.lowest), 1e-9);
        EXPECT_NEAR(held(activate(activation, 1e30)), held(definition.highest), 1e-9);
    }
}

TEST(Activation, EachHasItsWords) {
    for (const ActivationDefinition& definition : everyDefinition<Activation>) {
        EXPECT_FALSE(definition.label.empty() || definition.symbol.empty() ||
                     definition.numpy.empty())
            << definition.name;
    }
}

} // namespace
} // namespace neuronlab
