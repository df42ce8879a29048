// Keeps a copy of unsaved work on disk, and finds the copies that a crash has left.
#pragma once

#include "ui/session/session_snapshot.h"

#include <QDeadlineTimer>
#include <QLockFile>
#include <QObject>
#include <QTimer>

#include <thread>

namespace neuronlab {

class Recovery : public QObject {
    Q_OBJECT

public:
    /// `unsaved` gives the work that would be lost now, if there is any.
    Recovery(QString folder, std::function<std::optional<SessionSnapshot>()> unsaved);

    /// Brings the copy up to date within a second or so.
    void touch();

    /// Returns once the copy is up to date.
    void writeNow();

    /// Renews the copy's time, to tell other hosts that its window lives. A timer does this.
    void showLife();

    /// Removes the copy, for a window that closes with nothing to keep.
    void forget();

    /// The newest copy whose window is gone, or has given no sign of life for five minutes, which
    /// is all that can be known of another host. It is locked from then on.
    std::optional<QString> findOrphan();

    /// That copy becomes this window's own, to be replaced or removed as its work goes on.
    void adoptOrphan();
    void discardOrphan();

signals:
    void failed(const QString& why);

private:
    struct Copy {
        QString path;
        std::unique_ptr<QLockFile> lock;
    };

    static std::optional<Copy> locked(const QString& path);
    std::optional<Copy> newCopy() const;
    void write();
    std::optional<State> stateToKeep(SessionSnapshot work, const std::stop_token& stop) const;

    QString folder_;
    std::function<std::optional<SessionSnapshot>()> unsaved_;
    std::optional<Copy> own_;
    std::optional<Copy> orphan_;
    QTimer delay_;
    QTimer pulse_;
    QDeadlineTimer lastChance_{QDeadlineTimer::Forever}; ///< Set only while no writer runs.
    std::atomic<bool> writing_ = false;
    std::jthread writer_; // Last, so that it ends before the others go.
};

} // namespace neuronlab
