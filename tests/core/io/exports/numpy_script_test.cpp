#include "core/io/exports/exports.h"
#include "core/io/exports/prediction_table.h"
#include "core/io/source.h"
#include "tests/core/io/trained.h"
#include "tests/fuzz/workbook_of.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QSysInfo>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace neuronlab {
namespace {

class NumpyScript : public testing::Test {
protected:
    void SetUp() override {
        if (QSysInfo::kernelType() == "winnt") {
            GTEST_SKIP() << "Python with numpy is at hand only on Linux.";
        }
    }
};

/// The system's own, which has the system's numpy.
const QString python = QFile::exists("/usr/bin/python3") ? "/usr/bin/python3" : "python3";

QStringList runScript(const Predictor& model, const QByteArray& rows, const char* error = "") {
    const QTemporaryDir folder;
    writeTextFile(folder.filePath("model.py"), numpyScript(model));
    writeTextFile(folder.filePath("rows.csv"), rows.toStdString());
    QProcess process;
    process.start(python, {"-X", "utf8", "-W", "error", folder.filePath("model.py"),
                           folder.filePath("rows.csv")});
    EXPECT_TRUE(process.waitForFinished(-1));
    static const QRegularExpression leftOut(R"(Line \d+ is left out\.\n)");
    EXPECT_EQ(QString(process.readAllStandardError()).remove(leftOut).toStdString(), error);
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

TEST_F(NumpyScript, BreaksTiesAlike) {
    for (const std::string& settings : combinations(
             {{"tie=fire", "tie=rest", "tie=wrong"}, {"arithmetic=pencil", "arithmetic=float"}})) {
        SCOPED_TRACE(settings);
        expectSameAnswers(
            trainedOn(dataIn(andTable), settings + " weights=0.1,0.2 threshold=0.3 epochs=0"),
            grid());
    }
}

TEST_F(NumpyScript, HasEveryCombineAndActivation) {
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

TEST_F(NumpyScript, GivesTheNumbersOfEveryHiddenActivation) {
    const DatasetPtr data =
        dataIn("x1,x2,y\n0,1,0.5\n1,2,-1.5\n2,-1,0.25\n3,1,2\n", {.task = Task::Regress});
    for (const std::string& activation : everyTrainable("hidden-activation")) {
        SCOPED_TRACE(activation);
        expectSameAnswers(trainedOn(data, activation + " hidden=4 epochs=0"), grid());
    }
}

TEST_F(NumpyScript, CodesWordsAndFillsEmptyCells) {
    expectSameAnswers(trainedOn(dataIn(fruitTable), "logic=bipolar scale=standard rule=pocket"),
                      fruitTable);
    expectSameAnswers(trainedOn(dataIn(fruitTable, {.targets = {"size"}, .task = Task::Regress}),
                                "logic=bipolar"),
                      fruitTable);
}

TEST_F(NumpyScript, TellsManyClassesApart) {
    const DatasetPtr iris = select(openSource("iris"), {});
    QFile file(":/datasets/iris.csv");
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    const QByteArray rows = file.readAll();
    for (const char* settings :
         {"epochs=5 hidden=5,4 hidden-activation=relu", "epochs=5 rule=perceptron scale=none"}) {
        expectSameAnswers(trainedOn(iris, settings), rows);
    }
}

TEST_F(NumpyScript, FitsNumbersInTheirOwnUnits) {
    const char* table = "x1,x2,a,b\n0,5,100,-1\n1,2,250,3\n2,7,170,2\n3,1,900,0.5\n";
    const char* settings = "scale=standard hidden=4 hidden-activation=sigmoid epochs=50 "
                           "derived=x1^2,x2^2,x1x2,sinx1,sinx2";
    expectSameAnswers(trainedOn(dataIn(table, {.targets = {"a", "b"}}), settings), grid());
}

/// A model whose answer shows each input, so that one misread cell changes it.
Predictor summing(const QByteArray& bytes, const ReadOptions& options = {}) {
    const auto table = std::make_shared<const Table>(readTable(bytes, "rows", options));
    return trainedOn(select(table, {.task = Task::Regress}), "epochs=0");
}

TEST_F(NumpyScript, ReadsTheFileThatItWasTrainedOn) {
    for (const char* file : {
             "\"body\nmass\",b,y\n1.5,2,3\n4,5,6\n",
             "a;b;y\r\n4.915;1,5;3\r\n1.250;-2,25;6\r\n",
             "a,b,y\n\"1,234.5\",10%,3\n\"2,000\",7 %,6\n",
             "1.5,2,3\n4,5,6\n",
             "2\n2\n1.5 2 3\n  4\t5  6\n",
             "# made by hand\n# a b y\n1.5 2 3\n# more\n4 5 6\n",
             "a b y\nAnn 1.5 2 3\nBo 4 5 6\n",
             "a\tb\ty\n1.5\t\t2\t3\n4\t5\t\t\t6\n7\t8\t9\n",
             "My data,,,\n\n,a,b,y\n,(cm),kg,g\n,1.5,2,3\n,a,b,y\n,4,5,6\nSource: me,,,\n",
             "a,a,,y\n1.5,2,7,3\n4,5,8,6\n",
             "|a|b|y|\n|---|---|---|\n| 1.5 | 2 | 3 |\n|4|?|6|\n",
             "\"a,b,y\"\n\"1.5,2,3\"\n\"4,5,6\"\n",
             "a\tb\ty\nc\td\tc\n\t\tclass\n1.5\tx\t3\n4\tz\t6\n",
             "who,a,y\nAnn,1.5,3\n\"Big\" Bo,4,6\nCy,2,1\nGrand Total,7.5,10\nMax,4,6\n",
             "who,a,y\nPoints Possible,9,9\nAnn,1.5,3\nSubtotal,1.5,3\nCy,2,1\n",
             "a,b,y\n1,Red.,3\n4,red,6\n2,'grün',1\n3,GRÜN,2\n",
             ("% Weka\n@relation r\n@attribute 'a b' real\n@attribute c {hid,hId,'?','x, y'}\n"
              "@attribute y real\n@data\n1.5,hid,3 % so\n2\t'x, y'\t4\n?,'?',5\n{0 7, 2 1}\n"
              "3 hId 2\n"),
         }) {
        SCOPED_TRACE(file);
        expectSameAnswers(summing(file), file);
    }
    const QByteArray western = "gr\xf6\xdf"
                               "e;y\n1,5;3\n4;6\n";
    expectSameAnswers(summing(western, {.encoding = "windows-1252"}), western);
}

TEST_F(NumpyScript, ReadsTheWorkbookThatItWasTrainedOn) {
    const QByteArray book = workbookOf(
        {.sheets =
             {{R"(name="Notes")", "<sheetData/>"},
              {R"(name="Data")",
               R"(<sheetData><row r="2"><c r="B2" t="s"><v>0</v></c><c r="C2" t="s"><v>1</v></c>)"
               R"(<c r="D2" t="inlineStr"><is><t>y</t></is></c></row>)"
               R"(<row r="3"><c r="B3"><v>1.125</v></c><c r="C3" t="b"><v>1</v></c><c r="D3"><v>3</v></c></row>)"
               R"(<row r="4"><c r="C4" t="b"><v>0</v></c><c r="D4"><v>6</v></c></row>)"
               R"(<row r="5"><c r="B5"><v>7</v></c><c r="C5" t="b"><v>0</v></c><c r="D5"><v>2</v></c></row>)"
               R"(</sheetData><mergeCells><mergeCell ref="B3:B4"/></mergeCells>)"}},
         .strings = "<si><t>a</t></si><si><r><t>we</t></r><r><t>t</t></r></si>"});
    expectSameAnswers(summing(book), book);
}

TEST_F(NumpyScript, KeepsTheDecimalMarkForItsOwnKindOfFileOnly) {
    const Predictor model = summing("a;b;y\n4.915;1,5;3\n1.250;2;6\n");
    EXPECT_EQ(runScript(model, "a;b\n4.800;2\n"), runScript(model, "a,b\n4800,2\n"));
    EXPECT_EQ(runScript(model, "a,b\n4.800,2\n1.5,2\n").front(),
              runScript(model, "a,b\n4.8,2\n").front());
    runScript(model, "a,b\n4.800,2\n",
              "Line 2: '4.800' may be a fraction or thousands, so write it another way\n");
}

TEST_F(NumpyScript, NamesStayText) {
    const char* table = "\"a\"\"\"\"\"\"b\\\",y\n0,{it's}\\n\n1,\"é \"\"so\"\"\\\"\n";
    EXPECT_EQ(runScript(trainedOn(dataIn(table)), table),
              QStringList({"{it's}\\n", R"("é ""so""\")"}));
}

TEST_F(NumpyScript, PrintsNoFormulas) {
    const char* table = "x,y\n0,=1+1\n1,@home\n";
    EXPECT_EQ(runScript(trainedOn(dataIn(table)), table), QStringList({"'=1+1", "'@home"}));
}

} // namespace
} // namespace neuronlab
