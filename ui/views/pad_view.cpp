#include "ui/views/pad_view.h"

#include "core/teaching/lab/look.h"
#include "ui/plots/shading.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/key_area.h"

#include <QMouseEvent>
#include <QPainter>

namespace neuronlab {
namespace {

constexpr int penSteps = 10; // Across the pad.

} // namespace

PadView::PadView(ViewHost& host) : View(tr("Draw"), host, Refresh::Reading) {
    setCursor(Qt::CrossCursor);
    auto* clear = new Button(tr("Clear"), tr("Wipes the pad. So does the right mouse button."),
                             Button::Appearance::Small, this);
    connect(clear, &Button::clicked, this, [&host] { host.setProbe(std::nullopt); });
    addTool(clear);
    addKeys();
}

ViewWords PadView::tabWords() {
    return {tr("Draw"), tr("Draw a digit, and see the outputs respond.")};
}

QString PadView::spoken(const Frame& /*frame*/) const {
    return answerText();
}

void PadView::addKeys() {
    keys_ = new KeyArea(this, tr("Pad"),
                        tr("Shift+arrows draw; Enter joins; 0 to 9 try a row; Delete wipes"),
                        KeyArea::Arrows::All, [this] { return answerText(); });
    connect(keys_, &KeyArea::moved, this, &PadView::movePen);
    connect(keys_, &KeyArea::pressed, this, &PadView::drawToPen);
    connect(keys_, &KeyArea::typed, this, &PadView::tryRowOf);
    connect(keys_, &KeyArea::erased, this, [this] { host().setProbe(std::nullopt); });
}

Point PadView::penPoint() const {
    return {1.0 * pen_.x() / penSteps, 1.0 * pen_.y() / penSteps};
}

void PadView::movePen(QPoint by, const QKeyEvent& event) {
    const Point from = penPoint();
    pen_ = {std::clamp(pen_.x() + by.x(), 1, penSteps - 1),
            std::clamp(pen_.y() - by.y(), 1, penSteps - 1)};
    if (event.modifiers().testFlag(Qt::ShiftModifier) && hasImage()) {
        if (strokes_.empty() || strokes_.back().back() != from) {
            strokes_.push_back({from});
        }
        drawToPen();
    }
    update();
}

/// A straight line from the end of the last stroke, which is how the keys draw a slant.
void PadView::drawToPen() {
    if (hasImage()) {
        strokes_.resize(std::max<std::size_t>(strokes_.size(), 1));
        strokes_.back().push_back(penPoint());
        tryStrokes();
    }
}

/// Each press goes on to the next row of that class.
void PadView::tryRowOf(int digit) {
    if (!hasImage()) {
        return;
    }
    const Examples& examples = *frame()->examples;
    const std::size_t rows = frame()->rows.size();
    const std::size_t first = frame()->shownRow.row.value_or(0) + std::size_t{1};
    for (std::size_t i = 0; i < rows; ++i) {
        const auto row = static_cast<std::uint32_t>((first + i) % rows);
        if (examples.data->classes[examples.classOf(row)] == std::to_string(digit)) {
            host().setProbe(Probe{.row = row});
            return;
        }
    }
}

void PadView::tryStrokes() {
    host().setProbe(Probe{inputsOfStrokes(strokes_, *frame()->examples)});
    update();
}

QString PadView::answerText() const {
    if (!hasImage() || isBlank()) {
        return {};
    }
    const ShownRow& shownRow = frame()->shownRow;
    const QString shown =
        shownRow.row ? tr("Row %1").arg(shownCount(*shownRow.row + 1)) : tr("Your digit");
    return frame()->shows(Phase::Compare)
               ? tr("%1 is taken for %2.")
                     .arg(shown, qt(frame()->examples->data->classes[shownRow.predicted]))
               : tr("%1 goes in.").arg(shown);
}

bool PadView::hasImage() const {
    return frame() != nullptr && frame()->examples->data->table->image;
}

/// Where no step is coming, no row is of interest until something is drawn.
bool PadView::isBlank() const {
    return host().viewRequest().answersOnly && !frame()->probing;
}

QRectF PadView::pad() const {
    const double side = std::min(body().height() - theme().px(66), body().width() * 0.56);
    return QRectF(body().topLeft() + QPointF(0, theme().px(4)), QSizeF(side, side)).toRect();
}

void PadView::noteLook(Look& look) const {
    look.strokes = strokes_;
}

void PadView::takeLook(const Look& look) {
    strokes_ = look.strokes;
}

void PadView::present(const Frame& /*frame*/) {
    const std::optional<Probe>& probe = host().viewRequest().probe;
    if (!probe || probe->row) {
        strokes_.clear();
    }
    if (probe) {
        keys_->readAgain();
    }
    update();
}

void PadView::paintPad(QPainter& painter) const {
    const Theme& t = theme();
    const Examples& examples = *frame()->examples;
    const ImageFormat& format = *examples.data->table->image;
    const QImage seen =
        inkImage(inkOf(frame()->shownRow.inputs, examples),
                 QSize(static_cast<int>(format.width), static_cast<int>(format.height)));
    const QRectF area = pad();
    painter.setPen(QPen(t.faint, 1));
    painter.setBrush(t.window);
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), t.px(8), t.px(8));
    if (strokes_.empty() && !isFigure() && !frame()->probing) {
        drawText(painter, area.center(), Qt::AlignCenter, tr("Draw a digit here"),
                 {t.font(Type::Body), t.quiet}, area.width());
    } else if (strokes_.empty()) {
        drawPixels(painter, area.adjusted(t.px(8), t.px(8), -t.px(8), -t.px(8)), seen);
    }
    painter.setPen(QPen(t.ink, area.width() * 0.07, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const Stroke& stroke : strokes_) {
        QPolygonF line;
        for (const Point point : stroke) {
            line << area.topLeft() + QPointF(point.x, point.y) * area.width();
        }
        painter.drawPolyline(line << line.back() + QPointF(0.1, 0));
    }
    if (keys_->hasFocus()) {
        painter.setPen(QPen(t.accent, 2 * t.zoom));
        painter.setBrush(t.card);
        painter.drawEllipse(area.topLeft() + QPointF(penPoint().x, penPoint().y) * area.width(),
                            t.px(5), t.px(5));
    }

    if (isBlank()) {
        return;
    }
    const QRectF small(area.left() + 1, area.bottom() + t.px(10), t.px(48), t.px(48));
    drawPixels(painter, small, seen);
    painter.setPen(QPen(t.faint, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(small.adjusted(-0.5, -0.5, 0.5, 0.5));
    const QPointF beside(small.right() + t.px(9), small.center().y());
    const std::optional<std::uint32_t> row = frame()->shownRow.row;
    const TextStyle ink{t.font(Type::Caption), t.quiet};
    drawText(painter, beside, Qt::AlignLeft | Qt::AlignBottom, tr("What goes in:"), ink);
    drawText(painter, beside, Qt::AlignLeft | Qt::AlignTop,
             row ? tr("row %1").arg(shownCount(*row + 1)) : tr("your digit, centred"), ink);
}

void PadView::paintOutputs(QPainter& painter) const {
    const Theme& t = theme();
    const ShownRow& shownRow = frame()->shownRow;
    const std::vector<std::string>& classes = frame()->examples->data->classes;
    const std::vector<Response>& outputs = shownRow.layers.back();
    const double low = frame()->state.settings.conventions.code(false);
    const double left = pad().right() + t.px(22);
    const double room = body().height() - (keys_->hasFocus() ? t.px(12) : 0); // For their hint.
    const double pitch = std::min<double>(
        t.px(44), room / static_cast<double>(std::max<std::size_t>(1, classes.size())));
    for (std::size_t k = 0; k < classes.size(); ++k) {
        const double y = body().top() + (static_cast<double>(k) + 0.5) * pitch;
        const bool known = frame()->shows(Phase::Sum) && !isBlank();
        const double output = outputs[std::min(k, outputs.size() - 1)].output;
        const double level = std::clamp((output - low) / (1 - low), 0.0, 1.0);
        const double share = !known ? 0 : outputs.size() == 1 && k == 0 ? 1 - level : level;
        const bool wins = known && k == shownRow.predicted;
        const QRectF track(left + t.px(14), y - pitch * 0.27, body().right() - left - t.px(50),
                           pitch * 0.54);
        drawText(painter, {left, y}, Qt::AlignCenter, qt(classes[k]),
                 {t.font(wins ? Type::Large : Type::Body), wins ? t.accent : t.quiet}, t.px(26));
        painter.fillRect(track, t.window);
        painter.fillRect(QRectF(track.topLeft(), QSizeF(track.width() * share, track.height())),
                         wins ? t.accent : t.faint);
        drawText(painter, {body().right(), y}, Qt::AlignRight,
                 known       ? qt(withDecimalMark(QString::number(share, 'f', 2).toStdString()))
                 : isBlank() ? ""
                             : "?",
                 {t.font(Type::Caption), wins ? t.ink : t.quiet});
    }
}

void PadView::paintBody(QPainter& painter) {
    if (hasImage()) {
        paintPad(painter);
        paintOutputs(painter);
    }
}

void PadView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton) {
        host().setProbe(std::nullopt);
    } else if (hasImage() && pad().contains(event->position())) {
        strokes_.emplace_back();
        penDown_ = true;
        host().setHeld(true); // Half a stroke is no answer to a lesson's goal.
        mouseMoveEvent(event);
    }
}

void PadView::mouseMoveEvent(QMouseEvent* event) {
    if (penDown_ && hasImage() && !strokes_.empty()) {
        const QPointF at = (event->position() - pad().topLeft()) / pad().width();
        strokes_.back().push_back({std::clamp(at.x(), 0.04, 0.96), std::clamp(at.y(), 0.04, 0.96)});
        tryStrokes();
    }
}

void PadView::hideEvent(QHideEvent* event) {
    if (std::exchange(penDown_, false)) {
        host().setHeld(false);
    }
    View::hideEvent(event);
}

void PadView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    penDown_ = false;
    host().setHeld(false);
}

} // namespace neuronlab
