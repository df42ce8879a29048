#include "core/analysis/level_lines.h"

#include "core/analysis/contour.h"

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
    std::vector<Contour> contours;
    const Grid grid{surface.side, surface.side, surface.window.across, surface.window.up};
    const std::vector<double>& errors = surface.errors;
    std::vector<std::uint16_t> above(errors.size());
    for (const double level : levels) {
        std::ranges::transform(errors, above.begin(),
                               [level](double error) { return error > level; });
        contours.push_back({level, contourOf(grid, above, [&](std::size_t from, std::size_t to) {
                                return (level - errors[from]) / (errors[to] - errors[from]);
                            })});
    }
    return contours;
}

} // namespace neuronlab
