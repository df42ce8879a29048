#include "ui/window/desk.h"

#include "core/data/example_versions.h"
#include "core/io/source.h"
#include "ui/authoring/lesson_editor.h"
#include "ui/dialogs/placement.h"
#include "ui/documents/document.h"
#include "ui/documents/opener.h"
#include "ui/lessons/lesson_files.h"
#include "ui/lessons/tutor.h"
#include "ui/platform/storage.h"
#include "ui/style/language.h"

#include <QScreen>

namespace neuronlab {
namespace {

SessionSnapshot retitled(SessionSnapshot work) {
    ExamplesPtr& rows = work.experiment.setup.examples;
    work.frame = nullptr;
    if (!rows->data->table->builtIn.empty() && !rows->data->table->unedited) {
        Table table = *rows->data->table;
        translateTitle(table);
        Dataset data = *rows->data;
        data.table = std::make_shared<const Table>(std::move(table));
        Examples examples = *rows;
        examples.data = std::make_shared<const Dataset>(std::move(data));
        examples.origin = std::make_shared<ExampleVersions>();
        rows = std::make_shared<const Examples>(std::move(examples));
        work.experiment.savedCheckpoint = nullptr; // It holds the rows as they were called.
    }
    return work;
}

} // namespace

Desk::Desk(const SessionSnapshot& work) {
    lay(work);
}

void Desk::lay(const SessionSnapshot& work) {
    window_.emplace(session_.emplace(work));
    const QSize largest = largestWindowIn(window_->screen()->availableSize());
    window_->setMinimumSize(window_->minimumSize().boundedTo(largest));
    keepOnScreen(*window_);
    connect(&*window_, &MainWindow::languageChosen, this, &Desk::speak, Qt::QueuedConnection);
}

void Desk::speak(const QString& language) {
    const Tutor& tutor = window_->tutor();
    const bool wasInLessons = tutor.isOpen();
    const bool wasTeaching = tutor.isTeaching();
    const bool wasEditing = wasTeaching && window_->findChild<LessonEditor*>()->isEditing();
    const bool wasRacing = !wasInLessons && session_->isRacing();
    const QString lesson = wasTeaching ? tutor.file() : QString();
    const std::size_t page = tutor.pageNumber();
    const QByteArray geometry = window_->saveGeometry();
    const Document::Standing standing = window_->document().standing();
    const Opener::Origin origin = window_->opener().origin();
    const SessionSnapshot work = session_->ownWork();
    const std::int64_t raceStep = session_->scene().step;
    window_->document().closeCleanly();
    window_.reset();
    session_.reset();

    useLanguage(language);

    lay(retitled(work));
    session_->setRacing(wasRacing);
    if (wasRacing) {
        session_->seek(raceStep);
    }
    window_->restoreGeometry(geometry);
    window_->show();
    window_->activateWindow();
    window_->opener().cameFrom(origin);
    window_->document().standAs(standing);
    window_->document().recoverFrom(storage().folder() + "/unsaved");
    if (wasEditing) {
        window_->findChild<LessonEditor*>()->edit(lesson, page);
    } else if (!lesson.isEmpty()) {
        openLessonFile(lesson, window_->tutor(), &*window_, QString::number(page + 1));
    } else if (wasTeaching) {
        window_->tutor().resumeCourse();
    } else if (wasInLessons) {
        window_->tutor().showList();
    } else {
        window_->offerCourse();
    }
}

} // namespace neuronlab
