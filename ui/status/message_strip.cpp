#include "ui/status/message_strip.h"

#include "core/analysis/frames/frame.h"
#include "core/base/translation.h"
#include "ui/status/narration.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/button.h"

#include <QBoxLayout>
#include <QPainter>
#include <QTextBoundaryFinder>
#include <QTextLayout>

namespace neuronlab {
namespace {

constexpr int linesBesideRemedies = 4;

/// Gives the height of the lines.
double breakLines(QTextLayout& layout, double width, int mostLines) {
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, line.lineNumber() < mostLines ? height : 1000});
        height += line.lineNumber() < mostLines ? line.height() : 0;
    }
    layout.endLayout();
    return height;
}

/// Whether the lab's message would tell of buttons and drags, which presenting does not have.
bool invitesTheHands(const Frame& frame) {
    if (!frame.race) {
        return !frame.verdict && !frame.probing && frame.next && frame.cursor() == Cursor{};
    }
    const RaceFrame& race = *frame.race;
    return !frame.verdict && !(race.onlyRatesDiffer && race.course->theory) &&
           std::ranges::count(race.lanes, LaneVerdict::NoLineFits, &Lane::laneVerdict) == 0;
}

} // namespace

/// A remedy's button, with the result of its trial on a second line.
class MessageStrip::Offer : public Button {
public:
    Offer() : Button(QString(), idea(), Appearance::Offer) {}

    void offer(const Remedy& remedy) {
        result_ = qt(remedy.result);
        setText(qt(remedy.label));
        setAccessibleDescription(result_);
        setToolTip(tip(
            remedy.trial == Remedy::Trial::Cured
                ? MessageStrip::tr("This was tried: %1. It can be undone.").arg(result_)
            : remedy.trial == Remedy::Trial::Skipped
                ? MessageStrip::tr(
                      "This may help, but trying it would have taken too long. It can be undone.")
                : idea()));
        updateGeometry();
        update();
    }

    QSize sizeHint() const override {
        const int wide = std::max(QFontMetrics(labelFont()).horizontalAdvance(text()),
                                  QFontMetrics(resultFont()).horizontalAdvance(result_));
        return result_.isEmpty() ? Button::sizeHint()
                                 : QSize(wide + theme().px(18), theme().px(36));
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        if (result_.isEmpty()) {
            Button::paintEvent(event);
            return;
        }
        const Theme& t = theme();
        const QRectF shape = QRectF(rect()).adjusted(1, 1, -1, -1);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(t.accent, 1.2 * t.zoom));
        painter.setBrush(underMouse() ? t.accentWash : t.card);
        painter.drawRoundedRect(shape, t.px(8), t.px(8));
        drawFocusRing(painter, *this, shape, t.px(8));
        drawText(painter, shape.center() - QPointF(0, t.px(7)), Qt::AlignCenter, text(),
                 {labelFont(), t.accent});
        drawText(painter, shape.center() + QPointF(0, t.px(8)), Qt::AlignCenter, result_,
                 {resultFont(), t.ink});
    }

private:
    static QString idea() { return MessageStrip::tr("Makes this change. It can be undone."); }
    static QFont labelFont() { return theme().font(12 * theme().zoom, QFont::DemiBold); }
    static QFont resultFont() { return theme().font(11 * theme().zoom); }

    QString result_;
};

MessageStrip::MessageStrip(Session& session)
    : session_(session),
      invitation_(new Button({},
                             tr("Lessons that check your work, from one nerve cell to a network "
                                "that reads your handwriting."),
                             Button::Appearance::Offer)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    auto* row = new QHBoxLayout(this);
    row->addStretch(1);
    for (std::size_t i = 0; i < remedies_.size(); ++i) {
        remedies_[i] = new Offer;
        remedies_[i]->hide();
        row->addWidget(remedies_[i]);
        connect(remedies_[i], &Button::clicked, this,
                [this, i] { session_.act(message_.remedies.at(i)); });
    }
    invitation_->hide();
    row->addWidget(invitation_);
    connect(invitation_, &Button::clicked, this, &MessageStrip::invitationTaken);
    followTheme(this, [this, row] {
        fitHeight();
        row->setSpacing(theme().px(5));
        row->setContentsMargins(0, 0, theme().px(6), 0);
    });
    connect(&session, &Session::presented, this, &MessageStrip::present);
}

void MessageStrip::setTask(std::optional<Verdict> task, std::int64_t step) {
    task_ = std::move(task);
    taskStep_ = step;
    if (session_.frame() != nullptr) {
        present();
    }
}

void MessageStrip::invite(const QString& text) {
    invitation_->setText(text);
    invitation_->setVisible(!text.isEmpty());
    update();
}

void MessageStrip::present() {
    const Frame& frame = *session_.frame();
    const bool opens =
        !frame.verdict && frame.cursor().step == taskStep_ &&
        frame.unfolding.phase ==
            (session_.viewRequest().conceals && frame.next ? Phase::Pick : Phase::Whole);
    if (!invitation_->isHidden() &&
        (frame.cursor() != Cursor{} || session_.undoStack().count() > 0 || session_.isBorrowed() ||
         frame.race || task_)) {
        invite({});
    }
    Verdict message = task_ && (opens || invitesTheHands(frame)) ? *task_ : messageOf(session_);
    const bool same = message.headline == message_.headline && message.reason == message_.reason &&
                      message.mood == message_.mood &&
                      std::ranges::equal(message.remedies, message_.remedies,
                                         [](const Remedy& a, const Remedy& b) {
                                             return a.label == b.label && a.result == b.result;
                                         });
    message_ = std::move(message);
    if (same) {
        return;
    }
    for (std::size_t i = 0; i < remedies_.size(); ++i) {
        remedies_[i]->setVisible(i < message_.remedies.size());
        remedies_[i]->offer(i < message_.remedies.size() ? message_.remedies[i] : Remedy{});
    }
    const QString whole = qt(sentences({message_.headline, message_.reason}));
    setNameAndTip(this, whole, whole);
    fitHeight();
    update();
}

double MessageStrip::room() const {
    const Theme& t = theme();
    double room = width() - t.padding() - t.px(12);
    room -= invitation_->isHidden() ? 0 : invitation_->sizeHint().width() + t.px(5);
    for (const Button* button : remedies_) {
        room -= button->isHidden() ? 0 : button->sizeHint().width() + t.px(5);
    }
    return room;
}

/// In the largest type that fits in two lines, or else the smallest. Gives the height.
double MessageStrip::layOut(QTextLayout& layout, const QColor& colour, int mostLines) const {
    const QString headline = qt(message_.headline);
    layout.setText(headline + "  " + qt(message_.reason));
    QTextLayout::FormatRange strong{0, static_cast<int>(headline.size()), {}};
    strong.format.setForeground(colour);
    strong.format.setFontWeight(QFont::DemiBold);
    layout.setFormats({strong});
    double used = 0;
    for (const double size : {14.0, 13.0, 12.0, 11.0}) {
        layout.setFont(theme().font(size * theme().zoom));
        used = breakLines(layout, room(), mostLines);
        if (layout.lineCount() <= (size > 13 ? 1 : 2)) {
            break;
        }
    }
    return used;
}

/// Remedies take much of the room. They come only at rest, so a taller strip jolts nothing.
void MessageStrip::fitHeight() {
    QTextLayout layout;
    const double used = message_.remedies.empty() ? 0 : layOut(layout, {}, linesBesideRemedies);
    setFixedHeight(std::max(theme().px(40), qRound(used) + theme().px(8)));
}

void MessageStrip::resizeEvent(QResizeEvent* /*event*/) {
    fitHeight();
}

void MessageStrip::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    const QColor colour = message_.mood == Verdict::Mood::Success   ? t.success
                          : message_.mood == Verdict::Mood::Failure ? t.wrong
                                                                    : t.accent;
    QPainter painter(this);
    painter.fillRect(rect(), t.window);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(t.wash(colour, 0.25));
    painter.setBrush(t.wash(colour, 0.07));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), t.px(8), t.px(8));

    const int mostLines = message_.remedies.empty() ? 2 : linesBesideRemedies;
    QTextLayout layout;
    double used = layOut(layout, colour, mostLines);
    if (layout.lineCount() > mostLines) { // The tooltip has the rest.
        const QTextLine last = layout.lineAt(mostLines - 1);
        QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, layout.text());
        breaks.setPosition(last.textStart() + last.textLength() - 3);
        layout.setText(layout.text().left(breaks.toPreviousBoundary()) + "…");
        used = breakLines(layout, room(), mostLines);
    }
    painter.setPen(t.ink);
    layout.draw(&painter, {static_cast<double>(t.padding()), (height() - used) / 2});
}

} // namespace neuronlab
