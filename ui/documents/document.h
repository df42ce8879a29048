// The experiment as a file: saving it, opening one, and never losing what is unsaved.
#pragma once

#include "ui/documents/file_version.h"
#include "ui/documents/recovery.h"
#include "ui/documents/row_guard.h"
#include "ui/session/session.h"

namespace neuronlab {

struct SavedExperiment;

class Document : public QObject {
    Q_OBJECT

public:
    /// Its dialogs stand over `window`, whose title it keeps.
    Document(Session& session, QWidget* window);

    /// An edit since the last save; for an experiment that has a file, another step too.
    bool isModified() const;

    /// Says that the session, as it is now, is what this file held at `version`.
    void belongTo(const QString& path, const FileVersion& version);

    /// Says that the session, as it is now, is in no file.
    void markAsUnsaved();

    /// What a document on the same work must know, to go on in place of this one.
    struct Standing {
        QString path;
        FileVersion version;
        bool isModified = false;
    };
    Standing standing() const;
    void standAs(const Standing& standing);

    /// Says that the experiment only fills the window until a file is read. The next data then
    /// begin afresh, as if named on the command line: nothing is unsaved, and nothing can be
    /// undone.
    void markAsPlaceholder(bool is = true) { isPlaceholder_ = is; }

    /// `then` is called only once the file is safely written. A file that was changed from outside
    /// is asked about first.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    void open(const QString& path);

    /// Takes this in place of the session's experiment, once that is safe.
    void open(const SavedExperiment& opened, const std::function<void()>& then);

    /// Calls `then` at once if nothing is unsaved, and otherwise once it is saved or given up.
    void whenSafe(const std::function<void()>& then);

    /// Calls `then` once rows made by hand are safe. The experiment then has no file.
    void forOtherData(const std::function<void()>& then);

    /// From now on keeps unsaved work in this folder, and offers back what a crash left there.
    void recoverFrom(const QString& folder);
    void closeCleanly();

    /// Brings the copy up to date before it returns.
    void keepNow();

    /// For a program that must end now: writes the copy, and frees it for the next start anywhere.
    void leaveForRecovery();

    /// The file's name, or else the data's, with no ending.
    QString name() const;

    /// Says, once, why the copy cannot be written.
    void warnOfLoss(const QString& why);

    static QStringList recentFiles();
    static void remember(const QString& path);

signals:
    /// Other data or another experiment are taking the place of the person's own.
    void replacing();

private:
    bool hasFile() const;
    void write(const QString& path, const std::optional<FileVersion>& expected,
               const std::function<void()>& then);
    void askAboutChange(const QString& path, const FileVersion& found,
                        const std::function<void()>& then);
    void load(const QString& path, const std::function<void(const FileVersion&)>& then);

    void offerOrphan();
    void refresh();

    Session& session_;
    QWidget* window_;
    RowGuard rowGuard_;
    QString path_;
    FileVersion version_; ///< Of that file, when this window last read or wrote it.
    std::optional<SessionSnapshot> saved_; ///< None for recovered work, which no file holds.
    std::optional<Recovery> recovery_;
    std::optional<SessionSnapshot> touchedFor_;
    bool isAheadOfFile_ = false; ///< `saved_` itself has changes from an earlier window.
    bool isPlaceholder_ = false;
    bool hasWarned_ = false;
};

} // namespace neuronlab
