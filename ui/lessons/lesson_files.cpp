#include "ui/lessons/lesson_files.h"

#include "core/base/translation.h"
#include "core/io/experiments/handout.h"
#include "core/io/exports/exports.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/lesson_writer.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/file_choice.h"
#include "ui/dialogs/job.h"
#include "ui/dialogs/replay.h"
#include "ui/documents/document.h"
#include "ui/lessons/tutor.h"
#include "ui/style/text.h"

#include <QFileInfo>

namespace neuronlab {

QString lessonFilter() {
    return Tutor::tr("Lesson (*%1)").arg(lessonSuffix);
}

void openLessonFile(const QString& path, Tutor& tutor, QWidget* window,
                    std::optional<std::size_t> page) {
    const QFileInfo file(path);
    Job::start(window, Tutor::tr("Opening %1").arg(file.fileName()),
               Tutor::tr("Cannot open %1").arg(file.fileName()), Job::Cancel::Allowed,
               [&tutor, page, whole = file.absoluteFilePath()](const ReadWatch& watch) {
                   return [=, &tutor,
                           lesson = std::make_shared<const Lesson>(openLesson(whole, watch))] {
                       Document::remember(whole);
                       tutor.begin(lesson, whole, page);
                   };
               });
}

void askForLesson(Tutor& tutor, QWidget* window) {
    askToOpen(window, Tutor::tr("Open a lesson"), {lessonFilter(), Tutor::tr("All files (*)")},
              [&tutor, window](const QString& path) { openLessonFile(path, tutor, window); });
}

void askToDraftLesson(Session& session, const Document& document, Tutor& tutor, QWidget* window) {
    const auto write = [&session, &tutor, window](const QString& path) {
        const QFileInfo file(path);
        Job::start(
            window, Tutor::tr("Writing %1").arg(file.fileName()),
            Tutor::tr("Cannot save %1").arg(file.fileName()), Job::Cancel::Allowed,
            [=, &tutor, title = file.completeBaseName(),
             work = session.ownWork()](const ReadWatch& watch) {
                const Handout handout = handoutOf(work.experiment, stateOf(work, watch));
                writeTextFile(path,
                              lessonDraft(title.toStdString(), handout.experiment, handout.state));
                const QString remark =
                    handout.isRetrained
                        ? Tutor::tr("To tell nothing of rows that you erased or changed, it was "
                                    "trained again on the rows as they are now, so its numbers "
                                    "differ from your experiment's.")
                        : "";
                return [=, &tutor] {
                    openLessonFile(path, tutor, window, 0);
                    Dialog::tell(
                        window, Tutor::tr("Your lesson has its first page"),
                        sentences(
                            {Tutor::tr("Edit %1 in any text editor, and press Reload to try it. "
                                       "The manual's page on writing lessons lists all that a "
                                       "page can hold. That one file is all that students need.")
                                 .arg(path),
                             remark}));
                };
            });
    };
    session.setPlaying(false);
    askToSave(window, Tutor::tr("Start a lesson"), document.name(), {lessonFilter()}, write);
}

} // namespace neuronlab
