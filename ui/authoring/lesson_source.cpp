#include "ui/authoring/lesson_source.h"

#include "core/io/files/file_bytes.h"
#include "core/io/lessons/lesson_file.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/job.h"
#include "ui/lessons/lesson_files.h"
#include "ui/platform/files.h"
#include "ui/style/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/toast.h"

#include <QFileInfo>
#include <QLabel>
#include <QTextStream>

#include <utility>

namespace neuronlab {
namespace {

constexpr int copyMilliseconds = 300;

[[noreturn]] void refuse(const QString& why) {
    throw Refusal(Fault::File, why.toStdString());
}

bool isStudentsCopy(const QString& text, const ReadWatch& watch) {
    try {
        return readLesson(text.toUtf8(), "", watch).isStudentsCopy;
    } catch (const Refusal&) {
        return false; // Its faults are for the editor to show.
    }
}

} // namespace

LessonSource::LessonSource(QWidget* window) : window_(window) {
    copyDelay_.setSingleShot(true);
    copyDelay_.setInterval(copyMilliseconds);
    connect(&copyDelay_, &QTimer::timeout, this, &LessonSource::keepCopy);
    connect(&unsaved_, &UnsavedText::failed, this, [this](const QString& why) {
        if (!std::exchange(hasWarned_, true)) {
            Dialog::tell(window_, tr("Unsaved text is not being kept"),
                         sentences({why, tr("Save it yourself, to be safe from a crash.")}));
        }
    });
}

LessonSource::Content LessonSource::contentOf(const QString& path) {
    if (QFileInfo(path).size() > mostBytes) {
        refuse(tr("A lesson of up to %1 MB can be edited here. Edit this one in a text editor, and "
                  "press Reload to try it.")
                   .arg(mostBytes / 1'000'000));
    }
    const FileVersion version = versionOf(path); // First, so no change is missed.
    QString text = QTextStream(fileBytes(path, mostBytes)).readAll();
    // Saving would make the loss of those letters final.
    if (text.contains(QChar::ReplacementCharacter) || text.contains(QChar::Null)) {
        refuse(tr("This is not UTF-8 text. Save the lesson again as plain text in UTF-8."));
    }
    const bool hasReturns = text.contains("\r\n");
    text.replace("\r\n", "\n").replace('\r', '\n').replace(QChar::ParagraphSeparator, '\n');
    return {text, version, hasReturns};
}

void LessonSource::open(const QString& path, const std::function<void()>& then) {
    whenSafe([=, this] { load(path, then); });
}

void LessonSource::load(const QString& path, const std::function<void()>& then) {
    const QString name = QFileInfo(path).fileName();
    const QStringList copies = UnsavedText::namesFor(path);
    const QString copyName = copies.isEmpty() ? QString() : copies.back();
    Job::start(
        window_, tr("Opening %1").arg(name), tr("Cannot edit %1").arg(name), Job::Cancel::Allowed,
        [=, this](const ReadWatch& watch) {
            const QString lasting = bringInLesson(path);
            const auto copy = copyName.isEmpty() ? std::nullopt : UnsavedText::read(copyName);
            Content content;
            try {
                content = contentOf(lasting);
            } catch (const Refusal&) {
                if (!copy) { // Unsaved text comes back, whatever has become of its file.
                    throw;
                }
                content.version = versionOf(lasting);
            }
            if (!copy && isStudentsCopy(content.text, watch)) {
                refuse(
                    tr("This is the students' copy of an assignment. Edit the lecturer's copy."));
            }
            const auto take = [=, this] {
                close();
                path_ = lasting;
                file_ = content;
                text_ = copy ? copy->text : content.text;
                if (!copyName.isEmpty()) {
                    unsaved_.takeOver(copyName);
                }
                if (isModified()) {
                    hasConflict_ = !content.version.isEmpty() && copy->version != content.version;
                    file_.version = copy->version;
                    Toast::say(*window_, tr("The text that was not saved is back."));
                }
                keepCopy();
                then();
                emit stateChanged();
            };
            return [=, this] { whenSafe(take); }; // The typing may have gone on meanwhile.
        });
}

void LessonSource::setText(const QString& text) {
    const bool wasModified = isModified();
    text_ = text;
    if (!copyDelay_.isActive()) {
        copyDelay_.start();
    }
    if (isModified() != wasModified) {
        keepCopy();
        emit stateChanged();
    }
}

void LessonSource::setRefusedLine(qsizetype line) {
    if (std::exchange(refusedLine_, line) != line) {
        emit warningChanged();
    }
}

QString LessonSource::warning() const {
    return refusedLine_ == 0 ? QString()
                             : tr("Students cannot open it until the fault on line %1 is mended.")
                                   .arg(refusedLine_);
}

void LessonSource::keepCopy() {
    if (isModified()) {
        unsaved_.keep(path_, {text_, file_.version});
    } else {
        unsaved_.forget();
    }
}

void LessonSource::save(const std::function<void()>& then) {
    if (saving_ != nullptr) { // It would take that save for another program's.
        connect(
            saving_, &QObject::destroyed, this, [this, then] { save(then); }, Qt::QueuedConnection);
    } else if (isOpen()) {
        write(path_, file_.version, then);
    }
}

void LessonSource::saveAs(const std::function<void()>& then) {
    files().askToSave(window_, tr("Save the lesson"), QFileInfo(path_).completeBaseName(),
                      {lessonFilter()},
                      [this, then](const QString& path) { write(path, std::nullopt, then); });
}

/// With nothing `expected`, the person has agreed to replace whatever is there.
void LessonSource::write(const QString& path, const std::optional<FileVersion>& expected,
                         const std::function<void()>& then) {
    const QString name = QFileInfo(path).fileName();
    const auto ask = [=, this](const FileVersion& found) {
        askToReplace(
            window_,
            tr("Another window or program has changed “%1” since it was opened or saved "
               "here. Replacing it would lose those changes.")
                .arg(name),
            [=, this] { write(path, found, then); }, [=, this] { saveAs(then); });
    };
    saving_ = Job::start(
        window_, tr("Saving %1").arg(name), tr("Cannot save %1").arg(name), Job::Cancel::Never,
        [=, this, from = path_, text = text_,
         hasReturns = file_.hasReturns](const ReadWatch&) -> std::function<void()> {
            if (const FileVersion found = versionOf(path);
                expected && !found.isEmpty() && found != *expected) {
                return [=] { ask(found); };
            }
            const std::string bytes =
                QString(text).replace('\n', hasReturns ? "\r\n" : "\n").toStdString();
            const QString lasting = writeLesson(path, bytes);
            return [=, this, version = versionOf(lasting), delivery = files().deliver(lasting)] {
                Toast::say(*window_, (delivery.confirmation + '\n' + warning()).trimmed());
                if (path_ != from) {
                    return;
                }
                path_ = lasting;
                file_ = {text, version, hasReturns};
                hasConflict_ = false;
                keepCopy();
                emit stateChanged();
                if (then) {
                    whenSafe(then);
                }
            };
        });
}

void LessonSource::whenSafe(const std::function<void()>& then) {
    if (!isModified()) {
        then();
        return;
    }
    auto* dialog = new Dialog(tr("Save your lesson?"), window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const auto words = [this] {
        return sentences(
            {tr("“%1” has changes that are in no file.").arg(QFileInfo(path_).fileName()),
             warning()});
    };
    QLabel* text = dialog->addText(words());
    // The last keys may not have been checked yet.
    connect(this, &LessonSource::warningChanged, text, [text, words] { text->setText(words()); });
    const Button* discard = dialog->addOther(tr("Don't save"), tr("Gives the changes up."));
    dialog->addCancel();
    dialog->addAccept(tr("Save"), tr("Saves the lesson, and then goes on."));
    connect(
        discard, &Button::clicked, this,
        [this, then] {
            revert();
            then();
        },
        Qt::QueuedConnection);
    connect(dialog, &QDialog::accepted, this, [this, then] { save(then); }, Qt::QueuedConnection);
    dialog->open();
}

void LessonSource::close() {
    copyDelay_.stop();
    unsaved_.forget();
    file_ = {};
    text_.clear();
    hasConflict_ = false;
    if (!std::exchange(path_, {}).isEmpty()) {
        emit stateChanged();
    }
}

void LessonSource::followFile() {
    // While this window saves, the file may be ahead of what is known of it.
    if (!isOpen() || saving_ != nullptr) {
        return;
    }
    const FileVersion found = versionOf(path_);
    const bool hasChanged = !found.isEmpty() && found != file_.version;
    const bool isNews = std::exchange(hasConflict_, hasChanged) != hasChanged;
    if (hasChanged && !isModified() && found != refused_) {
        takeFile();
    } else if (isNews) {
        emit stateChanged();
    }
}

void LessonSource::takeFile() {
    try {
        file_ = contentOf(path_);
    } catch (const Refusal& refusal) {
        refused_ = versionOf(path_);
        Dialog::tell(window_, tr("Cannot edit %1").arg(QFileInfo(path_).fileName()),
                     refusal.what());
        return;
    }
    hasConflict_ = false;
    revert();
    Toast::say(*window_, tr("The lesson's file was read again."));
}

void LessonSource::revert() {
    text_ = file_.text;
    keepCopy();
    emit reloaded();
    emit stateChanged();
}

void LessonSource::reload() {
    if (!isModified()) {
        takeFile();
        return;
    }
    auto* dialog = new Dialog(tr("Go back to the file's text?"), window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->addText(
        tr("The text here has changes that are in no file. Undo brings them back, for as "
           "long as the lesson is being edited."));
    const Button* take = dialog->addOther(tr("Take the file's"), tr("Replaces the text here."));
    dialog->addAccept(tr("Keep mine"), tr("Leaves everything as it was."));
    connect(take, &Button::clicked, this, &LessonSource::takeFile, Qt::QueuedConnection);
    dialog->open();
}

} // namespace neuronlab
