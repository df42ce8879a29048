#include "core/analysis/explanation/explanation.h"
#include "core/base/number_text.h"
#include "tests/support/experiments.h"

#include <gtest/gtest.h>

#include <regex>

namespace neuronlab {
namespace {

Explanation nextStepOf(const Timeline& timeline) {
    const Experiment& experiment = timeline.experiment();
    return explainStep({timeline.state(), *experiment.setup.examples, experiment.notation},
                       timeline.nextStep().value());
}

/// The first step on the row (1, 1), which should fire.
Explanation firstStep(const std::string& settings) {
    return nextStepOf(Timeline(experimentWith(datasetOf({{1, 1, 1}, {0, 1, 0}}), settings)));
}

Explanation answerTo(const std::vector<double>& inputs, const std::string& settings) {
    const Experiment experiment = experimentWith(gate(andGate), settings);
    const Examples& examples = *experiment.setup.examples;
    const State state = Trainer(experiment.setup).state();
    return explainAnswer({state, examples, experiment.notation},
                         focusOn(Probe{inputs}, state, examples));
}

std::string line(const Explanation& explanation, std::size_t index) {
    return explanation.lines.at(index).text();
}

TEST(Explanation, WritesALeakyReluBelowItsThreshold) {
    // net = 0.5 − 1.5 − 1 = −2, so y = −0.02, and each change is 0.5 × 1.02 × 0.01 = 0.0051.
    EXPECT_EQ(firstStep("activation=leaky-relu weights=0.5,-1.5 threshold=1 rate=0.5").text(),
              R"(row 1
  Sum      0.5 × 1 + (−1.5) × 1 = −1
  Output   y = LeakyReLU(−1 − 1) = −0.02
  Error    target − y = 1 − (−0.02) = 1.02
  Slope    y is not above 0, so the slope = 0.01
  Update   w₁ ← 0.5 + 0.5 × 1.02 × 0.01 × 1 = 0.5051
           w₂ ← −1.5 + 0.5 × 1.02 × 0.01 × 1 = −1.4949
           θ ← 1 − 0.5 × 1.02 × 0.01 = 0.9949
)");
}

TEST(Explanation, WritesAPerceptronStepWithAThreshold) {
    EXPECT_EQ(firstStep("weights=0.3,-0.1 threshold=0.4").text(), R"(row 1
  Sum      0.3 × 1 + (−0.1) × 1 = 0.2
  Compare  0.2 < 0.4, so y = 0
  Error    target − y = 1 − 0 = 1
  Update   w₁ ← 0.3 + 0.1 × 1 × 1 = 0.4
           w₂ ← −0.1 + 0.1 × 1 × 1 = 0
           θ ← 0.4 − 0.1 × 1 = 0.3
)");
}

TEST(Explanation, WritesItWithABiasBipolarOutputsAndTheSign) {
    EXPECT_EQ(
        firstStep("weights=0.3,-0.1 bias=-0.4 notation=bias outputs=bipolar update=sign").text(),
        R"(row 1
  Sum      0.3 × 1 + (−0.1) × 1 + (−0.4) = −0.2
  Compare  −0.2 < 0, so y = −1
  Error    target − y = 1 − (−1) = 2
  Sign     sign of the error = 1
  Update   w₁ ← 0.3 + 0.1 × 1 × 1 = 0.4
           w₂ ← −0.1 + 0.1 × 1 × 1 = 0
           b ← −0.4 + 0.1 × 1 = −0.3
)");
}

TEST(Explanation, WritesATieUnderEachConvention) {
    const std::string tied = "weights=0.3,-0.1 threshold=0.2 ";
    EXPECT_EQ(line(firstStep(tied + "tie=fire"), 1), "0.2 ≥ 0.2, so y = 1");
    EXPECT_EQ(line(firstStep(tied + "tie=fire"), 3),
              "None: the answer is right, so nothing changes.");
    EXPECT_EQ(line(firstStep(tied + "tie=rest"), 1), "0.2 ≤ 0.2, so y = 0");
    EXPECT_EQ(line(firstStep(tied + "tie=wrong"), 1), "0.2 = 0.2, a tie: count it as y = 0");
    EXPECT_EQ(line(firstStep(tied + "arithmetic=float"), 1), "0.2 − 2.8×10⁻¹⁷ < 0.2, so y = 0");
}

TEST(Explanation, WritesHebbAndAFixedThreshold) {
    const Explanation step = firstStep("weights=0,0 threshold=1 fixed-threshold rule=hebb");
    EXPECT_EQ(line(step, 2), "y plays no part: target = 1");
    EXPECT_EQ(line(step, 5), "θ is fixed at 1");
}

TEST(Explanation, WritesADeltaRuleStep) {
    EXPECT_EQ(firstStep("weights=1,0.5 threshold=0.5 activation=sigmoid rate=0.5").text(), R"(row 1
  Sum      1 × 1 + 0.5 × 1 = 1.5
  Output   y = sigmoid(1.5 − 0.5) ≈ 0.7311
  Error    target − y = 1 − 0.7311 ≈ 0.2689
  Slope    y × (1 − y) = 0.7311 × (1 − 0.7311) ≈ 0.1966
  Update   w₁ ← 1 + 0.5 × 0.2689 × 0.1966 × 1 ≈ 1.026
           w₂ ← 0.5 + 0.5 × 0.2689 × 0.1966 × 1 ≈ 0.5264
           θ ← 0.5 − 0.5 × 0.2689 × 0.1966 ≈ 0.4736
)");
    EXPECT_EQ(line(firstStep("activation=sigmoid loss=cross-entropy"), 3),
              "cancels out of the cross-entropy's gradient");
}

TEST(Explanation, WritesABatch) {
    EXPECT_EQ(firstStep("weights=-0.2,0.1 batch=all").text(), R"(2 rows at once
  Signal   δ = target − y
  Row 1    −0.2 × 1 + 0.1 × 1 = −0.1,  y = 0,  target 1,  δ = 1
  Row 2    −0.2 × 0 + 0.1 × 1 = 0.1,  y = 1,  target 0,  δ = −1
  Update   w₁ ← −0.2 + 0.1 × (1 × 1 + (−1) × 0) ÷ 2 = −0.15
           w₂ ← 0.1 + 0.1 × (1 × 1 + (−1) × 1) ÷ 2 = 0.1
           θ ← 0 − 0.1 × (1 + (−1)) ÷ 2 = 0
)");
}

TEST(Explanation, WritesEachCombine) {
    const auto joined = [](const std::string& combine) {
        return line(answerTo({1, 2}, "weights=0.5,-1 combine=" + combine), 0);
    };
    EXPECT_EQ(joined("product"), "(0.5 × 1) × (−1 × 2) = −1");
    EXPECT_EQ(joined("min"), "min(0.5 × 1, −1 × 2) = −2");
    EXPECT_EQ(joined("max"), "max(0.5 × 1, −1 × 2) = 0.5");
    EXPECT_EQ(joined("and"), "[0.5 × 1 > 0] and [−1 × 2 > 0] = 0");
    EXPECT_EQ(joined("or bias=2 notation=bias"), "([0.5 × 1 > 0] or [−1 × 2 > 0]) + 2 = 3");
}

TEST(Explanation, ASmoothOutputIsGivenItsClass) {
    EXPECT_EQ(line(answerTo({1, 1}, "weights=0.1,0.4 activation=linear"), 2),
              "0.5 ≥ 0.5, so it fires");
    EXPECT_EQ(line(answerTo({1, 0}, "weights=-1e-5,0 activation=sigmoid"), 2),
              "0.499998 < 0.5, so it rests");
}

TEST(Explanation, ShowsTheDigitsThatADifferenceNeeds) {
    EXPECT_EQ(line(firstStep("weights=5,5 activation=sigmoid"), 2),
              "target − y = 1 − 0.9999546 ≈ 0.0000454");
}

TEST(Explanation, NeverCallsARoundedResultEqual) {
    EXPECT_EQ(line(firstStep("weights=20,20 activation=sigmoid"), 1), "y = sigmoid(40 − 0) ≈ 1");
    EXPECT_EQ(line(firstStep("weights=1,1 threshold=3 rate=1e-13"), 3),
              "w₁ ← 1 + 1×10⁻¹³ × 1 × 1 ≈ 1");
    EXPECT_EQ(line(firstStep("weights=0.1,0.2 threshold=1e20"), 0), "0.1 × 1 + 0.2 × 1 = 0.3");
}

/// A side of a comparison: a number, and perhaps the noise by which it is off.
std::pair<double, double> sideOf(std::string text) {
    for (const auto& [from, to] : {std::pair<std::string, std::string>{"×10", "e"},
                                   {"⁻", "-"},
                                   {"⁰", "0"},
                                   {"¹", "1"},
                                   {"²", "2"},
                                   {"³", "3"},
                                   {"⁴", "4"},
                                   {"⁵", "5"},
                                   {"⁶", "6"},
                                   {"⁷", "7"},
                                   {"⁸", "8"},
                                   {"⁹", "9"},
                                   {" − ", " -"},
                                   {" + ", " "}}) {
        for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from)) {
            text.replace(at, from.size(), to);
        }
    }
    const std::size_t gap = text.find(' ');
    return {parseNumber(text.substr(0, gap)).value(),
            gap == std::string::npos ? 0 : parseNumber(text.substr(gap + 1)).value()};
}

bool isTrueAsWritten(const std::string& comparison) {
    static const std::regex parts("(.*?) (≥|≤|<|>|=) (.*?),.*");
    std::smatch match;
    if (!std::regex_match(comparison, match, parts)) {
        return false;
    }
    const auto left = sideOf(match[1]);
    const auto right = sideOf(match[3]);
    const std::string relation = match[2];
    return left < right   ? relation == "<" || relation == "≤"
           : left > right ? relation == ">" || relation == "≥"
                          : relation != "<" && relation != ">";
}

TEST(Explanation, ShowsNoNoiseNoMinusZeroAndNoFalseComparison) {
    const std::regex unsightly("[1-9][0-9]*\\.?0{7,}[1-9]|9{13,}|−0(?![.0-9])|-|undefined");
    const DatasetPtr decimals =
        datasetOf({{0.1, 0.2, 0}, {0.3, -0.1, 1}, {0.7, 0, 0}, {-0.2, 1, 1}});
    int comparisons = 0;
    for (const std::string& settings : combinations(
             {{"weights=0,0", "weights=0.3,-0.1 threshold=0.2", "weights=3e-13,1e-13 rate=1e-13"},
              {"tie=fire", "tie=rest", "tie=wrong outputs=bipolar", "rule=hebb", "activation=relu",
               "activation=leaky-relu", "activation=linear batch=3"},
              {"", "notation=bias"},
              {"", "arithmetic=float"}})) {
        for (const DatasetPtr& data : {gate(andGate), decimals}) {
            for (Timeline timeline(experimentWith(data, settings + " epochs=5"));
                 timeline.canStep(); timeline.seek(timeline.state().step + 1)) {
                const Explanation step = nextStepOf(timeline);
                ASSERT_FALSE(std::regex_search(step.text(), unsightly)) << settings << step.text();
                if (step.lines[1].label() == "Compare") {
                    ASSERT_TRUE(isTrueAsWritten(line(step, 1))) << settings << step.text();
                    ++comparisons;
                }
            }
        }
    }
    EXPECT_GT(comparisons, 1000);
}

} // namespace
} // namespace neuronlab
