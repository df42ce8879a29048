#include "core/data/selection.h"
#include "core/io/exports/dataset_json.h"
#include "core/io/source.h"
#include "tests/core/data/tables.h"

#include <QFile>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace neuronlab {
namespace {

using namespace testing;

TEST(Source, EveryBuiltInOpensWithNothingToReport) {
    for (const BuiltIn& builtIn : builtIns()) {
        const auto table = openSource(QString::fromStdString(std::string(builtIn.name)).toUpper());
        const DatasetPtr data = select(table, {});
        EXPECT_EQ(table->builtIn, builtIn.name);
        EXPECT_EQ(table->sampling.has_value(), builtIn.kind == BuiltIn::Kind::Generated);
        EXPECT_EQ(data->isTruthTable, builtIn.kind == BuiltIn::Kind::Gate);
        EXPECT_EQ(data->task, table->truth ? Task::Regress : Task::Classify);
        EXPECT_THAT(data->notes, IsEmpty());
    }
}

TEST(Source, IrisIsDescribedAsInspectPrintsIt) {
    const auto iris = openSource("iris");
    EXPECT_THAT(iris->credit, HasSubstr("Fisher"));
    EXPECT_EQ(toJson(*select(iris, {})), QJsonDocument::fromJson(R"({
        "rows": 150, "task": "classify", "target": ["species"], "missing": 0, "ignored": [],
        "inputs": ["sepal length", "sepal width", "petal length", "petal width"],
        "classes": [{"name": "setosa", "rows": 50}, {"name": "versicolor", "rows": 50},
                    {"name": "virginica", "rows": 50}]})")
                                             .object());
}

TEST(Source, OnlyGeneratedDataTakeRowsAndNoise) {
    EXPECT_EQ(openSource("spiral", {.seed = 7})->sampling, (Sampling{.rows = 500, .seed = 7}));
    EXPECT_EQ(openSource("moons", {.rows = 11})->rows(), 11);
    EXPECT_EQ(openSource("and", {.seed = 7})->rows(), 4);
    EXPECT_THAT([] { openSource("iris", {.noise = 0.5}); }, refuses(Fault::Option, "blobs"));
}

TEST(Source, OpensFilesAndNamesWhatIsNone) {
    const QTemporaryDir folder;
    QFile file(folder.filePath("données (2).CSV"));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write("x,y\n10,1\n");
    file.flush();
    const auto table = openSource(file.fileName());
    EXPECT_EQ(table->title, "données (2).CSV");
    EXPECT_THAT(select(table, {.task = Task::Regress})->targets, ElementsAre(1));

    ASSERT_TRUE(file.resize(200'000'001));
    EXPECT_THAT([&] { openSource(file.fileName()); }, refuses(Fault::File, "200 MB"));
    EXPECT_THAT([&] { openSource(folder.path()); }, refuses(Fault::File, "folder"));
    EXPECT_THAT([] { openSource("spirals"); }, refuses(Fault::File, "blobs, circles, moons"));
}

} // namespace
} // namespace neuronlab
