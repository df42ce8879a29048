#include "ui/lessons/choice_buttons.h"

#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/button.h"

#include <QDeadlineTimer>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>

namespace neuronlab {
namespace {

QFont type() {
    return theme().font(13.5 * theme().zoom);
}

} // namespace

class ChoiceButtons::Option : public Button {
public:
    enum class Mark { None, Wrong, Right, Picked };

    Option(const QString& text, const QString& question)
        : Button(text, ChoiceButtons::tr("Picks this answer.")), question_(question) {
        setShortcut({}); // An & is a letter here.
        setAccessibleName(text);
        setAccessibleDescription(question);
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    void mark(Mark mark) {
        mark_ = mark;
        setAccessibleDescription(mark == Mark::Right    ? ChoiceButtons::tr("This is right.")
                                 : mark == Mark::Wrong  ? ChoiceButtons::tr("This is wrong.")
                                 : mark == Mark::Picked ? ChoiceButtons::tr("This is your answer.")
                                                        : question_);
        update();
    }

    int heightForWidth(int width) const override {
        const QRect room(0, 0, std::max(1, width - 2 * theme().px(8)), 0);
        return QFontMetrics(type()).boundingRect(room, Qt::TextWordWrap, text()).height() +
               theme().px(12);
    }

    QSize sizeHint() const override { return {theme().px(40), theme().px(28)}; }

protected:
    /// Enter may still be down from the question before, or be pressed twice.
    void focusInEvent(QFocusEvent* event) override {
        armed_.setRemainingTime(event->reason() == Qt::OtherFocusReason ? 700 : 0);
        Button::focusInEvent(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (!event->isAutoRepeat() && armed_.hasExpired()) {
            Button::keyPressEvent(event);
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& t = theme();
        const bool lit = isEnabled() && underMouse();
        const QColor colour = mark_ == Mark::Right           ? t.success
                              : mark_ == Mark::Wrong         ? t.wrong
                              : lit || mark_ == Mark::Picked ? t.accent
                              : isEnabled()                  ? t.faint
                                                             : t.border;
        const QRectF shape = QRectF(rect()).adjusted(1, 1, -1, -1);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colour, mark_ == Mark::None ? 1 : 1.5,
                            mark_ == Mark::Wrong ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(mark_ != Mark::None || lit ? t.wash(colour, 0.08) : t.card);
        painter.drawRoundedRect(shape, t.px(7), t.px(7));
        drawFocusRing(painter, *this, shape, t.px(7));
        painter.setFont(type());
        painter.setPen(mark_ != Mark::None ? colour : isEnabled() ? t.ink : t.quiet);
        painter.drawText(rect().adjusted(t.px(8), 0, -t.px(8), 0),
                         Qt::TextWordWrap | Qt::AlignVCenter, text());
    }

private:
    QString question_;
    Mark mark_ = Mark::None;
    QDeadlineTimer armed_;
};

ChoiceButtons::ChoiceButtons(const std::vector<std::string>& choices, const QString& question) {
    int widest = 0;
    for (const std::string& choice : choices) {
        widest = std::max(widest, QFontMetrics(type()).horizontalAdvance(qt(choice)));
    }
    constexpr int lineWidth = 310;
    const int fitting = std::clamp(theme().px(lineWidth) / (widest + theme().px(22)), 1,
                                   static_cast<int>(choices.size()));
    const int columns = fitting == 3 && choices.size() == 4 ? 2 : fitting;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    followTheme(grid, [grid] { grid->setSpacing(theme().px(3)); });
    for (const std::string& choice : choices) {
        const auto place = static_cast<int>(options_.size());
        options_.push_back(new Option(qt(choice), question));
        grid->addWidget(options_.back(), place / columns, place % columns);
        grid->setColumnStretch(place % columns, 1);
        connect(options_.back(), &Button::clicked, this, [this, place] { emit chosen(place); });
    }
    setFocusProxy(options_.front());
}

void ChoiceButtons::markWrong(std::size_t choice) {
    options_.at(choice)->mark(Option::Mark::Wrong);
}

void ChoiceButtons::markPicked(std::size_t choice) {
    for (Option* option : options_) {
        option->mark(option == options_.at(choice) ? Option::Mark::Picked : Option::Mark::None);
    }
}

void ChoiceButtons::finish(std::size_t right) {
    options_.at(right)->mark(Option::Mark::Right);
    for (Option* option : options_) {

        option->setEnabled(false);
    }
}

} // namespace neuronlab
