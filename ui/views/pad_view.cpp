#include "ui/views/pad_view.h"

#include "ui/widgets/button.h"
#include "ui/widgets/shading.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace neuronlab {

PadView::PadView(Session& session) : View(tr("Draw"), session, Refresh::Reading) {
    setCursor(Qt::CrossCursor);
    auto* clear = new Button(tr("Clear"), tr("Wipes the pad. So does the right mouse button."),
                             Button::Look::Small, this);
    connect(clear, &Button::clicked, this, [&session] { session.setProbe(std::nullopt); });
    addTool(clear);
}

bool PadView::hasImage() const {
    return frame() != nullptr && frame()->examples->data->table->image;
}

QRectF PadView::pad() const {
    const double side = std::min(body().height() - theme().px(66), body().width() * 0.56);
    return QRectF(body().topLeft() + QPointF(0, theme().px(4)), QSizeF(side, side)).toRect();
}

void PadView::present(const Frame& /*frame*/) {
    const std::optional<Probe>& probe = session().look().probe;
    if (!probe || probe->row) {
        strokes_.clear();
        penDown_ = false;
    }
    update();
}

void PadView::paintPad(QPainter& painter) const {
    const Theme& t = theme();
    const Examples& examples = *frame()->examples;
    const ImageFormat& format = *examples.data->table->image;
    const QImage seen =
        inkImage(inkOf(frame()->focus.inputs, examples),
                 QSize(static_cast<int>(format.width), static_cast<int>(format.height)));
    const QRectF area = pad();
    painter.setPen(QPen(t.faint, 1));
    painter.setBrush(t.window);
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), t.px(8), t.px(8));
    if (strokes_.empty() && !isFigure()) {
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

    const QRectF small(area.left() + 1, area.bottom() + t.px(10), t.px(48), t.px(48));
    drawPixels(painter, small, seen);
    painter.setPen(QPen(t.faint, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(small.adjusted(-0.5, -0.5, 0.5, 0.5));
    const QPointF beside(small.right() + t.px(9), small.center().y());
    const std::optional<std::uint32_t> row = frame()->focus.row;
    const Ink ink{t.font(Type::Caption), t.quiet};
    drawText(painter, beside, Qt::AlignLeft | Qt::AlignBottom, tr("What goes in:"), ink);
    drawText(painter, beside, Qt::AlignLeft | Qt::AlignTop,
             row ? tr("row %1").arg(shownCount(*row + 1)) : tr("your digit, centred"), ink);
}

void PadView::paintOutputs(QPainter& painter) const {
    const Theme& t = theme();
    const Focus& focus = frame()->focus;
    const std::vector<std::string>& classes = frame()->examples->data->classes;
    const std::vector<Response>& outputs = focus.layers.back();
    const double low = frame()->state.settings.conventions.code(false);
    const double left = pad().right() + t.px(22);
    const double pitch = std::min<double>(
        t.px(44), body().height() / static_cast<double>(std::max<std::size_t>(1, classes.size())));
    for (std::size_t k = 0; k < classes.size(); ++k) {
        const double y = body().top() + (static_cast<double>(k) + 0.5) * pitch;
        const double output = outputs[std::min(k, outputs.size() - 1)].output;
        const double level = std::clamp((output - low) / (1 - low), 0.0, 1.0);
        const double share = outputs.size() == 1 && k == 0 ? 1 - level : level;
        const bool wins = k == focus.predicted;
        const QRectF track(left + t.px(14), y - pitch * 0.27, body().right() - left - t.px(50),
                           pitch * 0.54);
        drawText(painter, {left, y}, Qt::AlignCenter, qt(classes[k]),
                 {t.font(wins ? Type::Large : Type::Body), wins ? t.accent : t.quiet}, t.px(26));
        painter.fillRect(track, t.window);
        painter.fillRect(QRectF(track.topLeft(), QSizeF(track.width() * share, track.height())),
                         wins ? t.accent : t.faint);
        drawText(painter, {body().right(), y}, Qt::AlignRight, QString::number(share, 'f', 2),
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
        session().setProbe(std::nullopt);
    } else if (hasImage() && pad().contains(event->position())) {
        strokes_.emplace_back();
        penDown_ = true;
        mouseMoveEvent(event);
    }
}

void PadView::mouseMoveEvent(QMouseEvent* event) {
    if (penDown_ && hasImage()) {
        const QPointF at = (event->position() - pad().topLeft()) / pad().width();
        strokes_.back().push_back({std::clamp(at.x(), 0.04, 0.96), std::clamp(at.y(), 0.04, 0.96)});
        session().setProbe(Probe{inputsOfStrokes(strokes_, *frame()->examples)});
        update();
    }
}

void PadView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    penDown_ = false;
}

} // namespace neuronlab
