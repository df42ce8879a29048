#include "ui/views/boundary/boundary_painter.h"

#include "core/analysis/frames/hidden_answers.h"
#include "core/analysis/geometry/clipping.h"
#include "core/analysis/geometry/even_sample.h"
#include "core/analysis/separability/data_facts.h"
#include "ui/plots/label_place.h"
#include "ui/plots/shading.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>
#include <map>

namespace neuronlab {
namespace {

constexpr std::size_t mostPlottedRows = 3000;

class Picture {
    Q_DECLARE_TR_FUNCTIONS(BoundaryView)

public:
    Picture(QPainter& painter, const BoundaryScene& scene)
        : painter_(painter), scene_(scene), frame_(scene.frame), examples_(*frame_.examples),
          plot_(scene.plot) {}

    void paint() {
        if (awaitsAnswer(frame_, scene_.viewRequest)) {
            drawAxes(painter_, plot_, scene_.across, scene_.up);
            spotlight();
            drawRows(painter_, frame_, scene_.rows, scene_.pointedRow,
                     frame_.plane.axes.up.has_value());
            return;
        }
        // Notices go at the top, and the sides' names in corners.
        const QRectF inset = plot_.area.adjusted(t_.px(24), t_.px(10), -t_.px(24), -t_.px(10));
        taken_ = {{inset.center().x(), inset.top()},
                  inset.topLeft(),
                  inset.topRight(),
                  inset.bottomLeft(),
                  inset.bottomRight()};
        regions();
        drawAxes(painter_, plot_, scene_.across, scene_.up);
        behind();
        const bool showsNext = frame_.boundaryAfter && scene_.followsSteps && !frame_.probing &&
                               frame_.shows(Phase::Update) && !scene_.viewRequest.proof;
        if (frame_.pocketBoundary) {
            outline(*frame_.pocketBoundary, QPen(t_.success, 2.2 * t_.zoom));
        }
        if (showsNext) {
            outline(*frame_.boundaryAfter,
                    QPen(t_.accent, 1.8 * t_.zoom, Qt::DashLine, Qt::FlatCap));
        }
        const QPen present(t_.ink, (frame_.boundary.line ? 2.6 : 2) * t_.zoom, Qt::SolidLine,
                           Qt::FlatCap);
        if (examples_.classifies()) {
            outline(frame_.boundary, present);
        }
        spotlight();
        drawRows(painter_, frame_, scene_.rows, scene_.pointedRow,
                 frame_.plane.axes.up.has_value());
        if (!examples_.classifies()) { // Over the rows, which lie along them.
            curve(frame_.boundary.truth, QPen(t_.success, 4 * t_.zoom, Qt::SolidLine, Qt::FlatCap));
            outline(frame_.boundary, present);
        }
        weightVector();
        proof();
        if (frame_.pocketBoundary) {
            caption(*frame_.pocketBoundary, tr("pocket"), t_.success);
        }
        if (showsNext && frame_.state.network.isOneNeuron()) {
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
    void regions() {
        if (const std::optional<Field>& own = frame_.openedField) {
            painter_.setRenderHint(QPainter::SmoothPixmapTransform);
            painter_.drawImage(plot_.area,
                               signedImage(own->levels, {own->width, own->height}, 0.4));
        } else {
            drawRegions(painter_, plot_, frame_, frame_.boundary, scene_.viewRequest.twoTone);
        }
    }

    /// A line that separates the classes, or the hulls of a few rows of each and where they meet.
    void proof() {
        if (!scene_.viewRequest.proof || frame_.facts == nullptr ||
            !frame_.state.network.isOneNeuron()) {
            return;
        }
        const Separability& found = frame_.facts->training;
        if (found.separable == Answer::Yes && frame_.boundary.line) {
            const Neuron neuron{std::span(found.parameters).first(examples_.features.size()),
                                found.parameters.back()};
            if (const auto part =
                    visiblePart(lineOf(neuron, Coding::Binary, frame_.plane, examples_),
                                plot_.across, plot_.up)) {
                const Boundary works{.edge = {*part}};
                outline(works, QPen(t_.success, 2.6 * t_.zoom, Qt::SolidLine, Qt::FlatCap));
                caption(works, tr("this one works"), t_.success);
            }
        } else if (found.separable == Answer::No) {
            hull(found.overlap.resting, t_.classColour(0));
            hull(found.overlap.firing, t_.classColour(1));
            if (frame_.plane.axes.up) {
                const QPointF at =
                    plot_.pixelOf(frame_.plane.pointOf(found.overlap.point, examples_));
                drawMarker(painter_, {5, t_.wrong, 7 * t_.zoom}, at);
                drawPlate(painter_, at + QPointF(t_.px(12), 0), Qt::AlignLeft, tr("in both"),
                          {t_.font(Type::Caption), t_.wrong}, plot_.area);
            }
        }
    }

    void hull(const std::vector<WeightedRow>& rows, const QColor& colour) {
        painter_.setPen(QPen(colour, rows.size() <= 4 ? 3 * t_.zoom : 1));
        for (std::size_t i = 0; i < std::min<std::size_t>(rows.size(), 40); ++i) {
            const QPointF at = plot_.pixelOf(placeOf(frame_, rows[i].row));
            for (std::size_t k = 0; k < i; ++k) {
                painter_.drawLine(at, plot_.pixelOf(placeOf(frame_, rows[k].row)));
            }
        }
    }

    void curve(std::span<const Point> points, const QPen& pen) {
        painter_.setPen(pen);
        for (const QPolygonF& run : clipped(plot_.pixelsOf(points), plot_.area)) {
            painter_.drawPolyline(run);
        }
    }

    void outline(const Boundary& boundary, const QPen& pen) {
        painter_.setPen(pen);
        drawSegments(painter_, plot_, boundary.edge);
        if (!examples_.classifies()) {
            curve(boundary.curve, pen);
        }
    }

    void behind() {
        const Boundary& boundary = frame_.boundary;
        for (const std::vector<Point>& share : boundary.shares) {
            curve(share, QPen(mixed(t_.card, t_.accent, 0.45), 1));
        }
        if (examples_.classifies()) {
            curve(boundary.curve, QPen(mixed(t_.card, t_.accent, 0.7), 2 * t_.zoom));
        }
    }

    /// Of the places along a line, the one that is furthest from what is already drawn.
    QPointF clearestOn(const QLineF& line, std::initializer_list<double> shares,
                       std::initializer_list<QPointF> offsets, QSizeF size = {0, 0}) {
        const std::optional<QLineF> present = lineInPixels(frame_, plot_);
        QPointF best;
        double bestRoom = -1;
        for (std::size_t i = 0; i < shares.size() * offsets.size(); ++i) {
            const QPointF offset = std::data(offsets)[i / shares.size()];
            const QPointF place = line.pointAt(std::data(shares)[i % shares.size()]) + offset;
            // A later offset is taken only where the first leaves no room for a row's ring.
            const double most = t_.px(i < shares.size() ? 40 : 18);
            const QRectF box(place - QPointF(size.width(), size.height()) / 2, size);
            double room =
                plot_.area.contains(place + offset) && (size.isEmpty() || plot_.area.contains(box))
                    ? most
                    : t_.px(5);
            if (present && !size.isEmpty() && crosses(*present, box)) {
                room = t_.px(4);
            }
            const auto keepFrom = [&](QPointF other) {
                const QPointF apart = other - place;
                room = std::min(room,
                                std::hypot(std::max(0.0, std::abs(apart.x()) - size.width() / 2),
                                           std::max(0.0, std::abs(apart.y()) - size.height() / 2)));
            };
            std::ranges::for_each(taken_, keepFrom);
            std::ranges::for_each(scene_.handles, keepFrom);
            if (scene_.rows.size() <= 20) {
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
            const Segment& middle = boundary.edge[boundary.edge.size() / 2];
            line = {plot_.pixelOf(middle.from), plot_.pixelOf(middle.to)};
        } else if (const auto runs = clipped(plot_.pixelsOf(boundary.curve), plot_.area);
                   !examples_.classifies() && !runs.empty()) {
            line = {runs.front().back(), runs.front().back()};
        } else {
            return;
        }
        // Beside the line, on the side that lies away from the present one.
        const QLineF normal =
            line.length() > 0 ? line.normalVector().unitVector() : QLineF(0, 0, 0, -1);
        const QSizeF size =
            QFontMetricsF(t_.font(Type::Caption)).size(0, text) + QSizeF(t_.px(14), t_.px(6));
        QPointF aside =
            QPointF(normal.dx(), normal.dy()) *
            (std::abs(normal.dx()) * size.width() + std::abs(normal.dy()) * size.height()) / 2;
        if (const auto now = lineInPixels(frame_, plot_);
            now && QPointF::dotProduct(aside, now->center() - line.center()) > 0) {
            aside = -aside;
        }
        drawPlate(painter_,
                  clearestOn(line, {0.85, 0.15, 0.7, 0.3, 0.5, 0.6, 0.4, 0.65, 0.35},
                             {aside, -aside}, size),
                  Qt::AlignCenter, text, {t_.font(Type::Caption), colour}, plot_.area);
    }

    /// At right angles to the line, towards the side that fires.
    void weightVector() {
        const std::optional<QLineF> line = lineInPixels(frame_, plot_);
        if (!line || line->length() < t_.px(70)) {
            return;
        }
        const QLineF unit = line->normalVector().unitVector();
        const QPointF along(unit.dx(), unit.dy());
        const QPointF half = along * t_.px(21);
        const QPointF foot = scene_.followsSteps
                                 ? clearestOn(*line, {0.5, 0.38, 0.62}, {half}) - half
                                 : line->center();
        const QPointF head = foot + 2 * half;
        // The corners are kept for the sides' names.
        const QPointF tip = head + along * t_.px(14);
        const double name =
            QFontMetricsF(t_.font(Type::Strong)).horizontalAdvance(tr("fires")) + t_.px(7);
        if (!(plot_.area.adjusted(name, 0, -name, 0).contains(tip) ||
              plot_.area.adjusted(0, t_.px(20), 0, -t_.px(20)).contains(tip))) {
            return;
        }
        taken_.insert(taken_.end(), {foot, head + along * t_.px(9)});
        drawArrow(painter_, {foot, head}, QPen(t_.ink, 1.8 * t_.zoom));
        drawText(painter_, head + along * t_.px(9), Qt::AlignCenter,
                 frame_.plane.inputSlopes.empty() ? "w" : "", {t_.font(Type::Title), t_.ink});
    }

    void spotlight() {
        const ShownRow& shownRow = frame_.shownRow;
        Point point = frame_.plane.pointOf(shownRow.inputs, examples_);
        if (!frame_.plane.axes.up) {
            point.y = shownRow.row ? placeOf(frame_, *shownRow.row).y
                      : examples_.classifies() && shownRow.layers.back().size() > 1
                          ? static_cast<double>(shownRow.predicted)
                          : examples_.targetFeatures[frame_.output].own(
                                shownRow.layers.back()[frame_.output].output);
        }
        const QPointF at = plot_.pixelOf(point);
        if (scene_.followsSteps && (frame_.next || frame_.probing) && plot_.area.contains(at)) {
            drawSpotlight(painter_, frame_, at);
            if (scene_.namesTheRow) {
                const QPointF below = at + QPointF(0, markerRadius(frame_) * 1.45 + t_.px(11));
                taken_.push_back(below);
                drawPlate(painter_, below, Qt::AlignTop,
                          frame_.probing ? tr("tried") : tr("next row"),
                          {t_.font(Type::Caption), t_.accent}, plot_.area);
            }
        }
    }

    /// Each side's name, in the deepest corner that has room for it, and no row if possible.
    void regionNames() {
        const Boundary& boundary = frame_.boundary;
        if (!examples_.classifies() || !frame_.state.network.isOneNeuron()) {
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
        for (const bool fires : {false, true}) {
            const QString name = fires ? tr("fires") : tr("rests");
            const TextStyle ink{t_.font(12 * t_.zoom, QFont::DemiBold),
                                mixed(t_.classColour(fires ? 1 : 0), t_.ink, 0.15)};
            const QSizeF size =
                QFontMetricsF(ink.font).size(0, name) + 2 * QSizeF(t_.px(7), t_.px(5));
            // With no edge in view, a notice stands at the top.
            std::vector corners = boundary.edge.empty() ? std::vector{2}
                                  : fires               ? std::vector{1, 3, 0, 2}
                                                        : std::vector{2, 0, 3, 1};
            std::erase_if(corners, [&](int corner) {
                return (depth(corner) > 0) != fires || isCrossed(inCorner(corner, size));
            });
            const auto best = std::ranges::max_element(corners, {}, [&](int corner) {
                return std::pair(!isCovered(inCorner(corner, size)), std::abs(depth(corner)));
            });
            if (best != corners.end()) {
                drawText(painter_, inCorner(*best, size).center(), Qt::AlignCenter, name, ink);
            }
        }
    }

    /// The corners count from the top left, row by row.
    QRectF inCorner(int corner, QSizeF size) const {
        const QRectF& area = plot_.area;
        return {QPointF(corner % 2 == 1 ? area.right() - size.width() : area.left(),
                        corner / 2 == 1 ? area.bottom() - size.height() : area.top()),
                size};
    }

    bool isCrossed(const QRectF& box) const {
        return std::ranges::any_of(frame_.boundary.edge, [&](const Segment& piece) {
            return !clipped(plot_.pixelsOf(std::array{piece.from, piece.to}), box).empty();
        });
    }

    /// Many rows have marks too small to hide a word.
    bool isCovered(const QRectF& box) const {
        const double reach = markerRadius(frame_) / 2;
        return scene_.rows.size() <= 20 &&
               std::ranges::any_of(scene_.rows, [&](const PlottedRow& row) {
                   return box.adjusted(-reach, -reach, reach, reach).contains(row.at);
               });
    }

    QPainter& painter_;
    const BoundaryScene& scene_;
    const Frame& frame_;
    const Examples& examples_;
    const Plot& plot_;
    const Theme& t_ = theme();
    std::vector<QPointF> taken_; ///< Where labels already stand.
};

} // namespace

std::vector<PlottedRow> plottedRows(const Frame& frame, const Plot& plot) {
    const Examples& examples = *frame.examples;
    const Plane& plane = frame.plane;
    const std::size_t count = std::min(frame.rows.size(), mostPlottedRows);
    const bool setsAside = examples.data->isTruthTable && plane.axes.sliceAt == SliceAt::CurrentRow;
    std::map<std::pair<double, double>, int> stacked;
    // In a large table they lie far apart, so their numbers are sent for while the rest are picked.
    std::vector<PlottedRow> rows(count);
    for (std::size_t i = 0; i < count; ++i) {
        const auto row = static_cast<std::uint32_t>(sampledPlace(i, count, frame.rows.size()));
        rows[i].row = row;
        __builtin_prefetch(&examples.row(row)[plane.axes.across]);
        __builtin_prefetch(&examples.data->targets[row * examples.targetFeatures.size()]);
        __builtin_prefetch(&frame.rows[row].wrong);
    }
    for (PlottedRow& plotted : rows) {
        const Point point = placeOf(frame, plotted.row);
        plotted.at = plot.pixelOf(point);
        plotted.onSlice = !setsAside || plane.contains(examples.row(plotted.row), examples);
        if (!plotted.onSlice) {
            // A truth table's other slices would hide behind this one, so they stand around it.
            const int place = stacked[{point.x, point.y}]++;
            const double reach = markerRadius(frame) * 2.2 + theme().px(6);
            plotted.at += QLineF::fromPolar(reach, 45 + 51.4 * place).p2();
        }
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
