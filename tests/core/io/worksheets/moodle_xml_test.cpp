// The questions are read back from the file, and marked as Moodle marks numbers: the first
// alternative whose tolerance takes the answer decides.
#include "core/data/selection.h"
#include "core/io/worksheets/moodle_xml.h"
#include "tests/support/worksheets.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <gmock/gmock.h>

#include <cmath>

namespace neuronlab {
namespace {

using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::Not;
using Numbers = std::vector<double>;
using Remarks = std::vector<std::string>;

struct Alternative {
    double value = 0;
    double tolerance = 0;
    std::string remark; ///< Empty for the right one.
};

struct Cloze {
    QString text;
    QByteArray file;
    std::vector<std::vector<Alternative>> blanks;

    /// On the wrong answers.
    Remarks remarksOn(const Numbers& answers) const {
        EXPECT_EQ(answers.size(), blanks.size());
        Remarks remarks;
        for (std::size_t index = 0; index < answers.size(); ++index) {
            const auto taken = std::ranges::find_if(blanks.at(index), [&](const Alternative& each) {
                return std::abs(answers[index] - each.value) <= each.tolerance + 1e-14;
            });
            if (taken != blanks[index].begin()) {
                remarks.push_back(taken == blanks[index].end() ? "" : taken->remark);
            }
        }
        return remarks;
    }
};

struct Bank {
    QStringList categories;
    std::vector<Cloze> questions;
};

std::vector<Alternative> alternativesIn(const QString& text) {
    static const QRegularExpression right(R"(\A=(-?\d+\.\d+):(\d+\.\d+)\z)");
    static const QRegularExpression wrong(R"(\A%0%(-?\d+\.\d+):(\d+\.\d+)#([^\\]+)\z)");
    std::vector<Alternative> all;
    for (const QString& part : text.split('~')) {
        const QRegularExpressionMatch match = (all.empty() ? right : wrong).match(part);
        EXPECT_TRUE(match.hasMatch()) << part.toStdString();
        all.push_back({match.captured(1).toDouble(), match.captured(2).toDouble(),
                       match.captured(3).toStdString()});
    }
    return all;
}

Bank bankOf(const Worksheets& sheets) {
    static const QRegularExpression blank(R"(\{1:NUMERICAL:([^{}]*)\})");
    QXmlStreamReader xml(
        QByteArray::fromStdString(moodleXml(sheets, [](std::size_t exercise, const Drawing&) {
            return QByteArray::number(static_cast<int>(exercise));
        })));
    Bank bank;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"category" && xml.readNextStartElement()) {
            bank.categories << xml.readElementText();
        } else if (xml.attributes().value("type") == u"cloze") {
            bank.questions.emplace_back();
        } else if (xml.name() == u"questiontext" && xml.readNextStartElement()) {
            Cloze& question = bank.questions.back();
            question.text = xml.readElementText();
            for (const QRegularExpressionMatch& match : blank.globalMatch(question.text)) {
                question.blanks.push_back(alternativesIn(match.captured(1)));
            }
            EXPECT_EQ(question.text.count('{'), std::ssize(question.blanks));
            EXPECT_TRUE(xml.readNextStartElement());
            EXPECT_TRUE(question.text.contains("@@PLUGINFILE@@/" +
                                               xml.attributes().value("name").toString()));
            question.file = QByteArray::fromBase64(xml.readElementText().toLatin1());
        }
    }
    EXPECT_FALSE(xml.hasError()) << xml.errorString().toStdString();
    return bank;
}

/// What the trainer, with all its digits, puts into a network's blanks. The rows are the sheet's.
Numbers trainersAnswers(const Worksheets& sheets, std::size_t exercise, const NumberRows& rows,
                        const std::string& settings) {
    NumberRows ordered;
    for (const std::uint32_t row : sheets.order) {
        ordered.push_back(rows[row]);
    }
    ordered.insert(ordered.end(), rows.begin(), rows.end());
    Setup setup = experimentWith(datasetOf(ordered), settings + " order=given test=0").setup;
    setup.network.parameters = sheets.exercises[exercise].start;
    Trainer trainer(setup);
    Numbers answers;
    for (std::size_t step = 0; step < sheets.order.size(); ++step) {
        StepTrace trace;
        trainer.step(&trace);
        const RowTrace& row = trace.rows.front();
        for (const std::vector<NeuronTrace>& layer : row.layers) {
            for (const NeuronTrace& neuron : layer) {
                answers.push_back(neuron.response.output);
            }
        }
        if (!setup.network.isOneNeuron()) {
            answers.push_back(row.outcome.loss);
        }
        for (auto layer = row.layers.rbegin(); layer != row.layers.rend(); ++layer) {
            for (const NeuronTrace& neuron : *layer) {
                if (layer != row.layers.rbegin()) {
                    answers.push_back(neuron.back);
                }
                answers.push_back(neuron.signal);
            }
        }
        answers.insert(answers.end(), trace.after.begin(), trace.after.end());
    }
    return answers;
}

const NumberRows rows{{0.5, 1, 0}, {1, -0.25, 1}, {2, 0.5, 1}};

TEST(MoodleXml, TakesAllDigitsAndNamesTheSlipsOfADescent) {
    for (const std::string settings :
         {"activation=sigmoid rate=0.5", "activation=linear rate=0.1 steps=3",
          "hidden=2 hidden-activation=sigmoid rate=0.5 steps=2", "hidden=3,2 rate=0.25"}) {
        SCOPED_TRACE(settings);
        const Worksheets sheets = sheetsOf(datasetOf(rows), settings, 25);
        const Bank bank = bankOf(sheets);
        ASSERT_EQ(bank.questions.size(), 25);
        for (std::size_t index = 0; index < bank.questions.size(); ++index) {
            const auto remarksWith = [&](const std::string& slip) {
                return bank.questions[index].remarksOn(
                    trainersAnswers(sheets, index, rows, settings + slip));
            };
            EXPECT_EQ(bank.questions[index].file.toULong(), index);
            EXPECT_THAT(remarksWith(""), testing::IsEmpty());
            EXPECT_THAT(remarksWith(" rate=1"), Contains(HasSubstr("You left out the rate")));
            EXPECT_THAT(remarksWith(" fixed-threshold"),
                        Contains(HasSubstr("as it was. Change it too")));
            EXPECT_THAT(remarksWith(" rate=0"), Not(testing::IsEmpty()));
            EXPECT_THAT(remarksWith(" rate=0"), Each(Not("")));
        }
    }
}

TEST(MoodleXml, TakesThePaperKeyAndNamesTheWayBackWithNewWeights) {
    const Worksheets sheets = sheetsOf(gate(xorGate), "hidden=2 hidden-activation=sigmoid", 40);
    const Bank bank = bankOf(sheets);
    for (std::size_t index = 0; index < bank.questions.size(); ++index) {
        const HandStep& key = sheets.exercises[index].descent.front();
        const HandNeuron& h1 = key.layers[0][0];
        const HandNeuron& h2 = key.layers[0][1];
        const HandNeuron& y = key.layers[1][0];
        Numbers answers{h1.output, h2.output, y.output, key.loss, y.delta,
                        h1.error,  h1.delta,  h2.error, h2.delta};
        answers.insert(answers.end(), key.after.begin(), key.after.end());
        EXPECT_THAT(bank.questions[index].remarksOn(answers), testing::IsEmpty());
        answers[5] = key.after[6] * y.delta;
        answers[7] = key.after[7] * y.delta;
        EXPECT_THAT(bank.questions[index].remarksOn(answers),
                    Contains(HasSubstr("after their update")));
    }
}

TEST(MoodleXml, TakesAStudentWhoRoundsTheSlope) {
    // Large inputs magnify the last digit of δ.
    const Worksheets sheets =
        sheetsOf(datasetOf({{4, 0.5, 1}, {-0.5, 6, 0}}), "activation=sigmoid rate=1 steps=2", 120);
    const Bank bank = bankOf(sheets);
    int unlikeTheKey = 0;
    for (std::size_t index = 0; index < bank.questions.size(); ++index) {
        Numbers w = sheets.exercises[index].start;
        Numbers answers;
        for (const std::uint32_t row : sheets.order) {
            const auto x = sheets.plan.setup.examples->row(row);
            const double y =
                written(1 / (1 + std::exp(-written(w[0] * x[0] + w[1] * x[1] - w[2]))));
            const double delta =
                written((sheets.plan.targetsOf(row)[0] - y) * written(y * (1 - y)));
            w = {written(w[0] + written(delta * x[0])), written(w[1] + written(delta * x[1])),
                 written(w[2] - delta)};
            answers.insert(answers.end(), {y, delta, w[0], w[1], w[2]});
        }
        unlikeTheKey += w == sheets.exercises[index].result ? 0 : 1;
        EXPECT_THAT(bank.questions[index].remarksOn(answers), testing::IsEmpty()) << index;
    }
    EXPECT_GT(unlikeTheKey, 0);
}

TEST(MoodleXml, EachRemarkSaysWhatWasDoneAndThenWhatToDo) {
    const QRegularExpression form(
        R"(\AYou .+\. (Add|Change|Count|Give|Halve|Leave|Let|Multiply|Put|Subtract|Take|Use) .+\.\z)");
    for (const char* settings :
         {"rate=0.2", "outputs=bipolar tie=rest notation=bias", "rule=hebb",
          "rule=pocket tie=wrong", "hidden=2,2 rate=0.5 steps=2",
          "hidden=2 notation=bias loss=cross-entropy", "hidden=2 textbook=hagan"}) {
        for (const Cloze& question : bankOf(sheetsOf(gate(andGate), settings)).questions) {
            for (const std::vector<Alternative>& blank : question.blanks) {
                // The first is right, and the last takes any other answer.
                for (const Alternative& slip : std::span(blank).subspan(1, blank.size() - 2)) {
                    EXPECT_TRUE(form.match(QString::fromStdString(slip.remark)).hasMatch())
                        << slip.remark;
                }
            }
        }
    }
}

TEST(MoodleXml, ARemarkNamesTheSlipThatWasMade) {
    const Worksheets sheets = sheetsOf(datasetOf(rows), "activation=sigmoid rate=0.5 steps=1", 1);
    const Numbers& w = sheets.exercises[0].start;
    const auto x = sheets.plan.setup.examples->row(sheets.order[0]);
    Numbers answers = trainersAnswers(sheets, 0, rows, "activation=sigmoid rate=0.5");
    answers[0] = 1 / (1 + std::exp(-(w[0] * x[0] + w[1] * x[1] + w[2])));
    EXPECT_EQ(bankOf(sheets).questions[0].remarksOn(answers),
              Remarks{"You added the threshold. Subtract it instead."});
}

TEST(MoodleXml, AsksAPerceptronForItsFirstUpdateAndItsResult) {
    const Worksheets sheets = sheetsOf(gate(andGate), "order=shuffled", 10);
    const Bank bank = bankOf(sheets);
    for (std::size_t index = 0; index < bank.questions.size(); ++index) {
        const Exercise& exercise = sheets.exercises[index];
        const Cloze& question = bank.questions[index];
        EXPECT_THAT(question.text.toStdString(), HasSubstr("Epoch 1 takes the rows"));
        EXPECT_THAT(question.text.toStdString(), Not(HasSubstr("the step table")));
        const auto first = std::ranges::find(exercise.effects, true, &StepEffect::updated);
        const Numbers& line = exercise.steps.lines[first - exercise.effects.begin()].cells;
        Numbers answers(line.end() - 3, line.end());
        answers.insert(answers.end(), exercise.result.begin(), exercise.result.end());
        answers.push_back(static_cast<double>(exercise.updates));
        answers.push_back(static_cast<double>(exercise.epochs));
        EXPECT_THAT(question.remarksOn(answers), testing::IsEmpty());
        answers[2] = 2 * exercise.start[2] - answers[2];
        answers.back() -= 1;
        EXPECT_THAT(question.remarksOn(answers),
                    testing::ElementsAre(HasSubstr("wrong way"), HasSubstr("Count it too")));
    }
}

TEST(MoodleXml, NamesStayText) {
    Table table = *gate(andGate)->table;
    table.title = "a/b <i>\x01";
    table.columns[0].name = "{1:SA:=x}<b>]]>$$\\(";
    const Bank bank = bankOf(sheetsOf(select(std::make_shared<Table>(table), {}), "", 1));
    EXPECT_EQ(bank.categories,
              QStringList{"$course$/Neuron Lab: a//b ‹i› , perceptron rule, set 1"});
    EXPECT_THAT(bank.questions.at(0).text.toStdString(),
                HasSubstr("&#123;1:SA:=x&#125;&lt;b&gt;]]&gt;&#36;&#36;&#92;&#40;"));
}

} // namespace
} // namespace neuronlab
