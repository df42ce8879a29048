// Opens data into a session. Whatever goes wrong, the current experiment stays.
#pragma once

#include "core/io/links/link.h"
#include "ui/documents/columns_dialog.h"
#include "ui/session/session.h"

namespace neuronlab {

struct TypedExercise;
class Document;

class Opener : public QObject {
    Q_OBJECT

public:
    /// Its dialogs stand over `window`.
    Opener(Session& session, Document& document, QWidget* window);

    void openBuiltIn(std::string_view name);
    void openBlank();

    /// A table, a saved experiment or a lesson, whatever it is called. `page` is as in a link.
    void openFile(const QString& path, const QString& page = {});

    /// Cells or a link from the clipboard, or a file that was copied.
    void paste();

    /// Cells, or a link.
    void openText(const QString& text);
    void openLink(const QString& text);

    /// The fragment of the last link that led to a lesson.
    const QString& lastLessonLink() const { return lastLessonLink_; }

    void askForFile();
    void askForColumns();
    void askForExercise();
    void askForMatrices(); ///< Of the network on screen.

    /// Says that the open table came from this file, so that it can be read again another way.
    void cameFrom(const QString& path);

    /// The last table that was read, and how.
    struct Origin {
        std::weak_ptr<const Table> table;
        TableReader reader;
    };
    const Origin& origin() const { return origin_; }
    void cameFrom(const Origin& origin) { origin_ = origin; }

signals:
    void lessonChosen(const QString& path, const QString& page);
    void lessonLinked(const LessonLink& link);

private:
    void read(const QString& name, const TableReader& reader,
              const std::function<void()>& done = {}, const ReadOptions& options = {});
    void askForEncoding(const QString& name, const QByteArray& sample, const TableReader& reader,
                        const std::function<void()>& done);
    void ask(const std::shared_ptr<const Table>& table, const Selection& selection,
             const TableReader& reader);
    void use(const DatasetPtr& data, const TableReader& reader);

    Session& session_;
    Document& document_;
    QWidget* window_;
    Origin origin_;
    QString lastLessonLink_;
    std::shared_ptr<const TypedExercise> lastExercise_;
};

TableReader fileReader(const QString& path);

} // namespace neuronlab
