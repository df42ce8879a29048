#include "ui/views/biology/biology_shape.h"

#include "core/base/random.h"

#include <QLineF>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace neuronlab {
namespace {

constexpr double pi = std::numbers::pi;
constexpr double neckRadius = 54; // Where the soma has narrowed into a limb.
constexpr double tipWidth = 0.35;

/// Where limbs leave the soma, in degrees clockwise from the axon, and how wide they are there.
struct Neck {
    double degrees;
    double width;
};
constexpr std::array<Neck, 7> necks{
    {{0, 11}, {57, 7}, {104, 8}, {153, 10}, {206, 10}, {257, 8}, {306, 7.5}}};

constexpr std::array<QPointF, CellShape::mostSynapses> sites{
    {{-146, -60}, {-164, -19}, {-162, 23}, {-144, 63}}};

QPointF heading(double degrees) {
    return {std::cos(degrees * pi / 180), std::sin(degrees * pi / 180)};
}

double lengthOf(QPointF vector) {
    return std::hypot(vector.x(), vector.y());
}

QPointF unit(QPointF vector) {
    return vector / lengthOf(vector);
}

QPointF across(QPointF direction) {
    return {-direction.y(), direction.x()};
}

QPointF turned(QPointF direction, double degrees) {
    return direction * heading(degrees).x() + across(direction) * heading(degrees).y();
}

QPointF directionAt(const QPolygonF& course, double share) {
    return unit(along(course, share + 0.01) - along(course, share - 0.01));
}

template <class Curve>
QPolygonF sampled(int pieces, Curve curve) {
    QPolygonF course;
    for (int i = 0; i <= pieces; ++i) {
        course << curve(static_cast<double>(i) / pieces);
    }
    return course;
}

/// A cubic from one point and direction to another, which wavers on the way as living things do.
QPolygonF courseOf(QPointF from, QPointF leaving, QPointF to, QPointF arriving, double waver) {
    const double length = lengthOf(to - from);
    const QPointF side = across(unit(to - from));
    return sampled(6 + static_cast<int>(length / 3), [&](double t) {
        const double u = 1 - t;
        return u * u * u * from + 3 * u * u * t * (from + leaving * length / 3) +
               3 * u * t * t * (to - arriving * length / 3) + t * t * t * to +
               side * waver * std::pow(std::sin(pi * t), 2) * std::sin(t * length / 7);
    });
}

/// All of these wind the same way, so that they merge when they are filled as one path.
template <class Width>
QPainterPath outlineOf(const QPolygonF& course, Width width) {
    QPolygonF edge(2 * course.size());
    for (qsizetype i = 0; i < course.size(); ++i) {
        const double t = static_cast<double>(i) / static_cast<double>(course.size() - 1);
        const QPointF half = across(directionAt(course, t)) * width(t) / 2;
        edge[i] = course[i] + half;
        edge[edge.size() - 1 - i] = course[i] - half;
    }
    QPainterPath path;
    path.addPolygon(edge);
    path.closeSubpath();
    return path;
}

struct Limb {
    QPolygonF course;
    double base = 0;
    double tip = tipWidth;

    double width(double t) const { return tip + (base - tip) * std::pow(1 - t, 1.7); }

    QPainterPath outline() const {
        return outlineOf(course, [this](double t) { return width(t); });
    }

    /// It leaves along this limb and bends away, so that the fork is smooth.
    Limb branch(double t, QPointF to, double bend, double waver) const {
        const QPointF from = along(course, t);
        const QPointF chord = unit(to - from);
        return {courseOf(from, unit(directionAt(course, t) + chord * 0.9), to, turned(chord, bend),
                         waver),
                std::max(1.2, width(t) * 0.82)};
    }
};

Limb trunk(const Neck& neck, QPointF to, double arriving, double waver, double tip = tipWidth) {
    const QPointF out = heading(neck.degrees);
    return {courseOf(out * (neckRadius - 1), out, to, heading(arriving), waver), neck.width, tip};
}

/// Clear of the edges, the synapses, the axon, and the lines that lead to labels.
bool isFree(QPointF at) {
    const bool byAxon = at.x() > 30 && at.y() > -20 && at.y() < 0.45 * at.x() + 10;
    const bool bySynapse = std::ranges::any_of(sites, [&](QPointF site) {
        return at.x() < site.x() + 9 && std::abs(at.y() - site.y()) < 25;
    });
    const bool inCrown =
        std::pow(std::abs(at.x() + 32) / 142, 2.6) + std::pow(std::abs(at.y()) / 109, 2.6) < 1;
    return inCrown && lengthOf(at) > 50 && !byAxon && !bySynapse;
}

bool hasRoom(const Limb& twig, const std::vector<Limb>& tree) {
    return std::all_of(twig.course.begin() + 1, twig.course.end(), [&](QPointF at) {
        const double grown = lengthOf(at - twig.course.front());
        const double clearance = grown < 9 ? 0 : std::min(10.5, grown * 0.42);
        return isFree(at) && std::ranges::none_of(tree, [&](const Limb& limb) {
                   return std::ranges::any_of(limb.course, [&](QPointF other) {
                       return QPointF::dotProduct(at - other, at - other) < clearance * clearance;
                   });
               });
    });
}

/// Twigs sprout wherever there is room, the long ones first. The seed keeps the cell the same.
void sprout(std::vector<Limb>& tree) {
    Random random(7, Stream::Points);
    for (const double length : {42.0, 32.0, 24.0, 18.0, 13.0}) {
        for (std::size_t parent = 0, count = tree.size(); parent < count; ++parent) {
            const double reach = lengthOf(tree[parent].course.back() - tree[parent].course.front());
            for (int attempt = 0; attempt < 5 && reach > 1.6 * length; ++attempt) {
                const Limb& limb = tree[parent];
                const double t =
                    random.between(length > 20 ? 0.2 : 0.48, length > 20 ? 0.66 : 0.76);
                const double turn = random.between(34, 54) * (attempt % 2 == 0 ? 1 : -1);
                const QPointF to =
                    along(limb.course, t) + turned(directionAt(limb.course, t), turn) * length;
                const double bend = random.between(-28, 28);
                Limb twig = limb.branch(t, to, bend, random.between(-1.6, 1.6));
                const bool outwards = lengthOf(to) > lengthOf(twig.course.front()) + 0.3 * length;
                if (outwards && hasRoom(twig, tree)) {
                    tree.push_back(std::move(twig));
                }
            }
        }
    }
}

/// The first limbs end on the sites, in their order.
std::vector<Limb> growTree() {
    constexpr double stalk = 3;
    const Limb upper = trunk(necks[4], sites[0], 180, 2.5, stalk);
    const Limb lower = trunk(necks[3], sites[3], 180, -2.5, stalk);
    const auto toSite = [&](const Limb& parent, double t, QPointF site, double waver) {
        return Limb{courseOf(along(parent.course, t),
                             turned(directionAt(parent.course, t), -waver * 9), site, heading(180),
                             waver),
                    parent.width(t) * 0.85, stalk};
    };
    const Limb top = trunk(necks[5], {-58, -106}, 215, 2);
    const Limb bottom = trunk(necks[2], {-66, 103}, 150, -2);
    std::vector<Limb> tree{upper,
                           toSite(upper, 0.2, sites[1], 2.4),
                           toSite(lower, 0.24, sites[2], -2.2),
                           lower,
                           trunk(necks[6], {92, -72}, 335, 2.2),
                           trunk(necks[1], {82, 88}, 30, -2.2),
                           top,
                           bottom,
                           top.branch(0.14, {20, -103}, 10, 1.5),
                           bottom.branch(0.16, {12, 105}, -14, -1.5),
                           upper.branch(0.3, {-112, -95}, -22, 2),
                           lower.branch(0.36, {-114, 96}, 24, -2)};
    sprout(tree);
    return tree;
}

QPainterPath somaOutline() {
    const auto corner = [](const Neck& neck, double side) {
        return heading(neck.degrees) * neckRadius +
               across(heading(neck.degrees)) * side * neck.width / 2;
    };
    QPainterPath path(corner(necks.front(), 1));
    for (std::size_t i = 0; i < necks.size(); ++i) {
        const Neck& from = necks[i];
        const Neck& to = necks[(i + 1) % necks.size()];
        path.cubicTo(corner(from, 1.7) - heading(from.degrees) * 20,
                     corner(to, -1.7) - heading(to.degrees) * 20, corner(to, -1));
        path.lineTo(corner(to, 1));
    }
    return path;
}

void addDendrites(CellShape& cell, std::size_t synapses, double left) {
    static const std::vector<Limb> tree = growTree();
    cell.dendrites.reserve(tree.size() + 3 * sites.size());
    for (const Limb& limb : tree) {
        cell.dendrites.push_back(limb.outline());
    }
    cell.onDendrite = along(tree[sites.size()].course, 0.9);

    // The order in which sites are taken spreads a few synapses over the whole tree.
    constexpr std::array<std::size_t, sites.size()> turns{0, 3, 2, 1};
    for (std::size_t i = 0; i < sites.size(); ++i) {
        const QPointF tip = sites[i];
        const double side = i % 2 == 0 ? 1 : -1;
        if (turns[i] < synapses) {
            const QPointF start(-left, tip.y() - 3 * side);
            cell.synapses.push_back(
                {tip, courseOf(start, heading(14 * side), tip - QPointF(22, 0), heading(0), 0)});
            continue;
        }
        // A limb that meets no synapse runs out in twigs.
        const Limb end{courseOf(tip + QPointF(1, 0), heading(180), tip + QPointF(-42, 7 * side),
                                heading(180 - 20 * side), 1.2),
                       tree[i].tip};
        for (const Limb& limb :
             {end, end.branch(0.08, tip + QPointF(-28, -12 * side), -18 * side, 1),
              end.branch(0.5, tip + QPointF(-37, -4 * side), 10 * side, 0)}) {
            cell.dendrites.push_back(limb.outline());
        }
    }
}

void addAxon(CellShape& cell, double right) {
    constexpr double bare = 34; // The hillock and the first stretch have no myelin.
    constexpr double width = 5;
    const double length = right - 70 - neckRadius;
    cell.axonCourse = sampled(96, [&](double t) {
        return QPointF(neckRadius - 1 + t * length, -0.07 * std::min(length - 50, 260.0) *
                                                        std::sin(2 * pi * t) * std::sin(pi * t));
    });
    cell.axon = outlineOf(cell.axonCourse, [&](double t) {
        return width + (necks[0].width - width) * std::exp(-t * length / 13);
    });
    cell.axon.setFillRule(Qt::WindingFill);

    const int count = qRound((length - bare) / 44);
    const double pitch = (length - bare - 6) / count;
    for (int i = 0; i < count; ++i) {
        const auto at = [&](double t) {
            return along(cell.axonCourse, (bare + i * pitch + t * (pitch - 4.5)) / length);
        };
        // Samples crowd towards the ends, where the outline turns fastest.
        const QPolygonF course =
            sampled(24, [&](double t) { return at(0.5 - std::cos(pi * t) / 2); });
        const auto girth = [](double t) {
            return 18 * std::sqrt(std::max(0.0, 1 - std::pow(std::cos(pi * t), 6)));
        };
        cell.myelin.push_back({outlineOf(course, girth), sampled(12, at)});
    }

    const QPointF fork = cell.axonCourse.back() - QPointF(1, 0);
    const auto terminal = [&](QPointF from, QPointF leaving, double base, QPointF to,
                              double arriving) {
        Limb limb{courseOf(from, leaving, fork + to, heading(arriving), 1.2), base, 1.8};
        cell.axon.addPath(limb.outline());
        cell.terminals.push_back(limb.course);
        return limb;
    };
    const auto offshoot = [&](const Limb& limb, double t, QPointF to, double arriving) {
        terminal(along(limb.course, t), directionAt(limb.course, t), limb.width(t), to, arriving);
    };
    const Limb up = terminal(fork, heading(0), width, {36, -50}, -62);
    const Limb down = terminal(fork, heading(0), width, {38, 48}, 58);
    const Limb middle = terminal(fork, heading(0), width, {60, -9}, -20);
    offshoot(up, 0.42, {54, -33}, -8);
    offshoot(middle, 0.45, {58, 11}, 35);
    offshoot(down, 0.45, {55, 32}, 5);
}

} // namespace

QPointF along(const QPolygonF& course, double share) {
    const double place = std::clamp(share, 0.0, 1.0) * static_cast<double>(course.size() - 1);
    const qsizetype before = std::min(static_cast<qsizetype>(place), course.size() - 2);
    return QLineF(course[before], course[before + 1]).pointAt(place - static_cast<double>(before));
}

CellShape shapeCell(std::size_t synapses, double left, double right) {
    CellShape cell;
    cell.soma = somaOutline();
    addDendrites(cell, synapses, left);
    addAxon(cell, right);
    return cell;
}

} // namespace neuronlab
