// The list of lessons, one's own and the course's, with the student's progress.
#pragma once

#include "ui/widgets/card.h"

class QAction;
class QGridLayout;

namespace neuronlab {

class Button;
class Label;
class LessonTile;
class OwnLessons;
class Tutor;
struct OwnLesson;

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
    QWidget* makeList();
    void listOwnLessons();
    void addTools(LessonTile& tile, const OwnLesson& lesson);
    void refresh();
    void askToForget();

    Tutor& tutor_;
    OwnLessons& own_;
    QGridLayout* grid_;
    QWidget* ownPart_;
    QGridLayout* ownGrid_;
    Label* tally_;
    Button* resume_;
    Button* forget_;
    std::vector<LessonTile*> tiles_; ///< Made when first shown, as the lessons are read then.
    std::size_t next_ = 0;
};

} // namespace neuronlab
