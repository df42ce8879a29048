#include "core/data/generated/generators.h"

#include "core/base/random.h"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <numbers>

namespace neuronlab {
namespace {

using std::numbers::pi;

struct Point {
    double x;
    double y;
};

Point polar(double radius, double angle) {
    return {radius * std::cos(angle), radius * std::sin(angle)};
}

Point jittered(Point point, double deviation, Random& random) {
    return {point.x + deviation * random.bell(), point.y + deviation * random.bell()};
}

/// The centres lie 0.5 from a slanted line that misses the origin. At noise 0.1 no point strays
/// more than 3 × 0.155 towards that line, so it parts the classes for every seed.
Point blob(double side, double noise, Random& random) {
    const double across = 0.1 + 0.5 * side + (0.115 + 0.4 * noise) * random.bell();
    const double along = (0.3 + 0.2 * noise) * random.bell();
    return {0.8 * across - 0.6 * along, 0.6 * across + 0.8 * along};
}

/// As in XOR, the class fires where the signs differ. At noise 0.1 no point crosses an axis.
Point inQuadrant(double side, bool onRight, double noise, Random& random) {
    const double sign = onRight ? 1 : -1;
    const Point point{sign * random.between(0.1, 1), -side * sign * random.between(0.1, 1)};
    return jittered(point, 0.3 * noise, random);
}

/// Anywhere in one half of a square that the line x₂ = −x₁ ÷ 2 parts.
Point inHalf(double side, double noise, Random& random) {
    const Point point{random.between(-1, 1), random.between(-1, 1)};
    const double sign = point.y + point.x / 2 > 0 ? side : -side;
    return jittered({sign * point.x, sign * point.y}, 0.3 * noise, random);
}

/// True of an evenly spaced share of the turns, so that no seed draws too few wrong labels. The
/// share is half the noise: at noise 1 a label says nothing.
bool isMislabelled(std::size_t turn, double noise) {
    const auto wrongAmong = [&](std::size_t turns) {
        return std::round(static_cast<double>(turns) * noise / 2);
    };
    return wrongAmong(turn + 1) > wrongAmong(turn);
}

/// Where a row stands in its table. In each turn, every class gets one row.
struct Place {
    std::size_t label;
    std::size_t turn;
    double progress; ///< From 0 to 1 along the class's curve.
};

Point pointOf(Shape shape, const Place& place, double noise, Random& random) {
    const auto [label, turn, progress] = place;
    const double side = label == 1 ? 1 : -1;
    switch (shape) {
    case Shape::Blobs:
        break;
    case Shape::Circles:
        return jittered(polar(side > 0 ? 0.4 : 1, 2 * pi * progress), 0.6 * noise, random);
    case Shape::Moons: {
        const Point arc = polar(0.7, pi * progress);
        return jittered({side * (0.35 - arc.x), side * (0.175 - arc.y)}, 0.5 * noise, random);
    }
    case Shape::Spiral:
        // A turn and three quarters, as in TensorFlow Playground.
        return jittered(polar(side * (0.08 + 0.92 * progress), 3.5 * pi * progress), 0.2 * noise,
                        random);
    case Shape::ThreeBlobs:
        return jittered(polar(0.7, pi / 2 + 2 * pi / 3 * static_cast<double>(label)),
                        0.12 + 0.4 * noise, random);
    case Shape::Quadrants:
        return inQuadrant(side, turn % 2 == 0, noise, random);
    case Shape::Noisy:
        return inHalf(isMislabelled(turn, noise) ? -side : side, noise, random);
    }
    return blob(side, noise, random);
}

} // namespace

Table truthTable(std::string_view outputs) {
    const int inputs = std::countr_zero(outputs.size());
    Table table;
    for (int input = 1; input <= inputs; ++input) {
        Column& column = table.columns.emplace_back(Column{.name = fmt::format("x{}", input)});
        for (std::size_t row = 0; row < outputs.size(); ++row) {
            column.cells.push_back(static_cast<double>(row >> (inputs - input) & 1));
        }
    }
    Column& output = table.columns.emplace_back(Column{.name = "y"});
    for (const char digit : outputs) {
        output.cells.push_back(digit - '0');
    }
    return table;
}

Sampling defaultSampling(Shape shape) {
    if (shape == Shape::Noisy) {
        return {.rows = 60, .noise = 0.25};
    }
    if (shape == Shape::ThreeBlobs) {
        return {.rows = 300};
    }
    return shape == Shape::Spiral ? Sampling{.rows = 500} : Sampling{};
}

Table sampledTable(Shape shape, const Sampling& sampling) {
    requireInRange(sampling);
    Table table{.sampling = sampling,
                .columns = {{.name = "x1"}, {.name = "x2"}, {.name = "class"}}};
    Random random(sampling.seed, Stream::Points);
    const std::size_t classes = shape == Shape::ThreeBlobs ? 3 : 2;
    const std::size_t turns = (sampling.rows + classes - 1) / classes;
    for (std::size_t row = 0; row < sampling.rows; ++row) {
        const std::size_t label = row % classes;
        // Each turn has its own stretch of the curve, which leaves no long gaps.
        const std::size_t turn = row / classes;
        const double progress =
            (static_cast<double>(turn) + random.between(0, 1)) / static_cast<double>(turns);
        const Point point = pointOf(shape, {label, turn, progress}, sampling.noise, random);
        table.columns[0].cells.push_back(roundedCell(point.x));
        table.columns[1].cells.push_back(roundedCell(point.y));
        table.columns[2].cells.push_back(static_cast<double>(label));
    }
    return table;
}

} // namespace neuronlab
