// The list of lessons, with the student's progress.
#pragma once

#include "ui/widgets/card.h"

class QAction;
class QGridLayout;

namespace neuronlab {

class Button;
class Label;
class Tutor;

class CoursePage : public Card {
    Q_OBJECT

public:
    /// The window's actions that its buttons stand for.
    struct Actions {
        QAction* openLesson;
        QAction* draftLesson;
    };

    CoursePage(Tutor& tutor, const Actions& actions);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Tile;

    void refresh();
    void askToForget();

    Tutor& tutor_;
    QGridLayout* grid_;
    Label* tally_;
    Button* resume_;
    Button* forget_;
    std::vector<Tile*> tiles_; ///< Made when first shown, as the lessons are read then.
    std::size_t next_ = 0;
};

} // namespace neuronlab
