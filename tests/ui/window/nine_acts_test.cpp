// The lecture in the README, from the first screen.
#include "core/analysis/separability/data_facts.h"
#include "core/io/exports/exports.h"
#include "core/io/files/file_bytes.h"
#include "tests/ui/window/acts.h"
#include "ui/views/boundary/boundary_view.h"
#include "ui/views/proof_view.h"

#include <QClipboard>
#include <QTest>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::HasSubstr;

class NineActs : public Acts {
protected:
    void raceThreeRates() {
        click("Compare");
        click("Rates");
        lab.press(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&lab.the("Rates"), "0.01 0.1 1\r");
        click("Restart");
        play();
    }

    void openTheClass() {
        writeTextFile(folder.filePath("class.csv"),
                      "hours;sleep;passed\r\n1,5;6;no\r\n2;5;no\r\n6,5;7;yes\r\n8;6;yes\r\n");
        click("Open");
        nameFile(folder.filePath("class.csv"));
        play();
    }

    void saveTheWorksheets() {
        waitUntil([this] { return lab.shows("Exercises"); });
        ++actions;
        QTest::keyClick(lab.the("Exercises").window(), Qt::Key_Return);
        nameFile(folder.path());
        waitUntil([this] { return lab.shows("Close"); });
        EXPECT_THAT(QDir(folder.path()).entryList({"*.pdf"}),
                    testing::ElementsAre("answer-key.pdf", "worksheets.pdf"));
    }
};

TEST_F(NineActs, BuildAndByHand) {
    type("weight1", "1");
    type("weight2", "1");
    type("threshold", "1.5");
    EXPECT_EQ(score(), "4 of 4 right");
}

TEST_F(NineActs, StepThroughTheRuleWithItsArithmetic) {
    click("Start from zero");
    EXPECT_THAT(lab.arithmetic().toStdString(), HasSubstr("θ ← 0 − 0.1 × (−1) = 0.1"));
    click("Step");
    click("Next mistake");
    EXPECT_THAT(lab.arithmetic().toStdString(), HasSubstr("w₁ ← 0 + 0.1 × 1 × 1 = 0.1"));
}

TEST_F(NineActs, ShowXorFailingAndWhy) {
    choose("Data", "XOR gate");
    play();
    EXPECT_THAT(message(), HasSubstr("no straight line"));
    click("Separable?");
    EXPECT_TRUE(lab.the<ProofView>().isVisible());
    EXPECT_EQ(lab.frame().facts->training.separable, Answer::No);
}

TEST_F(NineActs, MendItWithAHiddenLayer) {
    choose("Data", "XOR gate");
    click("Add a hidden layer");
    play();
    click("Hidden space");
    EXPECT_EQ(score(), "4 of 4 right");
    EXPECT_TRUE(lab.frame().hiddenSpace);
}

TEST_F(NineActs, RaceThreeRates) {
    raceThreeRates();
    const std::vector<Lane>& lanes = lab.frame().race->lanes;
    ASSERT_EQ(lanes.size(), 3U);
    EXPECT_GT(lanes[0].state.epoch, lanes[1].state.epoch);
    EXPECT_EQ(lanes[2].training.wrong, 0);
}

TEST_F(NineActs, OpenAClasssCsv) {
    openTheClass();
    EXPECT_THAT(lab.frame().examples->data->classes, testing::ElementsAre("no", "yes"));
    EXPECT_THAT(message(), HasSubstr("Converged"));
}

TEST_F(NineActs, ShowMemorising) {
    choose("Data", "Noisy labels");
    click("Add a hidden layer");
    type("Neurons in layer 1", "32");
    play();
    EXPECT_THAT(message(), HasSubstr("memorising"));
}

TEST_F(NineActs, GoBackThreeSteps) {
    lab.press(Qt::Key_Right);
    const State first = lab.frame().state;
    lab.press(Qt::Key_Right, {}, 3);
    for (int back = 0; back < 3; ++back) {
        click("Back");
    }
    EXPECT_EQ(lab.frame().state, first);
}

TEST_F(NineActs, ExportAFigureAndAHomeworkTable) {
    play();
    pick({"File", "Export", "All figures and tables"});
    nameFile(folder.path());
    const QDir saved(folder.filePath(QString("AND gate step %1").arg(lab.frame().state.step)));
    waitUntil([&] { return lab.toast() == "Saved " + QDir::toNativeSeparators(saved.path()); });
    EXPECT_EQ(QImage(saved.filePath("boundary.png")).width(), 1920);
    EXPECT_EQ(fileBytes(saved.filePath("steps.csv"), 100'000).count('\n'),
              1 + lab.frame().state.step);
}

TEST_F(NineActs, OrCopyAFigureAndMakeWorksheets) {
    press(Qt::Key_C, Qt::ControlModifier);
    EXPECT_GE(QGuiApplication::clipboard()->image().width(), 1920);
    pick({"File", "Export", "Worksheets"});
    saveTheWorksheets();
}

/// Each act begins where the one before it ended.
TEST_F(NineActs, FollowOneAnotherInOneWindow) {
    const auto nextAct = [this] { EXPECT_LE(std::exchange(actions, 0), 5); };
    type("weight1", "1");
    type("weight2", "1");
    type("threshold", "1.5");
    EXPECT_EQ(score(), "4 of 4 right");
    nextAct();
    click("Start from zero");
    click("Step");
    click("Next mistake");
    nextAct();
    for (int back = 0; back < 3; ++back) {
        press(Qt::Key_Left);
    }
    EXPECT_EQ(lab.frame().state.step, 0);
    nextAct();
    choose("Data", "XOR gate");
    play();
    EXPECT_THAT(message(), HasSubstr("no straight line"));
    click("Separable?");
    nextAct();
    click("Add a hidden layer");
    play();
    click("Hidden space");
    EXPECT_EQ(score(), "4 of 4 right");
    nextAct();
    raceThreeRates();
    EXPECT_EQ(lab.frame().race->lanes.size(), 3U);
    nextAct();
    openTheClass();
    EXPECT_FALSE(lab.frame().race);
    EXPECT_TRUE(lab.the<BoundaryView>().isVisible());
    EXPECT_EQ(score(), "4 of 4 right");
    nextAct();
    choose("Data", "Noisy labels");
    type("Neurons in layer 1", "32");
    play();
    EXPECT_THAT(message(), HasSubstr("memorising"));
    nextAct();
    pick({"File", "Export", "Worksheets"});
    waitUntil([this] { return lab.shows("Make them on the AND gate"); });
    click("Make them on the AND gate");
    saveTheWorksheets();
    EXPECT_EQ(lab.frame().state.network.layers.front().size, 32U);
}

} // namespace
} // namespace neuronlab
