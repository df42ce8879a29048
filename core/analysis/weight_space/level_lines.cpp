#include "core/analysis/weight_space/level_lines.h"

#include "core/analysis/geometry/contour.h"

#include <cmath>

namespace neuronlab {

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
    const std::vector<double>& errors = surface.errors;
    std::vector<std::uint16_t> bands(errors.size());
    std::ranges::transform(errors, bands.begin(), [&](double error) {
        return static_cast<std::uint16_t>(std::ranges::lower_bound(levels, error) - levels.begin());
    });
    std::vector<Crossing> crossings;
    crossings.reserve(levels.size());
    for (const double level : levels) {
        crossings.emplace_back([&errors, level](std::size_t from, std::size_t to) {
            return (level - errors[from]) / (errors[to] - errors[from]);
        });
    }
    const SampleGrid grid{surface.side, surface.side, surface.window.across, surface.window.up};
    std::vector<std::vector<Segment>> borders = bandBorders(grid, bands, crossings);
    std::vector<Contour> contours(levels.size());
    for (std::size_t i = 0; i < levels.size(); ++i) {
        contours[i] = {levels[i], std::move(borders[i])};
    }
    return contours;
}

} // namespace neuronlab
