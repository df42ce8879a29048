#include "ui/documents/document.h"

#include "core/analysis/frames/hand_rows.h"
#include "core/base/translation.h"
#include "core/data/withholding.h"
#include "core/io/experiments/experiment_file.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/job.h"
#include "ui/platform/files.h"
#include "ui/style/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/toast.h"

#include <QDateTime>
#include <QDir>
#include <QGuiApplication>
#include <QLocale>
#include <QLockFile>
#include <QSettings>

#include <utility>

namespace neuronlab {
namespace {

constexpr qsizetype mostRecent = 10;
constexpr int longestTurnMilliseconds = 30'000;

bool areSameWork(const SessionSnapshot& a, const SessionSnapshot& b) {
    return a.experiment.setup == b.experiment.setup && a.experiment.edits == b.experiment.edits &&
           a.experiment.notation == b.experiment.notation && a.comparison == b.comparison;
}

} // namespace

Document::Document(Session& session, QWidget* window)
    : QObject(window), session_(session), window_(window), rowGuard_(session, window),
      saved_(session.ownWork()) {
    connect(&session, &Session::presented, this, &Document::refresh);
    connect(&session, &Session::delayChanged, this, &Document::refresh);
}

/// Other data make it another experiment, which must not go into this one's file unasked.
bool Document::hasFile() const {
    const auto titleOf = [](const Experiment& experiment) {
        return experiment.setup.examples->data->table->firstTitle();
    };
    return !path_.isEmpty() && saved_ &&
           titleOf(saved_->experiment) == titleOf(session_.ownWork().experiment);
}

void Document::forOtherData(const std::function<void()>& then) {
    emit replacing();
    session_.giveBack();
    const auto go = [this, then] {
        path_.clear();
        const bool isFirst =
            std::exchange(isPlaceholder_, false) && session_.undoStack().count() == 0;
        then();
        rowGuard_.dismiss();
        if (isFirst) {
            session_.replace({experimentOn(session_.rows()->data)});
            saved_ = session_.ownWork();
        }
    };
    // Undo would bring hand-made rows back, but neither the question on closing nor a recovery
    // would.
    if (hasHandRows(session_.experiment())) {
        whenSafe(go);
    } else {
        go();
    }
}

bool Document::isModified() const {
    const SessionSnapshot now = session_.ownWork();
    return !saved_ || isAheadOfFile_ || !areSameWork(*saved_, now) ||
           (hasFile() && saved_->step != now.step);
}

QString Document::name() const {
    const SessionSnapshot work = session_.ownWork();
    const Table& table = *work.experiment.setup.examples->data->table;
    return !hasFile() && !table.builtIn.empty()
               ? qt(table.title)
               : QFileInfo(hasFile() ? path_ : qt(table.firstTitle())).completeBaseName();
}

void Document::refresh() {
    window_->setWindowTitle(tr("%1[*] – Neuron Lab").arg(name()));
    if (const bool modified = isModified(); modified != window_->isWindowModified()) {
        window_->setWindowModified(modified); // Each call sends the title to the window system.
    }
    SessionSnapshot now = session_.ownWork();
    if (recovery_ &&
        (!touchedFor_ || !areSameWork(*touchedFor_, now) || touchedFor_->step != now.step)) {
        touchedFor_ = std::move(now);
        recovery_->touch();
    }
}

void Document::belongTo(const QString& path, const FileVersion& version) {
    version_ = version;
    path_ = QFileInfo(path).absoluteFilePath();
    isAheadOfFile_ = false;
    saved_ = session_.ownWork();
    remember(path_);
    refresh();
}

void Document::save(const std::function<void()>& then) {
    if (!hasFile()) {
        saveAs(then);
    } else {
        write(path_, version_, then);
    }
}

void Document::saveAs(const std::function<void()>& then) {
    files().askToSave(window_, tr("Save the experiment"), name(),
                      {tr("Experiment (*%1)").arg(experimentSuffix)},
                      [this, then](const QString& path) { write(path, std::nullopt, then); });
}

/// With nothing `expected`, the person has agreed to replace whatever is there.
void Document::write(const QString& path, const std::optional<FileVersion>& expected,
                     const std::function<void()>& then) {
    const QString file = QFileInfo(path).fileName();
    Job::start(window_, tr("Saving %1").arg(file), tr("Cannot save %1").arg(file),
               Job::Cancel::Allowed,
               [=, this, work = session_.ownWork()](const ReadWatch&) -> std::function<void()> {
                   const State state = work.state();
                   // Windows that save at once take turns. A folder that gives no lock is left for
                   // the save itself to judge.
                   QLockFile turn(QFileInfo(path).dir().filePath("." + file + ".lock"));
                   turn.tryLock(longestTurnMilliseconds);
                   if (const FileVersion found = versionOf(path);
                       expected && !found.isEmpty() && found != *expected) {
                       requireReplaceable(path);
                       return [=, this] { askAboutChange(path, found, then); };
                   }
                   saveExperiment(path, work.experiment, state, work.comparison);
                   return [=, this, written = versionOf(path), delivery = files().deliver(path),
                           notes = savingNotes(*work.experiment.setup.examples->data)] {
                       belongTo(path, written);
                       saved_ = work; // The run may have gone on meanwhile.
                       touchedFor_.reset();
                       refresh();
                       QString said = delivery.confirmation;
                       for (const std::string& note : notes) {
                           said += '\n' + qt(note);
                       }
                       Toast::say(*window_, said);
                       if (then) {
                           then();
                       }
                   };
               });
}

void Document::askAboutChange(const QString& path, const FileVersion& found,
                              const std::function<void()>& then) {
    askToReplace(
        window_,
        tr("Another window or program has changed “%1” since it was opened or saved here. "
           "Replacing it would lose those changes.")
            .arg(QFileInfo(path).fileName()),
        [=, this] { write(path, found, then); }, [=, this] { saveAs(then); });
}

void Document::load(const QString& path, const std::function<void(const FileVersion&)>& then) {
    const QString file = QFileInfo(path).fileName();
    Job::start(window_, tr("Opening %1").arg(file), tr("Cannot open %1").arg(file),
               Job::Cancel::Allowed, [this, path, then](const ReadWatch&) {
                   const FileVersion version = versionOf(path); // First, so no change is missed.
                   return [this, then, version, opened = openExperiment(path)] {
                       open(opened, [=] { then(version); });
                   };
               });
}

void Document::open(const SavedExperiment& opened, const std::function<void()>& then) {
    whenSafe([=, this] {
        emit replacing();
        isPlaceholder_ = isAheadOfFile_ = false;
        session_.replace({opened.experiment, opened.step, opened.comparison});
        path_.clear();
        saved_ = session_.ownWork();
        then();
    });
}

void Document::markAsUnsaved() {
    saved_.reset();
    refresh();
}

Document::Standing Document::standing() const {
    return {hasFile() ? path_ : QString(), version_, isModified()};
}

void Document::standAs(const Standing& standing) {
    path_ = standing.path;
    version_ = standing.version;
    saved_ = session_.ownWork();
    isAheadOfFile_ = standing.isModified;
    refresh();
}

void Document::open(const QString& path) {
    load(path, [this, path](const FileVersion& version) { belongTo(path, version); });
}

void Document::whenSafe(const std::function<void()>& then) {
    if (!isModified()) {
        then();
        return;
    }
    session_.setPlaying(false);
    auto* dialog = new Dialog(tr("Save your work?"), window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->addText(tr("“%1” has changes that are in no file.").arg(name()));
    Button* discard = dialog->addOther(tr("Don't save"), tr("Gives the changes up."));
    dialog->addCancel();
    dialog->addAccept(tr("Save"), tr("Saves the experiment, and then goes on."));
    connect(discard, &Button::clicked, this, then, Qt::QueuedConnection);
    connect(dialog, &QDialog::accepted, this, [this, then] { save(then); }, Qt::QueuedConnection);
    dialog->open();
}

void Document::recoverFrom(const QString& folder) {
    // Where no file is left to open again, saved work is kept too.
    recovery_.emplace(folder, [this] {
        return isModified() || !files().keepsPaths() ? std::optional(session_.ownWork())
                                                     : std::nullopt;
    });
    connect(&*recovery_, &Recovery::failed, this, &Document::warnOfLoss);
#if QT_CONFIG(sessionmanager)
    // A log-out sends either or both. It may yet be called off, so the copy stays this window's.
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &Document::keepNow);
    connect(qGuiApp, &QGuiApplication::saveStateRequest, this, &Document::keepNow);
#endif
    offerOrphan();
}

void Document::warnOfLoss(const QString& why) {
    if (!std::exchange(hasWarned_, true)) {
        Dialog::tell(window_, tr("Unsaved work is not being kept"),
                     sentences({why, tr("Save it yourself, to be safe from a crash.")}));
    }
}

void Document::keepNow() {
    refresh(); // An edit may have no frame yet, and a browser keeps the title's mark with the work.
    if (recovery_) {
        recovery_->writeNow();
    }
}

void Document::leaveForRecovery() {
    keepNow();
    recovery_.reset();
}

void Document::offerOrphan() {
    const std::optional<QString> path = recovery_->findOrphan();
    if (!path) {
        return;
    }
    QString what;
    try {
        const SavedExperiment kept = openExperiment(*path);
        what =
            tr("It is on “%1”, at step %2.")
                .arg(qt(kept.experiment.setup.examples->data->table->title), shownCount(kept.step));
    } catch (const Refusal& refusal) {
        what = refusal.what();
    }
    auto* dialog = new Dialog(tr("Restore your work?"), window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->addText(
        tr("Neuron Lab ended without saving an experiment. It was kept as it stood at %1.")
            .arg(QLocale().toString(QFileInfo(*path).lastModified(), QLocale::ShortFormat)));
    dialog->addText(what);
    Button* discard = dialog->addOther(tr("Discard it"), tr("Deletes that work for good."));
    dialog->addOther(tr("Not now"), tr("Asks again at the next start."));
    dialog->addAccept(tr("Restore"), tr("Opens that work."));
    connect(discard, &Button::clicked, this, [this] { recovery_->discardOrphan(); });
    connect(dialog, &QDialog::accepted, this, [this, path] {
        load(*path, [this](const FileVersion&) {
            if (recovery_) { // Otherwise the window was closed meanwhile, and the copy stays on
                             // offer.
                recovery_->adoptOrphan();
                markAsUnsaved();
            }
        });
    });
    dialog->open();
}

void Document::closeCleanly() {
    if (recovery_) {
        recovery_->forget();
        recovery_.reset();
    }
}

QStringList Document::recentFiles() {
    return QSettings().value("recent").toStringList();
}

void Document::remember(const QString& path) {
    if (!files().keepsPaths()) {
        return;
    }
    QStringList recent = recentFiles();
    recent.removeAll(QFileInfo(path).absoluteFilePath());
    recent.prepend(QFileInfo(path).absoluteFilePath());
    QSettings().setValue("recent", recent.mid(0, mostRecent));
}

} // namespace neuronlab
