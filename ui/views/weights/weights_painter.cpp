#include "ui/views/weights/weights_painter.h"

#include "core/analysis/explanation/symbols.h"
#include "core/analysis/geometry/clipping.h"
#include "core/analysis/separability/data_facts.h"
#include "ui/plots/label_place.h"
#include "ui/plots/marker.h"
#include "ui/plots/row_marks.h"
#include "ui/style/around.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>

namespace neuronlab {
namespace {

/// Flipped along each axis that runs backwards.
QImage facing(const QImage& image, const Plot& plot) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    return image.flipped(Qt::Orientations()
                             .setFlag(Qt::Horizontal, plot.across.span() < 0)
                             .setFlag(Qt::Vertical, plot.up.span() < 0));
#else
    return image.mirrored(plot.across.span() < 0, plot.up.span() < 0);
#endif
}

constexpr std::size_t mostShadedSides = 20;
constexpr std::size_t mostNamedLines = 8;
constexpr std::size_t mostLines = 150;

class Picture {
    Q_DECLARE_TR_FUNCTIONS(WeightsView)

public:
    Picture(QPainter& painter, const WeightScene& scene)
        : painter_(painter), scene_(scene), frame_(scene.frame), weights_(*frame_.weights),
          plot_(scene.plot) {}

    void paint() {
        ground();
        drawAxes(painter_, plot_, scene_.across, scene_.up);
        halfPlanes();
        if (frame_.race) {
            const std::vector<Lane>& lanes = frame_.race->lanes;
            for (std::size_t i = lanes.size(); i-- > 0;) { // The slow and short ones on top.
                if (!lanes[i].path.empty()) {
                    path(lanes[i].path, t_.laneColour(i, lanes.size()));
                }
            }
        } else {
            path(weights_.path, t_.ink);
            nextStep();
        }
        if (weights_.lowest) {
            lowest(plot_.pixelOf(*weights_.lowest));
        }
        handle();
    }

private:
    void label(QPointF at, Qt::Alignment side, const QString& text, const QColor& colour) {
        drawPlate(painter_, at, side, text, {t_.font(Type::Caption), colour}, plot_.area);
    }

    void lowest(QPointF at) {
        drawMarker(painter_, {5, t_.ink, 4.5 * t_.zoom}, at);
        const QString name = tr("least error");
        const QSizeF size =
            QFontMetricsF(t_.font(Type::Caption)).size(0, name) + QSizeF(t_.px(9), t_.px(2));
        // It keeps off the present weights too, lest it be read as their name.
        const QRectF ring = around(plot_.pixelOf(handleOf(frame_)), t_.px(20), t_.px(20));
        drawn_ << QLineF(ring.topLeft(), ring.bottomRight())
               << QLineF(ring.topRight(), ring.bottomLeft());
        label(clearestPlace(around(at, t_.px(18), t_.px(18)), size, drawn_, plot_.area).center(),
              Qt::AlignCenter, name, t_.ink);
    }

    void ground() {
        const auto& planes = weights_.halfPlanes;
        painter_.setPen(Qt::NoPen);
        if (const auto& own = weights_.laneSolutions; !own.empty()) {
            painter_.fillRect(plot_.area, t_.window);
            for (std::size_t i = own.size(); i-- > 0;) {
                QColor veil = t_.laneColour(i, own.size());
                veil.setAlpha(50);
                painter_.setBrush(veil);
                painter_.drawPolygon(plot_.pixelsOf(own[i]));
            }
            return;
        }
        if (!planes.empty() && planes.size() <= mostShadedSides) {
            // Each row darkens the side on which it is wrong.
            QColor veil = t_.accent;
            veil.setAlpha(planes.size() <= 8 ? 26 : 12);
            painter_.setBrush(veil);
            painter_.setRenderHint(QPainter::Antialiasing, false);
            for (const HalfPlane& plane : planes) {
                if (plane.line.exists()) {
                    painter_.drawPolygon(plot_.pixelsOf(goodSideIn(
                        weights_.window, {-plane.line.a, -plane.line.b, -plane.line.c})));
                } else if (!plane.right) {
                    painter_.drawRect(plot_.area);
                }
            }
            painter_.setRenderHint(QPainter::Antialiasing);
        } else {
            painter_.setRenderHint(QPainter::SmoothPixmapTransform);
            painter_.drawImage(plot_.area, facing(scene_.contoured, plot_));
        }
        painter_.setBrush(t_.wash(t_.success, 0.35));
        painter_.drawPolygon(plot_.pixelsOf(weights_.solutions));
        painter_.setPen(QPen(t_.card, 1));
        for (const Contour& contour : weights_.contoured->contours) {
            drawSegments(painter_, plot_, contour.segments);
        }
    }

    void halfPlanes() {
        const auto& planes = weights_.halfPlanes;
        for (const HalfPlane& plane : planes) {
            const bool current = scene_.followsSteps && !frame_.race &&
                                 plane.row == frame_.shownRow.row &&
                                 (frame_.next || frame_.probing);
            const bool lit = current || plane.row == scene_.pointedRow;
            const std::optional<Segment> edge = edgeIn(weights_.window, plane.line);
            if (!edge || (planes.size() > mostLines && !lit)) {
                continue;
            }
            const QColor colour = t_.classColour(frame_.examples->classOf(plane.row));
            const QLineF line(plot_.pixelOf(edge->from), plot_.pixelOf(edge->to));
            const bool few = planes.size() <= mostShadedSides;
            painter_.setPen(QPen(few || lit ? colour : mixed(t_.card, colour, 0.5),
                                 lit   ? 3 * t_.zoom
                                 : few ? 1.4 * t_.zoom
                                       : 1,
                                 Qt::SolidLine, Qt::FlatCap));
            painter_.drawLine(line);
            if ((planes.size() <= mostNamedLines && !frame_.race) || lit) {
                label(line.pointAt(0.1 + 0.05 * (plane.row % 3)), Qt::AlignCenter,
                      tr("row %1").arg(plane.row + 1), colour);
            }
        }
        if (!weights_.solutions.empty()) {
            QPointF middle;
            for (const QPointF corner : plot_.pixelsOf(weights_.solutions)) {
                middle += corner / static_cast<double>(weights_.solutions.size());
            }
            const QRectF box = plot_.pixelsOf(weights_.solutions).boundingRect();
            const bool roomy = box.width() > t_.px(110) && box.height() > t_.px(70);
            label(roomy ? middle : QPointF(middle.x(), box.top() - t_.px(6)),
                  roomy ? Qt::AlignCenter : Qt::AlignBottom, tr("solutions"), t_.success);
        } else if (!planes.empty()) {
            label({plot_.area.center().x(), plot_.area.top() + 2}, Qt::AlignTop, whyNoSolution(),
                  t_.quiet);
        }
    }

    QString whyNoSolution() const {
        if (!weights_.isSlice || !frame_.facts || frame_.facts->training.separable != Answer::Yes) {
            return tr("No solution in view");
        }
        if (weights_.held.size() != 3) {
            return tr("No solution in view: the held parameters may have to change too");
        }
        // A row that is wrong all over the slice rules out solutions beyond the view as well.
        const bool certain = std::ranges::any_of(weights_.halfPlanes, [](const HalfPlane& plane) {
            return !plane.line.exists() && !plane.right;
        });
        return (certain ? tr("No solution here: %1 is held, and has to change too")
                        : tr("No solution in view: %1 is held, and may have to change too"))
            .arg(qt(frame_.nameOf(3 - weights_.pair.across - weights_.pair.up)));
    }

    void path(const WeightPath& points, const QColor& colour) {
        QList<QLineF> learned;
        QList<QLineF> byHand;
        std::vector<QPointF> dots;
        // A run that swings ever wider would paint the whole valley over.
        int outside = 0;
        for (std::size_t i = 1, from = 0; i < points.size() && outside < 2; ++i) {
            outside = weights_.window.contains(points[i].at) ? 0 : outside + 1;
            const std::optional<Segment> part = visiblePart(
                Segment{points[from].at, points[i].at}, weights_.window.across, weights_.window.up);
            const QLineF line =
                part ? QLineF(plot_.pixelOf(part->from), plot_.pixelOf(part->to)) : QLineF();
            if (part && line.length() < 2 && i + 1 < points.size()) {
                continue; // Too short to see, so it joins the next.
            }
            from = i;
            if (part) {
                (points[i].byHand ? byHand : learned) << line;
            }
            if (weights_.window.contains(points[i].at) && line.length() > t_.px(5)) {
                dots.push_back(line.p2());
            }
        }
        const bool crowded = learned.size() > 80;
        painter_.setPen(QPen(colour, crowded ? 1 : 1.4 * t_.zoom, Qt::SolidLine, Qt::SquareCap));
        painter_.drawLines(learned);
        painter_.setPen(QPen(colour, 1.2 * t_.zoom, Qt::DotLine));
        painter_.drawLines(byHand);
        drawn_ << learned << byHand;
        if (!crowded) {
            drawMarkers(painter_, {0, colour, 3 * t_.zoom}, dots);
        }
        const PathPoint& end = frame_.race ? points.back() : points.front();
        if (weights_.window.contains(end.at)) {
            drawMarker(painter_,
                       {0, colour, 5 * t_.zoom,
                        frame_.race ? Marker::Style::Solid : Marker::Style::Hollow},
                       plot_.pixelOf(end.at));
        }
    }

    void nextStep() {
        if (!frame_.next || !scene_.followsSteps || !frame_.shows(Phase::Update)) {
            return;
        }
        if (const auto part =
                visiblePart(Segment{handleOf(frame_), weights_.pair.pointOf(frame_.next->after)},
                            weights_.window.across, weights_.window.up)) {
            QLineF arrow(plot_.pixelOf(part->from), plot_.pixelOf(part->to));
            // A step too short to see still shows its direction, but dashed, as it is not to scale.
            const bool stretched = arrow.length() < t_.px(16);
            arrow.setLength(stretched ? t_.px(30) : arrow.length());
            drawArrow(painter_, arrow,
                      QPen(t_.accent, 2.2 * t_.zoom, stretched ? Qt::DotLine : Qt::SolidLine));
        }
    }

    void handle() {
        if (!weights_.window.contains(handleOf(frame_))) {
            label({plot_.area.center().x(), plot_.area.bottom() - 2}, Qt::AlignBottom,
                  tr("The weights have left the view"), t_.wrong);
            return;
        }
        const QPointF at = plot_.pixelOf(handleOf(frame_));
        painter_.setPen(QPen(t_.ink, 1.8 * t_.zoom));
        painter_.setBrush(t_.card);
        painter_.drawEllipse(at, 6.5 * t_.zoom, 6.5 * t_.zoom);
        if (frame_.race || frame_.state.step == 0) {
            label(at + QPointF(t_.px(8), t_.px(7)), Qt::AlignLeft | Qt::AlignTop,
                  scene_.invites ? tr("start (drag me)") : tr("start"), t_.ink);
        }
    }

    QPainter& painter_;
    const WeightScene& scene_;
    const Frame& frame_;
    const WeightPicture& weights_;
    const Plot& plot_;
    const Theme& t_ = theme();
    QList<QLineF> drawn_; ///< The paths so far.
};

} // namespace

QImage imageOf(const ErrorSurface& surface) {
    std::array<QRgb, 128> shades{};
    for (std::size_t i = 0; i < shades.size(); ++i) {
        shades[i] = theme().wash(theme().accent, 0.02 + 0.3 * static_cast<double>(i) / 127).rgb();
    }
    QImage image(surface.side, surface.side, QImage::Format_RGB32);
    std::ranges::transform(
        surface.errors, reinterpret_cast<QRgb*>(image.bits()), [&](double error) {
            const double share = surface.range.span() > 0 ? surface.range.fractionOf(error) : 0.5;
            return shades[static_cast<std::size_t>(127 * std::sqrt(std::clamp(share, 0.0, 1.0)))];
        });
    return image;
}

Point handleOf(const Frame& frame) {
    return frame.weights->pair.pointOf(frame.state.network.parameters);
}

void paintWeights(QPainter& painter, const WeightScene& scene) {
    Picture(painter, scene).paint();
}

} // namespace neuronlab
