#include "ui/views/boundary_painter.h"

#include "ui/widgets/marker.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

#include <QCoreApplication>
#include <QPainter>

#include <array>
#include <cmath>
#include <map>

namespace neuronlab {
namespace {

constexpr std::size_t mostPlottedRows = 3000;
constexpr int targetShades = 9;

QImage imageOf(const Field& field, double strength) {
    const Theme& t = theme();
    std::array<QRgb, 256> shades{};
    for (std::size_t i = 0; i < shades.size(); ++i) {
        const double level = static_cast<double>(i) / 127.5 - 1;
        shades[i] = t.wash(t.classColour(level > 0 ? 1 : 0), strength * std::abs(level)).rgb();
    }
    QImage image(field.width, field.height, QImage::Format_RGB32);
    std::ranges::transform(field.levels, reinterpret_cast<QRgb*>(image.bits()), [&](float level) {
        return shades[static_cast<std::size_t>((level + 1) * 127.5F)];
    });
    return image;
}

class Picture {
    Q_DECLARE_TR_FUNCTIONS(BoundaryView)

public:
    Picture(QPainter& painter, const BoundaryScene& scene)
        : painter_(painter), scene_(scene), frame_(scene.frame), examples_(*frame_.examples),
          plot_(scene.plot), radius_(markerRadius(frame_)) {}

    void paint() {
        regions();
        drawAxes(painter_, plot_, scene_.across, scene_.up);
        const bool showsNext = frame_.boundaryAfter && scene_.followsSteps && !frame_.probing &&
                               frame_.shows(Phase::Update);
        if (frame_.pocketBoundary) {
            outline(*frame_.pocketBoundary, QPen(t_.success, 2.2 * t_.zoom));
        }
        if (showsNext) {
            outline(*frame_.boundaryAfter,
                    QPen(t_.accent, 1.8 * t_.zoom, Qt::DashLine, Qt::FlatCap));
        }
        current();
        rows();
        weightVector();
        if (frame_.pocketBoundary) {
            caption(*frame_.pocketBoundary, tr("pocket"), t_.success);
        }
        if (showsNext) {
            caption(*frame_.boundaryAfter, tr("after this step"), t_.accent);
        }
        regionNames();
        for (const QPointF handle : scene_.handles) {
            painter_.setPen(QPen(t_.ink, 1.6 * t_.zoom));
            painter_.setBrush(t_.card);
            painter_.drawEllipse(handle, 6.5 * t_.zoom, 6.5 * t_.zoom);
        }
    }

private:
    QPolygonF pixelsOf(const std::vector<Point>& points) const {
        QPolygonF pixels;
        for (const Point point : points) {
            pixels << plot_.pixelOf(point);
        }
        return pixels;
    }

    void regions() {
        const Boundary& boundary = frame_.boundary;
        const bool isStep = frame_.state.network.layers.back().activation == Activation::Step;
        if (!boundary.field.levels.empty()) {
            painter_.setRenderHint(QPainter::SmoothPixmapTransform);
            painter_.drawImage(plot_.area, imageOf(boundary.field, isStep ? 0.13 : 0.3));
        } else if (boundary.line) {
            painter_.fillRect(plot_.area, t_.wash(t_.classColour(0), 0.11));
            painter_.setRenderHint(QPainter::Antialiasing, false); // The line covers its one slant.
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(t_.wash(t_.classColour(1), 0.14));
            painter_.drawPolygon(pixelsOf(firingRegion(*boundary.line, frame_.plane)));
            painter_.setRenderHint(QPainter::Antialiasing);
        }
    }

    void edge(const Boundary& boundary, const QPen& pen) {
        QList<QLineF> lines;
        for (const Segment& segment : boundary.edge) {
            lines << QLineF(plot_.pixelOf(segment.from), plot_.pixelOf(segment.to));
        }
        painter_.setPen(pen);
        painter_.drawLines(lines);
    }

    void curve(const Boundary& boundary, const QPen& pen) {
        painter_.setPen(pen);
        for (const QPolygonF& run : clipped(pixelsOf(boundary.curve), plot_.area)) {
            painter_.drawPolyline(run);
        }
    }

    void outline(const Boundary& boundary, const QPen& pen) {
        if (examples_.classifies()) {
            edge(boundary, pen);
        } else {
            curve(boundary, pen);
        }
    }

    void current() {
        const bool pieces = frame_.boundary.edge.size() > 1;
        if (examples_.classifies()) {
            curve(frame_.boundary, QPen(mixed(t_.card, t_.accent, 0.7), 2 * t_.zoom));
        }
        outline(frame_.boundary,
                QPen(t_.ink, 2.6 * t_.zoom, Qt::SolidLine, pieces ? Qt::RoundCap : Qt::FlatCap));
    }

    /// Of the places along a line, the one that is furthest from what is already drawn.
    QPointF clearestOn(const QLineF& line, std::initializer_list<double> shares,
                       QPointF offset = {}) {
        QPointF best;
        double bestRoom = -1;
        for (const double share : shares) {
            const QPointF place = line.pointAt(share) + offset;
            double room = plot_.area.contains(place + offset) ? t_.px(60) : 0;
            const auto keepFrom = [&](QPointF other) {
                room = std::min(room, QLineF(place, other).length());
            };
            std::ranges::for_each(taken_, keepFrom);
            std::ranges::for_each(scene_.handles, keepFrom);
            if (examples_.data->isHandExercise()) {
                std::ranges::for_each(scene_.rows, keepFrom, &PlottedRow::at);
            }
            if (room > bestRoom) {
                bestRoom = room;
                best = place;
            }
        }
        taken_.push_back(best);
        return best;
    }

    void caption(const Boundary& boundary, const QString& text, const QColor& colour) {
        QLineF line;
        if (!boundary.edge.empty()) {
            line = {plot_.pixelOf(boundary.edge.front().from),
                    plot_.pixelOf(boundary.edge.front().to)};
        } else if (const auto runs = clipped(pixelsOf(boundary.curve), plot_.area);
                   !examples_.classifies() && !runs.empty()) {
            line = {runs.front().back(), runs.front().back()};
        } else {
            return;
        }
        // Beside the line, on the side away from the middle of the present one.
        const QPointF at = clearestOn(line, {0.9, 0.1, 0.7, 0.3, 0.5});
        const std::optional<QLineF> now = lineInPixels(frame_, plot_);
        const bool steep = std::abs(line.dy()) > std::abs(line.dx());
        const QPointF away = now ? at - now->center() : QPointF(0, -1);
        const Qt::Alignment side = steep ? (away.x() < 0 ? Qt::AlignRight : Qt::AlignLeft)
                                         : (away.y() < 0 ? Qt::AlignBottom : Qt::AlignTop);
        drawPlate(painter_, at, side, text, {t_.font(Type::Caption), colour}, plot_.area);
    }

    /// At right angles to the line, towards the side that fires.
    void weightVector() {
        const std::optional<QLineF> line = lineInPixels(frame_, plot_);
        if (!line || line->length() < t_.px(70)) {
            return;
        }
        const QLineF unit = line->normalVector().unitVector();
        const QPointF along(unit.dx(), unit.dy());
        const QPointF side(-along.y(), along.x());
        const QPointF half = along * t_.px(21);
        const QPointF foot = scene_.followsSteps ? clearestOn(*line, {0.5, 0.38, 0.62}, half) - half
                                                 : line->center();
        const QPointF head = foot + 2 * half;
        if (!plot_.area.contains(head + along * t_.px(14))) {
            return;
        }
        painter_.setPen(QPen(t_.ink, 1.8 * t_.zoom));
        painter_.drawLine(foot, head - along * t_.px(8));
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(t_.ink);
        painter_.drawPolygon(QPolygonF{head, head - along * t_.px(11) + side * t_.px(5),
                                       head - along * t_.px(11) - side * t_.px(5)});
        drawText(painter_, head + along * t_.px(9), Qt::AlignCenter, "w",
                 {t_.font(Type::Title), t_.ink});
    }

    Marker markerOf(int kind, bool hollow, bool onSlice) const {
        Marker marker{.radius = onSlice ? radius_ : radius_ * 0.62,
                      .style = hollow ? Marker::Style::Hollow : Marker::Style::Solid};
        if (examples_.classifies()) {
            marker.shape = kind;
            marker.colour = t_.classColour(kind);
        } else if (frame_.plane.axes.up) {
            const double level = 2.0 * kind / (targetShades - 1) - 1;
            marker.colour = mixed(t_.faint, t_.classColour(level > 0 ? 1 : 0), std::abs(level));
        } else {
            marker.colour = t_.classColour(0);
        }
        marker.colour = mixed(t_.card, marker.colour, onSlice ? 1 : 0.6);
        return marker;
    }

    void rows() {
        std::map<std::tuple<bool, bool, int>, std::vector<QPointF>> groups;
        std::array<std::vector<QPointF>, 2> wrong;
        for (const auto& [row, at, onSlice] : scene_.rows) {
            const double target = examples_.data->targets[row];
            const Range range = examples_.targetRange;
            const double kind = examples_.classifies() ? target
                                : range.span() > 0 ? range.fractionOf(target) * (targetShades - 1)
                                                   : 0;
            groups[{onSlice, !frame_.rows[row].heldOut, qRound(kind)}].push_back(at);
            if (frame_.rows[row].wrong) {
                wrong[onSlice ? 1 : 0].push_back(at);
            }
        }
        spotlight();
        for (const auto& [key, centres] : groups) {
            const auto [onSlice, trains, kind] = key;
            drawMarkers(painter_, markerOf(kind, !trains, onSlice), centres);
        }
        const double ring = radius_ * 1.55 + 0.8 * t_.zoom;
        drawMarkers(painter_, {0, t_.wrong, ring * 0.62, Marker::Style::Ring}, wrong[0]);
        drawMarkers(painter_, {0, t_.wrong, ring, Marker::Style::Ring}, wrong[1]);
        for (const PlottedRow& plotted : scene_.rows) {
            if (plotted.row == scene_.pointedRow) {
                drawMarker(painter_, {0, t_.ink, ring + t_.px(4), Marker::Style::Ring}, plotted.at);
            }
        }
    }

    /// Behind the row that is in the diagram.
    void spotlight() {
        const Focus& focus = frame_.focus;
        Point point = frame_.plane.pointOf(focus.inputs, examples_);
        if (!frame_.plane.axes.up) {
            point.y = focus.target.value_or(focus.response.output);
        }
        const QPointF at = plot_.pixelOf(point);
        if (!scene_.followsSteps || !(frame_.next || frame_.probing) || !plot_.area.contains(at)) {
            return;
        }
        QColor glow = t_.accent;
        glow.setAlpha(50);
        painter_.setPen(QPen(mixed(t_.card, t_.accent, 0.6), 1));
        painter_.setBrush(glow);
        const double radius = radius_ * 1.45 + t_.px(9);
        painter_.drawEllipse(at, radius, radius);
        if (!focus.row) {
            drawMarker(painter_, {3, t_.accent, 5.0 * t_.zoom}, at);
        }
    }

    /// Each side's name, in the corner that lies deepest in it.
    void regionNames() {
        const Boundary& boundary = frame_.boundary;
        if (!examples_.classifies()) {
            return;
        }
        const auto depth = [&](int corner) -> double {
            const int right = corner % 2;
            const int low = corner / 2;
            if (boundary.field.levels.empty() || (boundary.line && boundary.line->exists())) {
                return boundary.line->excess({plot_.across.at(right), plot_.up.at(1 - low)});
            }
            const Field& field = boundary.field;
            return field.levels[low * (field.height - 1) * field.width + right * (field.width - 1)];
        };
        if (!boundary.line && boundary.field.levels.empty()) {
            return;
        }
        const auto [deepestRest, deepestFire] = std::ranges::minmax({2, 0, 3, 1}, {}, depth);
        for (const bool fires : {false, true}) {
            const int corner = fires ? deepestFire : deepestRest;
            if ((depth(corner) > 0) != fires) {
                continue;
            }
            const QRectF inside = plot_.area.adjusted(t_.px(7), t_.px(5), -t_.px(7), -t_.px(5));
            drawText(painter_,
                     {corner % 2 == 1 ? inside.right() : inside.left(),
                      corner / 2 == 1 ? inside.bottom() : inside.top()},
                     (corner % 2 == 1 ? Qt::AlignRight : Qt::AlignLeft) |
                         (corner / 2 == 1 ? Qt::AlignBottom : Qt::AlignTop),
                     fires ? tr("fires") : tr("rests"),
                     {t_.font(12 * t_.zoom, QFont::DemiBold),
                      mixed(t_.classColour(fires ? 1 : 0), t_.ink, 0.15)});
        }
    }

    QPainter& painter_;
    const BoundaryScene& scene_;
    const Frame& frame_;
    const Examples& examples_;
    const Plot& plot_;
    const Theme& t_ = theme();
    double radius_;
    std::vector<QPointF> taken_; ///< Where labels already stand.
};

} // namespace

double markerRadius(const Frame& frame) {
    const std::size_t rows = frame.rows.size();
    return theme().zoom * (rows <= 8     ? 10
                           : rows <= 20  ? 7.5
                           : rows <= 200 ? 4.4
                           : rows <= 800 ? 3.5
                                         : 2.6);
}

std::vector<PlottedRow> plottedRows(const Frame& frame, const Plot& plot) {
    const Examples& examples = *frame.examples;
    const Plane& plane = frame.plane;
    const std::size_t count = std::min(frame.rows.size(), mostPlottedRows);
    const bool setsAside = examples.data->isTruthTable && plane.axes.sliceAt == SliceAt::CurrentRow;
    std::map<std::pair<double, double>, int> stacked;
    std::vector<PlottedRow> rows;
    rows.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        const auto row = static_cast<std::uint32_t>(i * frame.rows.size() / count);
        Point point = plane.pointOf(examples.row(row), examples);
        if (!plane.axes.up) {
            const double target = examples.data->targets[row];
            point.y =
                examples.classifies() ? frame.state.settings.conventions.code(target != 0) : target;
        }
        PlottedRow plotted{row, plot.pixelOf(point),
                           !setsAside || plane.contains(examples.row(row))};
        if (!plotted.onSlice) {
            // A truth table's other slices would hide behind this one, so they stand around it.
            const int place = stacked[{point.x, point.y}]++;
            const double reach = markerRadius(frame) * 2.2 + theme().px(6);
            plotted.at += QLineF::fromPolar(reach, 45 + 51.4 * place).p2();
        }
        rows.push_back(plotted);
    }
    return rows;
}

std::optional<QLineF> lineInPixels(const Frame& frame, const Plot& plot) {
    if (!frame.boundary.line || frame.boundary.edge.empty()) {
        return std::nullopt;
    }
    const Segment& segment = frame.boundary.edge.front();
    return QLineF(plot.pixelOf(segment.from), plot.pixelOf(segment.to));
}

void paintBoundary(QPainter& painter, const BoundaryScene& scene) {
    Picture(painter, scene).paint();
}

} // namespace neuronlab
