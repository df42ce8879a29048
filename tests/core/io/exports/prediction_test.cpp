#include "core/data/new_rows.h"
#include "core/io/experiments/experiment_file.h"
#include "core/io/exports/prediction_table.h"
#include "tests/core/io/trained.h"

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;

std::string refusalOf(const Predictor& model, const QByteArray& rows) {
    try {
        return "no refusal: " + predictionTable(model, rows).csv;
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
}

TEST(Prediction, MatchesNamesInAnyOrderAndCaseAndKeepsTheCells) {
    const Predictor model = trainedOn(dataIn(fruitTable));
    EXPECT_EQ(
        predictionTable(model, "RIPE;who;Colour;size\nYes;=me;RED.;1,50\nno;;green;+9\n").csv,
        "RIPE,who,Colour,size,prediction\nYes,'=me,RED.,\"1,50\",berry\nno,,green,+9,apple\n");
}

TEST(Prediction, MatchesByPositionWithOrWithoutTheTarget) {
    const Predictor model =
        trainedOn(dataIn("no,0,0\nno,0,1\nyes,1,0\nyes,1,1\n", {.targets = {"1"}}));
    EXPECT_EQ(predictionTable(model, "1,0\n0,1\n").csv, "x1,x2,prediction\n1,0,yes\n0,1,no\n");
    EXPECT_EQ(predictionTable(model, "no,1,0\n").csv, "x1,x2,x3,prediction\nno,1,0,yes\n");
    EXPECT_THAT(refusalOf(model, "1,0,1,1\n"), HasSubstr("these rows have 4"));
}

TEST(Prediction, TheModelsWordsTellAHeaderFromARow) {
    const Predictor model =
        trainedOn(dataIn("sky,wind,go\nsun,low,1\nsun,high,0\nrain,low,0\nrain,high,0\n"));
    EXPECT_EQ(predictionTable(model, "sun,low\nrain,high\n").csv,
              "x1,x2,prediction\nsun,low,1\nrain,high,0\n");
    EXPECT_EQ(predictionTable(model, "wind,sky\nlow,sun\n").csv,
              "wind,sky,prediction\nlow,sun,1\n");
}

TEST(Prediction, NamesWhatIsWrong) {
    const Predictor model = trainedOn(dataIn(fruitTable));
    EXPECT_THAT(refusalOf(model, "size,ripe,other\n1,yes,2\n"), HasSubstr("column “colour”"));
    EXPECT_THAT(refusalOf(model, "size,ripe,colour\n1,yes,red\n1,yes,pink\n"),
                AllOf(HasSubstr("Row 2"), HasSubstr("“colour”"), HasSubstr("“pink”")));
    EXPECT_THAT(refusalOf(model, "size,ripe,colour\nbig,yes,red\n"), HasSubstr("“big”"));
}

TEST(Prediction, CodesAndFillsAsTrainingDoes) {
    const DatasetPtr data = dataIn(fruitTable, {.targets = {"size"}, .task = Task::Regress});
    const Predictor model = trainedOn(data, "logic=bipolar scale=standard hidden=3 derived=x1x2");
    for (std::size_t row = 0; row < data->rows(); ++row) {
        EXPECT_EQ(model.predict(std::span(data->values).subspan(row * data->inputs.size())),
                  model.predictSeen(model.examples().row(row)));
    }
    EXPECT_THAT(predictionTable(model, "colour,ripe,kind\nNA,yes,apple\n,no,apple\n").notes,
                Contains(HasSubstr("2 empty cells of column “colour”")));
}

TEST(Prediction, AnswersInTheTargetsOwnUnits) {
    const DatasetPtr data =
        dataIn("x,a,b\n1,1000,-1\n2,2000,-2\n3,3000,-3\n", {.targets = {"a", "b"}});
    const Predictor model = trainedOn(data, "scale=standard batch=all stop=never epochs=3000");
    EXPECT_EQ(predictionTable(model, "x\n4\n").csv, "x,prediction_a,prediction_b\n4,4000,-4\n");
}

/// The rows with their predictions, by a model that gives back its first input.
std::string echoed(const char* training, const QByteArray& rows, const ReadOptions& reading = {}) {
    const auto table = std::make_shared<const Table>(readTable(training, "table.csv", reading));
    const Experiment experiment = experimentWith(
        select(table, {.inputs = {"1"}, .task = Task::Regress}), "weights=1 epochs=0");
    // By way of its file, which must keep all that this needs.
    const State saved = readExperiment(experimentBytes(experiment, endOf(experiment)), "")
                            .experiment.savedCheckpoint->state;
    return refusalOf(Predictor(saved), rows).substr(0, 200);
}

TEST(Prediction, ReadsNumbersAsTheTrainingFileWroteThem) {
    const char* commas = "mass;b;y\n4.915;1,5;3\n1.250;2;6\n";
    EXPECT_THAT(echoed(commas, "mass;b\n4.800;2\n"), EndsWith(",4800\n"));
    EXPECT_THAT(echoed(commas, "mass\n4.800\n"), EndsWith(",4800\n"));
    EXPECT_THAT(echoed(commas, "mass\n4,5\n"), EndsWith(",4.5\n"));
    EXPECT_THAT(echoed(commas, "4,5\n"), EndsWith(",4.5\n"));
    // What the new rows prove comes first. Where they are written another way, it is a question.
    EXPECT_THAT(echoed(commas, "mass;b\n4.800;2.5\n"), EndsWith(",4.8\n"));
    EXPECT_THAT(echoed(commas, "mass,b\n4.800,2\n"), HasSubstr("could mean 4.8 or 4800"));

    const char* points = "mass;b;y\n4,915;1.5;3\n1,250;2;6\n";
    EXPECT_THAT(echoed(points, "mass;b\n4,800;2\n"), EndsWith(",4800\n"));
}

TEST(Prediction, ReadsTheTrainingFilesEncodingAndWritesAccentsForExcel) {
    const char* western = "gr\xf6\xdf"
                          "e;y\n1;3\n4;6\n";
    for (const char* rows : {"gr\xf6\xdf"
                             "e\n7\n",
                             "größe\n7\n"}) {
        EXPECT_EQ(echoed(western, rows, {.encoding = "windows-1252"}),
                  "no refusal: \uFEFFgröße,prediction\n7,7\n");
    }
}

TEST(Prediction, TellsApartWordsThatDifferOnlyInCase) {
    const Predictor model = trainedOn(dataIn("@attribute v {hid,hId}\n@attribute y {a,b}\n@data\n"
                                             "hid,a\nhId,b\n"));
    EXPECT_EQ(predictionTable(model, "v\nhId\nhid\n").csv, "v,prediction\nhId,b\nhid,a\n");
}

TEST(Prediction, MatchesByPositionWhereEachClassHasAColumn) {
    const Predictor model = trainedOn(
        dataIn("1,1,0,0\n2,1,0,0\n11,0,1,0\n12,0,1,0\n21,0,0,1\n22,0,0,1\n"), "scale=standard");
    EXPECT_EQ(predictionTable(model, "0\n30\n").csv, "x1,prediction\n0,x2\n30,x4\n");
    EXPECT_THAT(predictionTable(model, "30,1,0,0\n").csv, EndsWith(",x4\n"));
}

TEST(Prediction, TakesThePocket) {
    const State end = endOf(experimentWith(gate(xorGate), "rule=pocket weights=1,1 threshold=0.5"));
    ASSERT_NE(end.network.parameters, end.pocket->parameters);
    EXPECT_EQ(Predictor(end).network().parameters, end.pocket->parameters);
}

TEST(Prediction, TakesATypedRow) {
    const DatasetPtr data = dataIn(fruitTable);
    const auto typed = [&](const std::vector<std::string>& cells) {
        return typedRow(*data, cells);
    };
    EXPECT_THAT(typed({"2.5", "GREEN", ""}), ElementsAre(2.5, 0, 1, 0, testing::IsNan()));
    EXPECT_THROW(typed({"big", "green", "no"}), Refusal);
    EXPECT_THROW(typed({"1", "pink", "no"}), Refusal);
}

} // namespace
} // namespace neuronlab
