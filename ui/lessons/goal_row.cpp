#include "ui/lessons/goal_row.h"

#include "ui/lessons/choice_buttons.h"
#include "ui/lessons/tutor.h"
#include "ui/style/text.h"
#include "ui/widgets/blanks.h"
#include "ui/widgets/button.h"
#include "ui/widgets/paragraph.h"

#include <QBoxLayout>
#include <QPainter>

namespace neuronlab {
namespace {

constexpr qsizetype longestBeside = 9; // A longer text stands above its answer.
constexpr qsizetype lettersInALine = 42;
constexpr qsizetype lettersOfANumber = 11;
constexpr qsizetype lettersRoundAButton = 3;

std::vector<Blank> blanksOf(const PageGoal& goal) {
    std::vector<Blank> all;
    for (const Question& question : goal.questions()) {
        all.insert(all.end(), question.blanks.begin(), question.blanks.end());
    }
    return all;
}

/// As many as fill its width: a Chinese one is twice as wide as most.
qsizetype lettersIn(const QString& text) {
    const QFontMetricsF metrics(theme().font(Type::Body));
    return qRound(metrics.horizontalAdvance(text) / metrics.horizontalAdvance('a'));
}

} // namespace

GoalRow::GoalRow(Tutor& tutor, std::size_t goal)
    : tutor_(tutor), goal_(goal), page_(tutor.sharedPage()), keeps_(tutor.lesson()->isStudentsCopy),
      text_(new Paragraph(14, &Theme::ink, QFont::DemiBold)), remark_(new Paragraph(13)) {
    const PageGoal& asked = tutor.page().goals[goal];
    auto* column = new QVBoxLayout(this);
    const auto* choice = std::get_if<MultipleChoice>(&asked.test);
    const double points = asked.points.value_or(1);
    const QString text = !tutor.lesson()->hasPoints
                             ? qt(asked.text)
                             : (points == 1 ? tr("%1 (%2 point)") : tr("%1 (%2 points)"))
                                   .arg(qt(asked.text), shownNumber(points));
    auto* line = new QBoxLayout(lettersIn(text) <= longestBeside && choice == nullptr &&
                                        blanksOf(asked).size() <= 1
                                    ? QBoxLayout::LeftToRight
                                    : QBoxLayout::TopToBottom);
    column->addLayout(line);
    column->addWidget(remark_);
    line->addWidget(text_, line->direction() == QBoxLayout::LeftToRight ? 2 : 0);
    text_->setPlain(text);

    if (choice != nullptr || !asked.questions().empty()) {
        line->addWidget(choice != nullptr ? addChoices(*choice) : addBlanks(),
                        line->direction() == QBoxLayout::LeftToRight ? 5 : 0);
        text_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    } else if (keeps_) {
        column->insertWidget(1, addLeaving(), 0, Qt::AlignLeft);
    }
    followTheme(this, [column, line] {
        column->setContentsMargins(theme().px(26), 0, 0, 0);
        column->setSpacing(theme().px(2));
        line->setSpacing(theme().px(4));
    });
    refresh();
}

QWidget* GoalRow::addChoices(const MultipleChoice& choice) {
    choices_ = new ChoiceButtons(choice.choices, text_->text());
    connect(choices_, &ChoiceButtons::chosen, this, [this](std::size_t index) {
        if (!tutor_.choose(goal_, index) && !keeps_) {
            choices_->markWrong(index);
        }
    });
    return choices_;
}

QWidget* GoalRow::addBlanks() {
    const std::vector<Blank> all = blanksOf(tutor_.page().goals[goal_]);
    qsizetype longest = 0;
    for (const Blank& blank : all) {
        longest = std::max(longest, lettersIn(qt(blank.name)));
    }
    const qsizetype lettersOfCheck = lettersIn(tr("Check")) + lettersRoundAButton;
    blanks_ = new Blanks(
        all, text_->text(),
        static_cast<int>(std::max<qsizetype>(1, (lettersInALine - (keeps_ ? 0 : lettersOfCheck)) /
                                                    (longest + lettersOfANumber))));
    connect(blanks_, &Blanks::unreadable, this,
            [this](const QString& why) { remark_->tell(why, &Theme::wrong); });
    connect(blanks_, &Blanks::submitted, this, [this](const std::vector<double>& numbers) {
        if (const Mark mark = tutor_.predict(goal_, numbers); keeps_) {
            emit answered();
        } else if (!mark.isRight() && open_) {
            blanks_->showMark(mark);
        }
    });
    if (const std::vector<GivenAnswer>& given = tutor_.work().goals[goal_].answers;
        !given.empty()) {
        blanks_->setNumbers(given.back().numbers);
    }
    if (keeps_) {
        keepTypedNumbers();
    } else {
        check_ = new Button(tr("Check"), tr("Checks your answer. So does Enter."),
                            Button::Appearance::Offer);
        check_->setFocusPolicy(Qt::NoFocus);
        connect(check_, &Button::clicked, blanks_, &Blanks::submit);
        blanks_->addBeside(check_);
    }
    return blanks_;
}

bool GoalRow::isCurrent() const {
    return tutor_.isTeaching() && tutor_.sharedPage() == page_ && isVisible();
}

/// No answer waits for Enter, but for one that cannot be changed afterwards.
void GoalRow::keepTypedNumbers() {
    connect(blanks_, &Blanks::typed, this, [this] {
        remark_->setPlain({});
        tutor_.draft(goal_, blanks_->numbers());
    });
    connect(blanks_, &Blanks::fieldLeft, this, [this] {
        const bool opensControls = std::holds_alternative<PredictGoal>(page_->goals[goal_].test) &&
                                   page_->controls != Controls{};
        const std::vector<double> numbers = blanks_->numbers();
        const bool movesWithin = blanks_->isAncestorOf(window()->focusWidget());
        if (isCurrent() && !opensControls && !movesWithin) {
            tutor_.predict(goal_, numbers);
        }
    });
}

QWidget* GoalRow::addLeaving() {
    leave_ =
        new Button(tr("This is my answer"), tr("Keeps the page as it now stands, to be marked."),
                   Button::Appearance::Offer);
    connect(leave_, &Button::clicked, this, [this] {
        tutor_.leave(goal_);
        remark_->tell(tr("Kept. If the page meets the goal as you leave it, that counts too."),
                      &Theme::quiet);
    });
    return leave_;
}

bool GoalRow::offer() {
    QWidget* place = blanks_ != nullptr ? static_cast<QWidget*>(blanks_) : choices_;
    if (place == nullptr || !open_ || !place->isEnabled()) {
        return false;
    }
    place->setFocus();
    return true;
}

void GoalRow::refresh() {
    const bool wasOpen = std::exchange(open_, tutor_.attempt().isOpen(goal_));
    met_ = tutor_.attempt().isMet(goal_);
    keeps_ ? showKept() : showJudged(wasOpen);
}

void GoalRow::showKept() {
    const Attempt& attempt = tutor_.attempt();
    const PageGoal& asked = page_->goals[goal_];
    setAccessibleName((open_ ? tr("To do: %1") : tr("Answered: %1")).arg(text_->text()));
    if (blanks_ != nullptr) {
        blanks_->setEnabled(attempt.takesAnswer(goal_));
    }
    if (const auto* prediction = std::get_if<PredictGoal>(&asked.test);
        prediction != nullptr && page_->controls != Controls{}) {
        remark_->setPlain(attempt.openPrediction() != prediction
                              ? ""
                              : tr("Press Enter. Once all predictions are given they are final, "
                                   "and the controls open."));
    }
    if (const std::vector<GivenAnswer>& given = tutor_.work().goals[goal_].answers;
        choices_ != nullptr && !given.empty()) {
        choices_->markPicked(given.back().among(std::get<MultipleChoice>(asked.test)).value());
    }
    update();
}

void GoalRow::showJudged(bool wasOpen) {
    const Attempt& attempt = tutor_.attempt();
    const PageGoal& asked = page_->goals[goal_];
    if (const auto* prediction = std::get_if<PredictGoal>(&asked.test)) {
        // The diagram shows one row at a time, so they are answered in turn.
        const bool isNext = attempt.openPrediction() == prediction;
        blanks_->setEnabled(!open_ || isNext);
        if (isNext && isVisible() && !tutor_.isPreviewing() && !std::exchange(offered_, true)) {
            blanks_->setFocus();
        }
    }
    setAccessibleName((met_    ? tr("Done: %1")
                       : open_ ? tr("To do: %1")
                               : tr("Missed: %1"))
                          .arg(text_->text()));

    QString remark = qt(attempt.remarkOn(goal_));
    // Later questions may build on this one, so its answer waits for the end.
    if (blanks_ != nullptr && !open_ && !met_ && attempt.isOver()) {
        const std::vector<double> answers = answersTo(asked.questions());
        QStringList numbers;
        std::ranges::transform(answers, std::back_inserter(numbers),
                               [](double value) { return shownNumber(value); });
        const QString working = qt(marked(asked.questions(), answers).remark);
        remark = sentences({remark, working.isEmpty()
                                        ? tr("The answer is %1.").arg(listOfNumbers(numbers))
                                        : working});
    }
    if (remark != remark_->text()) {
        const bool isQuestion = blanks_ != nullptr || choices_ != nullptr;
        remark_->tell(remark, met_ ? &Theme::quiet : isQuestion ? &Theme::wrong : &Theme::accent);
    }
    if (!wasOpen || open_) {
        return;
    }
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    if (hadFocus && (choices_ != nullptr || !met_)) {
        window()->setFocus();
    }
    if (choices_ != nullptr) {
        choices_->finish(std::get<MultipleChoice>(asked.test).right);
    } else if (blanks_ != nullptr) {
        met_ ? blanks_->fill() : blanks_->lock();
    }
    if (check_ != nullptr) {
        check_->hide();
    }
    if (hadFocus) {
        emit answered();
    }
    update();
}

void GoalRow::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool oneLine = text_->heightForWidth(text_->width()) < t.px(26);
    painter.translate(t.px(10), oneLine ? text_->geometry().center().y() + 1 : t.px(10));
    painter.scale(t.zoom, t.zoom);
    const QColor colour = met_ ? t.success : open_ || keeps_ ? t.accent : t.wrong;
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(open_ ? t.card : colour);
    painter.drawEllipse(QPointF(), 7.5, 7.5);
    painter.setPen(QPen(t.card, 1.9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (met_) {
        painter.drawPolyline(QPolygonF{{-3.6, 0.2}, {-1, 2.8}, {3.6, -2.6}});
    } else if (!open_ && !keeps_) {
        painter.drawLines({QLineF(-3, -3, 3, 3), QLineF(-3, 3, 3, -3)});
    }
}

} // namespace neuronlab
