// Practice on a network: Mazur's numbers are taken, and each usual slip is named.
#include "core/analysis/frames/frame_builder.h"
#include "core/teaching/lessons/step_questions.h"
#include "tests/support/mazur.h"

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::HasSubstr;

std::vector<StepQuestion> questionsOn(const Experiment& experiment) {
    const FramePtr frame = FrameBuilder().answer({.experiment = experiment});
    return stepQuestions(frame->subject(), frame->shownRow, &*frame->next);
}

Mark answer(const StepQuestion& asked, const std::vector<double>& numbers) {
    return marked(asked.question, numbers);
}

TEST(NetworkPractice, TakesThreeDigitsOfEachNumberInTurn) {
    const std::vector<StepQuestion> asked = questionsOn(mazursExample());
    const std::vector<std::vector<double>> byHand{
        {0.593, 0.597},   {0.751, 0.773},       {0.298},
        {-0.138, 0.0381}, {-0.00877, -0.00995}, {-0.0411, -0.000219, -0.0692}};
    ASSERT_EQ(asked.size(), byHand.size());
    for (std::size_t i = 0; i < asked.size(); ++i) {
        EXPECT_TRUE(answer(asked[i], byHand[i]).isRight()) << i;
        EXPECT_FALSE(answer(asked[i], std::vector<double>(byHand[i].size())).isRight()) << i;
        EXPECT_EQ(asked[i].reveals, unfoldingsOf(mazursExample().setup.network)[i + 1]);
    }
    EXPECT_TRUE(answer(questionsOn(mazursExample("delta=uphill"))[3], {0.138, -0.0381}).isRight());
}

TEST(NetworkPractice, NamesTheUsualSlips) {
    const std::vector<StepQuestion> asked = questionsOn(mazursExample());
    EXPECT_THAT(answer(asked[0], {0.3775, 0.3925}).remark, HasSubstr("left out the activation"));
    EXPECT_THAT(answer(asked[2], {0.597}).remark, HasSubstr("left out the ½"));
    EXPECT_THAT(answer(asked[3], {-0.7414, 0.2171}).remark, HasSubstr("left out the slope"));
    EXPECT_THAT(answer(asked[3], {0.1385, -0.0381}).remark, HasSubstr("reversed the sign"));
    EXPECT_THAT(answer(asked[4], {-0.01337, -0.015}).remark,
                HasSubstr("left out the path through y₂"));
    EXPECT_THAT(answer(asked[4], {-0.00729, -0.00847}).remark, HasSubstr("after their update"));
    EXPECT_THAT(answer(asked[5], {-0.0822, -0.000439, -0.1385}).remark,
                HasSubstr("left out the rate"));
}

TEST(NetworkPractice, ADeltaRuleNeuronIsAskedForItsDelta) {
    // y = sigmoid(0.4) = 0.5987, and δ = 0.4013 × 0.2403.
    const std::vector<StepQuestion> asked = questionsOn(
        experimentWith(datasetOf({{2, 1}}, Task::Regress),
                       "activation=sigmoid weights=0.5 bias=-0.6 rate=0.5 notation=bias"));
    ASSERT_EQ(asked.size(), 4U);
    EXPECT_TRUE(answer(asked[2], {0.0964}).isRight());
    EXPECT_THAT(answer(asked[2], {0.401}).remark, HasSubstr("left out the slope"));
    EXPECT_TRUE(answer(asked[3], {0.596, -0.552}).isRight());
}

} // namespace
} // namespace neuronlab
