#include "ui/lessons/lesson_tile.h"

#include "core/base/translation.h"
#include "ui/lessons/kept_work.h"
#include "ui/lessons/progress.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QTextLayout>

namespace neuronlab {
namespace {

/// As many lines as there is room for, and the last is cut. They keep the font's own pitch, where
/// Qt would widen it for the letters of another font, such as Chinese ones.
void drawInLines(QPainter& painter, const QRectF& room, const QString& text) {
    const TextStyle style{theme().font(Type::Caption), theme().quiet};
    const double pitch = QFontMetricsF(style.font).height();
    const int lines = std::max(1, static_cast<int>((room.height() + theme().px(2)) / pitch));
    QTextLayout layout(text, style.font);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && line.lineNumber() < lines;
         line = layout.createLine()) {
        line.setLineWidth(room.width());
        const bool isLast = line.lineNumber() + 1 == lines;
        drawText(painter, room.topLeft() + QPointF(0, line.lineNumber() * pitch),
                 Qt::AlignLeft | Qt::AlignTop,
                 text.mid(line.textStart(), isLast ? -1 : line.textLength()).trimmed(), style,
                 room.width());
    }
    layout.endLayout();
}

} // namespace

LessonTile::LessonTile(LessonPtr lesson, QString badge)
    : Button(qt(lesson->title), qt(lesson->summary)), lesson_(std::move(lesson)),
      badge_(std::move(badge)), tools_(new QHBoxLayout(this)) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setShortcut({}); // An & in a title is only text.
    tools_->setSpacing(0);
    tools_->setAlignment(Qt::AlignTop | Qt::AlignRight);
    followTheme(this, [this] {
        const double twoLines = 2 * QFontMetricsF(theme().font(Type::Caption)).height();
        setMinimumHeight(theme().px(47) + qCeil(twoLines)); // With the title and the progress.
        tools_->setContentsMargins(0, theme().px(4), theme().px(4), 0);
    });
}

Button* LessonTile::addTool(const QString& text, const QString& name, const QString& idea) {
    auto* tool = new Button(text, idea, Appearance::Small);
    tool->setAccessibleName(name);
    tools_->addWidget(tool);
    return tool;
}

void LessonTile::display(const Progress& progress, bool isNext) {
    solved_ = progress.solved();
    pages_ = progress.toSolve();
    if (lesson_->isStudentsCopy) { // It judges nothing, so its answered goals count.
        const KeptWork kept(*lesson_, KeptWork::lastStudent());
        solved_ = pages_ = 0;
        for (std::size_t page = 0; page < lesson_->pages.size(); ++page) {
            solved_ += kept.answered(page);
            pages_ += lesson_->pages[page].goals;
        }
    }
    isNext_ = isNext;
    firstTry_ = {};
    for (std::size_t page = 0; page < lesson_->pages.size(); ++page) {
        if (const auto right =
                lesson_->pages[page].isCheck ? progress.firstTry(page) : std::nullopt) {
            firstTry_ = {firstTry_.first + *right, firstTry_.second + lesson_->pages[page].goals};
        }
    }
    setAccessibleDescription(sentences({qt(lesson_->summary), status()}));
    update();
}

void LessonTile::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    const bool complete = pages_ > 0 && solved_ == pages_;
    const QColor colour = complete ? t.success : t.accent;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF shape = QRectF(rect()).adjusted(1, 1, -1, -1);
    painter.setPen(isNext_ || underMouse() ? QPen(t.accent, 1.5) : QPen(t.border));
    painter.setBrush(underMouse() ? t.accentWash : t.card);
    painter.drawRoundedRect(shape, t.px(10), t.px(10));
    drawFocusRing(painter, *this, shape, t.px(10));

    const QRectF inside = shape.adjusted(t.px(10), t.px(7), -t.px(10), -t.px(7));
    const QRectF badge(inside.topLeft() + QPointF(0, t.px(2)), QSizeF(t.px(28), t.px(28)));
    painter.setPen(Qt::NoPen);
    painter.setBrush(complete || isNext_ ? colour : t.accentWash);
    painter.drawEllipse(badge);
    drawText(painter, badge.center(), Qt::AlignCenter, badge_,
             {t.font(Type::Strong), complete || isNext_ ? t.card : t.accent});

    const QRectF words = inside.adjusted(t.px(37), 0, 0, 0);
    // A teacher's title may be far too long to be shrunk.
    const double room = words.width() - tools_->sizeHint().width();
    const QFont title = t.font(Type::Title);
    drawText(painter, words.topLeft(), Qt::AlignLeft | Qt::AlignTop, text(),
             {lesson_->isBuiltIn ? shrunkToFit(title, text(), room) : title, t.ink}, room);
    const QRectF about = words.adjusted(0, t.px(19), 0, -t.px(12));
    drawInLines(painter, about, qt(lesson_->summary));

    const double middle = inside.bottom() - t.px(4);
    const QRectF said = drawText(painter, {inside.right(), middle}, Qt::AlignRight, status(),
                                 {t.font(11 * t.zoom), !warning_.isEmpty() ? t.wrong
                                                       : complete          ? colour
                                                                           : t.quiet});
    const double pitch = std::min<double>(t.px(15), (said.left() - t.px(6) - words.left()) /
                                                        std::max(static_cast<double>(pages_), 1.0));
    painter.setPen(Qt::NoPen);
    for (std::size_t page = 0; page < pages_; ++page) {
        painter.setBrush(page < solved_ ? colour : t.border);
        painter.drawRoundedRect(QRectF(words.left() + static_cast<double>(page) * pitch,
                                       middle - t.px(2), 0.8 * pitch, t.px(5)),
                                t.px(2), t.px(2));
    }
}

QString LessonTile::status() const {
    if (!warning_.isEmpty()) {
        return warning_;
    }
    if (lesson_->isStudentsCopy && solved_ > 0) {
        return tr("%1 of %2 answered").arg(solved_).arg(pages_);
    }
    return firstTry_.second > 0
               ? tr("First try: %1 of %2").arg(firstTry_.first).arg(firstTry_.second)
           : solved_ == 0      ? qt(trn("%n page", "%n pages", lesson_->pages.size()))
           : solved_ == pages_ ? tr("Complete")
                               : tr("%1 of %2 solved").arg(solved_).arg(pages_);
}

} // namespace neuronlab
