// What a scene keeps besides its experiment, and the list of lectures.
#include "core/data/selection.h"
#include "core/io/experiments/experiment_file.h"
#include "core/io/exports/exports.h"
#include "core/io/files/file_bytes.h"
#include "core/io/lessons/lecture_list.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/lesson_writer.h"
#include "core/io/lessons/look_lines.h"
#include "core/io/lessons/scene_list.h"
#include "core/io/source.h"
#include "core/teaching/lab/look.h"
#include "core/training/timeline.h"
#include "tests/support/experiments.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Scene sceneOn(const QString& source, std::string_view settings, std::int64_t step = 0) {
    return {experimentWith(select(openSource(source), {}), settings), step, {}, {ViewKind::Error}};
}

SceneList listOf(const Scene& scene) {
    SceneList scenes;
    scenes.add("One", scene, handoutOf(scene));
    return scenes;
}

TEST(LookLines, EveryPartOfALookComesBack) {
    PinnedCurve pinned{"rate 0.1, Adam"};
    for (int epoch = 0; epoch < 2000; ++epoch) {
        pinned.points.push_back({1.0 * epoch, epoch == 7 ? 1e300 : 1.0 / (epoch + 3)});
    }
    const Look look{.axes = Axes{3, 1, SliceAt::AlongRows},
                    .pair = {4, 2},
                    .opened = NeuronId{1, 1},
                    .twoTone = true,
                    .hidesHeldOut = true,
                    .unfolding = {Phase::Sum, 1},
                    .pace = 0,
                    .logarithmicError = true,
                    .logarithmicRace = false,
                    .pinned = pinned,
                    .hiddenLayer = 0,
                    .imageLayer = 2,
                    .countedRows = CountedRows::Training,
                    .confusionCell = ConfusionCell{2, 1},
                    .sweepTopic = SweepTopic::Map,
                    .sweepSeeds = 20,
                    .firstInput = 1,
                    .firstNeurons = {0, 1, 0, 0},
                    .strokes = {{{0.25, 0.5}, {1, 0}}}};
    Scene scene = sceneOn("iris", "hidden=3,2", 5);
    scene.look = std::make_shared<const Look>(look);
    scene.followed = 6;
    scene.testRows = TestRows::Validation;
    const Scene opened = listOf(scene).page(0)->scene;
    EXPECT_TRUE(*opened.look == look);
    EXPECT_EQ(opened.followed, 6U);
    EXPECT_EQ(opened.testRows, TestRows::Validation);
}

TEST(LookLines, WhatTheNetworkNoLongerHasIsLeftOut) {
    Scene scene = sceneOn("and", "");
    scene.followed = 40;
    scene.look = std::make_shared<const Look>(
        Look{.axes = Axes{3, 1}, .pair = {9, 2}, .opened = NeuronId{1, 1}});
    EXPECT_EQ(listOf(scene).page(0)->scene.look, nullptr);
}

TEST(LookLines, AWrongLineIsNamed) {
    for (const std::string line :
         {"plot: 1, 3", "plot: 1, 1", "plot: 1", "weight-axes: 1, 4", "open: 1, 1", "pinned: 1",
          "pinned: 2 1, 1 1", "pinned-name: x", "phase: soon", "sweep-seeds: 7", "stroke: 2 2",
          "clicker: fly", "hidden-layer: 0", "top-neurons: 1", "slice: row"}) {
        const std::string text = "# T\n## P\n```lab\ndata: and\nslice: means\n" + line + "\n```\n";
        EXPECT_THAT([&] { readLesson(QByteArray::fromStdString(text), "t"); },
                    testing::ThrowsMessage<Refusal>(HasSubstr("line 6")))
            << line;
    }
}

TEST(SceneNotes, StayTextAndSurviveAnUpdate) {
    const std::string notes = "## Ask first\n\n```\n```experiment\nid: 3 {x} ![a](b) <b>é</b>";
    const QTemporaryDir folder;
    SceneList scenes = listOf(sceneOn("and", ""));
    scenes.setScript(0, {"Replaced", Advance::Turn});
    scenes.setScript(0, {notes, Advance::Play});
    scenes.replace(0, listOf(sceneOn("or", "", 2)));
    scenes.makeFitForOthers();
    scenes.save(folder.filePath("a"), "Week");

    const Lesson lesson = openLesson(folder.filePath("a"));
    ASSERT_EQ(lesson.pages.size(), 1U);
    const PagePtr page = lesson.pages[0].made();
    EXPECT_EQ(page->title, "One");
    EXPECT_EQ(page->scene.step, 2);
    EXPECT_EQ(page->scene.notes, notes);
    EXPECT_EQ(page->scene.advance, Advance::Play);
    EXPECT_EQ(SceneList(folder.filePath("a")).script(0).notes, notes);
    EXPECT_THAT(lesson.pages[0].write(*page).text, Not(HasSubstr("Ask first")));

    EXPECT_THROW(scenes.setScript(0, {std::string(mostNoteLetters + 1, 'a')}), Refusal);
    EXPECT_TRUE(scenes.hasNotes());
    scenes.removeNotes();
    EXPECT_EQ(scenes.page(0)->scene.notes, "");
    EXPECT_EQ(scenes.script(0).advance, Advance::Play);
}

TEST(NamedData, ASceneNamesBuiltInDataAndOpensOnTheSameNumbers) {
    for (const char* source : {"digits", "penguins", "spiral", "sine"}) {
        const Scene scene = sceneOn(source, "hidden=3", 4);
        const Handout handout = handoutOf(scene);
        EXPECT_THAT(scenePage(scene, handout), Not(HasSubstr("\"cells\""))) << source;
        const State opened = stateAt(listOf(scene).page(0)->scene.experiment, 9);
        const State own = stateAt(scene.experiment, 9);
        EXPECT_EQ(opened.network, own.network) << source;
        EXPECT_EQ(opened.examples->inputs, own.examples->inputs) << source;
        EXPECT_EQ(opened.examples->heldOut, own.examples->heldOut) << source;
    }
}

TEST(NamedData, AStarterOnTheDigitsIsShort) {
    for (const auto& [step, mostLines] : {std::pair{0, 30}, {20, 400}}) {
        const Handout run = handoutOf(sceneOn("digits", "notation=bias seed=4", step));
        const std::string text = lessonDraft("Digits", run);
        EXPECT_LT(std::ranges::count(text, '\n'), mostLines);
        const Experiment opened =
            readFirstPage(QByteArray::fromStdString(text), "t")->scene.experiment;
        EXPECT_EQ(stateAt(opened, 0).network, run.state.network);
        EXPECT_EQ(opened.notation, Notation::Bias);
    }
}

TEST(LectureList, TheListOfVersion1IsTheFirstLectureAndTakesNotes) {
    const QTemporaryDir folder;
    const QByteArray saved = fileBytes(":/fixtures/network-1.neuronlab", mostLessonBytes);
    const std::string rest =
        "controls: inputs, weights, rate, step, play\npoint: none\n```\n\n```experiment\n" +
        saved.toStdString() + "```\n\n";
    writeTextFile(
        folder.filePath("scenes.lesson"),
        "# Scenes\n\n```lab\nformat: 1\n```\n\n\n## Run\n\n```lab\nviews: network, error\n" + rest +
            "\n## Race\n\n```lab\nviews: race\nrates: 0.1, 1\nstep: 8\n" + rest);
    const QString path =
        LectureList::scenesIn(folder.path(), LectureList(folder.path()).all().at(0).id);
    SceneList scenes(path);
    scenes.setScript(0, {"New"});
    scenes.save(path, "Lecture 1");

    const Lesson lesson = openLesson(path);
    ASSERT_EQ(lesson.pages.size(), 2U);
    const Scene run = lesson.pages[0].made()->scene;
    const SavedExperiment own = readExperiment(saved, "own");
    EXPECT_EQ(stateAt(run.experiment, run.step).network, stateAt(own.experiment, own.step).network);
    EXPECT_EQ(run.notes, "New");
    EXPECT_EQ(lesson.pages[1].made()->scene.race->lanes.size(), 2U);
}

TEST(LectureList, FindsScenesThatItsOwnFileDoesNotName) {
    const QTemporaryDir folder;
    listOf(sceneOn("and", "")).save(folder.filePath("scenes.lesson"), "Scenes");
    LectureList lectures(folder.path());
    const int second = lectures.add("Week\n2");
    lectures.add("Week 2");
    lectures.save(folder.path());
    EXPECT_THAT(
        LectureList(folder.path()).all(),
        ElementsAre(Lecture{0, "Lecture 1"}, Lecture{1, "Week 2"}, Lecture{2, "Week 2 (2)"}));

    listOf(sceneOn("or", "")).save(LectureList::scenesIn(folder.path(), second), "Week 2");
    writeTextFile(LectureList::pathIn(folder.path()), "\xff damaged");
    EXPECT_THAT(LectureList(folder.path()).all(),
                testing::UnorderedElementsAre(Lecture{0, "Lecture 1"}, Lecture{1, "Lecture 2"}));
}

} // namespace
} // namespace neuronlab
