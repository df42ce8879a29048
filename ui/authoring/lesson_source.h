// The lesson in writing as a file: opening it, saving it, and never losing what is unsaved.
#pragma once

#include "ui/lessons/unsaved_text.h"

#include <QPointer>
#include <QTimer>

namespace neuronlab {

class LessonSource : public QObject {
    Q_OBJECT

public:
    static constexpr qint64 mostBytes = 10'000'000;

    /// Its dialogs stand over `window`.
    explicit LessonSource(QWidget* window);

    bool isOpen() const { return !path_.isEmpty(); }
    const QString& path() const { return path_; }
    const QString& text() const { return text_; }
    bool isModified() const { return text_ != file_.text; }

    /// Another program has written to the file, and the text here has changes of its own.
    bool hasConflict() const { return hasConflict_ && isModified(); }

    /// In place of the open one, once that is safe. Text that a crash left unsaved comes back.
    void open(const QString& path, const std::function<void()>& then);
    void setText(const QString& text);

    /// Of a fault that keeps the text from opening as a lesson, or 0. Saving warns of it.
    void setRefusedLine(qsizetype line);

    /// `then` is called only once the file is safely written.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});

    /// Calls `then` at once if nothing is unsaved, and otherwise once it is saved or given up.
    void whenSafe(const std::function<void()>& then);

    /// Gives up whatever is unsaved.
    void close();

    /// If the file has changed, takes its text, unless that would replace any that is unsaved.
    void followFile();

    /// Takes the file's text in any case, after a question if some is unsaved.
    void reload();

signals:
    /// The file is another, or whether it holds the text has changed.
    void stateChanged();

    /// The text is now the file's.
    void reloaded();

    void warningChanged();

private:
    struct Content {
        QString text;
        FileVersion version;
        bool hasReturns = false; ///< Its lines end as on Windows.
    };

    static Content contentOf(const QString& path);
    void load(const QString& path, const std::function<void()>& then);
    void write(const QString& path, const std::optional<FileVersion>& expected,
               const std::function<void()>& then);
    QString warning() const;
    void takeFile();
    void revert();
    void keepCopy();

    QWidget* window_;
    QString path_;
    Content file_; ///< When this window last read or wrote it.
    QString text_;
    FileVersion refused_; ///< The last that could not be read, which is said once.
    qsizetype refusedLine_ = 0;
    bool hasConflict_ = false;
    bool hasWarned_ = false;
    QPointer<QObject> saving_;
    UnsavedText unsaved_;
    QTimer copyDelay_;
};

} // namespace neuronlab
