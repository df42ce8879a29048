#include "ui/style/theme.h"
#include "ui/views/biology/biology_painter.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace neuronlab {
namespace {

QPen roundPen(const QBrush& brush, double width) {
    return {brush, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QPainterPath pathOf(const QPolygonF& course) {
    QPainterPath path;
    path.addPolygon(course);
    return path;
}

/// Draws in the cell's own units, and never clips, as an SVG figure could not.
class Illustration {
public:
    Illustration(QPainter& painter, const BiologyScene& scene)
        : painter_(painter), scene_(scene), reading_(scene.reading), cell_(scene.layout.cell) {}

    void paint() {
        halos();
        body();
        soma();
        nucleus();
        myelin();
        terminals();
        for (std::size_t i = 0; i < cell_.synapses.size(); ++i) {
            synapse(i);
        }
        if (scene_.spike) {
            spike(*scene_.spike);
        }
    }

private:
    QColor edgeOf(const QColor& colour) const {
        return mixed(colour, t_.ink, t_.colourScheme == ColourScheme::Light ? 0.3 : 0.1);
    }

    /// The area grows with the weight.
    double knobRadius(std::size_t input) const {
        return 5 + (CellShape::largestKnob - 5) * std::sqrt(reading_.inputs[input].strength);
    }

    void disc(QPointF centre, double radius, const QBrush& fill, const QPen& pen = Qt::NoPen) {
        painter_.setPen(pen);
        painter_.setBrush(fill);
        painter_.drawEllipse(centre, radius, radius);
    }

    /// Made of rings, as a PDF figure loses the transparency of a gradient.
    void glow(QPointF centre, double radius, const QColor& colour, double opacity) {
        constexpr int rings = 9;
        for (int ring = 0; ring < rings; ++ring) {
            const double inwards = static_cast<double>(ring) / rings;
            disc(centre, radius * (1 - 0.65 * inwards),
                 faded(colour, opacity * (0.4 + inwards) / rings));
        }
    }

    void aura(const QPainterPath& path, const QColor& colour, double width) {
        painter_.strokePath(path, roundPen(t_.wash(colour, 0.1), width));
        painter_.strokePath(path, roundPen(t_.wash(colour, 0.22), width * 0.68));
    }

    void halos() {
        if (scene_.part == CellPart::Dendrites) {
            for (const QPainterPath& limb : cell_.dendrites) {
                painter_.strokePath(limb, roundPen(t_.wash(t_.accent, 0.16), 8));
            }
        }
        if (scene_.lightsSoma()) {
            glow({}, 72, t_.accent, 0.7);
        }
        if (scene_.part == CellPart::Axon || reading_.fires) {
            const QColor& colour = scene_.part == CellPart::Axon ? t_.accent : signal_;
            aura(pathOf(cell_.axonCourse.mid(cell_.axonCourse.size() / 8)), colour, 34);
            for (const QPolygonF& terminal : cell_.terminals) {
                painter_.strokePath(pathOf(terminal), roundPen(t_.wash(colour, 0.22), 9));
            }
        }
    }

    /// The end of a dendrite, which cups a round knob and lies flat against a bar.
    QPainterPath receiver(std::size_t input) const {
        const double r = knobRadius(input);
        const double half = r * 0.85 + 2;
        const double lip = reading_.inputs[input].weight < 0 ? 1.5 : r * 0.42 + 2;
        QPainterPath path({9, -1.4});
        path.cubicTo({1, -1.6}, {3, -half * 0.85}, {-lip, -half});
        path.quadTo({lip - 3.5, 0}, {-lip, half});
        path.cubicTo({3, half * 0.85}, {1, 1.6}, {9, 1.4});
        return path.translated(cell_.synapses[input].tip);
    }

    /// All the edges and then all the fills, so that the parts merge into one membrane.
    void body() {
        struct Piece {
            QPainterPath path;
            QBrush fill;
            bool lit;
        };
        const QColor flesh = t_.wash(tissue_, 0.5);
        const QColor litFlesh = t_.wash(t_.accent, 0.62);
        const bool dendritesLit = scene_.part == CellPart::Dendrites;
        const bool axonLit = scene_.part == CellPart::Axon;
        const QColor somaFlesh = scene_.lightsSoma() ? litFlesh : flesh;

        QRadialGradient roundness({}, 54);
        roundness.setColorAt(0.45, mixed(somaFlesh, t_.card, 0.4));
        roundness.setColorAt(1, somaFlesh);
        QLinearGradient hillock(cell_.axonCourse.front(),
                                cell_.axonCourse.front() + QPointF(22, 0));
        hillock.setColorAt(0, somaFlesh);
        hillock.setColorAt(1, reading_.fires ? signal_ : axonLit ? litFlesh : flesh);

        std::vector<Piece> pieces;
        pieces.reserve(cell_.dendrites.size() + cell_.synapses.size() + 2);
        for (const QPainterPath& limb : cell_.dendrites) {
            pieces.push_back({limb, dendritesLit ? litFlesh : flesh, dendritesLit});
        }
        for (std::size_t i = 0; i < cell_.synapses.size(); ++i) {
            pieces.push_back({receiver(i), pieces.front().fill, dendritesLit});
        }
        pieces.push_back({cell_.axon, hillock, axonLit});
        pieces.push_back({cell_.soma, roundness, scene_.lightsSoma()});
        for (const Piece& piece : pieces) {
            painter_.strokePath(piece.path, piece.lit ? roundPen(t_.accent, 2.1)
                                                      : roundPen(edgeOf(tissue_), 1.5));
        }
        for (const Piece& piece : pieces) {
            painter_.fillPath(piece.path, piece.fill);
        }
    }

    /// It fills like a vessel, and fires when it is full to the dashed line.
    void soma() {
        constexpr double r = CellShape::somaRadius;
        constexpr double mark = -0.36 * r;
        disc({}, r, faded(t_.card, 0.6));
        if (reading_.level) {
            const double level = *reading_.level;
            const double surface = mark - level * (level > 0 ? r + mark : 0.8 * r - mark);
            const double degrees = std::asin(std::min(1.0, -surface / r)) * 180 / std::numbers::pi;
            const QRectF vessel(-r, -r, 2 * r, 2 * r);
            QPainterPath charge;
            charge.arcMoveTo(vessel, degrees);
            charge.arcTo(vessel, degrees, -180 - 2 * degrees);
            charge.closeSubpath();
            QLinearGradient depth(0, surface, 0, r);
            depth.setColorAt(0, t_.wash(signal_, reading_.fires ? 0.8 : 0.6));
            depth.setColorAt(1, t_.wash(signal_, reading_.fires ? 0.5 : 0.35));
            painter_.fillPath(charge, depth);
        }
        QPen dashes(t_.ink, 1.5, Qt::CustomDashLine, Qt::FlatCap);
        dashes.setDashPattern({3, 2});
        painter_.setPen(dashes);
        painter_.drawLine(QLineF(-r - 1.5, mark, r + 1.5, mark));
    }

    void nucleus() {
        const QPointF centre(-1, 6);
        const QColor colour = mixed(tissue_, t_.accent, 0.45);
        QRadialGradient roundness(centre - QPointF(4, 4), 18);
        roundness.setColorAt(0, t_.wash(colour, 0.35));
        roundness.setColorAt(1, t_.wash(colour, 0.8));
        disc(centre, 12, roundness, roundPen(edgeOf(colour), 1));
        disc(centre + QPointF(2.5, 1.5), 3.6, edgeOf(colour));
        for (const QPointF grain : {QPointF(-6, 2), {-3, -6}, {5, -5.5}, {-1.5, 7.5}}) {
            disc(centre + grain, 0.9, faded(edgeOf(colour), 0.6));
        }
    }

    void myelin() {
        const bool lit = scene_.part == CellPart::Axon;
        const QColor colour = lit ? t_.accent : mixed(t_.classColour(4), t_.quiet, 0.35);
        for (const CellShape::Sheath& sheath : cell_.myelin) {
            const QPointF middle = along(sheath.course, 0.5);
            const QLineF up = QLineF(sheath.course.front(), sheath.course.back()).normalVector();
            const QPointF radius = QPointF(up.dx(), up.dy()) * 9 / up.length();
            QLinearGradient roundness(middle + radius, middle - radius);
            roundness.setColorAt(0, t_.wash(colour, 0.3));
            roundness.setColorAt(
                0.3, t_.wash(colour, t_.colourScheme == ColourScheme::Light ? 0.1 : 0.55));
            roundness.setColorAt(
                1, t_.wash(colour, t_.colourScheme == ColourScheme::Light ? 0.55 : 0.2));
            painter_.setPen(lit ? roundPen(colour, 1.5) : roundPen(edgeOf(colour), 1));
            painter_.setBrush(roundness);
            painter_.drawPath(sheath.outline);
            // The axon shows through, and so does the nucleus of the cell that wraps it.
            painter_.strokePath(
                pathOf(sheath.course.mid(1, sheath.course.size() - 2)),
                roundPen(reading_.fires ? faded(signal_, 0.8) : faded(tissue_, 0.3), 3));
            painter_.setPen(roundPen(faded(edgeOf(colour), 0.7), 2.6));
            painter_.drawLine(along(sheath.course, 0.46) - radius * 0.6,
                              along(sheath.course, 0.54) - radius * 0.6);
        }
    }

    void terminals() {
        const bool lit = scene_.part == CellPart::Axon;
        for (const QPolygonF& terminal : cell_.terminals) {
            if (reading_.fires) {
                glow(terminal.back(), 13, signal_, 0.75);
            }
            disc(terminal.back(), reading_.fires ? 5.6 : 4.6,
                 reading_.fires ? signal_ : t_.wash(lit ? t_.accent : tissue_, 0.5),
                 lit ? roundPen(t_.accent, 1.4)
                     : roundPen(edgeOf(reading_.fires ? signal_ : tissue_), 1));
            if (reading_.fires) {
                disc(terminal.back() - QPointF(1, 1), 2, faded(Qt::white, 0.85));
            }
        }
    }

    /// A bulb if it excites and a flat bar if it inhibits, with its face at the origin.
    static QPainterPath knob(double r, bool inhibits) {
        QPainterPath path;
        if (inhibits) {
            const double depth = r * 0.6 + 5;
            path.addRoundedRect(QRectF(-depth, -r - 1, depth, 2 * r + 2), 1.5, 1.5);
            return path;
        }
        path.moveTo(-2 * r - 8, -1.5);
        path.cubicTo({-1.7 * r, -1.5}, {-1.9 * r, -r}, {-r, -r});
        path.arcTo(QRectF(-2 * r, -r, 2 * r, 2 * r), 90, -180);
        path.cubicTo({-1.9 * r, r}, {-1.7 * r, 1.5}, {-2 * r - 8, 1.5});
        return path;
    }

    void synapse(std::size_t index) {
        const CellReading::Input& input = reading_.inputs[index];
        const CellShape::Synapse& place = cell_.synapses[index];
        const bool active = input.active;
        const bool inhibits = input.weight < 0;
        const double r = knobRadius(index);
        const QColor colour = synapseColour(input.weight);
        const QPointF face = place.tip - QPointF(6.5, 0);
        const QPainterPath bulb = knob(r, inhibits).translated(face);
        const QPointF centre = face - QPointF(inhibits ? r * 0.3 + 2.5 : r, 0);
        QPainterPath fibre = pathOf(place.fibre);
        fibre.lineTo(centre);

        if (active) {
            aura(fibre, colour, 13);
            glow(centre, r + 13, colour, 0.6);
        }
        if (scene_.lightsSynapse(index)) {
            disc(face - QPointF(r * 0.55, 0), r + 6.5, faded(t_.accent, 0.2),
                 roundPen(t_.accent, scene_.parameter == input.parameter ? 2.6 : 1.3));
        }
        const QColor edge = active ? edgeOf(colour) : t_.wash(colour, 0.8);
        const QColor fill = active ? colour : t_.wash(colour, 0.16);
        painter_.strokePath(fibre, roundPen(edge, 5));
        painter_.strokePath(bulb, roundPen(edge, 2));
        painter_.strokePath(fibre, roundPen(fill, 3));
        painter_.fillPath(bulb, fill);
        if (input.weight == 0) {
            return;
        }
        const double arm = inhibits ? r * 0.2 + 1.2 : r * 0.36 + 0.8;
        painter_.setPen(roundPen(active ? t_.card : edgeOf(colour), 1.1 + r * 0.08));
        painter_.drawLine(centre - QPointF(arm, 0), centre + QPointF(arm, 0));
        if (!inhibits) {
            painter_.drawLine(centre - QPointF(0, arm), centre + QPointF(0, arm));
        }
        if (active) { // Transmitter crosses the cleft.
            for (const double y : {-0.5, 0.0, 0.5}) {
                disc(face + QPointF(2.8 - (inhibits ? 0 : y * y * r * 0.55), y * r), 1, edge);
            }
        }
    }

    void spike(double progress) {
        constexpr double fork = 0.78; // The share of the time that it spends before the branches.
        const auto spark = [&](QPointF at, double radius) {
            glow(at, 3.6 * radius, signal_, 0.95);
            disc(at, radius, mixed(signal_, Qt::white, 0.85), roundPen(signal_, 1.5));
        };
        if (progress < fork) {
            spark(along(cell_.axonCourse, progress / fork), 7);
            return;
        }
        for (const QPolygonF& terminal : cell_.terminals) {
            spark(along(terminal, (progress - fork) / (1 - fork)), 3.6);
        }
    }

    QPainter& painter_;
    const BiologyScene& scene_;
    const CellReading& reading_;
    const CellShape& cell_;
    const Theme& t_ = theme();
    QColor tissue_ = t_.classColour(3);
    QColor signal_ = t_.classColour(1);
};

} // namespace

QColor synapseColour(double weight) {
    return weight == 0 ? theme().quiet : theme().classColour(weight > 0 ? 1 : 0);
}

void paintCell(QPainter& painter, const BiologyScene& scene) {
    painter.save();
    painter.setTransform(scene.layout.cellToView, true);
    Illustration(painter, scene).paint();
    painter.restore();
}

} // namespace neuronlab
