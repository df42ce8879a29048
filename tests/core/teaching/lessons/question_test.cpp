// Practice: what counts as right, and which slip is named for a wrong answer.
#include "core/teaching/lessons/question.h"
#include "core/training/timeline.h"
#include "tests/support/experiments.h"

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The questions about the step that follows `step` steps of AND.
struct Asked {
    Asked(std::string_view settings, std::int64_t step)
        : timeline(experimentWith(gate(andGate), settings)) {
        timeline.seek(step);
        const State& state = timeline.state();
        const StepTrace trace = *timeline.nextStep();
        const Subject subject{state, *state.examples, timeline.experiment().notation};
        const ShownRow shownRow = focusOn(trace.rows.front(), state, *state.examples);
        sum = sumQuestion(subject, shownRow);
        output = outputQuestion(subject, shownRow);
        weights = weightsQuestion(subject, trace);
    }

    Timeline timeline;
    Question sum, output, weights;
};

Mark answer(const Question& question, const std::vector<double>& numbers) {
    return marked(question, numbers);
}

// Row (1, 0): the sum 0.4 ties, fires and is wrong. So w₁ = 0.3, w₂ = −0.2 and θ = 0.5.
constexpr std::string_view tie = "weights=0.4,-0.2 threshold=0.4 rate=0.1";

TEST(Practice, TakesTheAnswersOfAHandCalculation) {
    const Asked asked(tie, 2);
    EXPECT_TRUE(answer(asked.sum, {0.4}).isRight());
    EXPECT_TRUE(answer(asked.output, {1}).isRight());
    EXPECT_TRUE(answer(asked.weights, {0.3, -0.2, 0.5}).isRight());
    EXPECT_THAT(answer(asked.weights, {0.3, -0.2, 0.51}).blanks, ElementsAre(true, true, false));
}

TEST(Practice, NamesTheFourUsualSlips) {
    const Asked asked(tie, 2);
    EXPECT_THAT(answer(asked.weights, {0.5, -0.2, 0.3}).remark, HasSubstr("y − target"));
    EXPECT_THAT(answer(asked.weights, {-0.6, -0.2, 1.4}).remark, HasSubstr("left out the rate"));
    EXPECT_THAT(answer(asked.output, {0}).remark, HasSubstr("misread the tie"));
    EXPECT_THAT(answer(asked.weights, {0.3, -0.2, 0.3}).remark,
                HasSubstr("moved the threshold the wrong way"));
}

TEST(Practice, NamesLessUsualOnes) {
    const Asked asked(tie, 2);
    EXPECT_THAT(answer(asked.sum, {0}).remark, HasSubstr("put the threshold into the sum"));
    EXPECT_THAT(answer(asked.sum, {0.2}).remark, HasSubstr("left out the inputs"));
    EXPECT_THAT(answer(asked.weights, {0.3, -0.3, 0.5}).remark, HasSubstr("input of 0"));
    EXPECT_THAT(answer(asked.weights, {0.3, -0.2, 0.4}).remark, HasSubstr("θ learns too"));
    EXPECT_THAT(answer(asked.weights, {1.4, -0.2, -0.6}).remark,
                HasSubstr("reversed the sign, and left out"));
    EXPECT_THAT(answer(asked.weights, {7, 7, 7}).remark, HasSubstr("The rate is 0.1"));
}

TEST(Practice, DoesNotTakeZeroForTheLeakOfALeakyRelu) {
    // Row (1, 0): y = 0.01 × (0.87654321 − 1), which is too long to be asked for exactly.
    const Asked asked("activation=leaky-relu weights=0.87654321,1 threshold=1 rate=0", 2);
    EXPECT_TRUE(answer(asked.output, {-0.001235}).isRight());
    EXPECT_FALSE(answer(asked.output, {0}).isRight());
    EXPECT_THAT(answer(asked.output, {0}).remark, HasSubstr("multiplies any other by 0.01"));
}

TEST(Practice, FollowsTheTextbooksConventions) {
    const Asked asked(std::string(tie) + " notation=bias outputs=bipolar", 2);
    EXPECT_TRUE(answer(asked.sum, {0}).isRight());
    EXPECT_THAT(answer(asked.sum, {0.4}).remark, HasSubstr("left out the bias"));
    EXPECT_THAT(answer(asked.output, {0}).remark, HasSubstr("only −1 or 1"));
    EXPECT_TRUE(answer(asked.weights, {0.2, -0.2, -0.6}).isRight());
    EXPECT_THAT(answer(asked.weights, {0.3, -0.2, -0.5}).remark, HasSubstr("2 or −2"));
    EXPECT_THAT(answer(asked.weights, {0.2, -0.2, -0.2}).remark,
                HasSubstr("moved the bias the wrong"));

    const Asked strict(std::string(tie) + " tie=rest fixed-threshold", 2);
    EXPECT_THAT(answer(strict.output, {1}).remark, HasSubstr("a tie rests"));
    EXPECT_EQ(strict.weights.blanks.size(), 2U);
    EXPECT_THAT(answer(strict.weights, {0.3, -0.2}).remark, HasSubstr("nothing changes"));
}

TEST(Practice, TakesRoundedAnswersOnlyWhereTheNumbersAreLong) {
    // Row (0, 0): y = 1 ÷ (1 + e^0.4) = 0.4013, δ = −0.4013 × 0.2403, θ = 0.4 + 0.5 × 0.09642.
    const Asked asked("activation=sigmoid weights=0.4,-0.2 threshold=0.4 rate=0.5", 0);
    EXPECT_TRUE(answer(asked.output, {0.4}).isRight());
    EXPECT_THAT(answer(asked.output, {0.42}).remark, HasSubstr("Close"));
    EXPECT_THAT(answer(asked.output, {0.5}).remark, HasSubstr("left out the threshold"));
    EXPECT_TRUE(answer(asked.weights, {0.4, -0.2, 0.448}).isRight());
    EXPECT_FALSE(answer(asked.weights, {0.4, -0.2, 0.4}).isRight());
    EXPECT_THAT(answer(asked.weights, {0.4, -0.2, 0.6007}).remark,
                HasSubstr("left out the activation's slope"));
}

TEST(Practice, AsksForOnlyTheFirstWeightsOfMany) {
    const Timeline timeline(experimentWith(clouds(40, 12, 1)));
    EXPECT_THAT(parametersAsked(timeline.state()), ElementsAre(0, 1, 2, 12));
}

} // namespace
} // namespace neuronlab
