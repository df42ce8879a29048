#include "ui/plots/row_marks.h"

#include "core/analysis/geometry/clipping.h"
#include "core/base/number_text.h"
#include "ui/plots/shading.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

#include <QCoreApplication>
#include <QPainter>

#include <array>
#include <cmath>
#include <map>

namespace neuronlab {
namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(RowMarks)
};

constexpr int targetShades = 9;

/// The class, or the shade of the target.
int kindOf(const Frame& frame, std::uint32_t row) {
    const Examples& examples = *frame.examples;
    const double target =
        examples.data->targets[row * examples.targetFeatures.size() + frame.output];
    const Range range = examples.targetFeatures[frame.output].range;
    return qRound(examples.classifies() ? target
                  : range.span() > 0    ? range.fractionOf(target) * (targetShades - 1)
                                        : 0);
}

Marker markerOf(const Frame& frame, int kind, bool shadesTargets) {
    const Theme& t = theme();
    if (frame.examples->classifies()) {
        return {static_cast<std::size_t>(kind), t.classColour(kind), markerRadius(frame)};
    }
    const double level = shadesTargets ? 2.0 * kind / (targetShades - 1) - 1 : -1;
    return {0, mixed(t.faint, t.classColour(level > 0 ? 1 : 0), std::abs(level)),
            markerRadius(frame)};
}

} // namespace

void dropHiddenRows(std::vector<PlottedRow>& rows, const Frame& frame,
                    const ViewRequest& viewRequest) {
    std::erase_if(rows, [&](const PlottedRow& plotted) {
        return frame.rows[plotted.row].heldOut &&
               (viewRequest.hidesHeldOut || frame.isSealed(plotted.row));
    });
}

double markerRadius(const Frame& frame) {
    const std::size_t rows = frame.rows.size();
    return theme().zoom * (rows <= 8     ? 10
                           : rows <= 20  ? 7.5
                           : rows <= 80  ? 5
                           : rows <= 200 ? 4.2
                           : rows <= 800 ? 3.4
                                         : 2.6);
}

void drawRows(QPainter& painter, const Frame& frame, std::span<const PlottedRow> rows,
              std::optional<std::uint32_t> pointed, bool shadesTargets) {
    constexpr double offSlice = 0.62;
    const Theme& t = theme();
    std::map<std::tuple<bool, bool, int>, std::vector<QPointF>> groups;
    std::array<std::vector<QPointF>, 2> wrong;
    for (const auto& [row, at, onSlice] : rows) {
        groups[{onSlice, !frame.rows[row].heldOut, kindOf(frame, row)}].push_back(at);
        if (frame.rows[row].wrong && (row != frame.shownRow.row || frame.shows(Phase::Compare))) {
            wrong[onSlice ? 1 : 0].push_back(at);
        }
    }
    const double ring = markerRadius(frame) * 1.55 + 0.8 * t.zoom;
    drawMarkers(painter, {0, t.wrong, ring * offSlice, Marker::Style::Ring}, wrong[0]);
    drawMarkers(painter, {0, t.wrong, ring, Marker::Style::Ring}, wrong[1]);
    for (const auto& [key, centres] : groups) {
        const auto [onSlice, trains, kind] = key;
        Marker marker = markerOf(frame, kind, shadesTargets);
        marker.style = trains ? Marker::Style::Solid : Marker::Style::Hollow;
        marker.radius *= onSlice ? 1 : offSlice;
        marker.colour = mixed(t.card, marker.colour, onSlice ? 1 : offSlice);
        drawMarkers(painter, marker, centres);
    }
    for (const PlottedRow& plotted : rows) {
        if (plotted.row == pointed) {
            drawMarker(painter, {0, t.ink, ring + t.px(4), Marker::Style::Ring}, plotted.at);
        }
    }
}

void drawSpotlight(QPainter& painter, const Frame& frame, QPointF at) {
    const Theme& t = theme();
    QColor glow = t.accent;
    glow.setAlpha(50);
    painter.setPen(QPen(mixed(t.card, t.accent, 0.6), 1));
    painter.setBrush(glow);
    const double radius = markerRadius(frame) * 1.45 + t.px(9);
    painter.drawEllipse(at, radius, radius);
    if (!frame.shownRow.row) {
        drawMarker(painter, {3, t.accent, 5.0 * t.zoom}, at);
    }
}

QString className(const std::string& name) {
    return qt(name).size() == 1 || parseNumber(name) ? Texts::tr("class %1").arg(qt(name))
                                                     : qt(name);
}

std::vector<LegendEntry> legendOf(const Frame& frame, const ViewRequest& viewRequest,
                                  bool shadesTargets) {
    const Theme& t = theme();
    const Examples& examples = *frame.examples;
    const std::vector<std::string>& classes = examples.data->classes;
    const double radius = 4.5 * t.zoom;
    const QStringList names = briefClassNames(*examples.data);
    std::vector<LegendEntry> entries;
    for (std::size_t i = 0; i < classes.size(); ++i) {
        const QString& name = names[static_cast<qsizetype>(i)];
        entries.emplace_back(Marker{i, t.classColour(i), radius},
                             classes.size() <= 3 && name == qt(classes[i]) ? className(classes[i])
                                                                           : name);
    }
    if (examples.classifies()) {
        entries.emplace_back(Marker{0, t.wrong, radius * 1.2, Marker::Style::Ring},
                             Texts::tr("wrong"));
    } else if (const Range range = examples.targetFeatures[frame.output].range;
               shadesTargets && range.span() > 0) {
        entries.emplace_back(
            Marker{0, t.classColour(0), radius},
            Texts::tr("%1 from %2")
                .arg(qt(examples.targetFeatures[frame.output].name), shownNumber(range.low, 3)));
        entries.emplace_back(Marker{0, t.classColour(1), radius},
                             Texts::tr("to %1").arg(shownNumber(range.high, 3)));
    }
    if (!examples.heldOut.empty() && !viewRequest.hidesHeldOut) {
        entries.emplace_back(Marker{0, t.quiet, radius, Marker::Style::Hollow},
                             Texts::tr("held out"));
    }
    return entries;
}

std::optional<std::uint32_t> rowAt(const Frame& frame, std::span<const PlottedRow> rows,
                                   QPointF position) {
    std::optional<std::uint32_t> nearest;
    double reach = markerRadius(frame) + theme().px(4);
    for (const PlottedRow& plotted : rows) {
        if (const double distance = QLineF(plotted.at, position).length(); distance < reach) {
            reach = distance;
            nearest = plotted.row;
        }
    }
    return nearest;
}

Point placeOf(const Frame& frame, std::uint32_t row) {
    const Examples& examples = *frame.examples;
    Point point = frame.plane.pointOf(examples.row(row), examples);
    if (!frame.plane.axes.up) {
        const double target =
            examples.data->targets[row * examples.targetFeatures.size() + frame.output];
        const bool coded = examples.classifies() && frame.state.network.outputs() == 1;
        point.y = coded ? frame.state.settings.targetFor(target != 0) : target;
    }
    return point;
}

void drawRegions(QPainter& painter, const Plot& plot, const Frame& frame, const Boundary& boundary,
                 bool twoTone) {
    const Field& field = boundary.field;
    const bool classifies = frame.examples->classifies();
    twoTone =
        classifies && (twoTone || frame.state.network.layers.back().activation == Activation::Step);
    if (boundary.line && boundary.line->exists() && (twoTone || field.levels.empty())) {
        drawSides(painter, plot, *boundary.line);
    } else if (!field.levels.empty()) {
        std::vector<float> signs(twoTone ? field.levels.size() : 0);
        std::transform(field.levels.begin(), field.levels.begin() + std::ssize(signs),
                       signs.begin(), [](float level) { return level < 0 ? -1.0F : 1.0F; });
        const std::span<const float> levels = twoTone ? signs : field.levels;
        const QSize size(field.width, field.height);
        const double strength = twoTone ? 0.13 : classifies ? 0.26 : 0.45;
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(plot.area, field.classes.empty()
                                         ? signedImage(levels, size, strength)
                                         : classImage(levels, field.classes, size, strength));
    }
}

void drawSides(QPainter& painter, const Plot& plot, const Line& line) {
    const Theme& t = theme();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false); // The line covers the one slant.
    painter.fillRect(plot.area, t.wash(t.classColour(0), 0.11));
    painter.setPen(Qt::NoPen);
    painter.setBrush(t.wash(t.classColour(1), 0.14));
    painter.drawPolygon(plot.pixelsOf(firingRegion(line, plot.across, plot.up)));
    painter.restore();
}

void drawSegments(QPainter& painter, const Plot& plot, std::span<const Segment> segments) {
    QPolygonF run;
    for (std::size_t i = 0; i < segments.size(); ++i) {
        run << plot.pixelOf(segments[i].from);
        if (i + 1 == segments.size() || segments[i + 1].from != segments[i].to) {
            painter.drawPolyline(run << plot.pixelOf(segments[i].to));
            run.clear();
        }
    }
}

} // namespace neuronlab
