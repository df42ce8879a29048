// One goal of a lesson's page: its tick, its text and, for a question, the place to answer.
#pragma once

#include <QWidget>

#include <memory>

class QBoxLayout;

namespace neuronlab {

class Blanks;
class Button;
class ChoiceButtons;
class Paragraph;
class Tutor;
struct MultipleChoice;
struct Page;

class GoalRow : public QWidget {
    Q_OBJECT

public:
    GoalRow(Tutor& tutor, std::size_t goal);

    /// Follows the attempt.
    void refresh();

    /// Takes the focus. Gives false unless it is a question that can be answered now.
    bool offer();

signals:
    /// It had the focus, and takes no more answers.
    void answered();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* addChoices(const MultipleChoice& choice);
    QWidget* addBlanks();
    QWidget* addLeaving();
    void keepTypedNumbers();
    void showJudged(bool wasOpen);
    void showKept();

    /// Rows of a page that has been turned live on for a moment.
    bool isCurrent() const;

    Tutor& tutor_;
    std::size_t goal_;
    std::shared_ptr<const Page> page_;
    bool keeps_; ///< In a students' copy, which says nothing of an answer.
    bool met_ = false;
    bool open_ = true;
    bool offered_ = false; ///< Its blanks have been given the focus once.
    Paragraph* text_;
    Paragraph* remark_;
    ChoiceButtons* choices_ = nullptr;
    Blanks* blanks_ = nullptr;
    Button* check_ = nullptr;
    Button* leave_ = nullptr;
};

} // namespace neuronlab
