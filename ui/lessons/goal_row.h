// One goal of a lesson's page: its tick, its text and, for a question, the place to answer.
#pragma once

#include <QWidget>

class QBoxLayout;

namespace neuronlab {

class Blanks;
class ChoiceBox;
class Paragraph;
class Tutor;
struct MultipleChoice;
struct PredictGoal;

class GoalRow : public QWidget {
    Q_OBJECT

public:
    GoalRow(Tutor& tutor, std::size_t goal);

    /// Follows the attempt.
    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* addChoices(const MultipleChoice& choice);
    QWidget* addBlanks(const PredictGoal& prediction);

    Tutor& tutor_;
    std::size_t goal_;
    bool met_ = false;
    bool offered_ = false; ///< Its blanks have been given the focus once.
    Paragraph* text_;
    Paragraph* remark_;
    ChoiceBox* choices_ = nullptr;
    Blanks* blanks_ = nullptr;
};

} // namespace neuronlab
