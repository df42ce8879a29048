#include "ui/lessons/lesson_files.h"

#include "core/io/exports/exports.h"
#include "core/io/files/file_bytes.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/lesson_outline.h"
#include "core/io/links/link.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/job.h"
#include "ui/documents/document.h"
#include "ui/lessons/own_lessons.h"
#include "ui/lessons/tutor.h"
#include "ui/platform/files.h"
#include "ui/platform/storage.h"
#include "ui/widgets/button.h"

#include <QDir>

namespace neuronlab {
namespace {

using PageFinder = std::function<std::optional<std::size_t>(const Lesson&)>;

/// A fault on one of its lines can be mended in the editor.
void tellOfFault(const QString& path, qsizetype line, const QString& heading, const QString& why,
                 Tutor& tutor, QWidget* window) {
    auto* dialog = new MessageDialog(heading, why, window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    OwnLessons& own = OwnLessons::of(tutor);
    own.noteFault(lastingPathOf(path), line);
    QObject::connect(
        dialog->addOther(Tutor::tr("Edit it"),
                         Tutor::tr("Opens its text, with its faults marked.")),
        &Button::clicked, &own, [&own, path, line] { emit own.editAsked(path, line); },
        Qt::QueuedConnection);
    dialog->open();
}

void openAt(const QString& path, Tutor& tutor, QWidget* window, const PageFinder& pageIn) {
    const QString name = QFileInfo(path).fileName();
    const QString failure = Tutor::tr("Cannot open %1").arg(name);
    Job::start(window, Tutor::tr("Opening %1").arg(name), failure, Job::Cancel::Allowed,
               [=, &tutor](const ReadWatch& watch) -> std::function<void()> {
                   bringInLesson(path);
                   const QString whole = QFileInfo(path).absoluteFilePath();
                   LessonPtr lesson;
                   try {
                       lesson = std::make_shared<const Lesson>(openLesson(whole, watch));
                   } catch (const Refusal& refusal) {
                       const std::optional<LineFault> fault = lineFaultIn(refusal.what());
                       if (!fault) {
                           throw;
                       }
                       return [=, &tutor, why = QString(refusal.what())] {
                           tellOfFault(whole, fault->line, failure, why, tutor, window);
                       };
                   }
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

QString lastingPathOf(const QString& path) {
    const QFileInfo file(path);
    return files().keepsPaths() ? file.absoluteFilePath()
                                : storage().folder() + "/lessons/" + file.fileName();
}

QString writeLesson(const QString& path, std::string_view text) {
    QString lasting = lastingPathOf(path);
    const auto write = [&] { writeTextFile(lasting, text); };
    if (files().keepsPaths()) {
        write();
        return lasting;
    }
    QFileInfo(lasting).dir().mkpath(".");
    try {
        storage().change(lasting, {}, write);
    } catch (const Refusal&) {
        write(); // A browser that keeps nothing can still open it, and hand it over.
    }
    return lasting;
}

QString bringInLesson(const QString& path) {
    QString lasting = lastingPathOf(path);
    if (files().keepsPaths()) {
        return lasting;
    }
    if (path != lasting) {
        writeLesson(path, fileBytes(path, mostLessonBytes).toStdString());
    } else if (!QFileInfo::exists(lasting)) {
        QFileInfo(lasting).dir().mkpath(".");
        storage().refresh(lasting, {});
    }
    return lasting;
}

void dropLessonCopy(const QString& path, QWidget* window) {
    if (!files().keepsPaths()) {
        const QString name = QFileInfo(path).fileName();
        Job::start(window, Tutor::tr("Writing %1").arg(name), Tutor::tr("Cannot save %1").arg(name),
                   Job::Cancel::Never, [path](const ReadWatch&) {
                       writeLesson(path, ""); // Storage deletes nothing.
                       return [] {};
                   });
    }
}

} // namespace neuronlab
