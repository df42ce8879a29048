#include "core/io/exports.h"
#include "core/io/prediction_table.h"
#include "core/io/source.h"
#include "tests/io/trained.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace neuronlab {
namespace {

/// The system's own, which has the system's numpy.
const QString python = QFile::exists("/usr/bin/python3") ? "/usr/bin/python3" : "python3";

QStringList runScript(const Predictor& model, const QByteArray& rows) {
    const QTemporaryDir folder;
    writeTextFile(folder.filePath("model.py"), numpyScript(model));
    writeTextFile(folder.filePath("rows.csv"), rows.toStdString());
    QProcess process;
    process.start(python, {"-X", "utf8", "-W", "error", folder.filePath("model.py"),
                           folder.filePath("rows.csv")});
    EXPECT_TRUE(process.waitForFinished(-1));
    EXPECT_EQ(process.readAllStandardError().toStdString(), "");
    return QString::fromUtf8(process.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
}

void expectSameAnswers(const Predictor& model, const QByteArray& rows) {
    const QStringList theirs = runScript(model, rows);
    const QStringList ours =
        QString::fromStdString(predictionTable(model, rows).csv).split('\n', Qt::SkipEmptyParts);
    ASSERT_EQ(theirs.size() + 1, ours.size());
    const auto targets = static_cast<int>(model.examples().targetFeatures.size());
    for (qsizetype row = 0; row < theirs.size(); ++row) {
        if (model.examples().classifies()) {
            EXPECT_EQ(theirs[row].toStdString(), ours[row + 1].section(',', -1).toStdString())
                << row;
            continue;
        }
        const QStringList numbers = QString(theirs[row]).remove('[').remove(']').split(',');
        for (int target = 0; target < targets; ++target) {
            const double value =
                ours[row + 1].section(',', target - targets, target - targets).toDouble();
            EXPECT_NEAR(numbers.value(target).toDouble(), value, 1e-10 * (1 + std::abs(value)));
        }
    }
}

QByteArray grid() {
    QByteArray rows = "X2,x1\n";
    for (const char* first : {"-1", "0", "0.5", "1", "3", "NA"}) {
        for (const char* second : {"-1", "0", "0.5", "1", "3"}) {
            rows += QByteArray(second) + "," + first + "\n";
        }
    }
    return rows;
}

TEST(NumpyScript, BreaksTiesAlike) {
    for (const std::string& settings : combinations(
             {{"tie=fire", "tie=rest", "tie=wrong"}, {"arithmetic=pencil", "arithmetic=float"}})) {
        SCOPED_TRACE(settings);
        expectSameAnswers(
            trainedOn(dataIn(andTable), settings + " weights=0.1,0.2 threshold=0.3 epochs=0"),
            grid());
    }
}

TEST(NumpyScript, HasEveryCombineAndActivation) {
    for (const char* settings : {"combine=product logic=bipolar", "combine=min activation=linear",
                                 "combine=max activation=tanh", "combine=and activation=sigmoid",
                                 "combine=or activation=relu", "activation=tanh outputs=binary"}) {
        SCOPED_TRACE(settings);
        expectSameAnswers(
            trainedOn(dataIn(andTable),
                      settings + std::string(" weights=0.7,1.1 threshold=0.2 epochs=0")),
            grid());
    }
    expectSameAnswers(
        trainedOn(dataIn(andTable), "hidden=3 hidden-activation=step outputs=bipolar epochs=0"),
        grid());
}

TEST(NumpyScript, CodesWordsAndFillsEmptyCells) {
    expectSameAnswers(trainedOn(dataIn(fruitTable), "logic=bipolar scale=standard rule=pocket"),
                      fruitTable);
    expectSameAnswers(trainedOn(dataIn(fruitTable, {.targets = {"size"}, .task = Task::Regress}),
                                "logic=bipolar"),
                      fruitTable);
}

TEST(NumpyScript, TellsManyClassesApart) {
    const DatasetPtr iris = select(openSource("iris"), {});
    QFile file(":/datasets/iris.csv");
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    const QByteArray rows = file.readAll();
    for (const char* settings :
         {"epochs=5 hidden=5,4 hidden-activation=relu", "epochs=5 rule=perceptron scale=none"}) {
        expectSameAnswers(trainedOn(iris, settings), rows);
    }
}

TEST(NumpyScript, FitsNumbersInTheirOwnUnits) {
    const char* table = "x1,x2,a,b\n0,5,100,-1\n1,2,250,3\n2,7,170,2\n3,1,900,0.5\n";
    const char* settings = "scale=standard hidden=4 hidden-activation=sigmoid epochs=50 "
                           "derived=x1^2,x2^2,x1x2,sinx1,sinx2";
    expectSameAnswers(trainedOn(dataIn(table, {.targets = {"a", "b"}}), settings), grid());
}

TEST(NumpyScript, NamesStayText) {
    const char* table = "\"a\"\"\"\"\"\"b\\\",y\n0,{it's}\\n\n1,\"é \"\"so\"\"\\\"\n";
    EXPECT_EQ(runScript(trainedOn(dataIn(table)), table),
              QStringList({"{it's}\\n", R"("é ""so""\")"}));
}

TEST(NumpyScript, PrintsNoFormulas) {
    const char* table = "x,y\n0,=1+1\n1,@home\n";
    EXPECT_EQ(runScript(trainedOn(dataIn(table)), table), QStringList({"'=1+1", "'@home"}));
}

} // namespace
} // namespace neuronlab
