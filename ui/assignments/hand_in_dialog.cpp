#include "ui/assignments/hand_in_dialog.h"

#include "core/base/finite.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/io/exports/exports.h"
#include "core/io/tables/class_list.h"
#include "core/teaching/marking/marks.h"
#include "core/teaching/marking/replay.h"
#include "ui/assignments/report_box.h"
#include "ui/dialogs/job.h"
#include "ui/lessons/kept_work.h"
#include "ui/lessons/student_dialog.h"
#include "ui/lessons/tutor.h"
#include "ui/platform/files.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/number_field.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QLabel>

namespace neuronlab {
namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(HandInDialog)
};

struct Contents {
    std::vector<ReportLine> lines;
    std::int64_t unanswered = 0;
};

std::string heldFor(const PageGoal& goal, const GoalWork& work) {
    if (work.moment) {
        return tr("Your work on the page, step by step");
    }
    const std::string last = answerText(work.answers.back(), goal);
    return work.tries > 1 ? trn("%1 (after %n earlier try)", "%1 (after %n earlier tries)",
                                work.tries - 1, last)
                          : last;
}

/// Work that was done in another edition of the page may not be.
bool isAllowed(const Moment& moment, const Page& page) {
    try {
        Replay(page, [] {}).sceneAt(moment);
        return true;
    } catch (const Refusal&) {
        return false;
    }
}

Contents contentsOf(const HandIn& handIn, const Lesson& lesson, std::uint64_t seed,
                    const std::stop_token& stop) {
    Contents contents;
    forEachWorkedPage(lesson, handIn, seed, stop, [&](const WorkedPage& worked) {
        const Page& page = *worked.page;
        contents.lines.push_back({ReportLine::Kind::Heading, qt(page.title)});
        const bool hasTheseNumbers = worked.work.numbers == digestOf(page);
        for (const PageGoal& goal : page.goals) {
            const GoalWork* done = worked.work.workOn(goal);
            const bool isGiven = done != nullptr && done->isAnswered();
            const bool counts =
                isGiven && hasTheseNumbers &&
                (done->moment ? isAllowed(*done->moment, page) : fits(done->answers.back(), goal));
            const bool isWhole =
                counts && (done->moment || allFinite(done->answers.back().numbers));
            contents.unanswered += isWhole ? 0 : 1;
            contents.lines.push_back({ReportLine::Kind::Plain, qt(goal.text)});
            contents.lines.push_back(
                {isWhole ? ReportLine::Kind::Detail : ReportLine::Kind::Warning,
                 counts    ? qt(heldFor(goal, *done))
                 : isGiven ? Texts::tr("Only an answer from before this page was changed")
                           : Texts::tr("No answer")});
        }
    });
    return contents;
}

HandIn signedBy(HandIn handIn, const Student& student) {
    handIn.student = student;
    handIn.time = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString();
    return handIn;
}

void save(const HandIn& handIn, QWidget* window) {
    const Student titled{handIn.lessonTitle, handIn.student.id};
    files().askToSave(
        window, Texts::tr("Save your hand-in"), fileStemsFor(std::array{titled}).front(),
        {Texts::tr("Hand-in (*%1)").arg(handInSuffix)}, [=](const QString& path) {
            Job::start(
                window, Texts::tr("Saving your hand-in"), Texts::tr("Cannot save your hand-in"),
                Job::Cancel::Never, [=](const ReadWatch&) {
                    writeTextFile(path, handInBytes(handIn).toStdString());
                    return [window, place = files().deliver(path).place] {
                        Dialog::tell(window, Texts::tr("Now send it to your lecturer"),
                                     Texts::tr("Your hand-in is %1. Neuron Lab sends nothing: "
                                               "upload that file where your course asks for it.")
                                         .arg(place));
                    };
                });
        });
}

void show(const HandIn& handIn, const Contents& contents, const Student& student, QWidget* window) {
    auto* dialog = new StudentDialog(
        Texts::tr("Hand in “%1”").arg(qt(handIn.lessonTitle)),
        Texts::tr("The file holds your name and id, the time, and what is listed here, with your "
                  "earlier tries. It holds nothing else."),
        student, window);
    if (handIn.isOfStudentsCopy) {
        dialog->fixId();
    }
    auto* box = new ReportBox(Texts::tr("What the hand-in holds"));
    box->showLines(contents.lines);
    dialog->content()->addWidget(box, 1);
    auto* whole =
        new Button(Texts::tr("Show the file itself"),
                   Texts::tr("Shows every letter that will be saved."), Button::Appearance::Chip);
    whole->setCheckable(true);
    const auto refresh = [=] {
        if (whole->isChecked()) {
            box->setPlainText(QString::fromUtf8(textOf(signedBy(handIn, dialog->student()))));
        } else {
            box->showLines(contents.lines);
        }
    };
    QObject::connect(whole, &Button::toggled, box, refresh);
    QObject::connect(dialog, &StudentDialog::edited, box, refresh);
    dialog->content()->addWidget(whole, 0, Qt::AlignLeft);
    if (contents.unanswered > 0) {
        dialog
            ->addText(qt(sentences(
                {trn("%n goal is not fully answered.", "%n goals are not fully answered.",
                     contents.unanswered),
                 handIn.isOfStudentsCopy ? "" : tr("What “Show me” has solved does not count.")})))
            ->setStyleSheet("color: " + theme().wrong.name());
    }
    dialog->addCancel();
    dialog->addAccept(Texts::tr("Save…"), Texts::tr("Asks where to save the file."));
    QObject::connect(dialog, &QDialog::accepted, window, [=] {
        QMetaObject::invokeMethod(
            window, [window, done = signedBy(handIn, dialog->student())] { save(done, window); },
            Qt::QueuedConnection);
    });
    dialog->open();
}

} // namespace

void askToHandIn(Tutor& tutor, QWidget* window) {
    NumberField::finishTyping();
    tutor.keepWork();
    const LessonPtr lesson = tutor.lesson();
    const Student student = lesson->isStudentsCopy ? tutor.student() : KeptWork::lastStudent();
    Job::start(window, Texts::tr("Gathering your work"), Texts::tr("Cannot gather your work"),
               Job::Cancel::Allowed,
               [=, handIn = KeptWork(*lesson, student).handIn()](const ReadWatch& watch) {
                   return [=, contents = contentsOf(handIn, *lesson, seedFor(*lesson, student),
                                                    watch.stop)] {
                       show(handIn, contents, student, window);
                   };
               });
}

} // namespace neuronlab
