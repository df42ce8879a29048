// Files that each release wrote open whole, whatever language the program speaks. Files like these
// are in people's hands: never write them again, nor change these numbers.
#include "core/io/assignments/hand_in_file.h"
#include "core/io/experiments/experiment_file.h"
#include "core/io/exports/exports.h"
#include "core/io/exports/prediction_table.h"
#include "core/io/files/file_bytes.h"
#include "core/io/lessons/lesson_file.h"
#include "core/teaching/lab/look.h"
#include "core/teaching/lessons/attempt.h"
#include "core/teaching/lessons/lesson_check.h"
#include "core/teaching/marking/marks.h"
#include "tests/support/experiments.h"
#include "tests/ui/lab.h"
#include "tests/ui/style/in_each_language.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <ranges>

namespace neuronlab {
namespace {

using testing::DoubleEq;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::IsEmpty;

class SavedFiles : public testing::Test, public InEachLanguage {
protected:
    static QByteArray bytesOf(const QString& name) {
        return fileBytes(":/fixtures/" + name, 1 << 20);
    }

    void open(const QString& name) {
        saved = readExperiment(bytesOf(name + ".neuronlab"), "");
        state = stateAt(saved.experiment, saved.step);
    }

    /// The recipe alone leads to the saved state.
    void openAndReplay(const QString& name) {
        open(name);
        Experiment recipe = saved.experiment;
        recipe.savedCheckpoint = nullptr;
        EXPECT_TRUE(stateAt(recipe, saved.step) == state);
    }

    std::vector<double> parametersAt(std::int64_t step) const {
        return stateAt(saved.experiment, step).network.parameters;
    }

    const Table& table() const { return *state.examples->data->table; }

    /// Each page passes its check.
    static std::vector<PagePtr> pagesOf(const QString& name) {
        std::vector<PagePtr> pages;
        for (const LessonPage& page : readLesson(bytesOf(name), "").pages) {
            EXPECT_THAT(faultsOf(page), IsEmpty()) << page.title;
            pages.push_back(page.made());
        }
        return pages;
    }

    static State stateOf(const Page& page, std::int64_t later = 0) {
        return stateAt(page.scene.experiment, page.scene.step + later);
    }

    static std::vector<double> keyTo(const Page& page, std::size_t goal) {
        return answersTo(page.goals.at(goal).questions());
    }

    SavedExperiment saved;
    State state;
};

TEST_P(SavedFiles, EachExperimentOpensInTheWindowOnItsStepAndGoesOn) {
    const QTemporaryDir folder;
    Lab lab;
    for (const auto& [name, step, first, later] :
         {std::tuple{"perceptron-1", 10, 0.5, 0.6},
          {"network-1", 23, 1.152724720635808, 1.5695221658148213},
          {"saved-again-2", 23, 1.152724720635808, 1.5695221658148213}}) {
        const QString file = name + QString(".neuronlab");
        writeTextFile(folder.filePath(file), bytesOf(file).toStdString());
        lab.drop(folder.filePath(file));
        EXPECT_EQ(lab.frame().state.step, step) << name;
        EXPECT_EQ(lab.parameters().front(), first);
        EXPECT_EQ(stateAt(lab.session.experiment(), 200).network.parameters.front(), later);
        EXPECT_TRUE(lab.frame().state.choices.hasDefaultsOf1);
    }
}

TEST_P(SavedFiles, Format1KeepsItsCellsItsRatesAndItsDecimalMark) {
    open("perceptron-1");
    EXPECT_EQ(saved.comparison.lanes, lanesIn({"rate=0.1", "rate=1"}));
    EXPECT_THAT(state.examples->inputs, ElementsAre(0, 0.8, 1, 0, 1, 1, 2, 0.5));

    open("class-list-1");
    const State end = stateAt(edited(saved.experiment, saved.step, StepLimit{100}), unlimited);
    EXPECT_THAT(table().columns[1].words, testing::Contains("bo@example.org"));
    EXPECT_THAT(end.network.parameters,
                ElementsAre(DoubleEq(0.90869870826048), DoubleEq(1.1832159566199), 1));
    EXPECT_THAT(predictionTable(Predictor(end), "mass;dose\n6.800;1\n").csv,
                testing::EndsWith("\n6.800,1,1\n"));
}

TEST_P(SavedFiles, Format2HasASchedulesRatesATextbookAndARace) {
    openAndReplay("valley-2");
    EXPECT_EQ(saved.experiment.writing,
              (Writing{Textbook::Hagan, DeltaSign::Uphill, Manner::Matrices, 6}));
    EXPECT_EQ(saved.comparison,
              (Comparison{Topic::Optimizers, lanesIn({"optimizer=adagrad rate=0.5",
                                                      "optimizer=sgd momentum=0.8 rate=0.01"})}));
    EXPECT_TRUE(saved.experiment.isChosen && table().keepsUnits);
    EXPECT_EQ(nameOf(state.settings.optimizer), "rmsprop");
    EXPECT_EQ(nameOf(state.settings.loss), "unhalved");
    std::vector<double> rates;
    for (const EpochRecord& record : state.history.records() | std::views::drop(1)) {
        rates.push_back(record.rate.value());
        EXPECT_EQ(record.validation.rows, 2);
    }
    // It rises to 0.1 over two epochs, and is halved after every two.
    EXPECT_THAT(rates, ElementsAre(0.05, 0.1, 0.05, 0.05, 0.025));
    EXPECT_EQ(state.best.value().finalTest.loss, 0.9748965842236805);
    EXPECT_THAT(parametersAt(5),
                ElementsAre(1.6219385515388594, 1.9843504022356317, 0.2575577027609804));
    EXPECT_EQ(nameOf(stateAt(saved.experiment, 8).settings.schedule), "exponential");
    EXPECT_THAT(parametersAt(25),
                ElementsAre(1.6916897960250403, 2.2044046245153592, 0.2055599222020827));
}

TEST_P(SavedFiles, Format2HasSoftTargetsAndHowATextWasRead) {
    openAndReplay("soft-targets-2");
    EXPECT_EQ(state.settings.softTargets, (Range{0.1, 0.9}));
    EXPECT_EQ(nameOf(state.network.layers[0].activation), "leaky-relu");
    EXPECT_EQ(nameOf(state.network.layers[1].activation), "bipolar-sigmoid");
    EXPECT_EQ(table().file.value().encoding, "windows-1252");
    EXPECT_EQ(table().file->separator, Separator::Semicolon);
    EXPECT_EQ(table().columns[0].purpose, Purpose::Remark);
    EXPECT_EQ(table().columns[1].name, "tamaño");
    EXPECT_EQ(table().columns[1].decimalMark, DecimalMark::Comma);
    EXPECT_EQ(table().columns[1].place, 1U);
    // 1.5 lies between 0.5 and 4.5, and 2 between 0 and 3.
    EXPECT_THAT(state.examples->row(0), ElementsAre(0.25, DoubleEq(2.0 / 3)));
    EXPECT_EQ(parametersAt(6).front(), 1.2897221850543703);
    EXPECT_EQ(parametersAt(26).front(), 1.2877255153676586);

    openAndReplay("tabs-2");
    EXPECT_TRUE(table().file.value().mergesTabs && table().allowsWrittenTargets);
    EXPECT_EQ(state.settings.targetFor(false), -1);
    EXPECT_THAT(parametersAt(22),
                ElementsAre(0.6652522507012699, -0.5932768319272588, 0.10746394637650371));
}

TEST_P(SavedFiles, Format2HasAWorkbookAndTheMulticlassRule) {
    openAndReplay("workbook-2");
    EXPECT_EQ(table().file.value().kind, FileKind::Workbook);
    EXPECT_EQ(table().file->sheet, "Leaves");
    EXPECT_EQ(table().columns.back().purpose, Purpose::JoinedClasses);
    EXPECT_THAT(state.examples->data->classes, ElementsAre("ash", "elm", "oak"));
    EXPECT_TRUE(state.settings.conventions.winnerTakesAll);
    // The elm (0, 2) was taken for an ash, and next the oak (−2, −2) is.
    EXPECT_THAT(parametersAt(2), ElementsAre(0, -2, 1, 0, 2, -1, 0, 0, 0));
    EXPECT_THAT(parametersAt(unlimited), ElementsAre(2, 0, 2, 0, 2, -1, -2, -2, -1));
}

TEST_P(SavedFiles, Format2HasAnUndecidedBandAndAnEditedGate) {
    openAndReplay("band-2");
    EXPECT_EQ(state.settings.conventions.band, 0.2);
    EXPECT_TRUE(table().unedited.value().isPublic);
    EXPECT_THAT(state.examples->inputs, ElementsAre(-1, 1, 1, -1, 1, 1));
    EXPECT_THAT(parametersAt(1), ElementsAre(1, -1, 1));
    EXPECT_THAT(parametersAt(unlimited), ElementsAre(1, 1, 1));
}

TEST_P(SavedFiles, ALessonOfFormat1GivesTheNumbersThatVersion1Gave) {
    const std::vector<PagePtr> pages = pagesOf("lesson-1.lesson");
    ASSERT_EQ(pages.size(), 4U);
    EXPECT_THAT(pages[0]->hints, ElementsAre("Raise both."));
    EXPECT_TRUE(pages[0]->scene.hidesProofs);

    // The marks 4 and 7 are classes, and the second row's sum is 1.25 × (−0.3).
    EXPECT_THAT(keyTo(*pages[1], 0), ElementsAre(-0.375, 0));
    EXPECT_THAT(keyTo(*pages[1], 1), ElementsAre(11));
    EXPECT_THAT(stateOf(*pages[1], 10).network.parameters, ElementsAre(0.1, -0.1, 0.1));

    EXPECT_EQ(stateOf(*pages[2]).settings.rate, 0.1);
    EXPECT_EQ(stateOf(*pages[2]).network.parameters.front(), 0.8893686992960632);
    EXPECT_EQ(stateOf(*pages[2], 10).network.parameters.front(), 0.773856882295881);

    EXPECT_EQ(pages[3]->scene.race.value().lanes, lanesIn({"rate=0.05", "rate=0.5"}));
    EXPECT_THAT(stateOf(*pages[3], 10).network.parameters, ElementsAre(0.4, -0.2, 0.1));
}

TEST_P(SavedFiles, ALessonThatVersion1BeganFromAnExperimentOpensOnItsWeights) {
    const PagePtr page = pagesOf("draft-1.lesson").at(0);
    EXPECT_THAT(stateOf(*page).examples->data->classes, ElementsAre("no", "sí"));
    EXPECT_EQ(stateOf(*page).network.parameters.back(), 1.03953813413233);
    EXPECT_EQ(stateOf(*page, 10).network.parameters.back(), 1.0373794452377385);
}

TEST_P(SavedFiles, ALessonOfFormat2HasItsGoals) {
    const std::vector<PagePtr> pages = pagesOf("lesson-2.lesson");
    ASSERT_EQ(pages.size(), 7U);
    EXPECT_EQ(pages[0]->id + " " + pages[0]->goals.at(0).id, "and all-right");
    const auto& conditions = std::get<Conditions>(pages[0]->goals[0].test);
    EXPECT_EQ(conditions.ways.size(), 2U);
    EXPECT_EQ(conditions.nearMisses.at(0).remark, "The second input counts too.");

    // Both nets are 0, so both outputs are 0.5. The target is 0.9.
    const Page& step = *pages[1];
    const auto near = [](double value) { return DoubleNear(value, 1e-12); };
    EXPECT_THAT(keyTo(step, 0), ElementsAre(0.5));
    EXPECT_THAT(keyTo(step, 1), ElementsAre(0.5));
    EXPECT_THAT(keyTo(step, 2), ElementsAre(near(0.4 * 0.4 / 2)));
    EXPECT_THAT(keyTo(step, 3), ElementsAre(near(0.4 * 0.25)));
    EXPECT_THAT(keyTo(step, 4), ElementsAre(near(-0.1 * 0.5)));
    EXPECT_THAT(keyTo(step, 5), testing::Contains(near(0.5 * 0.1 * 0.5)));
    EXPECT_EQ(step.scene.followed, 3U);
    EXPECT_EQ(step.scene.experiment.writing.manner, Manner::Partials);
    EXPECT_EQ(pages[2]->solution.size(), 1U + 6 + 1); // Each phase is a move.

    const Page& check = *pages[6];
    EXPECT_EQ(check.passMark, 2U);
    EXPECT_THAT(keyTo(check, 0), ElementsAre(check.drawn.at(0) * check.drawn.at(1)));
    EXPECT_NEAR(check.goals[0].questions().front().blanks.front().tolerance, 0.01, 1e-6);
}

TEST_P(SavedFiles, ALessonOfFormat2HasItsRacesAndItsLooks) {
    const std::vector<PagePtr> pages = pagesOf("lesson-2.lesson");
    EXPECT_EQ(
        pages.at(3)->scene.race.value().lanes,
        lanesIn({"batch=all rate=0.01", "batch=all rate=0.01 optimizer=nesterov momentum=0.5"}));
    EXPECT_EQ(*pages[3]->scene.look, (Look{.pair = {0, 2}, .logarithmicRace = false}));
    EXPECT_EQ(pages.at(4)->scene.race, Comparison{Topic::Seeds});
    EXPECT_EQ(*pages[4]->scene.look, (Look{.sweepTopic = SweepTopic::Success, .sweepSeeds = 20}));

    const Scene& scene = pages.at(5)->scene;
    EXPECT_EQ(scene.testRows, TestRows::Validation);
    EXPECT_EQ(scene.advance, Advance::OneStep);
    EXPECT_EQ(scene.notes, "Ask first.");
    EXPECT_EQ(*scene.look, (Look{.axes = Axes{1, 3, SliceAt::AlongRows},
                                 .opened = NeuronId{0, 1},
                                 .twoTone = true,
                                 .hidesHeldOut = true,
                                 .unfolding = {Phase::Backward, 1},
                                 .pace = 6,
                                 .logarithmicError = true,
                                 .pinned = PinnedCurve{"before", {{0, 0.5}, {1, 0.25}}},
                                 .hiddenLayer = 0,
                                 .imageLayer = 1,
                                 .countedRows = CountedRows::Training,
                                 .confusionCell = ConfusionCell{1, 2},
                                 .firstInput = 1,
                                 .firstNeurons = {1, 0, 0, 0},
                                 .strokes = {{{0.25, 0.5}, {0.75, 0.5}}}}));
}

TEST_P(SavedFiles, AStudentKeepsHerNumbersAndHerHandInItsMarks) {
    const HandIn handIn = readHandIn(bytesOf("hand-in-1.handin"));
    EXPECT_EQ(handIn.student.name, "Zoë Núñez");
    const Lesson handedOut = readLesson(bytesOf("students-2.lesson"), "");
    const std::uint64_t seed = seedFor(handedOut, handIn.student);
    EXPECT_THAT(handedOut.pages.at(0).made({}, seed)->drawn, ElementsAre(2, 0.5));

    // She gave 1.25 for 2 × 0.5, and went on rightly from that.
    const Marks marks = marksFor(readLesson(bytesOf("homework-2.lesson"), ""), handIn, seed);
    using enum GoalMark::Verdict;
    const auto is = [](GoalMark::Verdict verdict) {
        return testing::Field(&GoalMark::verdict, verdict);
    };
    EXPECT_THAT(marks.goals, ElementsAre(is(Wrong), is(Carried), is(Right), is(Right)));
    EXPECT_EQ(marks.points(), 5);
    EXPECT_EQ(marks.most(), 7);
    EXPECT_THAT(marks.notes, IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(In, SavedFiles, SavedFiles::both(), SavedFiles::named);

} // namespace
} // namespace neuronlab
