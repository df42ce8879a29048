// The experiment as a file: saving it, opening one, and never losing what is unsaved.
#pragma once

#include "ui/session/session.h"
#include "ui/shell/recovery.h"

namespace neuronlab {

class Document : public QObject {
    Q_OBJECT

public:
    /// Its dialogs stand over `window`, whose title it keeps.
    Document(Session& session, QWidget* window);

    /// An edit since the last save; for an experiment that has a file, another step too.
    bool isModified() const;

    /// Says that the session, as it is now, is what this file holds.
    void belongTo(const QString& path);

    /// `then` is called only once the file is safely written.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    void open(const QString& path);

    /// Calls `then` at once if nothing is unsaved, and otherwise once it is saved or given up.
    void whenSafe(const std::function<void()>& then);

    /// Calls `then` once rows made by hand are safe. The experiment then has no file.
    void forOtherData(const std::function<void()>& then);

    /// From now on keeps unsaved work in this folder, and offers back what a crash left there.
    void recoverFrom(const QString& folder);
    void closeCleanly();

    /// The file's name, or else the data's, with no ending.
    QString name() const;

    static QStringList recentFiles();
    static void remember(const QString& path);

signals:
    /// Other data or another experiment are taking the place of the person's own.
    void replacing();

private:
    bool hasFile() const;
    void write(const QString& path, const std::function<void()>& then);
    void load(const QString& path, const std::function<void()>& then);
    void offerOrphan();
    void refresh();

    Session& session_;
    QWidget* window_;
    QString path_;
    std::optional<Keepsake> saved_; ///< None for recovered work, which no file holds.
    std::optional<Recovery> recovery_;
    std::optional<Keepsake> touchedFor_;
    bool hasWarned_ = false;
};

} // namespace neuronlab
