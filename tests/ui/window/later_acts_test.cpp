// Nine more acts, for the lectures after the first and for homework. Each has a start of its own.
#include "core/io/assignments/students_copy.h"
#include "core/io/exports/exports.h"
#include "core/io/files/file_bytes.h"
#include "core/teaching/marking/marks.h"
#include "tests/core/io/animation/read_gif.h"
#include "tests/core/io/assignments/students.h"
#include "tests/fuzz/workbook_of.h"
#include "tests/support/mazur.h"
#include "tests/ui/labels.h"
#include "tests/ui/window/acts.h"
#include "ui/assignments/mark_dialog.h"
#include "ui/lessons/progress.h"
#include "ui/views/chain/chain_view.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSettings>
#include <QTest>
#include <QTextEdit>

#include <gmock/gmock.h>

#include <numeric>

namespace neuronlab {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class LaterActs : public Acts {
protected:
    void startFrom(const Experiment& experiment, std::int64_t step = 0) {
        lab.session.replace({experiment, step});
        lab.frame();
    }

    std::string textOf(const QString& file) const {
        return fileBytes(folder.filePath(file), 10'000'000).toStdString();
    }
};

TEST_F(LaterActs, FollowAHiddenWeightsChainRule) {
    startFrom(mazursExample());
    // ∂E/∂h₁ = 0.1385 × 0.4 − 0.0381 × 0.5, and ∂h₁/∂net = 0.5933 × (1 − 0.5933). The input is
    // 0.05, which the diagram shows all along. Last comes their product.
    const std::vector<std::string> results{"≈ 0.03635", "≈ 0.2413", "= 0.05", "≈ 0.0004386"};
    click("w(x₁→h₁)");
    for (const std::string& result : results) {
        const auto shown = [this] {
            return lab.the<ChainView>().spoken(lab.frame()).toStdString();
        };
        EXPECT_THAT(shown(), Not(HasSubstr(result)));
        press(Qt::Key_PageDown);
        EXPECT_THAT(shown(), HasSubstr(result));
    }
    EXPECT_NEAR(lab.frame().next->after[0], 0.15 - 0.5 * 0.0004386, 1e-7);
}

/// Descent on all rows of a linear neuron with two inputs, as on the blackboard.
std::vector<double> descend(const State& start, const State& lane) {
    const Examples& rows = *start.examples;
    std::vector<double> weights = start.network.parameters;
    std::vector<double> change(3);
    for (std::int64_t epoch = 0; epoch < lane.epoch; ++epoch) {
        std::ranges::transform(change, change.begin(),
                               [&](double last) { return lane.settings.momentum * last; });
        for (const std::uint32_t row : rows.training) {
            const std::array x{rows.row(row)[0], rows.row(row)[1], -1.0};
            const double miss =
                rows.targets[row] - std::inner_product(x.begin(), x.end(), weights.begin(), 0.0);
            for (std::size_t i = 0; i < x.size(); ++i) {
                change[i] +=
                    lane.settings.rate * miss * x[i] / static_cast<double>(rows.training.size());
            }
        }
        std::ranges::transform(weights, change, weights.begin(), std::plus());
    }
    return weights;
}

TEST_F(LaterActs, RaceThreeOptimisers) {
    choose("Data", "Narrow valley");
    click("Compare");
    click("Optimiser");
    play();
    const RaceFrame& race = *lab.frame().race;
    ASSERT_EQ(race.lanes.size(), 3U);
    const auto& [plain, momentum, adam] = std::tie(race.lanes[0], race.lanes[1], race.lanes[2]);
    EXPECT_EQ(plain.state.settings.momentum, 0);
    EXPECT_EQ(momentum.state.settings.momentum, 0.8);
    EXPECT_EQ(adam.state.settings.optimizer, Optimizer::Adam);
    for (const Lane* lane : {&plain, &momentum}) {
        EXPECT_THAT(lane->state.network.parameters,
                    testing::Pointwise(DoubleNear(1e-9), descend(race.course->start, lane->state)));
    }
    // Along the valley's floor, momentum's steps grow to 1 ÷ (1 − 0.8) = 5 times the plain ones.
    EXPECT_GT(plain.epochsToGoal.value(), 5 * momentum.epochsToGoal.value());
    EXPECT_EQ(plain.epochsToGoal, 432);
    EXPECT_EQ(adam.epochsToGoal, 99);
}

TEST_F(LaterActs, TakeATriedRemedyAndSeeItCureTheRun) {
    startFrom(experimentOf("xor", "hidden=4 rate=0.001"));
    play();
    EXPECT_EQ(score(), "3 of 4 right");
    EXPECT_THAT(message(), HasSubstr("The rate of 0.001 is too low"));
    const Remedy remedy = lab.frame().verdict->remedies.at(0);
    EXPECT_EQ(remedy.result, "0 wrong after 166 epochs");
    click(QString::fromStdString(remedy.label));
    play();
    EXPECT_EQ(lab.frame().state.settings.rate, 0.5);
    EXPECT_THAT(message(), HasSubstr("Converged after 166 epochs"));
    EXPECT_EQ(score(), "4 of 4 right");
}

TEST_F(LaterActs, ChooseByValidationAndReadTheFinalTest) {
    startFrom(experimentOf("noisy"));
    click("Add a hidden layer");
    type("Neurons in layer 1", "32");
    play();
    const std::vector<EpochRecord> curve = lab.frame().state.history.records();
    EXPECT_THAT(labelsIn(lab), Not(Contains(HasSubstr("final test"))));
    click("Go to best");
    const Frame& best = lab.frame();
    EXPECT_EQ(best.state.epoch, 502);
    for (const EpochRecord& record : curve) {
        EXPECT_GE(record.validation.loss, best.validation.loss) << record.epoch;
    }
    const std::vector<std::uint32_t>& unseen = best.examples->finalTest;
    EXPECT_EQ(std::ranges::find_first_of(unseen, best.examples->validation), unseen.end());
    EXPECT_EQ(
        std::ranges::count_if(unseen, [&](std::uint32_t row) { return best.rows[row].wrong; }), 1);
    EXPECT_THAT(labelsIn(lab), Contains(HasSubstr("final test: 7 of 8 right")));
}

TEST_F(LaterActs, OpenAWorkbookAndTrainOnIt) {
    const auto row = [](const std::string& a, const std::string& b, const std::string& last) {
        const auto cell = [](const std::string& text) {
            return (text.size() == 1 ? "<c><v>" : R"(<c t="str"><v>)") + text + "</v></c>";
        };
        return "<row>" + cell(a) + cell(b) + cell(last) + "</row>";
    };
    const std::string sheet = row("studied", "slept", "passed") + row("0", "0", "no") +
                              row("0", "1", "no") + row("1", "0", "no") + row("1", "1", "yes");
    writeTextFile(
        folder.filePath("class.xlsx"),
        workbookOf({{{R"(name="Marks")", "<sheetData>" + sheet + "</sheetData>"}}}).toStdString());
    click("Open");
    nameFile(folder.filePath("class.xlsx"));
    click("Start from zero");
    play();
    // These are the rows of AND, which the rule learns from zero in 11 updates.
    EXPECT_THAT(lab.frame().examples->data->classes, ElementsAre("no", "yes"));
    EXPECT_THAT(message(), HasSubstr("Converged after 6 epochs"));
    EXPECT_THAT(lab.parameters(), ElementsAre(0.2, 0.1, 0.3));
}

TEST_F(LaterActs, ExportAnAnimation) {
    startFrom(experimentOf("and", "weights=0,0 threshold=0"), 4);
    pick({"File", "Export", "Animation"});
    click("Save…");
    nameFile(folder.filePath("epoch"));
    const PlayedGif gif = played(textOf("epoch.gif"));
    EXPECT_EQ(QSize(gif.width, gif.height), QSize(1280, 720));
    ASSERT_EQ(gif.pictures.size(), 5U); // The start, and one for each row of the epoch.
    EXPECT_EQ(std::ranges::adjacent_find(gif.pictures), gif.pictures.end());
    EXPECT_EQ(std::reduce(gif.hundredths.begin(), gif.hundredths.end()), 1000);
}

class Homework : public LaterActs {
protected:
    Homework() { forget(); }
    ~Homework() override { forget(); }

    static void forget() {
        Progress::forgetAll();
        for (const char* group : {"assignments", "student", "marking", "own-lessons"}) {
            QSettings().remove(group);
        }
    }

    double sumFor(const Student& student) const {
        const std::vector<double> drawn = pageFor(lesson, student)->drawn;
        return drawn.at(0) * drawn.at(1);
    }

    const QByteArray text =
        lessonWith("views: none\ndraw: w = 2 to 9\ndraw: x = 2 to 9\nlet: sum = w * x\n"
                   "goal: What is {w} × {x}?\nnumber: {sum}\npoints: 2\n"
                   "goal: And that less 1?\nnumber: {sum - 1}\n");
    const Lesson lesson = readLesson(text, "");
    const Student ada{"Ada Lovelace", "1001"};
    const Student alan{"Alan Turing", "1002"};
    const std::string classList =
        "name,id\nAda Lovelace,1001\nAlan Turing,1002\nGrace Hopper,1003\n";
};

/// The first time takes one more, as the list and the folder have a file chooser each.
TEST_F(Homework, MakeAnAssignmentForAClassList) {
    writeTextFile(folder.filePath("class.csv"), classList);
    pick({"Teach", "Make an assignment"});
    click("Choose a list…");
    nameFile(folder.filePath("class.csv"));
    click("Save beside the list");
    EXPECT_THAT(lab.dialogText(), HasSubstr("The numbers of 3 students were checked. No two"));
    lab.click("Close");
    const QString stem = "Backpropagation by hand for ";
    EXPECT_THAT(textOf(stem + "marking.class.csv"), HasSubstr("Grace Hopper"));
    const Lesson kept = openLesson(folder.filePath(stem + "marking.lesson"));
    const Lesson handedOut = openLesson(folder.filePath(stem + "students.lesson"));
    EXPECT_TRUE(handedOut.isStudentsCopy);
    EXPECT_EQ(pageFor(handedOut, ada)->drawn, pageFor(kept, ada)->drawn);
    EXPECT_NE(pageFor(handedOut, ada)->drawn, pageFor(handedOut, alan)->drawn);
    EXPECT_EQ(marksFor(kept, handInOf(kept, ada, keyOf(*pageFor(kept, ada))), seedFor(kept, ada))
                  .points(),
              10);
}

TEST_F(Homework, HandOneIn) {
    writeTextFile(folder.filePath("week.lesson"), studentsCopyOf(text).toStdString());
    lab.drop(folder.filePath("week.lesson"));
    lab.the<QLineEdit>("Your name").setText("Ada Lovelace");
    lab.the<QLineEdit>("Your student id").setText("1001");
    lab.click("Begin");
    lab.window.activateWindow();
    lab.frame();
    lab.the<QLineEdit>().setFocus();
    for (const double number : {sumFor(ada), 0.0}) {
        QTest::keyClicks(QApplication::focusWidget(), QString::number(number));
        lab.press(Qt::Key_Return);
    }

    click("Hand in…");
    click("Save…");
    nameFile(folder.filePath("ada"));
    EXPECT_THAT(lab.dialogText(), HasSubstr("ada.handin"));
    const HandIn saved = readHandIn(QByteArray::fromStdString(textOf("ada.handin")));
    EXPECT_EQ(saved.student.name, "Ada Lovelace");
    EXPECT_THAT(saved.pages.at(0).goals.at(0).answers.back().numbers, ElementsAre(sumFor(ada)));
    EXPECT_EQ(marksFor(lesson, saved, seedFor(lesson, saved.student)).points(), 2);
}

TEST_F(Homework, MarkTheFolder) {
    writeTextFile(folder.filePath("week.lesson"), text.toStdString());
    writeTextFile(folder.filePath("week.class.csv"), classList);
    MarkDialog::remember(folder.filePath("week.lesson")); // As making the assignment does.
    QDir(folder.path()).mkdir("in");
    // Alan's product is 1 too high, and he goes on rightly from it.
    for (const auto& [student, sum] : {std::pair{ada, sumFor(ada)}, {alan, sumFor(alan) + 1}}) {
        writeTextFile(folder.filePath("in/" + QString::fromStdString(student.id)),
                      handInBytes(handInOf(lesson, student, {{sum}, {sum - 1}})).toStdString());
    }

    pick({"Teach", "Mark a folder"});
    click("Folder…");
    nameFile(folder.filePath("in/"));
    EXPECT_THAT(labelsIn(lab), Contains("in"));
    click("Mark");
    EXPECT_THAT(lab.dialogText(), HasSubstr("1 student has full marks."));
    EXPECT_THAT(lab.the<QTextEdit>().toPlainText().toStdString(),
                HasSubstr("Students with no marks (1)\nGrace Hopper (1003)"));
    const auto& results = lab.the<QComboBox>("Whose results");
    EXPECT_EQ(results.itemText(1), "Ada Lovelace · 1001 · 3 / 3");
    EXPECT_EQ(results.itemText(2), "Alan Turing · 1002 · 1 / 3");

    lab.click("Save the marks…"); // For the gradebook, which is two more.
    lab.nameFile(folder.filePath("marks"));
    EXPECT_THAT(textOf("marks.csv"),
                AllOf(HasSubstr("1001,Ada Lovelace,3,3,100,2,1,"),
                      HasSubstr("1002,Alan Turing,1,3,33"), HasSubstr("1003,Grace Hopper,,")));
}

} // namespace
} // namespace neuronlab
