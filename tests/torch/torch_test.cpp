// Exported scripts, run in the system's PyTorch, end on our weights and print our scores.
#include "core/io/exports/exports.h"
#include "core/io/exports/torch_script.h"
#include "core/io/source.h"
#include "tests/core/io/trained.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <gmock/gmock.h>

extern const char* const sourcePath;

namespace neuronlab {
namespace {

class Torch : public testing::Test {
protected:
    void add(const DatasetPtr& data, const std::string& settings) {
        add(experimentWith(data, settings), settings);
    }

    void add(const Experiment& experiment, const std::string& name) {
        State end = endOf(experiment);
        ASSERT_NE(end.network.parameters, experiment.setup.network.parameters) << name;
        const TorchScript script = torchScript(experiment, end);
        EXPECT_EQ(script.note, "") << name;
        writeTextFile(folder_.filePath(QString("%1.py").arg(runs_.size())), script.text);
        runs_.push_back({name, script.text, std::move(end)});
    }

    void expectOurNumbers() {
        QProcess python;
        python.start("/usr/bin/python3",
                     {"-W", "error::UserWarning",
                      QString(sourcePath) + "/tests/torch/run_scripts.py", folder_.path()});
        ASSERT_TRUE(python.waitForFinished(-1));
        ASSERT_EQ(python.exitCode(), 0) << python.readAllStandardError().toStdString();
        double worst = 0;
        for (const Run& run : runs_) {
            SCOPED_TRACE(run.name);
            const QJsonObject theirs = QJsonDocument::fromJson(python.readLine()).object();
            const QJsonArray parameters = theirs["parameters"].toArray();
            const std::vector<double>& ours = run.end.network.parameters;
            ASSERT_EQ(parameters.size(), std::ssize(ours));
            double off = 0;
            for (qsizetype i = 0; i < parameters.size(); ++i) {
                off = std::max(off, std::abs(parameters[i].toDouble(1e300) - ours[i]));
            }
            EXPECT_LT(off, 1e-9);
            worst = std::max(worst, off);

            const QString printed = theirs["printed"].toString();
            ASSERT_TRUE(printed.contains("training: "));
            for (const QString& line :
                 printed.sliced(printed.indexOf("training: ")).split('\n', Qt::SkipEmptyParts)) {
                EXPECT_THAT(run.script.substr(0, run.script.find("import")),
                            testing::HasSubstr("    " + line.toStdString() + "\n"));
            }
        }
        std::cout << runs_.size() << " scripts; the largest difference is " << worst << "\n";
    }

private:
    struct Run {
        std::string name;
        std::string script;
        State end;
    };

    QTemporaryDir folder_;
    std::vector<Run> runs_;
};

TEST_F(Torch, EveryOutputAndLossOnEveryKindOfTarget) {
    for (const std::string& settings : combinations(
             {everyOutputAndLoss(), {"epochs=3 rate=0.05", "epochs=3 rate=0.05 hidden=3"}})) {
        add(clouds(30, 2, 1), settings);
        add(classesInARing(30, 3), settings);
        add(dataIn("a,b,y\n0,0,0.1\n0,1,0.9\n1,0,0.9\n1,1,0.1\n"), settings);
    }
    for (const std::string& settings :
         combinations({{"activation=linear", "activation=tanh", "activation=sigmoid"},
                       {"loss=squared", "loss=unhalved"},
                       {"epochs=3", "epochs=3 hidden=3"}})) {
        add(waves(30, 1), settings);
        add(waves(30, 2), settings);
    }
    add(gate(andGate), "activation=linear outputs=bipolar logic=bipolar epochs=5");
    expectOurNumbers();
}

TEST_F(Torch, EveryHiddenActivation) {
    for (const std::string& hidden : everyTrainable("hidden-activation")) {
        add(classesInARing(30, 3), "hidden=4,3 epochs=4 " + hidden);
    }
    add(classesInARing(30, 3), "hidden=4,3 epochs=4 hidden-activation=relu,bipolar-sigmoid");
    expectOurNumbers();
}

TEST_F(Torch, EveryOptimizerWithEveryScheduleAndPenalty) {
    for (const std::string& settings : combinations(
             {{"hidden=3 epochs=6 batch=7 rate=0.02"},
              everyOptimizer(),
              {"", "momentum=0", "momentum=0.6"},
              {"", "decay=0.3", "schedule=exponential decay=0.2", "schedule=step every=2",
               "schedule=cosine", "warmup=3", "schedule=cosine warmup=3", "decay=0.3 warmup=3"},
              {"", "l1=0.01 l2=0.05"}})) {
        add(clouds(30, 2, 1), settings);
    }
    expectOurNumbers();
}

TEST_F(Torch, EveryBatchAndOrder) {
    for (const std::string& settings :
         combinations({{"hidden=3 rate=0.02"},
                       {"batch=1", "batch=4", "batch=all"},
                       {"gradient=mean", "gradient=sum l2=0.1", "l1=0.02 fixed-threshold"},
                       {"order=given", "order=shuffled seed=987654321"},
                       {"epochs=3", "steps=9"}})) {
        add(clouds(30, 2, 1), settings);
    }
    expectOurNumbers();
}

TEST_F(Torch, EveryWayToPrepareTheRows) {
    const auto builtIn = [](const char* name) { return select(openSource(name), {}); };
    for (const char* scale : {"scale=none", "scale=standard", "scale=minmax"}) {
        add(dataIn(fruitTable), std::string("activation=sigmoid epochs=5 ") + scale);
        add(builtIn("iris"), std::string("epochs=2 ") + scale);
    }
    add(builtIn("penguins"), "hidden=4 epochs=2");
    add(builtIn("digits"), "hidden=8 epochs=1 batch=32 optimizer=adam");
    Experiment derived = experimentWith(builtIn("spiral"), "hidden=3 epochs=2");
    add(edited(derived, 0,
               DerivedInputs{{Derived::FirstSquared, Derived::SecondSquared, Derived::Product,
                              Derived::FirstSine, Derived::SecondSine}}),
        "derived");
    add(dataIn("\"a\"\"\"\"\"\"\",b\\,größe\n0,0,\"\"\"\"\"\"\"x\"\n0,1,'\n1,0,'\n1,1,'\n"),
        "activation=sigmoid epochs=2");
    expectOurNumbers();
}

TEST_F(Torch, WholeRuns) {
    add(gate(xorGate), "hidden=3");
    const Experiment brief = experimentWith(gate(xorGate), "hidden=3 epochs=2");
    add(edited(brief, 8, EpochLimit{20}), "a limit that was raised");
    expectOurNumbers();
}

} // namespace
} // namespace neuronlab
