// Animations, from the Export menu to the pictures in the file.
#include "core/analysis/frames/frame_builder.h"
#include "core/io/files/file_bytes.h"
#include "tests/core/io/animation/read_gif.h"
#include "tests/ui/lab.h"
#include "ui/dialogs/job.h"
#include "ui/export/animation.h"
#include "ui/plots/curve_chart.h"

#include <QDir>
#include <QProgressBar>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <set>

namespace neuronlab {
namespace {

using testing::HasSubstr;

class Animations : public testing::Test {
protected:
    static void waitForJobs(const Lab& lab) {
        waitUntil([&] { return lab.window.findChild<Job*>() == nullptr; });
    }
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
    lab.pick({"Export", "Animation"});
    lab.type("Seconds", "3");
    pressSave(lab);
    lab.nameFile(folder.filePath("run"));
    waitForJobs(lab);
    const PlayedGif gif = played(bytesOf("run.gif").toStdString());
    EXPECT_EQ(QSize(gif.width, gif.height), QSize(1280, 720));
    EXPECT_THAT(gif.hundredths, testing::ElementsAre(40, 40, 40, 40, 40, 100));
    EXPECT_EQ(lab.frame().state.step, 0);
}

TEST_F(Animations, FramesEndAtTheStepShownAndGoIntoANewFolder) {
    Lab lab;
    lab.session.seek(2);
    lab.frame();
    lab.pick({"Export", "Animation"});
    lab.choose("Saved as", "Numbered PNG frames");
    pressSave(lab);
    lab.nameFile(folder.path());
    waitForJobs(lab);
    ASSERT_EQ(written().size(), 1);
    EXPECT_EQ(written(written().front()),
              QStringList({"frame-001.png", "frame-002.png", "frame-003.png"}));
}

TEST_F(Animations, CancelLeavesNoFileAndTheWindowCanCloseMeanwhile) {
    for (const bool closes : {false, true}) {
        Lab lab("xor", "activation=sigmoid stop=never epochs=100000");
        lab.frame();
        lab.pick({"Export", "Animation"});
        lab.type("Seconds", "60");
        pressSave(lab);
        lab.nameFile(folder.filePath("run.gif"));
        waitUntil([&] {
            const auto* bar = lab.window.findChild<QProgressBar*>();
            return bar != nullptr && bar->isVisible() && bar->value() > 0;
        });
        if (!closes) {
            lab.click("Cancel");
            waitForJobs(lab);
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
        lab.pick({"Export", "Training as a PyTorch"});
        EXPECT_THAT(lab.dialogText(), HasSubstr("follows none"));
    }
    Lab lab("and", "activation=sigmoid epochs=3");
    for (const auto& [shown, steps] : {std::pair{0, "STEPS = 12\n"}, {5, "STEPS = 5\n"}}) {
        lab.session.seek(shown);
        lab.frame();
        lab.pick({"Export", "Training as a PyTorch"});
        const QString name = QString("%1.py").arg(shown);
        lab.nameFile(folder.filePath(name));
        waitForJobs(lab);
        EXPECT_THAT(bytesOf(name).toStdString(), HasSubstr(steps));
    }
}

} // namespace
} // namespace neuronlab
