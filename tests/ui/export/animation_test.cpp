// Animations, from the Export menu to the pictures in the file.
#include "core/base/refusal.h"
#include "core/io/files/file_bytes.h"
#include "core/training/timeline.h"
#include "tests/core/io/animation/read_gif.h"
#include "tests/ui/lab.h"
#include "ui/export/animation.h"
#include "ui/plots/curve_chart.h"

#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QProgressBar>
#include <QTemporaryDir>
#include <QTest>

#include <gmock/gmock.h>

#include <set>

namespace neuronlab {
namespace {

using testing::HasSubstr;

class Animations : public testing::Test {
protected:
    QStringList written(const QString& within = {}) const {
        return QDir(folder.filePath(within))
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    QByteArray bytesOf(const QString& name) const {
        return fileBytes(folder.filePath(name), 100'000'000);
    }

    QTemporaryDir folder;
};

void pressSave(Lab& lab) {
    lab.click("Save…");
    QCoreApplication::sendPostedEvents();
}

TEST_F(Animations, TheMenuWritesAGifOfTheChosenLength) {
    Lab lab("and", "steps=5");
    lab.frame();
    lab.pick({"File", "Export", "Animation"});
    lab.type("Seconds", "3");
    pressSave(lab);
    lab.nameFile(folder.filePath("run"));
    const PlayedGif gif = played(bytesOf("run.gif").toStdString());
    EXPECT_EQ(QSize(gif.width, gif.height), QSize(1280, 720));
    EXPECT_THAT(gif.hundredths, testing::ElementsAre(40, 40, 40, 40, 40, 100));
    EXPECT_EQ(lab.frame().state.step, 0);
}

TEST_F(Animations, FramesEndAtTheStepShownAndGoIntoANewFolder) {
    Lab lab;
    lab.session.seek(2);
    lab.frame();
    lab.pick({"File", "Export", "Animation"});
    lab.choose("Saved as", "Numbered PNG frames");
    pressSave(lab);
    lab.nameFile(folder.path());
    ASSERT_EQ(written().size(), 1);
    EXPECT_EQ(written(written().front()),
              QStringList({"frame-001.png", "frame-002.png", "frame-003.png"}));
}

TEST_F(Animations, CancelLeavesNoFileAndTheWindowCanCloseMeanwhile) {
    for (const bool closes : {false, true}) {
        Lab lab("xor", "activation=sigmoid stop=never epochs=100000");
        lab.frame();
        lab.pick({"File", "Export", "Animation"});
        lab.type("Seconds", "60");
        pressSave(lab);
        auto* name = lab.the<QFileDialog>().findChild<QLineEdit*>(); // nameFile() would wait.
        name->setText(folder.filePath("run.gif"));
        QTest::keyClick(name, Qt::Key_Return);
        waitUntil([&] {
            return std::ranges::any_of(
                lab.window.findChildren<QProgressBar*>(),
                [](const QProgressBar* bar) { return bar->isVisible() && bar->value() > 0; });
        });
        if (!closes) {
            lab.click("Cancel");
        }
    }
    EXPECT_EQ(written(), QStringList());
}

TEST_F(Animations, TheGifIsCloseToTheFramesAndEachNamesItsStep) {
    const Experiment experiment = experimentOf("xor", "hidden=2 epochs=300");
    AnimatedFigure figure(overviewLayout(usualOverview(experiment.setup)),
                          {.pixels = {800, 450}, .viewRequest = {.axes = {0, 1}}});
    const Animation animation =
        animate({.experiment = experiment, .seconds = 2, .asFrames = true}, figure);
    const PlayedGif gif = played(animation.gif);
    ASSERT_EQ(gif.pictures.size(), 11U);
    ASSERT_EQ(animation.frames.size(), 11U);
    std::set<std::vector<Rgb>> captions;
    for (std::size_t index = 0; index < gif.pictures.size(); ++index) {
        const QImage exact =
            QImage::fromData(QByteArray::fromStdString(animation.frames[index].bytes));
        const std::vector<Rgb>& shown = gif.pictures[index];
        double off = 0;
        for (int at = 0; at < 800 * 450; ++at) {
            off += std::abs(qGray(shown[at]) - qGray(exact.pixel(at % 800, at / 800)));
        }
        EXPECT_LT(off / 800 / 450, 0.5);
        EXPECT_EQ(shown.back(), exact.pixel(799, 449) & 0xffffff);
        captions.emplace(shown.end() - 800L * 25, shown.end());
    }
    EXPECT_EQ(captions.size(), 11U);
}

/// The plots of a figure's charts, as each picture was drawn.
std::vector<Plot> plotsIn(const AnimationPlan& plan, ViewKind viewKind) {
    const Setup& setup = plan.experiment.setup;
    FigureLayout layout = viewLayout(viewKind, setup.network, *setup.examples);
    const CurveChart* chart = nullptr;
    layout.make = [&, make = layout.make](ViewHost& host) {
        QWidget* view = make(host);
        chart = view->findChild<CurveChart*>();
        return view;
    };
    AnimatedFigure figure(layout, {.pixels = {640, 420}});
    std::vector<Plot> plots;
    const auto note = [&](double share) {
        if (share > 0.3) { // Past the first pass.
            plots.push_back(chart->plot());
        }
    };
    animate(plan, figure, {note});
    return plots;
}

TEST_F(Animations, AxesStayStill) {
    const Experiment experiment = twoIrises("activation=linear epochs=30 stop=never");
    const Comparison race{.lanes = {{{"rate", "0.001"}}, {{"rate", "0.01"}}, {{"rate", "0.9"}}}};
    for (const std::vector<Plot>& plots :
         {plotsIn({.experiment = experiment, .seconds = 2}, ViewKind::Error),
          plotsIn({.experiment = experiment, .race = race, .seconds = 2}, ViewKind::Race)}) {
        ASSERT_GE(plots.size(), 10U);
        for (const Plot& plot : plots) {
            EXPECT_EQ(plot.across, (Range{0, 30}));
            EXPECT_EQ(plot.up, plots.back().up);
            EXPECT_EQ(plot.area, plots.back().area);
        }
    }
}

TEST_F(Animations, EveryViewThatCanMoveDoes) {
    int moved = 0;
    for (const Experiment& experiment :
         {experimentOf("and", "steps=3"), experimentOf("xor", "hidden=3 steps=3"),
          experimentOf("digits", "batch=all steps=2")}) {
        const auto& setup = experiment.setup;
        for (const ViewKind viewKind : everyValue<ViewKind>) {
            const bool races = definitionOf(viewKind).place == ViewPlace::Race;
            if (!canAnimate(viewKind) || !suits(viewKind, setup.network, *setup.examples, races)) {
                continue;
            }
            AnimatedFigure figure(viewLayout(viewKind, setup.network, *setup.examples),
                                  {.pixels = {400, 300}, .viewRequest = {.axes = {0, 1}}});
            const std::optional<Comparison> race =
                races ? std::optional(Comparison{}) : std::nullopt;
            const PlayedGif gif = played(animate({experiment, race, 2}, figure).gif);
            ASSERT_EQ(gif.pictures.size(), 3U) << nameOf(viewKind);
            const auto aboveCaption = [&](int index) {
                return std::span(gif.pictures[index]).first(400L * 270);
            };
            moved += std::ranges::equal(aboveCaption(0), aboveCaption(2)) ? 0 : 1;
        }
    }
    EXPECT_GT(moved, 30);
}

TEST_F(Animations, ARunWithoutStepsOrWithAnUnfitStretchIsRefused) {
    const auto refusal = [](const Experiment& experiment, ViewKind viewKind) {
        const State end = stateAt(experiment, unlimited);
        AnimatedFigure figure(viewLayout(viewKind, end.network, *end.examples),
                              {.pixels = {320, 240}});
        try {
            animate({.experiment = experiment, .seconds = 2}, figure);
        } catch (const Refusal& refused) {
            return std::string(refused.what());
        }
        return std::string();
    };
    EXPECT_THAT(refusal(experimentOf("and", "combine=max"), ViewKind::Error), HasSubstr("by sum"));
    EXPECT_THAT(
        refusal(edited(experimentOf("and", "steps=6"), 3, Activation::Sigmoid), ViewKind::Slope),
        HasSubstr("needs activations with a slope"));
}

TEST_F(Animations, TheMenuAlsoWritesATorchScriptOrSaysWhyNot) {
    {
        Lab lab;
        lab.pick({"File", "Export", "Training as a PyTorch"});
        EXPECT_THAT(lab.dialogText(), HasSubstr("follows none"));
    }
    Lab lab("and", "activation=sigmoid epochs=3");
    for (const auto& [shown, steps] : {std::pair{0, "STEPS = 12\n"}, {5, "STEPS = 5\n"}}) {
        lab.session.seek(shown);
        lab.frame();
        lab.pick({"File", "Export", "Training as a PyTorch"});
        const QString name = QString("%1.py").arg(shown);
        lab.nameFile(folder.filePath(name));
        EXPECT_THAT(bytesOf(name).toStdString(), HasSubstr(steps));
    }
}

} // namespace
} // namespace neuronlab
