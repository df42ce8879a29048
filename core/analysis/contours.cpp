#include "core/analysis/contours.h"

#include <array>
#include <cmath>

namespace neuronlab {
namespace {

/// A cell's corners in turn, from the top left one, as columns and rows.
constexpr std::array<std::array<int, 2>, 4> around{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

/// Marching squares.
void addCrossings(Contour& contour, const ErrorSurface& surface, int column, int row,
                  const std::array<double, 4>& errors) {
    std::array<Point, 4> crossings;
    std::size_t count = 0;
    for (std::size_t from = 0; from < 4; ++from) {
        const std::size_t to = (from + 1) % 4;
        if ((errors[from] > contour.level) != (errors[to] > contour.level)) {
            const double part = (contour.level - errors[from]) / (errors[to] - errors[from]);
            crossings[count++] =
                surface.pointAt(column + std::lerp(around[from][0], around[to][0], part),
                                row + std::lerp(around[from][1], around[to][1], part));
        }
    }
    // At a saddle, the corners that differ from the cell's middle are the ones cut off.
    const double middle = (errors[0] + errors[1] + errors[2] + errors[3]) / 4;
    if (count == 4 && (middle > contour.level) != (errors[0] > contour.level)) {
        std::ranges::rotate(crossings, crossings.begin() + 1);
    }
    for (std::size_t i = 0; i < count; i += 2) {
        contour.segments.push_back({crossings[i], crossings[i + 1]});
    }
}

} // namespace

std::vector<double> contourLevels(const ErrorSurface& surface, int most) {
    const Range range = surface.range;
    std::vector<double> levels;
    if (range.span() <= 1e-12 * range.high) {
        return levels;
    }
    const bool everyCount = surface.countsWrong && range.span() <= most;
    for (int i = 1; i <= most; ++i) {
        const double share = i / (most + 1.0);
        const double even = everyCount ? range.low + i - 1 : range.at(share * share);
        const double level = surface.countsWrong ? std::floor(even) + 0.5 : even;
        if (level < range.high && (levels.empty() || level > levels.back())) {
            levels.push_back(level);
        }
    }
    return levels;
}

std::vector<Contour> contoursOf(const ErrorSurface& surface, std::span<const double> levels) {
    std::vector<Contour> contours;
    for (const double level : levels) {
        contours.push_back({level});
    }
    for (int row = 0; row + 1 < surface.side; ++row) {
        for (int column = 0; column + 1 < surface.side; ++column) {
            std::array<double, 4> errors{};
            Range range;
            for (std::size_t i = 0; i < 4; ++i) {
                errors[i] = surface.at(column + around[i][0], row + around[i][1]);
                range.include(errors[i]);
            }
            for (std::size_t i = 0; i < levels.size() && levels[i] < range.high; ++i) {
                if (levels[i] >= range.low) {
                    addCrossings(contours[i], surface, column, row, errors);
                }
            }
        }
    }
    return contours;
}

} // namespace neuronlab
