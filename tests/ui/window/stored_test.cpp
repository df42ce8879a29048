// The scenes and the progress that each release stored are all there in the window, whatever
// language it speaks. People have folders like these: never write them again, nor change these
// numbers.
#include "core/io/exports/exports.h"
#include "core/io/files/file_bytes.h"
#include "core/io/lessons/lesson_file.h"
#include "tests/ui/presenting/hall.h"
#include "tests/ui/style/in_each_language.h"
#include "ui/lessons/kept_work.h"
#include "ui/lessons/progress.h"
#include "ui/lessons/student_dialog.h"
#include "ui/lessons/tutor.h"

#include <QLineEdit>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::ElementsAre;

class Stored : public Hall, public InEachLanguage {
protected:
    Stored() { QSettings().clear(); }
    ~Stored() override { QSettings().clear(); }

    static QString copyOf(const QString& fixture, const QString& folder) {
        const QString path = folder + '/' + QFileInfo(fixture).fileName();
        writeTextFile(path, fileBytes(":/fixtures/" + fixture, 1 << 20).toStdString());
        return path;
    }

    static void takeSettings(const QString& fixture) {
        const QSettings kept(":/fixtures/" + fixture, QSettings::IniFormat);
        for (const QString& key : kept.allKeys()) {
            QSettings().setValue(key, kept.value(key));
        }
    }

    static void restore(const QString& release) {
        takeSettings(release + "/settings.ini");
        for (const QString& name : QDir(":/fixtures/" + release).entryList({"*.lesson", "*.txt"})) {
            copyOf(release + '/' + name, storage().folder());
        }
    }

    QTemporaryDir folder;
};

TEST_P(Stored, TheScenesOfVersion1ArePresented) {
    restore("stored-1");
    Lab lab;
    present(lab);
    EXPECT_EQ(lab.window.presenter().titles().mid(1),
              QStringList({"AND gate, step 4", "clase.csv, step 3", "OR gate: rates compared"}));
    const auto parametersAt = [&](std::int64_t step) {
        return stateAt(lab.session.experiment(), step).network.parameters;
    };
    turn(lab);
    // Row 1 raised θ by 0.1. The rate was then made 0.5, and row 4 was wrong.
    EXPECT_THAT(lab.parameters(), ElementsAre(0.5, 0.5, -0.4));
    EXPECT_THAT(parametersAt(14), ElementsAre(1, 0.5, 0.6));
    turn(lab);
    EXPECT_THAT(lab.window.presenter().page()->scene.viewKinds,
                ElementsAre(ViewKind::Network, ViewKind::Error));
    EXPECT_THAT(lab.frame().examples->data->classes, ElementsAre("no", "sí"));
    EXPECT_EQ(lab.parameters().back(), 1.03953813413233);
    EXPECT_EQ(parametersAt(13).back(), 1.0373794452377385);
    turn(lab);
    const RaceFrame& race = lab.frame().race.value();
    EXPECT_EQ(race.step, 8);
    EXPECT_EQ(race.lanes.at(0).state.settings.rate, 0.05);
    EXPECT_EQ(race.lanes.at(1).state.settings.rate, 0.5);
}

TEST_P(Stored, TheProgressOfVersion1Counts) {
    takeSettings("progress-1.ini");
    std::size_t solved = 0;
    for (const LessonPtr& lesson : course()) {
        solved += Progress(*lesson).solved();
    }
    EXPECT_EQ(solved, 40U);

    restore("stored-1"); // The first and the third page of a teacher's lesson.
    Lab lab;
    lab.drop(copyOf("lesson-1.lesson", folder.path()));
    const Tutor& tutor = lab.window.tutor();
    ASSERT_TRUE(tutor.isTeaching());
    EXPECT_EQ(Progress(*tutor.lesson()).solved(), 2U);
    EXPECT_EQ(tutor.page().title, "Two marks");
}

TEST_P(Stored, Version2HasLecturesWithNotesAndLooks) {
    restore("stored-2");
    Lab lab;
    present(lab);
    Presenter& presenter = lab.window.presenter();
    const std::vector<Lecture> lectures{{0, "Lecture 1"}, {1, "Semana 2: óptimos"}};
    EXPECT_EQ(presenter.scenes().lectures().all(), lectures);
    turn(lab);
    // Row 1 raised θ by 0.1. The rate was then made 0.5, and row 4 was wrong.
    EXPECT_THAT(lab.parameters(), ElementsAre(0.5, 0.5, -0.4));
    EXPECT_TRUE(lab.session.viewRequest().twoTone);
    turn(lab);
    const RaceFrame& race = lab.frame().race.value();
    EXPECT_EQ(race.step, 40);
    EXPECT_EQ(race.lanes.at(1).state.network.parameters[1], 3.2837040480412165);

    presenter.leave();
    presenter.scenes().chooseLecture(0);
    lab.frame();
    presenter.beginAtScene(presenter.scenes().list(), 0);
    EXPECT_NEAR(lab.frame().training.loss, 0.298371109, 1e-9); // Mazur's example.
    EXPECT_EQ(lab.frame().unfolding, (Unfolding{Phase::Backward, 0}));
    EXPECT_EQ(presenter.notes(), "Ask for the next factor.\n¿Y el último?");
    EXPECT_EQ(presenter.page()->scene.advance, Advance::OneStep);
    EXPECT_THAT(presenter.page()->scene.viewKinds,
                ElementsAre(ViewKind::Network, ViewKind::Slope, ViewKind::Chain));
}

TEST_P(Stored, Version2GoesOnWithHalfDonePages) {
    restore("stored-2");
    Lab lab;
    const Tutor& tutor = lab.window.tutor();
    lab.window.offerCourse();
    EXPECT_EQ(lab.parameters().front(), 0.25);
    ASSERT_TRUE(tutor.isTeaching());
    EXPECT_EQ(tutor.page().id, "build-or");
    EXPECT_EQ(Progress(*tutor.lesson()).solved(), 1U);

    lab.drop(copyOf("lesson-2.lesson", folder.path()));
    EXPECT_THAT(lab.parameters(), ElementsAre(1, 0, 1.5));
    const Progress progress(*tutor.lesson());
    EXPECT_TRUE(progress.isSolved(6));
    EXPECT_EQ(progress.firstTry(6), 1U);
    EXPECT_EQ(KeptWork(*tutor.lesson(), {}).best(6).value().met, 2U);
}

TEST_P(Stored, Version2HasAStudentsAnswersToAnAssignment) {
    restore("stored-2");
    Lab lab;
    Tutor& tutor = lab.window.tutor();
    lab.drop(copyOf("students-2.lesson", folder.path()));
    lab.the<StudentDialog>().accept();
    lab.frame();
    EXPECT_EQ(tutor.student().name, "Zoë Núñez");
    tutor.turnTo(0);
    lab.frame();
    EXPECT_EQ(lab.the<QLineEdit>().text(), GetParam() == QString("es") ? "1,25" : "1.25");
    tutor.turnTo(1);
    EXPECT_EQ(lab.frame().state.step, 24);
    EXPECT_THAT(lab.parameters(), ElementsAre(1, 0.5, 1.5)); // Five times those of the rate 0.1.
}

INSTANTIATE_TEST_SUITE_P(In, Stored, Stored::both(), Stored::named);

} // namespace
} // namespace neuronlab
