#include "core/data/generators.h"

#include "core/base/number_text.h"
#include "core/base/random.h"
#include "core/base/refusal.h"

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

/// `side` is −1 or +1 by class, and `progress` runs from 0 to 1 along the class's curve.
Point pointOf(Shape shape, double side, double progress, double noise, Random& random) {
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
    }
    return blob(side, noise, random);
}

/// Three decimals hide the last bits, in which one library's sine differs from another's.
double rounded(double coordinate) {
    return std::round(coordinate * 1000) / 1000 + 0.0;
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
    return shape == Shape::Spiral ? Sampling{.rows = 500} : Sampling{};
}

Table sampledTable(Shape shape, const Sampling& sampling) {
    if (sampling.rows < minSampledRows || sampling.rows > maxSampledRows) {
        throw Refusal(Fault::Option,
                      fmt::format("The number of rows must be from {} to {}, not {}.",
                                  minSampledRows, groupedText(maxSampledRows), sampling.rows));
    }
    if (std::isnan(sampling.noise) || sampling.noise < 0 || sampling.noise > 1) {
        throw Refusal(Fault::Option,
                      fmt::format("The noise must be from 0 to 1, not {}.", sampling.noise));
    }
    Table table{.sampling = sampling,
                .columns = {{.name = "x1"}, {.name = "x2"}, {.name = "class"}}};
    Random random(sampling.seed, Stream::Points);
    const std::size_t pairs = (sampling.rows + 1) / 2;
    for (std::size_t row = 0; row < sampling.rows; ++row) {
        const bool fires = row % 2 == 1;
        // Each pair of rows has its own stretch of the curve, which leaves no long gaps.
        const std::size_t pair = row / 2;
        const double progress =
            (static_cast<double>(pair) + random.between(0, 1)) / static_cast<double>(pairs);
        const Point point = pointOf(shape, fires ? 1 : -1, progress, sampling.noise, random);
        table.columns[0].cells.push_back(rounded(point.x));
        table.columns[1].cells.push_back(rounded(point.y));
        table.columns[2].cells.push_back(fires ? 1 : 0);
    }
    return table;
}

} // namespace neuronlab
