#include "ui/lessons/lesson_files.h"

#include "core/base/translation.h"
#include "core/io/experiments/handout.h"
#include "core/io/exports/exports.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/lesson_writer.h"
#include "core/io/links/link.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/job.h"
#include "ui/documents/document.h"
#include "ui/lessons/tutor.h"
#include "ui/platform/files.h"
#include "ui/style/text.h"

#include <QFileInfo>

namespace neuronlab {
namespace {

using PageFinder = std::function<std::optional<std::size_t>(const Lesson&)>;

void openAt(const QString& path, Tutor& tutor, QWidget* window, const PageFinder& pageIn) {
    const QFileInfo file(path);
    Job::start(window, Tutor::tr("Opening %1").arg(file.fileName()),
               Tutor::tr("Cannot open %1").arg(file.fileName()), Job::Cancel::Allowed,
               [&tutor, pageIn, whole = file.absoluteFilePath()](const ReadWatch& watch) {
                   const auto lesson = std::make_shared<const Lesson>(openLesson(whole, watch));
                   return [=, &tutor, page = pageIn(*lesson)] {
                       Document::remember(whole);
                       tutor.begin(lesson, whole, page);
                   };
               });
}

} // namespace

QString lessonFilter() {
    return Tutor::tr("Lesson (*%1)").arg(lessonSuffix);
}

void openLessonFile(const QString& path, Tutor& tutor, QWidget* window, const QString& page) {
    openAt(path, tutor, window, [page](const Lesson& lesson) { return pageNamed(page, lesson); });
}

void reloadLessonFile(Tutor& tutor, QWidget* window) {
    const auto open = [&tutor, window, page = tutor.pageNumber()](const QString& path) {
        openAt(path, tutor, window, [page](const Lesson&) { return page; });
    };
    if (files().keepsPaths()) {
        open(tutor.file());
    } else {
        files().askToOpen(window, Tutor::tr("Open a lesson"), {lessonFilter()}, open);
    }
}

void askForLesson(Tutor& tutor, QWidget* window) {
    files().askToOpen(
        window, Tutor::tr("Open a lesson"), {lessonFilter(), Tutor::tr("All files (*)")},
        [&tutor, window](const QString& path) { openLessonFile(path, tutor, window); });
}

void askToDraftLesson(Session& session, const Document& document, Tutor& tutor, QWidget* window) {
    const auto write = [&session, &tutor, window](const QString& path) {
        const QFileInfo file(path);
        Job::start(
            window, Tutor::tr("Writing %1").arg(file.fileName()),
            Tutor::tr("Cannot save %1").arg(file.fileName()), Job::Cancel::Allowed,
            [=, &tutor, title = file.completeBaseName(),
             work = session.ownWork()](const ReadWatch&) {
                const Handout handout = handoutOf(work.experiment, work.state());
                writeTextFile(path, lessonDraft(title.toStdString(), handout));
                const QString remark =
                    handout.isRetrained ? qt(retrainingNote({title.toStdString()})) : "";
                return [=, &tutor, place = files().deliver(path).place] {
                    openLessonFile(path, tutor, window, "1");
                    Dialog::tell(
                        window, Tutor::tr("Your lesson has its first page"),
                        sentences(
                            {Tutor::tr("Edit %1 in any text editor, and press Reload to try it. "
                                       "The manual's page on writing lessons lists all that a "
                                       "page can hold. That one file is all that students need.")
                                 .arg(place),
                             remark}));
                };
            });
    };
    session.setPlaying(false);
    files().askToSave(window, Tutor::tr("Start a lesson"), document.name(), {lessonFilter()},
                      write);
}

} // namespace neuronlab
