// A lesson's page, beside the views: its text, goals, settings and hints, and the way on.
#pragma once

#include "ui/session/session.h"
#include "ui/views/view.h"

class QAction;
class QBoxLayout;
class QScrollArea;

namespace neuronlab {

class Button;
class Form;
class GoalRow;
class Label;
class PageDots;
class Paragraph;
class Tutor;

class LessonPanel : public View {
    Q_OBJECT

public:
    /// The window's actions that its buttons stand for.
    struct Actions {
        QAction* previousPage;
        QAction* nextPage;
        QAction* reloadLesson;
        QAction* openPage;
        QAction* handIn;
    };

    /// What the editor shows beside the page. A take has its own ways out, so the page offers none.
    enum class Beside { Nothing, Text, Take };

    LessonPanel(Session& session, Tutor& tutor, const Actions& actions);

    void setBeside(Beside beside);

signals:
    /// A word that leads to the glossary was clicked.
    void termAsked(const QString& term);

protected:
    void present(const Frame& frame) override;
    void followHover() override {}

private:
    QBoxLayout* makeHeader(const Actions& actions);
    QBoxLayout* makeFooter(const Actions& actions);
    void showPage();
    void addSettings(QBoxLayout& column);
    void showAttempt();
    void showNotice();
    void showAssignment();
    void fitWidth();
    void fitFooter();
    void giveHint();
    void reveal(QWidget* part);

    Session& session_;
    Tutor& tutor_;
    QAction* openPage_;
    QAction* handIn_;
    Label* place_;
    PageDots* dots_;
    QScrollArea* scroller_;
    Beside beside_ = Beside::Nothing;
    Button* list_ = nullptr;
    QWidget* waysOn_ = nullptr;
    Button* reload_ = nullptr;
    Button* hint_ = nullptr;
    Button* show_ = nullptr;
    Button* again_ = nullptr;
    Button* previous_ = nullptr;
    Button* skip_ = nullptr;
    Button* next_ = nullptr;
    Button* retry_ = nullptr;
    Button* finish_ = nullptr;
    Button* handInNow_ = nullptr;

    // These belong to the page.
    std::vector<GoalRow*> goals_;
    Form* form_ = nullptr;
    Button* open_ = nullptr;
    Paragraph* hints_ = nullptr;
    Paragraph* earlier_ = nullptr;
    Paragraph* notice_ = nullptr;
    Paragraph* afterword_ = nullptr;
    std::size_t hintsGiven_ = 0;
    bool wasSolved_ = false; ///< Before this try.
    bool wasOver_ = false;
};

} // namespace neuronlab
