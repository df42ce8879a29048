// A small network's step in the window: typing it in, following a weight, paging and practising.
#include "tests/support/mazur.h"
#include "tests/ui/lab.h"
#include "ui/style/theme.h"
#include "ui/views/arithmetic/arithmetic_sheet.h"
#include "ui/views/chain/chain_view.h"
#include "ui/views/network/network_view.h"
#include "ui/views/neuron/neuron_view.h"
#include "ui/widgets/blanks.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTest>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string chainIn(Lab& lab) {
    return lab.the<ChainView>().spoken(lab.frame()).toStdString();
}

void fill(Lab& lab, const QString& box, const QString& text) {
    lab.the<QPlainTextEdit>(box).setPlainText(text);
}

TEST(Exercises, MazursExampleTakesNineActions) {
    Lab lab;
    lab.choose("Data", "Type an exercise…"); // Two clicks.
    fill(lab, "Inputs", "0.05 0.1");
    fill(lab, "Targets", "0.01 0.99");
    fill(lab, "Weights of layer 1", ".15 .2; .25 .3");
    fill(lab, "Biases or thresholds of layer 1", ".35");
    fill(lab, "Weights of layer 2", "[[.4, .45], [.5, .55]]");
    fill(lab, "Biases or thresholds of layer 2", ".6");
    lab.click("Set it up");
    EXPECT_NEAR(lab.frame().training.loss, 0.298371109, 1e-9);
    EXPECT_NEAR(lab.frame().next->after[6], 0.35891648, 1e-8);
    lab.click("Undo");
    EXPECT_TRUE(lab.frame().examples->data->isTruthTable);
}

TEST(Exercises, ARefusedMatrixStaysInItsBox) {
    Lab lab(mazursExample());
    lab.pick({"Data", "Weights as"});
    fill(lab, "Weights of layer 1", "1 2; 3");
    lab.click("Set it up");
    EXPECT_THAT(lab.dialogText(), HasSubstr("line 2 has 1 number"));
    fill(lab, "Weights of layer 1", "1 2; 3 4");
    lab.click("Set it up");
    EXPECT_THAT(lab.parameters(),
                testing::ElementsAre(1, 2, -0.35, 3, 4, -0.35, 0.4, 0.45, -0.6, 0.5, 0.55, -0.6));
}

TEST(Chain, AClickFollowsAWeightAndPageDownBringsItsFactors) {
    Lab lab(mazursExample());
    lab.click("w(x₂→h₁)");
    EXPECT_EQ(lab.frame().chain->parameter, 1U);
    EXPECT_THAT(chainIn(lab), Not(HasSubstr("0.03635")));
    lab.press(Qt::Key_PageDown);
    EXPECT_THAT(chainIn(lab), testing::AllOf(HasSubstr("0.03635"), Not(HasSubstr("0.2413"))));
    lab.press(Qt::Key_PageDown, {}, 3);
    EXPECT_THAT(chainIn(lab), HasSubstr("0.0008771"));
    lab.choose("Written in", "∂E/∂w");
    EXPECT_THAT(chainIn(lab), HasSubstr("∂E/∂h₁"));
    lab.click("b(y₂)");
    EXPECT_EQ(lab.frame().chain->name, "b(y₂)");
    lab.click("Arithmetic");
    EXPECT_FALSE(lab.frame().chain);
}

TEST(Chain, ASmallNetworkHasRoomForEveryNumber) {
    for (const char* hidden : {"2", "4", "3,3"}) {
        Lab lab(experimentOf("xor", std::string("hidden=") + hidden), {1280, 720});
        lab.frame();
        const NetworkLayout& diagram = lab.the<NetworkView>().diagram();
        EXPECT_TRUE(diagram.hasCards) << hidden;
        for (const NetworkLayout::Wire& wire : diagram.wires) {
            EXPECT_FALSE(wire.weight.isEmpty()) << hidden;
        }
    }
}

TEST(Chain, TheClickerShowsAllOfALongUpdateWhenPresenting) {
    Lab lab(mazursExample());
    lab.press(Qt::Key_F5);
    lab.press(Qt::Key_PageDown);
    const QScrollBar& bar = *lab.the<ArithmeticSheet>().verticalScrollBar();
    int pages = 0;
    while (lab.frame().state.step == 0) {
        const Unfolding before = lab.frame().unfolding;
        const int unseen = bar.maximum() - bar.value();
        lab.press(Qt::Key_PageDown);
        const bool staysInPhase = lab.frame().unfolding == before;
        EXPECT_TRUE(staysInPhase || unseen < bar.singleStep()) << "Lines were skipped";
        pages += staysInPhase ? 1 : 0;
    }
    EXPECT_GT(pages, 0);
}

TEST(Chain, ANetworkIsPractisedLayerByLayer) {
    Lab lab(mazursExample());
    const auto enter = [&](std::initializer_list<const char*> numbers) {
        for (const char* number : numbers) {
            QTest::keyClicks(QApplication::focusWidget(), number);
            lab.press(Qt::Key_Return);
        }
    };
    lab.click("Practise");
    enter({"0.593", "0.597", "0.751", "0.773", "0.298", "-0.138", "0.0381", "-0.01337", "-0.015"});
    EXPECT_THAT(lab.the<QLabel>("remark").text().toStdString(), HasSubstr("left out the path"));
    EXPECT_TRUE(lab.frame().showsSignalsOf(1));
    EXPECT_FALSE(lab.frame().showsSignalsOf(0));
}

TEST(Chain, AClickOpensItWhilePresentingToo) {
    Lab lab(mazursExample());
    lab.press(Qt::Key_F5);
    lab.click("w(h₁→y₁)");
    lab.press(Qt::Key_PageDown);
    EXPECT_THAT(chainIn(lab), testing::AllOf(HasSubstr("0.7414"), Not(HasSubstr("0.1868"))));
}

TEST(Chain, TheSettingsFollowABooksSignOfDelta) {
    Lab lab("xor", "hidden=2");
    lab.click("Textbook conventions");
    lab.choose("Textbook", "Nielsen");
    EXPECT_EQ(lab.the<QComboBox>("The sign of δ").currentIndex(), 1);
    lab.choose("Textbook", "Mitchell");
    EXPECT_EQ(lab.the<QComboBox>("The sign of δ").currentIndex(), 0);
}

TEST(Chain, ANeuronIsOfferedOnceItsInputsAreKnown) {
    Lab lab(mazursExample());
    lab.click("Practise");
    lab.click("Neuron");
    EXPECT_EQ(lab.the<QComboBox>("Neuron shown").count(), 2);
    lab.click("Reveal");
    lab.choose("Neuron shown", "y₁");
    EXPECT_THAT(lab.the<NeuronView>().spoken(lab.frame()).toStdString(),
                testing::AllOf(HasSubstr("0.593"), Not(HasSubstr("0.751"))));
}

TEST(Chain, OpeningANeuronKeepsWhatIsTypedInPractice) {
    for (const bool presents : {false, true}) {
        Lab lab(mazursExample());
        lab.click("Practise");
        if (presents) {
            lab.press(Qt::Key_F5);
        }
        const auto blank = [&]() -> QLineEdit& {
            return *lab.the<Blanks>().findChild<QLineEdit*>();
        };
        blank().setText("0.59");
        for (const auto& opened : {std::optional(NeuronId{}), std::optional<NeuronId>()}) {
            lab.session.changeViewRequest([&](ViewRequest& request) { request.opened = opened; });
            lab.frame();
            EXPECT_TRUE(opened ? lab.the<NeuronView>().isVisible()
                               : lab.the<NetworkView>().isVisible());
            EXPECT_EQ(blank().text(), "0.59") << presents;
        }
    }
    setTheme(ColourScheme::Light, 1, {});
}

} // namespace
} // namespace neuronlab
