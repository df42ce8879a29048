#include "core/analysis/pictures/handwriting.h"

#include <cmath>

namespace neuronlab {
namespace {

constexpr int dotsPerPixel = 4; // Each way.

// As shares of the image's side, to match the digits' strokes and their margins left and right.
constexpr double penRadius = 0.095;
constexpr double widest = 0.66;

double distanceTo(Point point, Point from, Point to) {
    const double dx = to.x - from.x;
    const double dy = to.y - from.y;
    const double along = (point.x - from.x) * dx + (point.y - from.y) * dy;
    const double share = from == to ? 0 : std::clamp(along / (dx * dx + dy * dy), 0.0, 1.0);
    return std::hypot(from.x + share * dx - point.x, from.y + share * dy - point.y);
}

/// Moved and stretched into the unit square.
std::vector<Stroke> fitted(std::span<const Stroke> strokes) {
    Range across;
    Range down;
    for (const Stroke& stroke : strokes) {
        for (const Point point : stroke) {
            across.include(point.x);
            down.include(point.y);
        }
    }
    const double tall = (1 - 1.6 * penRadius) / std::max({down.span(), across.span() / 2, 1e-9});
    const double wide = std::min(tall, (widest - 2 * penRadius) / std::max(across.span(), 1e-9));
    std::vector<Stroke> moved(strokes.begin(), strokes.end());
    for (Stroke& stroke : moved) {
        for (Point& point : stroke) {
            point = {0.51 + (point.x - across.middle()) * wide,
                     0.5 + (point.y - down.middle()) * tall};
        }
    }
    return moved;
}

bool isInked(Point dot, std::span<const Stroke> strokes) {
    return std::ranges::any_of(strokes, [&](const Stroke& stroke) {
        for (std::size_t i = 0; i < stroke.size(); ++i) {
            if (distanceTo(dot, stroke[i == 0 ? 0 : i - 1], stroke[i]) <= penRadius) {
                return true;
            }
        }
        return false;
    });
}

} // namespace

std::vector<double> inputsOfStrokes(std::span<const Stroke> strokes, const Examples& examples) {
    const Table& table = *examples.data->table;
    const ImageFormat& image = *table.image;
    const std::vector<Stroke> pen = fitted(strokes);
    const auto centre = [](std::size_t pixel, int dot, std::size_t pixels) {
        return (static_cast<double>(pixel) + (dot + 0.5) / dotsPerPixel) /
               static_cast<double>(pixels);
    };
    std::vector<double> inputs(examples.features.size());
    for (std::size_t input = 0; input < examples.ownInputs(); ++input) {
        const std::size_t pixel = examples.data->inputs[input].column;
        double inked = 0;
        for (int dot = 0; dot < dotsPerPixel * dotsPerPixel && table.isPixel(pixel); ++dot) {
            const Point at{centre(pixel % image.width, dot % dotsPerPixel, image.width),
                           centre(pixel / image.width, dot / dotsPerPixel, image.height)};
            inked += isInked(at, pen) ? 1 : 0;
        }
        inputs[input] =
            examples.features[input].scaled(image.fullInk * inked / (dotsPerPixel * dotsPerPixel));
    }
    return inputs;
}

std::vector<double> inkOf(std::span<const double> inputs, const Examples& examples) {
    const ImageFormat& image = *examples.data->table->image;
    std::vector<double> ink(image.width * image.height);
    for (std::size_t input = 0; input < examples.ownInputs(); ++input) {
        if (const std::size_t pixel = examples.data->inputs[input].column; pixel < ink.size()) {
            ink[pixel] =
                std::clamp(examples.features[input].own(inputs[input]) / image.fullInk, 0.0, 1.0);
        }
    }
    return ink;
}

} // namespace neuronlab
