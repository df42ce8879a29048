#include "ui/views/boundary/boundary_drag.h"

#include "ui/style/theme.h"
#include "ui/views/boundary/boundary_painter.h"

#include <cmath>

namespace neuronlab {
namespace {

double distance(QPointF a, QPointF b) {
    return QLineF(a, b).length();
}

} // namespace

std::vector<QPointF> handlesOf(const QLineF& line) {
    if (line.length() < theme().px(50)) {
        return {};
    }
    return {line.pointAt(0.13), line.pointAt(0.87)};
}

std::optional<LineDrag::Grip> LineDrag::gripAt(const Frame& frame, const Plot& plot,
                                               QPointF position) {
    const double reach = theme().px(9);
    if (!frame.boundary.line ||
        !plot.area.adjusted(-reach, -reach, reach, reach).contains(position)) {
        return std::nullopt;
    }
    const std::optional<QLineF> line = lineInPixels(frame, plot);
    if (!line) {
        return Grip::Nothing;
    }
    const std::vector<QPointF> handles = handlesOf(*line);
    for (std::size_t i = 0; i < handles.size() && frame.plane.axes.up; ++i) {
        if (distance(handles[i], position) <= reach * 1.3) {
            return i == 0 ? Grip::FirstHandle : Grip::SecondHandle;
        }
    }
    const QLineF normal = line->normalVector().unitVector();
    const double off = QPointF::dotProduct(position - line->p1(), {normal.dx(), normal.dy()});
    return std::abs(off) <= reach ? std::optional(Grip::Line) : std::nullopt;
}

LineDrag::LineDrag(FramePtr start, const Plot& plot, Grip grip, QPointF position)
    : start_(std::move(start)), plot_(plot), grip_(grip), pressed_(position) {
    if (grip == Grip::FirstHandle || grip == Grip::SecondHandle) {
        handles_ = handlesOf(*lineInPixels(*start_, plot));
    }
}

std::optional<Parameters> LineDrag::moveTo(QPointF position) {
    if (!hasMoved_ && distance(position, pressed_) < 4) {
        return std::nullopt;
    }
    hasMoved_ = true;
    const QRectF inside = plot_.area.adjusted(2, 2, -2, -2);
    position = {std::clamp(position.x(), inside.left(), inside.right()),
                std::clamp(position.y(), inside.top(), inside.bottom())};

    const Neuron neuron = start_->state.network.neuron();
    const Coding outputs = start_->state.settings.conventions.outputs;
    const auto along = [&](QPointF from, QPointF to) {
        return Parameters{0, parametersAlong({plot_.pointAt(from), plot_.pointAt(to)}, neuron,
                                             outputs, start_->plane, *start_->examples)};
    };
    if (!handles_.empty()) {
        handles_[grip_ == Grip::FirstHandle ? 0 : 1] = position;
        return along(handles_[0], handles_[1]);
    }
    if (!start_->boundary.line->exists()) {
        return start_->plane.axes.up ? along(pressed_, position)
                                     : along(position, position + QPointF(0, 10));
    }
    return Parameters{0, parametersThrough(plot_.pointAt(position), neuron, outputs, start_->plane,
                                           *start_->examples)};
}

} // namespace neuronlab
