// The window. It only lays out.
#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QStackedLayout;

namespace neuronlab {

class Actions;
class ComparePage;
class ControlMarks;
class Document;
class ExperimentPage;
class LessonEditor;
class LessonPanel;
class MessageStrip;
class Opener;
class Presenter;
class Projection;
class Stage;
class Tutor;

class MainWindow : public QWidget {
    Q_OBJECT

public:
    /// The session must outlive the window.
    explicit MainWindow(Session& session);
    ~MainWindow() override;

    Document& document() const { return *document_; }
    Opener& opener() const { return *opener_; }
    Tutor& tutor() const { return *tutor_; }
    Presenter& presenter() const { return *presenter_; }

    /// For a start with nothing to open. It goes on with a lesson that was left open, and otherwise
    /// offers the course.
    void offerCourse();

signals:
    /// A window cannot change its language. Its owner is to make another, now that this is safe.
    void languageChosen(const QString& code);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Presenter* makePresenter();
    void addParts();
    void addPresentingParts();
    void showParts();
    void followPresenter();
    void fitTheme();

    Session& session_;
    bool mayClose_ = false;
    Document* document_;
    Tutor* tutor_;
    Opener* opener_;
    Presenter* presenter_;
    LessonEditor* editor_;
    Actions* actions_;
    Projection* projection_ = nullptr;
    bool presents_ = false;

    QWidget* topBar_;
    ExperimentPage* experiment_;
    ComparePage* compare_;
    QWidget* course_;
    Stage* stage_;
    MessageStrip* message_;
    QWidget* transport_;
    QWidget* presenterBar_;
    QWidget* settings_;
    LessonPanel* lesson_;
    QWidget* views_ = nullptr;
    ControlMarks* marks_;
    QStackedLayout* pages_ = nullptr;
};

/// How much larger than its design everything is drawn in a window of this size.
double zoomFor(QSize window);

} // namespace neuronlab
