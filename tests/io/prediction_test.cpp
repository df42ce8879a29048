#include "core/data/new_rows.h"
#include "core/io/prediction_table.h"
#include "tests/io/trained.h"

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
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
