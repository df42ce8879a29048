// Where a lesson is written, beside its live page.
#pragma once

#include <QWidget>

namespace neuronlab {

class Document;
class Session;
class Tutor;

class LessonEditor : public QWidget {
    Q_OBJECT

public:
    LessonEditor(Session& session, Document& document, Tutor& tutor, QWidget* window);

    bool isEditing() const { return false; }

    /// For the Teach menu. The first starts a lesson, and is on the list of lessons too.
    QList<QAction*> menuActions() const { return {draft_}; }

    /// Asked when the window is to close. If not, it may close the window itself later.
    bool mayClose() { return true; }

signals:
    void editingChanged();

private:
    QAction* draft_;
};

} // namespace neuronlab
