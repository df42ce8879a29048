#include "ui/lessons/goal_row.h"

#include "ui/lessons/tutor.h"
#include "ui/style/text.h"
#include "ui/widgets/blanks.h"
#include "ui/widgets/button.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/paragraph.h"

#include <QBoxLayout>
#include <QPainter>

namespace neuronlab {
namespace {

constexpr qsizetype longestBeside = 14; // A longer text stands above its answer.

} // namespace

GoalRow::GoalRow(Tutor& tutor, std::size_t goal)
    : tutor_(tutor), goal_(goal), text_(new Paragraph(14, &Theme::ink, QFont::DemiBold)),
      remark_(new Paragraph(13)) {
    const PageGoal& asked = tutor.page().goals[goal];
    auto* column = new QVBoxLayout(this);
    auto* line = new QBoxLayout(qt(asked.text).size() <= longestBeside ? QBoxLayout::LeftToRight
                                                                       : QBoxLayout::TopToBottom);
    column->addLayout(line);
    column->addWidget(remark_);
    line->addWidget(text_, line->direction() == QBoxLayout::LeftToRight ? 2 : 0);
    text_->setPlain(qt(asked.text));
    const auto* choice = std::get_if<MultipleChoice>(&asked.test);
    const auto* prediction = std::get_if<PredictGoal>(&asked.test);
    if (choice != nullptr || prediction != nullptr) {
        line->addWidget(choice != nullptr ? addChoices(*choice) : addBlanks(*prediction),
                        line->direction() == QBoxLayout::LeftToRight ? 5 : 0);
        text_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    }
    followTheme(this, [column, line] {
        column->setContentsMargins(theme().px(26), 0, 0, 0);
        column->setSpacing(theme().px(2));
        line->setSpacing(theme().px(4));
    });
    refresh();
}

QWidget* GoalRow::addChoices(const MultipleChoice& choice) {
    choices_ = new ChoiceBox;
    setNameAndTip(choices_, text_->text(), tr("Pick your answer."));
    for (const std::string& each : choice.choices) {
        choices_->addItem(qt(each));
    }
    choices_->setPlaceholderText(tr("Choose…"));
    choices_->setCurrentIndex(-1);
    connect(choices_, &QComboBox::activated, this, [this](int index) {
        if (!tutor_.choose(goal_, index)) {
            remark_->tell(tr("Not that one. Look again, or take a hint."), &Theme::wrong);
        }
    });
    return choices_;
}

QWidget* GoalRow::addBlanks(const PredictGoal& prediction) {
    std::vector<Blank> all;
    for (const Question& question : prediction.questions) {
        all.insert(all.end(), question.blanks.begin(), question.blanks.end());
    }
    blanks_ = new Blanks(all, text_->text());
    connect(blanks_, &Blanks::unreadable, this,
            [this](const QString& why) { remark_->tell(why, &Theme::wrong); });
    connect(blanks_, &Blanks::submitted, this, [this](const std::vector<double>& numbers) {
        if (const Mark mark = tutor_.predict(goal_, numbers); !mark.isRight()) {
            blanks_->showMark(mark);
            remark_->tell(qt(mark.remark), &Theme::wrong);
        }
    });
    return blanks_;
}

void GoalRow::refresh() {
    const auto& test = tutor_.page().goals[goal_].test;
    const auto* prediction = std::get_if<PredictGoal>(&test);
    const bool met = tutor_.attempt().isMet(goal_);
    if (prediction != nullptr) {
        // The diagram shows one row at a time, so they are answered in turn.
        const bool isNext = tutor_.attempt().openPrediction() == prediction;
        blanks_->setEnabled(met || isNext);
        if (isNext && isVisible() && !std::exchange(offered_, true)) {
            blanks_->setFocus();
        }
    }
    setAccessibleName((met ? tr("Done: %1") : tr("To do: %1")).arg(text_->text()));
    if (std::exchange(met_, met) == met) {
        return;
    }
    remark_->setPlain({});
    if (choices_ != nullptr) {
        choices_->setCurrentIndex(static_cast<int>(std::get<MultipleChoice>(test).right));
        choices_->setEnabled(false);
    } else if (prediction != nullptr) {
        blanks_->fill();
        remark_->tell(qt(marked(prediction->questions, answersTo(*prediction)).remark),
                      &Theme::quiet);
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
    painter.setPen(QPen(met_ ? t.success : t.accent, 1.5));
    painter.setBrush(met_ ? t.success : t.card);
    painter.drawEllipse(QPointF(), 7.5, 7.5);
    if (met_) {
        painter.setPen(QPen(t.card, 1.9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF{{-3.6, 0.2}, {-1, 2.8}, {3.6, -2.6}});
    }
}

} // namespace neuronlab
