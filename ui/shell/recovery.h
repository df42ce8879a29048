// Keeps a copy of unsaved work on disk, and finds the copies that a crash has left.
#pragma once

#include "ui/session/keepsake.h"

#include <QLockFile>
#include <QObject>
#include <QTimer>

#include <thread>

namespace neuronlab {

class Recovery : public QObject {
    Q_OBJECT

public:
    /// `unsaved` gives the work that would be lost now, if there is any.
    Recovery(QString folder, std::function<std::optional<Keepsake>()> unsaved);

    /// Brings the copy up to date within a second or so.
    void touch();

    /// Removes the copy, for a window that closes with nothing to keep.
    void forget();

    /// The newest copy whose window is gone. It is locked from then on, so that no other takes it.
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
    void write();

    QString folder_;
    std::function<std::optional<Keepsake>()> unsaved_;
    std::optional<Copy> own_;
    std::optional<Copy> orphan_;
    QTimer delay_;
    std::atomic<bool> writing_ = false;
    std::jthread writer_; // Last, so that it ends before the others go.
};

} // namespace neuronlab
