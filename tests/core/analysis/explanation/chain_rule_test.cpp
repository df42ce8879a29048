// One weight followed to the loss, and the ways in which a step can be written.
#include "core/analysis/explanation/chain_rule.h"
#include "core/analysis/frames/frame_builder.h"
#include "tests/support/mazur.h"

#include <gmock/gmock.h>

#include <set>

namespace neuronlab {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

FramePtr following(const Experiment& experiment, std::size_t parameter, std::size_t presses = 0) {
    return FrameBuilder().answer({.experiment = experiment,
                                  .moves = std::vector(presses, Move::PhaseOn),
                                  .viewRequest = {.followed = parameter, .chains = 1}});
}

std::string stepOf(const Experiment& experiment) {
    const FramePtr frame = FrameBuilder().answer({.experiment = experiment});
    return explainStep(frame->subject(), *frame->next).text();
}

TEST(ChainRule, HasMazursFactors) {
    const Chain first = *following(mazursExample("manner=partials"), 0)->chain;
    EXPECT_THAT(first.factors, ElementsAre(Field(&ChainFactor::result, "≈ 0.03635"),
                                           Field(&ChainFactor::result, "≈ 0.2413"),
                                           Field(&ChainFactor::result, "= 0.05")));
    EXPECT_EQ(first.product.name, "∂E/∂w(x₁→h₁)");
    EXPECT_NEAR(first.product.value, 0.000438568, 1e-9);
    EXPECT_THAT(first.update, HasSubstr("≈ 0.14978"));
    EXPECT_NEAR(following(mazursExample(), 6)->chain->product.value, 0.082167041, 1e-9);
}

TEST(ChainRule, ItsFactorsMultiplyToTheSlopeThatANudgeFinds) {
    for (const std::string& settings : combinations({everyTrainable("hidden-activation"),
                                                     everyOutputAndLoss(),
                                                     {"notation=bias", "delta=uphill"}})) {
        const Experiment experiment =
            experimentWith(classesInARing(9, 3), "hidden=3,2 " + settings);
        for (std::size_t i = 0; i < experiment.setup.network.parameters.size(); i += 2) {
            const FramePtr frame = following(experiment, i);
            const Chain& chain = *frame->chain;
            const auto lossAt = [&](double nudge) {
                return lossWith(frame->subject(), *frame->shownRow.row, i, chain.value + nudge);
            };
            double product = 1;
            for (const ChainFactor& factor : chain.factors) {
                product *= factor.value;
            }
            ASSERT_NEAR(product, chain.product.value, 1e-12) << settings << ", " << chain.name;
            ASSERT_NEAR(product, (lossAt(1e-6) - lossAt(-1e-6)) / 2e-6, 1e-6)
                << settings << ", " << chain.name;
        }
    }
}

TEST(ChainRule, SaysWhyAWeightWithAnInputOfZeroHasNoSlope) {
    const Experiment experiment = experimentWith(gate(xorGate), "hidden=2 order=given");
    const FramePtr weight = following(experiment, 0);
    ASSERT_THAT(weight->shownRow.inputs, ElementsAre(0, 0));
    EXPECT_THAT(weight->chain->check, HasSubstr("A factor is 0 on this row"));
    EXPECT_THAT(following(mazursExample(), 0)->chain->check, HasSubstr("the loss moves by"));
}

TEST(ChainRule, EachPressBringsOneFactor) {
    for (std::size_t presses = 1; presses <= 5; ++presses) {
        const FramePtr frame = following(mazursExample(), 0, presses);
        for (std::size_t factor = 0; factor <= 3; ++factor) {
            EXPECT_EQ(frame->showsFactor(factor), factor + 2 <= presses) << presses;
        }
        EXPECT_FALSE(frame->shows(Phase::Update));
    }
    EXPECT_EQ(following(mazursExample(), 0, 6)->cursor(), (Cursor{0, {Phase::Update}}));
    EXPECT_EQ(following(mazursExample(), 0, 7)->cursor(), (Cursor{1, {Phase::Compare}}));
}

TEST(Writing, ChangesTheTextAndNoNumber) {
    EXPECT_THAT(stepOf(mazursExample()), HasSubstr("−0.1385"));
    EXPECT_THAT(stepOf(mazursExample("delta=uphill")), HasSubstr("≈ 0.1385"));
    EXPECT_THAT(stepOf(mazursExample("digits=9")), HasSubstr("0.593269992"));
    EXPECT_THAT(stepOf(mazursExample("manner=partials")), HasSubstr("∂E/∂h₁"));
    EXPECT_THAT(stepOf(mazursExample("manner=matrices")), HasSubstr("[0.15 0.2; 0.25 0.3]"));
    EXPECT_EQ(endOf(mazursExample("epochs=9 delta=uphill digits=2 manner=matrices")).network,
              endOf(mazursExample("epochs=9")).network);
}

TEST(Writing, EachWeightHasItsOwnNameInEveryBook) {
    for (const Textbook book : everyValue<Textbook>) {
        const FramePtr frame = FrameBuilder().answer(
            {.experiment = edited(experimentWith(gate(xorGate), "hidden=12,12"), 0, book)});
        std::set<std::string> names;
        for (std::size_t i = 0; i < frame->state.network.parameters.size(); ++i) {
            EXPECT_TRUE(names.insert(frame->nameOf(i)).second) << frame->nameOf(i);
        }
    }
    EXPECT_EQ(following(mazursExample("textbook=nielsen"), 1)->chain->name, "w¹₁₂");
    EXPECT_EQ(following(mazursExample("textbook=fausett"), 1)->chain->name, "w¹₂₁");
}

TEST(ChainRule, InMatricesEachFactorIsAnEntry) {
    const auto names = [](const std::string& settings, std::size_t parameter) {
        const Chain chain =
            *following(mazursExample("manner=matrices " + settings), parameter)->chain;
        std::vector<std::string> all;
        std::ranges::transform(chain.factors, std::back_inserter(all), &ChainFactor::name);
        all.push_back(chain.product.name);
        return all;
    };
    EXPECT_THAT(names("", 3), ElementsAre("−((W²)ᵀ δ²)₂", "f′(net¹)₂", "x₁", "(∂E/∂W¹)₂,₁"));
    EXPECT_EQ(names("delta=uphill", 3).front(), "((W²)ᵀ δ²)₂");
    EXPECT_THAT(names("", 7), ElementsAre("∂E/∂y₁", "f′(net²)₁", "h¹₂", "(∂E/∂W²)₁,₂"));
    EXPECT_EQ(names("", 8).back(), "(∂E/∂b²)₁");
}

} // namespace
} // namespace neuronlab
