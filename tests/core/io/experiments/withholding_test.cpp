// A class list's names, addresses and remarks stay out of the files that are made from it.
#include "core/data/editing/by_hand.h"
#include "core/data/withholding.h"
#include "core/io/experiments/experiment_file.h"
#include "core/io/exports/exports.h"
#include "core/io/exports/prediction_table.h"
#include "core/io/files/file_bytes.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/lesson_writer.h"
#include "core/io/lessons/scene_list.h"
#include "core/io/source.h"
#include "tests/core/io/trained.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using namespace testing;

constexpr const char* classList = "Name,Email,id,phone,hours,group,sleep,grade,Remarks\n"
                                  "Ann Aho,ann@example.org,80011,555,1.5,red,6.25,pass,\n"
                                  "Bo Berg,bo@example.org,80012,556,2,blue,7.25,fail,was ill\n"
                                  "Cy Cole,cy@example.org,80013,ask Di,3,red,8.25,pass,Was Ill\n"
                                  "Di Dahl,di@example.org,80014,558,4.75,mauve,9.25,absent,\n"
                                  "Ed Eng,ed@example.org,80015,559,5.75,teal,5.25,,\n"
                                  "Flo Fox,flo@example.org,80016,560,6,green,4.25,fail,\n";

DatasetPtr twoGrades() {
    return dataIn(classList, {.inputs = {"hours", "group"}, .classes = {"fail", "pass"}});
}

auto hasNoneOf(const std::vector<std::string>& texts) {
    std::vector<Matcher<std::string>> each;
    each.reserve(texts.size());
    for (const std::string& text : texts) {
        each.emplace_back(HasSubstr(text));
    }
    return Not(AnyOfArray(each));
}

const std::vector<std::string> personal{"Aho", "@example", "8001", "ask Di", "was ill", "Was Ill"};

TEST(Withholding, ASavedExperimentKeepsOnlyColumnsThatCanBeLearnedFrom) {
    const Experiment experiment = experimentWith(twoGrades());
    const QByteArray bytes = experimentBytes(experiment, endOf(experiment));
    EXPECT_THAT(bytes.toStdString(), hasNoneOf(personal));
    EXPECT_THAT(
        savingNotes(*twoGrades()),
        ElementsAre(HasSubstr("“Name”, “Email”, “id”, “phone” and “Remarks”"),
                    HasSubstr("keeps 1 unused column that could be learned from: “sleep”")));

    const State saved = readExperiment(bytes, "").experiment.savedCheckpoint->state;
    const DatasetPtr other = select(saved.examples->data->table, {});
    EXPECT_THAT(other->classes, ElementsAre("absent", "fail", "pass"));
    EXPECT_THAT(other->values, Contains(9.25));
    EXPECT_THAT(savingNotes(*saved.examples->data), ElementsAre(HasSubstr("keeps")));
    EXPECT_THAT([&] { select(saved.examples->data->table, {.inputs = {"Email"}}); },
                ThrowsMessage<Refusal>(HasSubstr("was not saved")));
    // Rows without a header still have all the training file's columns.
    EXPECT_THAT(predictionTable(Predictor(saved), "1,2,3,4,2,blue,7,8,9\n").csv,
                EndsWith(",fail\n"));
}

TEST(Withholding, KnowsNumbersAndSentencesUnderAnyName) {
    const char* table =
        "a,ref,other,test,y\n1,7654321,none,61,0\n2,7654337,none,ill today,1\n"
        "3,7654349,seeing a doctor,63,0\n4,7654352,none,64,1\n5,7654368,none,65,0\n";
    const Experiment experiment = experimentWith(dataIn(table, {.inputs = {"a"}}));
    const std::string text = experimentBytes(experiment, endOf(experiment)).toStdString();
    EXPECT_THAT(text, hasNoneOf({"7654321", "doctor", "ill today"}));
    EXPECT_THAT(text, HasSubstr("63, 64, 65"));
}

TEST(Withholding, KnowsShortNumbersAndNotesThatRecurAmongBlanks) {
    const char* table =
        "a,ref,says,group,y\n1,699738,,red,0\n2,848491,ill,red,1\n3,763723,,blue,0\n"
        "4,398799,ill,blue,1\n5,605415,away,red,0\n6,192817,away,red,1\n";
    const Experiment experiment = experimentWith(dataIn(table, {.inputs = {"a"}}));
    const std::string text = experimentBytes(experiment, endOf(experiment)).toStdString();
    EXPECT_THAT(text, hasNoneOf({"699738", "\"ill\"", "away"}));
    EXPECT_THAT(text, HasSubstr("blue"));
}

TEST(Withholding, ALessonsPlotDoesNotReachToAnErasedRow) {
    const Experiment whole = experimentWith(dataIn("x,y\n1,0\n2,1\n4,0\n888,1\n"));
    const Experiment erased = edited(whole, 0, RowEdit{RowEdit::Kind::Erase, {3}});
    EXPECT_THAT(lessonDraft("T", handoutOf(erased, Timeline(erased).state())), hasNoneOf({"888"}));
}

/// The lesson and the scene that are made of a table, at step 3, after an edit of its first row.
std::string handoutsAfter(RowEdit::Kind kind, const std::string& table, const char* options,
                          std::int64_t when = 0) {
    Experiment experiment = experimentWith(dataIn(QByteArray::fromStdString(table)), options);
    RowEdit edit{kind, {0}};
    if (kind == RowEdit::Kind::Change) {
        edit.values = {contentOf(*experiment.setup.examples, 1)};
    }
    experiment = edited(experiment, when, edit);
    Timeline timeline(experiment);
    timeline.seek(3);
    const Scene scene{.experiment = experiment,
                      .step = 3,
                      .viewKinds = {ViewKind::Neuron},
                      .probe = Probe{.row = 1}};
    return lessonDraft("T", handoutOf(experiment, timeline.state())) +
           scenePage(scene, handoutOf(experiment, timeline.state()));
}

TEST(Withholding, AHandoutIsTheSameWhateverAnErasedOrChangedRowHeld) {
    const std::string marks = "1,3,0.5\n2,,1.25\n4,8,7\n5,9,3.5\n";
    const std::string classes = "1,3,0\n2,5,1\n4,8,0\n5,9,1\n";
    for (const RowEdit::Kind kind : {RowEdit::Kind::Erase, RowEdit::Kind::Change}) {
        for (const char* options :
             {"rate=0.01", "rate=0.01 scale=standard", "derived=x1x2", "scale=standard hidden=2"}) {
            EXPECT_EQ(handoutsAfter(kind, "a,b,y\n77.77,1,31\n" + marks, options),
                      handoutsAfter(kind, "a,b,y\n-9,4,2.5\n" + marks, options));
            EXPECT_EQ(handoutsAfter(kind, "a,b,y\n77.77,1,0\n" + classes, options),
                      handoutsAfter(kind, "a,b,y\n-9.5,4,1\n" + classes, options));
        }
    }
}

TEST(Withholding, NorDoesItTellOfARowThatWasTrainedOnBeforeItWasErased) {
    const std::string rest = "1,3,0.5\n2,5,1.25\n4,8,7\n5,9,3.5\n";
    for (const char* options : {"rate=0.0001", "rate=0.01 scale=standard"}) {
        EXPECT_EQ(handoutsAfter(RowEdit::Kind::Erase, "a,b,y\n77.77,1,31\n" + rest, options, 2),
                  handoutsAfter(RowEdit::Kind::Erase, "a,b,y\n-9,4,2.5\n" + rest, options, 2));
    }
}

TEST(Withholding, ACopyOfARowWithAGapHoldsNothingOfOtherRows) {
    const ExamplesPtr rows = prepare(dataIn("a,b,y\n1,,0\n2,4,1\n3,77.77,0\n4,5,1\n"), {});
    EXPECT_THAT(rowLike(*rows, 0).inputs, ElementsAre(1, 0));
    EXPECT_EQ(rowLike(*rows, 3), contentOf(*rows, 3));
}

TEST(Withholding, AWordThatOnlyAnErasedRowHadIsGone) {
    const std::string rest =
        "1,red,no,a\n2,blue,no,b\n4,red,no,a\n5,green,no,b\n3,blue,no,a\n6,green,no,b\n";
    for (const std::int64_t when : {0, 2}) {
        for (const char* first : {"7,zebra,no,a\n", "7,red,zebra,a\n", "7,red,no,zebra\n"}) {
            const std::string text = handoutsAfter(
                RowEdit::Kind::Erase, "n,club,ill,class\n" + (first + rest), "stop=never", when);
            EXPECT_THAT(text, AllOf(Not(HasSubstr("zebra")), HasSubstr("green"))) << first;
        }
    }
}

TEST(Withholding, OnlyAPersonsOwnScaledRowsAreTrainedAgainForAHandout) {
    const auto isRetrained = [](const Experiment& experiment) {
        const Experiment erased = edited(experiment, 0, RowEdit{RowEdit::Kind::Erase, {0}});
        return handoutOf(erased, Timeline(erased).state()).isRetrained;
    };
    const DatasetPtr own = dataIn("x,y\n7,1\n1,0\n2,1\n6,0\n");
    EXPECT_TRUE(isRetrained(experimentWith(own, "scale=standard")));
    EXPECT_FALSE(isRetrained(experimentWith(own)));
    for (const char* builtIn : {"iris", "moons"}) {
        EXPECT_FALSE(isRetrained(experimentWith(select(openSource(builtIn), {}), "test=0")));
    }
}

TEST(Withholding, AnIdentifierThatIsInUseIsKept) {
    const Experiment experiment = experimentWith(dataIn(classList, {.inputs = {"id"}}));
    EXPECT_THAT(experimentBytes(experiment, endOf(experiment)).toStdString(), HasSubstr("80016"));
}

TEST(Withholding, LessonsAndScenesHoldOnlyTheRowsAndColumnsInUse) {
    const Experiment experiment = experimentWith(twoGrades());
    const State end = endOf(experiment);
    for (const std::string& text :
         {lessonDraft("Week 1", handoutOf(experiment, end)),
          lessonHead("Scenes") + "## One\n\n" +
              scenePage(
                  {.experiment = experiment, .step = end.step, .viewKinds = {ViewKind::Neuron}},
                  handoutOf(experiment, end))}) {
        EXPECT_THAT(text, hasNoneOf(personal));
        EXPECT_THAT(
            text, hasNoneOf({"Email", "sleep", "6.25", "4.75", "5.75", "mauve", "teal", "absent"}));
        EXPECT_NO_THROW(readLesson(QByteArray::fromStdString(text), "handout"));
    }
}

TEST(Withholding, ScenesThatFormat1KeptWholeAreCutDownWhenHandedOut) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("scenes.lesson");
    writeTextFile(
        path, "# Scenes\n\n## Old\n\n```experiment\n" +
                  fileBytes(":/fixtures/class-list-1.neuronlab", mostLessonBytes).toStdString() +
                  "```\n");
    const SceneList kept(path);
    SceneList handedOut = kept;
    EXPECT_THAT(handedOut.makeFitForOthers(), IsEmpty());
    handedOut.save(path, "Week 1");
    EXPECT_THAT(fileBytes(path, mostLessonBytes).toStdString(), hasNoneOf({"@example", "email"}));
    EXPECT_EQ(SceneList(path).page(0)->scene.experiment.savedCheckpoint->state.network,
              kept.page(0)->scene.experiment.savedCheckpoint->state.network);
}

TEST(Withholding, AKeptSceneThatMustBeTrainedAgainIsNamedOnce) {
    const Experiment erased =
        edited(experimentWith(dataIn("x,y\n7,1\n1,0\n2,1\n6,0\n"), "scale=standard"), 1,
               RowEdit{RowEdit::Kind::Erase, {0}});
    const QTemporaryDir folder;
    const QString path = folder.filePath("scenes.lesson");
    writeTextFile(path, "# Scenes\n\n## Old\n\n```experiment\n" +
                            experimentBytes(erased, stateAt(erased, 2)).toStdString() + "```\n");
    SceneList scenes(path);
    EXPECT_THAT(retrainingNote(scenes.makeFitForOthers()), HasSubstr("“Old” was trained again"));
    EXPECT_THAT(scenes.makeFitForOthers(), IsEmpty());
}

TEST(Withholding, AHandoutRunsAndTakesEditsAsTheWholeTableDid) {
    const char* gaps =
        "who,size,wet,kind\na,1,no,x\nb,,yes,y\nc,3,no,y\nd,4,no,x\ne,5,no,z\nf,6,no,y\n";
    for (const DatasetPtr& data :
         {twoGrades(), dataIn(gaps, {.classes = {"y", "x"}, .missing = Missing::Drop})}) {
        Experiment whole = experimentWith(data, "test=0.25 stop=never steps=40");
        RowContent row = contentOf(*whole.setup.examples, 1);
        row.inputs.back() = 1 - row.inputs.back();
        whole = edited(whole, 2, RowEdit{RowEdit::Kind::Add, {}, {row}});
        whole = edited(whole, 5, RowEdit{RowEdit::Kind::Erase, {0}});
        const QByteArray bytes = handoutBytes(handoutOf(whole, Timeline(whole).state()));
        const State ours = endOf(whole);
        const State theirs = endOf(readExperiment(bytes, "").experiment);
        EXPECT_EQ(theirs.network, ours.network);
        EXPECT_EQ(theirs.examples->inputs, ours.examples->inputs);
        EXPECT_EQ(theirs.examples->heldOut, ours.examples->heldOut);
    }
}

} // namespace
} // namespace neuronlab
