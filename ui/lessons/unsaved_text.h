// Keeps a copy of a lesson's text that is in no file yet, for after a crash. Each window has its
// own copy, and the user's settings say which file each one belongs to.
#pragma once

#include "ui/documents/file_version.h"
#include "ui/session/worker.h"

#include <QStringList>

#include <optional>

namespace neuronlab {

class UnsavedText : public QObject {
    Q_OBJECT

public:
    struct Copy {
        QString text;
        FileVersion version; ///< Of the file that it was begun from.
    };

    /// The files that have such a copy.
    static QStringList files();

    /// The names of this file's copies, the oldest first.
    static QStringList namesFor(const QString& file);

    /// None if it is gone. This waits, so it is for a job's thread.
    static std::optional<Copy> read(const QString& name);

    /// The copy of that name goes once this window has its own, or has no need of one.
    void takeOver(const QString& name) { superseded_ << name; }

    /// Returns at once, and writes on another thread.
    void keep(const QString& file, const Copy& copy);
    void forget();

signals:
    void failed(const QString& why);

private:
    void remove(const QStringList& names);

    QString name_; ///< Empty while there is no copy.
    QStringList superseded_;
    Worker writer_;
};

} // namespace neuronlab
