#include "ui/views/arithmetic/arithmetic_sheet.h"

#include "ui/style/around.h"
#include "ui/style/line_breaks.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/key_area.h"

#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>

#include <numeric>
#include <utility>

namespace neuronlab {
namespace {

constexpr std::size_t mostLinesPreviewed = 9; // In a longer step, lines to come are left out.
constexpr int mostLinesUngrouped = 12;        // In a longer step, a gap sets each neuron apart.
constexpr double widthOfACharacter = 0.49;    // As a share of the type's size.
constexpr double pitchInMatrix = 1.25;        // Likewise.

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

/// Before an operator, unless only a name would be left behind; or after a comma or a phrase.
bool mayBreak(const QString& before, const QString& after) {
    if (breaksWithoutSpace(before, after)) {
        return true;
    }
    if (after.startsWith(' ')) {
        return before.size() > 2 || !before.front().isLetter();
    }
    const QChar last = before.trimmed().isEmpty() ? QChar() : before.trimmed().back();
    return before.endsWith(' ') && (QStringView(u",.:;").contains(last) || last.isLetter());
}

/// Shaping a text is slow, and a network's step has a thousand numbers. So in a long step these are
/// measured a sign at a time, which leaves out only their kerning.
class Ruler {
public:
    Ruler(const QFont& font, bool isQuick) : metrics_(font), isQuick_(isQuick) {}

    double widthOf(const QString& text) {
        const auto isArithmetic = [](QChar sign) {
            return QStringView(u"0123456789., ()×−+=≈←²wbθδ₀₁₂₃₄₅₆₇₈₉").contains(sign);
        };
        if (!isQuick_ || !std::ranges::all_of(text, isArithmetic)) {
            return measured(text);
        }
        double width = 0;
        for (const QChar sign : text) {
            double& known = signs_[sign];
            known = known > 0 ? known : metrics_.horizontalAdvance(sign);
            width += known;
        }
        return width;
    }

private:
    double measured(const QString& text) {
        double& width = widths_[text];
        return width = width > 0 ? width : metrics_.horizontalAdvance(text);
    }

    QFontMetricsF metrics_;
    bool isQuick_;
    QHash<QString, double> widths_;
    QHash<QChar, double> signs_;
};

/// A span stays whole, unless it is wider than a line or its script has no spaces.
QStringList piecesOf(const Span& span, Ruler& ruler, double room) {
    static const QRegularExpression afterSpace("(?<= )");
    const QString text = qt(span.text);
    const QStringList pieces = unspacedPieces(text);
    return pieces.size() == 1 && span.cells.empty() && ruler.widthOf(text) > room
               ? text.split(afterSpace, Qt::SkipEmptyParts)
               : pieces;
}

} // namespace

ArithmeticSheet::ArithmeticSheet() {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    followTheme(this, [this] { typeset(); });
    auto* keys = new KeyArea(this, tr("Lines of arithmetic"), tr("↑ ↓ scroll"),
                             KeyArea::Arrows::UpAndDown, [this] { return shownText(); });
    connect(keys, &KeyArea::moved, this, [bar = verticalScrollBar()](QPoint by) {
        bar->setValue(bar->value() - 2 * by.y() * bar->singleStep());
    });
}

QString ArithmeticSheet::shownText() const {
    QStringList lines;
    for (const Formula& line : content_.explanation.lines) {
        if (line.unfolding() <= content_.unfolding) {
            lines << (line.label().empty() ? "" : qt(line.label()) + ": ") + qt(line.text());
        }
    }
    return lines.join('\n');
}

void ArithmeticSheet::setContent(Content content) {
    const bool unfolds = content.unfolding != content_.unfolding;
    if (content.mostLines != content_.mostLines) { // Another kind of step, so it is sized anew.
        usualSize_ = 0;
    }
    content_ = std::move(content);
    typeset();
    if (unfolds) {
        verticalScrollBar()->setValue(qRound(phaseTop_));
    }
}

void ArithmeticSheet::setLit(std::optional<std::size_t> parameter) {
    if (std::exchange(lit_, parameter) != parameter) {
        viewport()->update();
    }
}

QFont ArithmeticSheet::fontFor(Tone tone) const {
    return theme().font(textSize_, isStrong(tone) ? QFont::Bold : QFont::Normal);
}

/// A step that comes out a little too long shrinks the type, which then stays so.
void ArithmeticSheet::typeset() {
    const Theme& t = theme();
    const double labelSize = (width() <= t.px(700)                      ? 12
                              : content_.mostLines > mostLinesUngrouped ? 14
                                                                        : 20) *
                             t.zoom;
    labelFont_ = t.font(labelSize);
    left_ = t.px(8) + 5.7 * labelSize;
    Ruler labels(labelFont_, true);
    for (const Formula& line : content_.explanation.lines) {
        left_ = std::max(left_, t.px(14) + labels.widthOf(qt(line.label())));
    }
    const double perLine = height() / std::max(1.0, content_.mostLines + 0.1);
    const double byWidth =
        (width() - t.px(11) - left_) / (widthOfACharacter * std::max(1, content_.longestLine));
    const double usual = std::clamp(std::min(perLine / 1.4, byWidth), 12.5 * t.zoom,
                                    (content_.mostLines > mostLinesUngrouped ? 14 : 30) * t.zoom);
    if (std::exchange(usualSize_, usual) != usual) {
        textSize_ = usual;
    }
    const double least = std::max(11 * t.zoom, 0.75 * usual);
    double used = setLines(std::clamp(perLine, 1.3 * textSize_, 1.85 * textSize_));
    if (used > height() && perLine > 1.3 * textSize_) {
        used = setLines(1.3 * textSize_);
    }
    // A long step scrolls anyway, except in a figure.
    const bool shrinks = content_.mostLines <= mostLinesUngrouped ||
                         verticalScrollBarPolicy() == Qt::ScrollBarAlwaysOff;
    while (shrinks && used > height() && used < 1.5 * height() && textSize_ > least) {
        textSize_ = std::max(least, textSize_ - 1);
        used = setLines(1.3 * textSize_);
    }
    verticalScrollBar()->setRange(0, std::max(0, qRound(used) - height()));
    verticalScrollBar()->setPageStep(height());
    verticalScrollBar()->setSingleStep(qRound(textSize_));
    viewport()->update();
}

double ArithmeticSheet::setLines(double pitch) {
    const double margin = theme().px(8);
    const double right = width() - theme().px(11); // Leaves the scroll bar its room, shown or not.
    const bool isLong = content_.mostLines > mostLinesUngrouped;
    Ruler plain(fontFor(Tone::Plain), isLong);
    Ruler strong(fontFor(Tone::Result), isLong);
    pieces_.clear();
    double y = 0;
    std::optional<double> phaseTop;
    for (const Formula& line : content_.explanation.lines) {
        if (line.unfolding() > content_.unfolding &&
            content_.explanation.lines.size() > mostLinesPreviewed) {
            break;
        }
        if (y > 0 && !line.label().empty() && isLong) {
            y += 0.4 * textSize_;
        }
        phaseTop = line.unfolding() == content_.unfolding ? phaseTop.value_or(y) : phaseTop;
        pieces_.push_back(
            {{margin, y, left_ - margin, pitch}, qt(line.label()), Tone::Quiet, {}, true});
        const std::size_t first = pieces_.size();
        double tallest = 0;
        for (const Span& span : line.spans()) {
            if (line.unfolding() > content_.unfolding || span.text.empty()) {
                continue;
            }
            Ruler& ruler = isStrong(span.tone) ? strong : plain;
            for (const QString& text : piecesOf(span, ruler, right - left_)) {
                const double width = ruler.widthOf(text);
                pieces_.push_back(
                    {{0, 0, width, pitch}, text, span.tone, span.parameter, false, span.cells});
            }
            if (Piece& matrix = pieces_.back(); !span.cells.empty()) {
                const std::vector<double> columns = columnsOf(matrix);
                matrix.box.setWidth(
                    std::accumulate(columns.begin(), columns.end(), 0.6 * textSize_));
                tallest = std::max(tallest,
                                   (pitchInMatrix * static_cast<double>(span.cells.size()) + 0.5) *
                                       textSize_);
            }
        }
        const double height = std::max(pitch, tallest);
        for (Piece& piece : std::span(pieces_).subspan(first - 1)) {
            piece.box.setHeight(height);
        }
        double x = left_;
        for (std::size_t i = first; i < pieces_.size();) {
            std::size_t end = i + 1;
            double wanted = pieces_[i].box.width();
            for (; end < pieces_.size() && !mayBreak(pieces_[end - 1].text, pieces_[end].text);
                 ++end) {
                wanted += pieces_[end].box.width();
            }
            if (x + wanted > right && x > left_ + textSize_) {
                x = left_ + textSize_ / 2;
                y += std::max(1.3 * textSize_, tallest);
            }
            for (; i < end; x = pieces_[i++].box.right()) {
                pieces_[i].box.moveTo(x, y);
            }
        }
        y += height;
    }
    phaseTop_ = phaseTop.value_or(0);
    return y;
}

std::vector<double> ArithmeticSheet::columnsOf(const Piece& matrix) const {
    const QFontMetricsF metrics(fontFor(matrix.tone));
    std::vector<double> widths(matrix.cells.front().size());
    for (const std::vector<std::string>& line : matrix.cells) {
        for (std::size_t i = 0; i < line.size(); ++i) {
            widths[i] =
                std::max(widths[i], metrics.horizontalAdvance(qt(line[i])) + 0.7 * textSize_);
        }
    }
    return widths;
}

void ArithmeticSheet::paintMatrix(QPainter& painter, const Piece& matrix) const {
    const double pitch = pitchInMatrix * textSize_;
    const double serif = 0.25 * textSize_;
    const QRectF box = around(matrix.box.center(), matrix.box.width() - serif,
                              pitch * static_cast<double>(matrix.cells.size()))
                           .toRect();
    for (const auto& [x, turn] : {std::pair{box.left(), serif}, {box.right(), -serif}}) {
        painter.drawPolyline(QPolygonF{
            {x + turn, box.top()}, {x, box.top()}, {x, box.bottom()}, {x + turn, box.bottom()}});
    }
    const std::vector<double> widths = columnsOf(matrix);
    const TextStyle style{painter.font(), colourFor(matrix.tone)};
    for (std::size_t line = 0; line < matrix.cells.size(); ++line) {
        double right = box.left() - 0.2 * textSize_;
        for (std::size_t i = 0; i < widths.size(); ++i) {
            right += widths[i];
            drawText(painter, {right, box.top() + (static_cast<double>(line) + 0.5) * pitch},
                     Qt::AlignRight, qt(matrix.cells[line][i]), style);
        }
    }
}

bool ArithmeticSheet::turnPage(bool onward) {
    QScrollBar& bar = *verticalScrollBar();
    const int end = onward ? bar.maximum() : std::min(bar.maximum(), qRound(phaseTop_));
    // Less than a line's margin is nothing to read.
    if (content_.unfolding.phase == Phase::Whole ||
        (onward ? end - bar.value() : bar.value() - end) < textSize_ / 2) {
        return false;
    }
    const int page = std::max(1, height() - qRound(2 * textSize_));
    // The next page begins with the first line that this one cuts off.
    const auto cut = std::ranges::find_if(
        pieces_, [&](const Piece& piece) { return piece.box.bottom() > bar.value() + height(); });
    const int next = cut != pieces_.end() && cut->box.top() > bar.value() + 1
                         ? static_cast<int>(cut->box.top())
                         : bar.value() + page;
    bar.setValue(onward ? next : std::max(end, bar.value() - page));
    return true;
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
        // A line that the edge would slice is left out.
        const double middle = piece.box.center().y() - scrolled;
        const bool isTall = !piece.cells.empty() || piece.box.height() > 2 * textSize_;
        const double half = isTall ? piece.box.height() / 2 - 0.3 * textSize_ : drop;
        const bool isSliced = middle < half || middle > height() - (isTall ? half : 1.3 * drop);
        if ((isSliced && piece.box.height() < height()) || piece.text.isEmpty()) {
            continue;
        }
        if (lit_ && piece.parameter == lit_) {
            painter.fillRect(piece.box.adjusted(0, 1, 0, -1).toAlignedRect(), t.accentWash);
        }
        painter.setFont(piece.isLabel ? labelFont_ : isStrong(piece.tone) ? strong : plain);
        painter.setPen(colourFor(piece.tone));
        if (!piece.cells.empty()) {
            paintMatrix(painter, piece);
            continue;
        }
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
