#include "ui/views/arithmetic_sheet.h"

#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <utility>

namespace neuronlab {
namespace {

constexpr double widthOfACharacter = 0.49; // As a share of the type's size.

QColor colourFor(Tone tone) {
    switch (tone) {
    case Tone::Quiet:
        return theme().quiet;
    case Tone::Changed:
        return theme().accent;
    case Tone::Wrong:
        return theme().wrong;
    case Tone::Plain:
    case Tone::Result:
        break;
    }
    return theme().ink;
}

bool isStrong(Tone tone) {
    return tone != Tone::Plain && tone != Tone::Quiet;
}

} // namespace

ArithmeticSheet::ArithmeticSheet() {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    followTheme(this, [this] { typeset(); });
}

void ArithmeticSheet::setContent(Content content) {
    content_ = std::move(content);
    typeset();
}

void ArithmeticSheet::setLit(std::optional<std::size_t> parameter) {
    if (std::exchange(lit_, parameter) != parameter) {
        viewport()->update();
    }
}

QFont ArithmeticSheet::fontFor(Tone tone) const {
    return theme().font(textSize_, isStrong(tone) ? QFont::Bold : QFont::Normal);
}

void ArithmeticSheet::typeset() {
    const Theme& t = theme();
    const double margin = t.px(8);
    const double labelSize = (width() > t.px(700) ? 20 : 12) * t.zoom;
    labelFont_ = t.font(labelSize);
    const double left = margin + 5.25 * labelSize;
    const double right = width() - t.px(11); // Leaves the scroll bar its room, shown or not.
    const double perLine = height() / std::max(1.0, content_.mostLines + 0.1);
    const double byWidth = (right - left) / (widthOfACharacter * std::max(1, content_.longestLine));
    textSize_ = std::clamp(std::min(perLine / 1.4, byWidth), 12.5 * t.zoom, 30 * t.zoom);
    const double pitch = std::clamp(perLine, 1.36 * textSize_, 1.85 * textSize_);
    const QFontMetricsF plain(fontFor(Tone::Plain));
    const QFontMetricsF strong(fontFor(Tone::Result));

    pieces_.clear();
    double y = 0;
    for (const Formula& line : content_.explanation.lines) {
        pieces_.push_back(
            {{margin, y, left - margin, pitch}, qt(line.label()), Tone::Quiet, {}, true});
        const std::size_t first = pieces_.size();
        if (line.phase() <= content_.phase) {
            for (const Span& span : line.spans()) {
                const QString text = qt(span.text);
                const double width = (isStrong(span.tone) ? strong : plain).horizontalAdvance(text);
                pieces_.push_back({{0, 0, width, pitch}, text, span.tone, span.parameter});
            }
        }
        // A line breaks before an operator, which keeps the piece after it company.
        double x = left;
        for (std::size_t i = first; i < pieces_.size(); ++i) {
            const bool leads = pieces_[i].text.size() <= 3 && i + 1 < pieces_.size();
            const double wanted = pieces_[i].box.width() + (leads ? pieces_[i + 1].box.width() : 0);
            if (x + wanted > right && x > left + textSize_) {
                x = left + textSize_ / 2;
                y += 1.36 * textSize_;
            }
            pieces_[i].box.moveTo(x, y);
            x = pieces_[i].box.right();
        }
        y += pitch;
    }
    verticalScrollBar()->setRange(0, std::max(0, qRound(y) - height()));
    verticalScrollBar()->setPageStep(height());
    verticalScrollBar()->setSingleStep(qRound(pitch / 2));
    viewport()->update();
}

void ArithmeticSheet::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    QPainter painter(viewport());
    const int scrolled = verticalScrollBar()->value();
    painter.translate(0, -scrolled);
    const QFont plain = fontFor(Tone::Plain);
    const QFont strong = fontFor(Tone::Result);
    const double drop = QFontMetricsF(plain).capHeight() / 2;
    for (const Piece& piece : pieces_) {
        if (piece.box.bottom() < scrolled || piece.box.top() > scrolled + height() ||
            piece.text.isEmpty()) {
            continue;
        }
        if (lit_ && piece.parameter == lit_) {
            painter.fillRect(piece.box.adjusted(0, 1, 0, -1).toAlignedRect(), t.accentWash);
        }
        painter.setFont(piece.isLabel ? labelFont_ : isStrong(piece.tone) ? strong : plain);
        painter.setPen(colourFor(piece.tone));
        painter.drawText(QPointF(piece.box.left(), qRound(piece.box.center().y() + drop)),
                         piece.text);
    }
}

void ArithmeticSheet::resizeEvent(QResizeEvent* /*event*/) {
    typeset();
}

QRectF ArithmeticSheet::placeOf(std::size_t parameter) const {
    const auto found = std::ranges::find(pieces_, std::optional(parameter), &Piece::parameter);
    return found == pieces_.end() ? QRectF()
                                  : found->box.translated(0, -verticalScrollBar()->value());
}

void ArithmeticSheet::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position() + QPointF(0, verticalScrollBar()->value());
    const auto found =
        std::ranges::find_if(pieces_, [&](const Piece& piece) { return piece.box.contains(at); });
    emit pointed(found == pieces_.end() ? std::nullopt : found->parameter);
}

void ArithmeticSheet::leaveEvent(QEvent* /*event*/) {
    emit pointed(std::nullopt);
}

} // namespace neuronlab
