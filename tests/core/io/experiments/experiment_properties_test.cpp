#include "core/data/editing/by_hand.h"
#include "core/data/selection.h"
#include "core/io/experiments/experiment_file.h"
#include "core/io/source.h"
#include "core/io/tables/table_reader.h"
#include "core/training/timeline.h"
#include "tests/core/io/properties.h"
#include "tests/fuzz/exercise.h"

#include <QRegularExpression>

namespace neuronlab {
namespace {

template <class Value>
Value oneOf(const std::vector<Value>& values) {
    return values[between(0, static_cast<int>(values.size()) - 1)];
}

template <class Choice>
Choice anyOf(int count) {
    return static_cast<Choice>(between(0, count - 1));
}

DatasetPtr anyData() {
    static const std::vector<DatasetPtr> all = [] {
        const auto words = std::make_shared<const Table>(readTable(
            "id,size,leaf,ripe,kind\n1,-0,round,yes,a\n2,,long,no,b\n3,1e-320,\"é\\\"\"\",no,c\n"
            "4,2.5,round,,A\n5,7,long,yes,\n6,0.1,Long,yes,b\n",
            "words.csv"));
        std::vector data{blankData(), select(words, {}),
                         select(words, {.classes = {"b", "a"}, .missing = Missing::Drop}),
                         select(words, {.targets = {"size", "id"}, .inputs = {"leaf", "ripe"}}),
                         withInputAdded(*select(openSource("or"), {}))};
        for (const char* text :
             {"x,t\n1,0.9\n-1,0.1\n2,0.9\n", "x,t\n1,1\n-1,-1\n2,1\n",
              "x,a,b,c\n1,1,0,0\n2,0,1,0\n3,0,0,1\n5,1,0,0\n4,0,1,0\n7,0,0,1\n"}) {
            data.push_back(select(std::make_shared<const Table>(readTable(text, "t.csv")), {}));
        }
        for (const char* name : {"and", "xor", "not"}) {
            data.push_back(select(openSource(name), {}));
        }
        for (const char* name : {"moons", "three-blobs", "sine"}) {
            data.push_back(select(openSource(name, {.rows = 24}), {}));
        }
        return data;
    }();
    return oneOf(all);
}

RowEdit anyRowEdit(const Examples& examples) {
    const auto row = static_cast<std::uint32_t>(between(1, int(examples.data->rows())) - 1);
    RowContent content = contentOf(examples, row);
    content.inputs.front() = between(-20, 20) / 10.0;
    using enum RowEdit::Kind;
    return oneOf<RowEdit>({{Add, {}, {content}}, {Change, {row}, {content}}, {Erase, {row}, {}}});
}

Edit anyEdit(const Examples& examples) {
    const auto amount = oneOf<double>({0, 0.1, 0.3, 30, 1e300});
    return oneOf<Edit>({Parameters{0, {-amount}},
                        Combine::Sum,
                        anyOf<Activation>(6),
                        anyOf<Rule>(4),
                        Rate{amount},
                        anyOf<Coding>(2),
                        anyOf<Tie>(3),
                        anyOf<Arithmetic>(2),
                        anyOf<Update>(2),
                        anyOf<Loss>(2),
                        Batch{anyOf<std::size_t>(4)},
                        anyOf<BatchReduction>(2),
                        anyOf<Order>(2),
                        anyOf<Thresholds>(2),
                        Stopping::Never,
                        LossGoal{amount},
                        EpochLimit{unlimited},
                        StepLimit{between(0, 200)},
                        Optimizer::Adam,
                        Momentum{amount},
                        Decay{amount},
                        L1{amount},
                        L2{amount},
                        anyRowEdit(examples),
                        anyRowEdit(examples),
                        anyRowEdit(examples),
                        Notation::Bias});
}

Edit anySetupEdit() {
    return oneOf<Edit>({anyOf<Logic>(3), anyOf<Scale>(2), HeldOut{0.4}, Seed{UINT64_MAX - 1},
                        DataSeed{(std::uint64_t{1} << 53) + 1}, Hidden{{3}}, Hidden{{2, 2}},
                        HiddenActivation{Activation::Relu},
                        DerivedInputs{{Derived::FirstSquared, Derived::FirstSine}}});
}

void tryEdit(Timeline& timeline, const Edit& edit) {
    const std::int64_t step = timeline.state().step;
    try {
        timeline.follow(edited(timeline.experiment(), step, edit));
    } catch (const Refusal&) {
        return;
    }
    timeline.seek(step);
}

/// Somewhere in a run with edits, which may have later ones.
Timeline anyRun() {
    Timeline timeline(experimentOn(anyData()));
    for (int left = between(0, 3); left > 0; --left) {
        tryEdit(timeline, anySetupEdit());
    }
    for (int left = between(0, 8); left > 0; --left) {
        tryEdit(timeline, anyEdit(*timeline.state().examples));
        timeline.seek(timeline.state().step + between(0, 15));
    }
    timeline.seek(std::max<std::int64_t>(0, timeline.state().step -
                                                std::int64_t{between(0, 1)} * between(0, 30)));
    return timeline;
}

std::string textOf(const Timeline& timeline) {
    return experimentBytes(timeline.experiment(), timeline.state()).toStdString();
}

/// Not by way of the file's text, which would hide a field that the file leaves out.
void expectSame(const State& opened, State original) {
    RC_ASSERT(opened.examples->inputs == original.examples->inputs);
    RC_ASSERT(opened.examples->targets == original.examples->targets);
    RC_ASSERT(opened.examples->training == original.examples->training);
    RC_ASSERT(opened.examples->longestSquare == original.examples->longestSquare);
    RC_ASSERT(opened.examples->targetSpread == original.examples->targetSpread);
    RC_ASSERT(opened.examples->data->isTruthTable == original.examples->data->isTruthTable);
    RC_ASSERT(opened.examples->data->table->truth == original.examples->data->table->truth);
    original.examples = opened.examples;
    const bool holdsNaN = State(original) != original;
    RC_ASSERT(holdsNaN || opened == original);
}

TEST(ExperimentProperty, OpensWhereItWasAndGoesOnAsIfNeverClosed) {
    holds(500, [] {
        Timeline original = anyRun();
        const std::string text = textOf(original);
        RC_LOG() << text;
        const SavedExperiment saved = readExperiment(QByteArray::fromStdString(text), "saved");
        Timeline opened(saved.experiment, 4);
        opened.seek(saved.step);
        RC_ASSERT(textOf(opened) == text);
        RC_ASSERT(opened.experiment().edits == original.experiment().edits);
        expectSame(opened.state(), original.state());
        for (int move = 0; move < 4; ++move) {
            // An edit at the saved step is kept beside an earlier one that it would overwrite.
            if (opened.state().step != saved.step && between(0, 1) == 1) {
                const Edit edit = anyEdit(*original.state().examples);
                tryEdit(original, edit);
                tryEdit(opened, edit);
            }
            const int step = between(0, static_cast<int>(saved.step) + 60);
            original.seek(step);
            opened.seek(step);
            expectSame(opened.state(), original.state());
        }
    });
}

TEST(ExperimentProperty, AChangedFileOpensOrIsRefused) {
    static const QRegularExpression value(R"((?<=[ \[])([-\d.e+]+|null|true|false|"[^"]*")(?!:))");
    const std::vector<QString> others{"0",
                                      "1",
                                      "2",
                                      "3",
                                      "-1",
                                      "0.5",
                                      "1e300",
                                      "4294967295",
                                      "9007199254740992",
                                      "null",
                                      "true",
                                      "[]",
                                      "{}",
                                      "\"\"",
                                      "\"inf\"",
                                      "\"softmax\"",
                                      "\"gradient\"",
                                      "\"pocket\"",
                                      "\"regress\""};
    int opened = 0;
    holds(100, [&] {
        const QString text = QString::fromStdString(textOf(anyRun()));
        std::vector<QRegularExpressionMatch> values;
        for (const QRegularExpressionMatch& match : value.globalMatch(text)) {
            values.push_back(match);
        }
        for (int change = 0; change < 30; ++change) {
            const QRegularExpressionMatch old = oneOf(values);
            const QString changed =
                QString(text).replace(old.capturedStart(), old.capturedLength(), oneOf(others));
            try {
                exerciseExperiment(
                    (change == 0 ? text.left(old.capturedStart()) : changed).toUtf8());
                ++opened;
            } catch (const Refusal& refusal) {
                RC_ASSERT(refusal.fault() == Fault::File);
            }
        }
    });
    EXPECT_GT(opened, 100);
}

} // namespace
} // namespace neuronlab
