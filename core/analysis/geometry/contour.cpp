#include "core/analysis/geometry/contour.h"

#include <array>
#include <cmath>
#include <map>

namespace neuronlab {
namespace {

/// Four neighbouring samples, clockwise from the top left.
using Cell = std::array<std::size_t, 4>;

/// Points on the border, in samples from the top left, each joined to at most two others.
class Border {
public:
    Border(const SampleGrid& grid, const Crossing& crossing) : grid_(grid), crossing_(crossing) {}

    /// Leads the border through each side of the cell whose ends are in different regions.
    template <class RegionOf>
    void cross(const Cell& cell, RegionOf regionOf) {
        std::array<std::size_t, 4> ends{};
        std::size_t count = 0;
        for (std::size_t k = 0; k < cell.size(); ++k) {
            const std::size_t next = cell[(k + 1) % cell.size()];
            if (regionOf(cell[k]) != regionOf(next)) {
                ends[count++] = between(cell[k], next);
            }
        }
        join(std::span(ends).first(count));
    }

    std::vector<Segment> segments() {
        std::vector<Segment> all;
        for (const bool loops : {false, true}) { // Open runs first, so that each starts at an end.
            for (std::size_t node = 0; node < nodes_.size(); ++node) {
                if (nodes_[node].links.size() == (loops ? 2 : 1)) {
                    addRun(all, walkFrom(node));
                }
            }
        }
        return all;
    }

private:
    struct Node {
        Point at;
        std::vector<std::size_t> links;
    };

    /// The point between two neighbouring samples.
    std::size_t between(std::size_t a, std::size_t b) {
        const auto [from, to] = std::minmax(a, b);
        const auto [found, isNew] = known_.try_emplace({from, to}, nodes_.size());
        if (isNew) {
            const double share = crossing_(from, to);
            const double part = std::isnan(share) ? 0.5 : std::clamp(share, 0.0, 1.0);
            const std::size_t line = from / grid_.width;
            nodes_.push_back(
                {{static_cast<double>(from % grid_.width) + (to == from + 1 ? part : 0),
                  static_cast<double>(line) + (to == from + 1 ? 0 : part)}});
        }
        return found->second;
    }

    /// Joins the points on one cell's sides: in pairs, or three at their middle.
    void join(std::span<const std::size_t> ends) {
        if (ends.size() % 2 == 0) {
            for (std::size_t i = 0; i < ends.size(); i += 2) {
                link(ends[i], ends[i + 1]);
            }
            return;
        }
        Point middle;
        for (const std::size_t end : ends) {
            middle.x += nodes_[end].at.x / static_cast<double>(ends.size());
            middle.y += nodes_[end].at.y / static_cast<double>(ends.size());
        }
        for (const std::size_t end : ends) {
            nodes_.push_back({middle});
            link(end, nodes_.size() - 1);
        }
    }

    void link(std::size_t a, std::size_t b) {
        nodes_[a].links.push_back(b);
        nodes_[b].links.push_back(a);
    }

    std::vector<Point> walkFrom(std::size_t node) {
        std::vector<Point> run{nodes_[node].at};
        while (!nodes_[node].links.empty()) {
            const std::size_t next = nodes_[node].links.back();
            nodes_[node].links.pop_back();
            std::erase(nodes_[next].links, node);
            run.push_back(nodes_[node = next].at);
        }
        return run;
    }

    static bool isStraight(std::span<const Point> run) {
        constexpr double tolerance = 0.08; // In samples.
        const Point from = run.front();
        const double dx = run.back().x - from.x;
        const double dy = run.back().y - from.y;
        return std::ranges::all_of(run, [&](Point p) {
            const double off = (p.x - from.x) * dy - (p.y - from.y) * dx;
            return off * off < tolerance * tolerance * (dx * dx + dy * dy);
        });
    }

    void addRun(std::vector<Segment>& all, std::span<const Point> run) const {
        const auto own = [&](Point p) {
            return Point{grid_.across.at(p.x / (grid_.width - 1)),
                         grid_.up.at(1 - p.y / (grid_.height - 1))};
        };
        constexpr std::size_t longest = 64;
        while (run.size() > 1) {
            std::size_t count = 2;
            while (count < std::min(longest, run.size()) && isStraight(run.first(count + 1))) {
                ++count;
            }
            all.push_back({own(run.front()), own(run[count - 1])});
            run = run.subspan(count - 1);
        }
    }

    const SampleGrid& grid_;
    const Crossing& crossing_;
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> known_;
    std::vector<Node> nodes_;
};

/// Visits each cell whose corners are not all in one region.
template <class Visit>
void forEachMixedCell(const SampleGrid& grid, std::span<const std::uint16_t> regions, Visit visit) {
    const auto width = static_cast<std::size_t>(grid.width);
    for (std::size_t line = 0; line + width < regions.size(); line += width) {
        for (std::size_t i = line; i + 1 < line + width; ++i) {
            if (regions[i] != regions[i + 1] || regions[i] != regions[i + width] ||
                regions[i] != regions[i + width + 1]) {
                visit(Cell{i, i + 1, i + width + 1, i + width});
            }
        }
    }
}

} // namespace

std::vector<Segment> contourOf(const SampleGrid& grid, std::span<const std::uint16_t> regions,
                               const Crossing& crossing) {
    Border border(grid, crossing);
    forEachMixedCell(grid, regions, [&](const Cell& cell) {
        border.cross(cell, [&](std::size_t sample) { return regions[sample]; });
    });
    return border.segments();
}

std::vector<std::vector<Segment>> bandBorders(const SampleGrid& grid,
                                              std::span<const std::uint16_t> bands,
                                              std::span<const Crossing> crossings) {
    std::vector<Border> borders;
    borders.reserve(crossings.size());
    for (const Crossing& crossing : crossings) {
        borders.emplace_back(grid, crossing);
    }
    forEachMixedCell(grid, bands, [&](const Cell& cell) {
        const auto [lowest, highest] =
            std::minmax({bands[cell[0]], bands[cell[1]], bands[cell[2]], bands[cell[3]]});
        for (std::size_t band = lowest; band < highest; ++band) {
            borders[band].cross(cell, [&](std::size_t sample) { return bands[sample] > band; });
        }
    });
    std::vector<std::vector<Segment>> all(borders.size());
    std::ranges::transform(borders, all.begin(), &Border::segments);
    return all;
}

} // namespace neuronlab
