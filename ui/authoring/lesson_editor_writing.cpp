// The text that the editor writes for its author: new lessons, pages and setups.
#include "core/io/authoring/page_parts.h"
#include "core/io/files/file_bytes.h"
#include "core/io/lessons/lesson_file.h"
#include "ui/authoring/lesson_editor.h"
#include "ui/authoring/live_page.h"
#include "ui/authoring/take_panel.h"
#include "ui/authoring/text_pane.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/job.h"
#include "ui/documents/document.h"
#include "ui/lessons/lesson_files.h"
#include "ui/lessons/tutor.h"
#include "ui/platform/files.h"
#include "ui/style/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/toast.h"

#include <QDir>

namespace neuronlab {
namespace {

void tellOfRetraining(QWidget* window, const QString& title) {
    Dialog::tell(window, LessonEditor::tr("The page has other numbers"),
                 qt(retrainingNote({title.toStdString()})));
}

} // namespace

void LessonEditor::askToStart() {
    session_.setPlaying(false);
    askToWrite(
        tr("Start a lesson"), document_.name(),
        [this] {
            return [work = session_.ownWork()](const std::string& name) {
                const Handout run = handoutOf(work.experiment, work.state());
                return WrittenPage{starterLesson(name, run).toStdString(), run.isRetrained};
            };
        },
        0);
}

void LessonEditor::askToCopy() {
    const auto place = std::ranges::find(course(), tutor_.lesson()) - course().begin();
    const QString source = courseFiles().value(place);
    askToWrite(
        tr("Copy this lesson"), qt(tutor_.lesson()->title),
        [source] {
            return [source](const std::string&) {
                return WrittenPage{fileBytes(source, mostLessonBytes).toStdString()};
            };
        },
        tutor_.pageNumber());
}

void LessonEditor::askToWrite(const QString& title, const QString& name,
                              const std::function<Writer()>& makeWriter, std::size_t page) {
    const auto write = [=, this](const QString& path) {
        const QFileInfo file(path);
        Job::start(
            window_, tr("Writing %1").arg(file.fileName()),
            tr("Cannot save %1").arg(file.fileName()), Job::Cancel::Allowed,
            [=, this, stem = file.completeBaseName(),
             writer = makeWriter()](const ReadWatch& watch) {
                const WrittenPage written = writer(stem.toStdString());
                if (watch.stop.stop_requested()) {
                    throw ReadCancelled();
                }
                const QString lasting = writeLesson(path, written.text);
                return [=, this, delivery = files().deliver(lasting)] {
                    Toast::say(*window_, delivery.confirmation);
                    source_.whenSafe([=, this] {
                        source_.close(); // It may be of the file that has just been replaced.
                        edit(lasting, page);
                    });
                    if (written.isRetrained) {
                        tellOfRetraining(window_, stem);
                    }
                };
            });
    };
    whenSafe([=, this] { files().askToSave(window_, title, name, {lessonFilter()}, write); });
}

void LessonEditor::withSetupOf(const Scene& scene, const SetupUser& use) {
    session_.setPlaying(false);
    Job::start(window_, tr("Writing the setup"), tr("Cannot write the setup"), Job::Cancel::Allowed,
               [=, this, file = source_.path(),
                head = LessonText(pane_->text()).head()](const ReadWatch&) {
                   return [=, this, setup = setupOf(scene, head)] {
                       if (file != source_.path()) {
                           return;
                       }
                       use(setup);
                       if (setup.isRetrained) {
                           tellOfRetraining(window_, QFileInfo(file).completeBaseName());
                       } else if (setup.isWhole) {
                           Toast::say(*window_,
                                      tr("No short lines give these very numbers, so the page "
                                         "holds the whole experiment."));
                       }
                   };
               });
}

void LessonEditor::keep(const Take& take, const std::function<void()>& then) {
    const std::size_t page = pane_->page();
    if (!take.setup) {
        pane_->editPage(page,
                        [&](LessonText& text) { return putSolution(text, page, take.moves); });
        then();
    } else if (LessonText(pane_->text()).pages().empty()) {
        addPageOf(*take.setup);
    } else {
        withSetupOf(*take.setup, [=, this](const PageSetup& setup) {
            pane_->editPage(page, [&](LessonText& text) { return putSetup(text, page, setup); });
            then();
        });
    }
}

void LessonEditor::afterTake(const std::function<void()>& then) {
    if (const std::optional<Take> work = take_->work()) {
        session_.setPlaying(false);
        askToKeep(*work, true, then);
    } else {
        take_->end();
        then();
    }
}

void LessonEditor::askToKeep(const Take& take, bool mayGoOn, const std::function<void()>& then) {
    auto* dialog = new Dialog(take.setup ? tr("Keep what you have set up?")
                                         : tr("Keep what you have recorded?"),
                              window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->addText((take.setup ? tr("It would take the place of the page's setup in “%1”.")
                                : tr("It would take the place of the page's solution in “%1”."))
                        .arg(QFileInfo(source_.path()).fileName()));
    const Button* discard = dialog->addOther(tr("Don't keep it"), tr("Leaves the text as it was."));
    if (mayGoOn) {
        dialog->addCancel();
    }
    dialog->addAccept(tr("Keep it"),
                      tr("Writes it into the page's text. Undo takes it out again."));
    connect(
        discard, &Button::clicked, this,
        [this, then] {
            take_->end();
            then();
        },
        Qt::QueuedConnection);
    connect(
        dialog, &QDialog::accepted, this,
        [=, this, file = source_.path()] {
            take_->end();
            if (file == source_.path()) {
                keep(take, then);
            }
        },
        Qt::QueuedConnection);
    dialog->open();
}

void LessonEditor::addPageOf(const Scene& scene) {
    withSetupOf(scene, [this](const PageSetup& setup) {
        LessonText text(pane_->text());
        const qsizetype heading = addPage(text, pane_->line(), setup);
        pane_->changeTo(text.text());
        pane_->goTo(heading);
        pane_->selectPlaceholder();
        showText();
    });
}

} // namespace neuronlab
