#include "core/model/activation.h"
#include "core/model/elementary.h"

#include <gtest/gtest.h>

#include <cmath>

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

TEST(Activation, EachCutLiesOnItsCurve) {
    using enum Activation;
    for (const Activation activation : {Sigmoid, Tanh, Linear, Relu}) {
        for (const Coding outputs : {Coding::Binary, Coding::Bipolar}) {
            const Cut cut = cutOf(activation, outputs);
            EXPECT_NEAR(activate(activation, cut.net), cut.output, 1e-15);
        }
    }
}

} // namespace
} // namespace neuronlab
