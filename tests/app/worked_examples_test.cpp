// Exercises whose answers are known from paper or from textbooks.
#include "tests/app/program.h"

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Pointwise;

QJsonObject fromZero(const std::string& source, const std::string& options,
                     const std::string& table = {}) {
    return runJson("train " + source + " --weights 0,0 --threshold 0 " + options, table);
}

auto near(const std::vector<double>& values) {
    return Pointwise(DoubleNear(1e-12), values);
}

TEST(WorkedExample, AndFromZero) {
    const QJsonObject result = fromZero("and", "--rate 0.1");
    EXPECT_THAT(parametersIn(result["layers"]), ElementsAre(0.2, 0.1, 0.3));
    EXPECT_TRUE(result["stopped"] == "converged");
    EXPECT_EQ(result["epochs"].toInt(), 6);
    EXPECT_EQ(result["steps"].toInt(), 24);
    EXPECT_EQ(result["updates"].toInt(), 11);
    EXPECT_THAT(each(result["history"], "epoch"), ElementsAre(1, 2, 3, 4, 5, 6));
    EXPECT_THAT(each(result["history"], "updates"), ElementsAre(2, 3, 3, 2, 1, 0));
    EXPECT_THAT(each(result["history"], "wrong"), ElementsAre(3, 2, 1, 2, 0, 0));
    EXPECT_EQ(each(result["history"], "loss").at(0), 0.375);
    EXPECT_TRUE(result["test"].isNull());
}

TEST(WorkedExample, PlainDoublesTakeAnotherPath) {
    const QJsonObject result = fromZero("and", "--rate 0.1 --arithmetic float");
    EXPECT_THAT(parametersIn(result["layers"]), near({0.2, 0.1, 0.2}));
    EXPECT_EQ(result["epochs"].toInt(), 4);
}

TEST(WorkedExample, FromZeroTheRateOnlyRescales) {
    EXPECT_THAT(each(fromZero("and", "--rate 0.0000000000001")["history"], "updates"),
                ElementsAre(2, 3, 3, 2, 1, 0));
}

TEST(WorkedExample, AFixedThreshold) {
    const QJsonObject result =
        runJson("train and --weights 0.3,-0.1 --threshold 0.2 --fixed-threshold --rate 0.1");
    EXPECT_THAT(parametersIn(result["layers"]), ElementsAre(0.1, 0.1, 0.2));
    EXPECT_THAT(each(result["history"], "updates"), ElementsAre(2, 1, 2, 1, 0));
}

TEST(WorkedExample, EachConventionForTiesAndOutputs) {
    EXPECT_THAT(parametersIn(fromZero("and", "--rate 1 --tie rest")["layers"]),
                ElementsAre(2, 1, 2));
    EXPECT_THAT(parametersIn(fromZero("and", "--rate 1 --outputs bipolar")["layers"]),
                ElementsAre(4, 2, 6));
    const QJsonObject strict =
        fromZero("and", "--rate 1 --tie wrong --outputs bipolar --update sign");
    EXPECT_THAT(parametersIn(strict["layers"]), ElementsAre(3, 2, 4));
    EXPECT_EQ(strict["epochs"].toInt(), 9);
}

TEST(WorkedExample, ClassesWrittenOneAndTwo) {
    const QJsonObject result =
        fromZero("TABLE", "--rate 1", "a,b,out\n0,0,1\n0,1,1\n1,0,1\n1,1,2\n");
    EXPECT_THAT(parametersIn(result["layers"]), ElementsAre(2, 1, 3));
    EXPECT_EQ(result["epochs"].toInt(), 6);
}

TEST(WorkedExample, SixStepsOfOr) {
    const QJsonObject result = fromZero("or", "--rate 0.5 --steps 6");
    EXPECT_THAT(parametersIn(result["layers"]), ElementsAre(0, 0.5, 0.5));
    EXPECT_TRUE(result["stopped"] == "limit");
}

TEST(WorkedExample, XorCycles) {
    const QJsonObject result = fromZero("xor", "--rate 1");
    EXPECT_TRUE(result["stopped"] == "cycling");
    EXPECT_LE(result["epochs"].toInt(), 10);
}

TEST(WorkedExample, HebbOnBipolarAnd) {
    EXPECT_THAT(parametersIn(fromZero("and", "--logic bipolar --rule hebb --rate 1")["layers"]),
                ElementsAre(2, 2, 2));
}

TEST(WorkedExample, AdalineOnBipolarOr) {
    const QJsonObject result = runJson("train TABLE --activation linear --outputs bipolar "
                                       "--weights 0.1,0.1 --bias 0.1 --rate 0.1 --epochs 1",
                                       "1,1,1\n1,-1,1\n-1,1,1\n-1,-1,-1\n");
    EXPECT_THAT(parametersIn(result["layers"]), near({0.26213, 0.27873, -0.24387}));
}

TEST(WorkedExample, ALinearNeuronDecidesAtTheMidpoint) {
    const QJsonObject result =
        runJson("train and --activation linear --weights 0.5,0.5 --bias -0.25 --epochs 0");
    EXPECT_EQ(result["train"]["wrong"].toInt(-1), 0);
    EXPECT_EQ(result["train"]["loss"].toDouble(), 0.03125);
}

TEST(WorkedExample, ARateTooHighDiverges) {
    const QJsonObject result = runJson("train TABLE --task regress --activation linear --weights 0 "
                                       "--threshold 0 --fixed-threshold --rate 0.1 --epochs 1000",
                                       "x,y\n10,1\n");
    EXPECT_TRUE(result["stopped"] == "diverged");
    EXPECT_GE(result["train"]["loss"].toDouble(), 1);
}

TEST(WorkedExample, EachCombineOnAnd) {
    for (const auto& [combine, wrong] :
         {std::pair{"sum", 2}, {"product", 0}, {"min", 0}, {"max", 2}, {"and", 0}, {"or", 2}}) {
        const QJsonObject result = runJson(
            std::string("train and --weights 1,1 --threshold 0.5 --epochs 0 --combine ") + combine);
        EXPECT_EQ(result["train"]["wrong"].toInt(-1), wrong) << combine;
    }
}

TEST(WorkedExample, RaschkasIrisPerceptron) {
    const QJsonObject result =
        runJson("train iris --inputs 1,3 --classes setosa,versicolor --outputs bipolar --order "
                "given --scale none --test 0 --weights 0,0 --bias 0 --rate 0.1");
    EXPECT_THAT(parametersIn(result["layers"]), ElementsAre(-0.68, 1.82, 0.4));
    EXPECT_THAT(each(result["history"], "updates"), ElementsAre(2, 2, 3, 2, 1, 0));
    EXPECT_EQ(each(result["history"], "wrong").at(0), 50);
}

TEST(WorkedExample, ThePocketReportsItsOwnWeights) {
    const std::string moons = "train moons --rows 600 --test 0 --epochs 100 --rule ";
    const QJsonObject pocket = runJson(moons + "pocket");
    const QJsonObject plain = runJson(moons + "perceptron");
    const std::vector<double> wrong = each(plain["history"], "wrong");
    EXPECT_LE(pocket["train"]["wrong"].toInt(600), std::ranges::min(wrong));
    EXPECT_NE(parametersIn(pocket["layers"]), parametersIn(plain["layers"]));
}

TEST(WorkedExample, EverySeparableBuiltInIsLearnedWithNoOptions) {
    for (const auto* name : {"and", "or", "nand", "nor", "not", "majority", "blobs", "three-blobs",
                             "iris --classes setosa,versicolor"}) {
        const QJsonObject result = runJson(std::string("train ") + name);
        EXPECT_TRUE(result["stopped"] == "converged") << name;
        EXPECT_EQ(result["train"]["wrong"].toInt(-1), 0) << name;
    }
}

} // namespace
} // namespace neuronlab
