// Errands of students and lecturers: the course, scenes, writing a lesson, and homework.
#include "core/io/files/file_bytes.h"
#include "core/io/lessons/lesson_file.h"
#include "tests/monkey/answers.h"
#include "tests/monkey/errands.h"
#include "tests/monkey/habits.h"
#include "tests/monkey/words.h"
#include "ui/authoring/lesson_editor.h"
#include "ui/authoring/text_pane.h"
#include "ui/lessons/tutor.h"
#include "ui/presenting/pointer_layer.h"
#include "ui/presenting/presenter.h"
#include "ui/presenting/scene_store.h"
#include "ui/style/text.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLineEdit>

namespace neuronlab {
namespace {

using namespace steps;

Steps answers(int count) {
    return optional(times(count, doing("answer", [](Seat& seat) {
                              return answer(seat, seat.isPatient || !seat.dice.oneIn(6));
                          })));
}

/// By a link, to a check or else to any other page.
Steps toTheCourse(Dice& dice, bool toACheck) {
    while (true) {
        const LessonPtr lesson = dice.among(course());
        const int page = dice.between(1, static_cast<int>(lesson->pages.size()));
        if (lesson->pages[page - 1].isCheck == toACheck) {
            const auto copy =
                [link = QString("#lesson=%1&page=%2").arg(qt(lesson->id)).arg(page)](Seat& seat) {
                    seat.diary.note(link.toStdString());
                    QApplication::clipboard()->setText(link);
                    return true;
                };
            return inTurn({toTheLab(), doing("copy a link", copy), paste()});
        }
    }
}

bool isTeaching(Seat& seat) {
    return seat.window().tutor().isTeaching();
}

Steps coursePage(Seat& seat) {
    return inTurn({toTheCourse(seat.dice, false), outcome("page of the course", isTeaching),
                   answers(3), roam(30),
                   mischief(seat.dice.among({click("Show me"), key(Qt::Key_F5), pick("&Hand in…"),
                                             pick("Open this page as an &experiment")})),
                   roam(30)});
}

Steps check(Seat& seat) {
    const auto isOver = [](Seat& at) {
        return isTeaching(at) && at.window().tutor().attempt().isOver();
    };
    return inTurn({toTheCourse(seat.dice, true), answers(12), outcome("check finished", isOver),
                   mischief(click("Try again")), roam(20)});
}

Steps lecture(Seat& seat) {
    const QString file = seat.folder.emptyOutput() + "/lecture.lesson";
    const auto hasNotes = [](Seat& at) {
        return at.window().presenter().scenes().list().hasNotes();
    };
    return inTurn(
        {toTheLab(), pick("&Scenes…"),
         times(seat.dice.oneIn(3) ? 1 : 0,
               inTurn({click("New lecture…"), type(is<QLineEdit>, anyLine(seat.dice)),
                       click("Keep")})),
         click("Add what is on screen"), click("Notes and clicker…"),
         type(called({"Notes"}), "Say\n" + anyLine(seat.dice)), choose("The clicker's forward key"),
         click("Keep"), outcome("scene given notes", hasNotes), click("Save as a file…"),
         name(file), written("lecture", file),
         mischief(times(seat.dice.between(0, 1), inTurn({click("Add from a file…"), name(file)}))),
         roam(25), click("Present from here"), roam(25)});
}

Steps pointerTools(Seat& /*seat*/) {
    const Steps strokes = optional(times(3, doing("drag", drag)));
    const auto isZoomed = [](Seat& at) {
        return at.window().findChild<PointerLayer*>()->zoom() > 1;
    };
    return inTurn(
        {toTheLab(), key(Qt::CTRL | Qt::Key_K), key(Qt::Key_F5), key(Qt::CTRL | Qt::Key_PageDown),
         key(Qt::Key_Z), outcome("view zoomed", isZoomed), strokes, key(Qt::Key_D), strokes,
         roam(15), key(Qt::Key_S), strokes, roam(15), times(6, key(Qt::Key_PageDown)),
         key(Qt::Key_U), roam(25),
         mischief(inTurn({key(Qt::CTRL | Qt::SHIFT | Qt::Key_K), click("Update it")})), roam(10)});
}

Steps editorRests() {
    return await("the editor",
                 [](Seat& seat) { return seat.window().findChild<LessonEditor*>()->isAtRest(); });
}

Step::Act textHas(const char* line) {
    return
        [line](Seat& seat) { return seat.window().findChild<TextPane*>()->text().contains(line); };
}

Steps addAnything() {
    const auto pickOne = [](Seat& seat) {
        const QPointer menu = qobject_cast<QMenu*>(&seat.hands.front());
        return menu != nullptr && menu->close() && pickAnyOf(*menu, seat);
    };
    return inTurn({click("+ Add"), optional(doing("pick from Add", pickOne))});
}

Steps writeAtWill() {
    return inTurn(
        {mischief(times(3, inTurn({addAnything(), doing("type lines", typeLines), roam(8)}))),
         editorRests(), roam(15)});
}

Steps setUpAndRecord(Seat& seat) {
    const QString file = seat.folder.write(
        "mine.lesson",
        "# Mine\n```lab\nformat: 2\n```\n## One\nText.\n```lab\ndata: and\nweights: 0, "
        "0\nthreshold: 0\n"
        "views: neuron, rows\ncontrols: weights, step, play\ngoal: Right.\nwhen: wrong = 0\n```\n");
    const auto set = [](const char* field, const char* number) {
        return type([field](const QWidget* widget) { return widget->objectName() == field; },
                    number);
    };
    const Steps keep = inTurn({click("Keep it"), editorRests()});
    return inTurn({open(file), pick("E&dit the lesson"), optional(click("Don't save")),
                   editorRests(), click("Set up on screen"), set("threshold", "2\n"),
                   roam(seat.dice.among({0, 15})), keep,
                   outcome("setup written", textHas("threshold: 2")), click("Record a solution"),
                   set("weight1", "1\n"), set("weight2", "1\n"), roam(seat.dice.among({0, 15})),
                   keep, outcome("solution recorded", textHas("solution: weights 1, 1")),
                   addAnything(), editorRests(), key(Qt::CTRL | Qt::Key_S), writeAtWill()});
}

Steps newLesson(Seat& seat) {
    const QString file = seat.folder.path() + "/begun.lesson";
    const Steps begin = seat.dice.oneIn(2)
                            ? inTurn({toTheLab(), pick("Start a &lesson from this…")})
                            : inTurn({toTheCourse(seat.dice, seat.dice.oneIn(3)),
                                      pick("Start &from a copy of this lesson…")});
    const auto typeAtTheEnd = [](Seat& at) {
        return at.press(is<TextPane>) && at.pressKey(Qt::CTRL | Qt::Key_End) &&
               at.type("\nThe last word.");
    };
    const auto isSaved = [file](Seat&) {
        return QFileInfo::exists(file) &&
               fileBytes(file, mostLessonBytes).contains("The last word.");
    };
    return inTurn({begin, name(file), optional(click("Don't save")), editorRests(),
                   doing("type", typeAtTheEnd), key(Qt::CTRL | Qt::Key_S),
                   outcome("lesson typed and saved", isSaved), writeAtWill(),
                   mischief(seat.dice.among({click("Set up on screen"), click("Record a solution"),
                                             click("Close"), pick("Make an ass&ignment…")})),
                   roam(25)});
}

Steps homework(Seat& seat) {
    Dice& dice = seat.dice;
    const QDir output(seat.folder.emptyOutput());
    output.mkdir("in");
    const auto copyFor = [&](const char* whom) {
        return output.filePath(said(whom).arg("Week") + lessonSuffix);
    };
    const Steps make = inTurn(
        {toTheLab(), pick("Make an ass&ignment…"), choose("What it asks", dice.between(0, 1)),
         type(called({"Title"}), "Week"), click("Choose a list…"), name(seat.folder.classList()),
         click("Choose a folder…"), name(output.path()), click("Close")});
    const Steps answerIt = inTurn(
        {open(copyFor("%1 for students")), type(called({"Your name"}), "Ada Lovelace"),
         type(called({"Your student id"}), "1001"), click("Begin"),
         outcome("assignment opened", [](Seat& at) { return at.window().tutor().isAssigned(); }),
         answers(5), roam(30)});
    const Steps handIn =
        inTurn({pick("&Hand in…"), mischief(click("Show the file itself")), click("Save…"),
                name(output.filePath("in/ada")),
                written("hand-in", output.filePath("in/ada.handin")), click("Close")});
    const Steps mark = inTurn({toTheLab(), pick("&Mark a folder…"), click("Folder…"),
                               name(output.filePath("in")), click("Mark"), choose("Whose results"),
                               roam(4), click("Save the marks…"), name(output.filePath("marks")),
                               written("marks", output.filePath("marks.csv")), roam(6)});
    return inTurn({make, answerIt, handIn, mark});
}

} // namespace

std::vector<Errand> teachingErrands() {
    return {{"CoursePage", 10, coursePage},
            {"Check", 8, check},
            {"Lecture", 5, lecture},
            {"PointerTools", 4, pointerTools},
            {"SetUpAndRecord", 5, setUpAndRecord},
            {"NewLesson", 5, newLesson},
            {"Homework", 5, homework}};
}

} // namespace neuronlab
