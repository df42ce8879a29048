#include "tests/app/program.h"

#include <QFile>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::HasSubstr;

class Results : public testing::Test {
protected:
    std::string path(const char* name) const {
        return '"' + folder_.filePath(name).toStdString() + '"';
    }

    std::string textOf(const char* name) const {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "no file";
    }

private:
    QTemporaryDir folder_;
};

TEST_F(Results, PredictAnswersFromASavedExperiment) {
    const std::string saved = path("and.neuronlab");
    ASSERT_EQ(run("train and --save " + saved).status, 0);
    EXPECT_EQ(run("predict " + saved + " TABLE", "X2,x1\n1,1\n0,1\n").out,
              "X2,x1,prediction\n1,1,1\n0,1,0\n");

    const Ran lacking = run("predict " + saved + " TABLE", "x1,z\n1,1\n");
    EXPECT_EQ(lacking.status, 1);
    EXPECT_THAT(lacking.errors, HasSubstr("“x2”"));
    EXPECT_EQ(run("predict " + saved).status, 2);
}

TEST_F(Results, ExportWritesEachKind) {
    ASSERT_EQ(run("train and --save " + path("and.neuronlab")).status, 0);
    EXPECT_EQ(run("export " + path("and.neuronlab") + " --what steps --out " + path("a.md")).status,
              0);
    EXPECT_THAT(textOf("a.md"), HasSubstr("\n| 1 | 1 | 1 | 0 | 0 |"));
    run("export and --what steps --out " + path("a.TEX"));
    EXPECT_THAT(textOf("a.TEX"), HasSubstr("\\begin{longtable}"));
    run("export iris --epochs 2 --what curves --out " + path("a.csv"));
    EXPECT_THAT(textOf("a.csv"), HasSubstr("held_out_wrong\n0,"));
    run("export and --what script --out " + path("a.py"));
    EXPECT_THAT(textOf("a.py"), HasSubstr("def predict("));
}

TEST_F(Results, ExportRefusesWhatItCannotOrShouldNotWrite) {
    EXPECT_EQ(run("export and --what curves --out " + path("a.md")).status, 2);
    EXPECT_EQ(run("export and --out " + path("a.md")).status, 2);
    EXPECT_EQ(textOf("a.md"), "no file");
    EXPECT_EQ(run("export TABLE --what steps --out TABLE", "x,y\n0,0\n1,1\n").status, 2);
    EXPECT_EQ(run("export and --what steps --out " + path("none/a.csv")).status, 1);
}

} // namespace
} // namespace neuronlab
