#include "core/analysis/separability/inequalities.h"

#include "core/analysis/separability/hull_program.h"
#include "core/analysis/separability/nearest_point.h"
#include "core/model/pencil.h"

namespace neuronlab {
namespace {

constexpr double trustedDistance = 1e-6; // Ten times the simplex's tolerance.
constexpr double leastWeight = 1e-11;    // A smaller one is the simplex's noise.
constexpr double magnification = 1e3;
constexpr int mostMagnifications = 50;

/// Moving to the median suits inputs that lie far from 0, but loses those very near to it.
enum class Origin { Median, Zero };

/// A linear change of coordinates. It changes no answer, but lets the simplex see a narrow gap.
class Lens {
public:
    Lens(const Points& sides, Origin origin) : centres_(sides.dimension), units_(sides.dimension) {
        const std::size_t stride = (sides.size() / 100) | 1;
        for (std::size_t j = 0; origin == Origin::Median && j + 1 < sides.dimension; ++j) {
            std::vector<double> sample;
            for (std::size_t i = 0; i < sides.size(); i += stride) {
                sample.push_back(-sides[i][j] * sides[i].back());
            }
            std::ranges::sort(sample);
            centres_[j] = sample[sample.size() / 2]; // An outlier would drag a mean away.
        }
        for (std::size_t i = 0; i < sides.size(); ++i) {
            for (std::size_t j = 0; j < sides.dimension; ++j) {
                units_[j] = std::max(units_[j], std::abs(centred(sides[i], j)));
            }
        }
        for (double& unit : units_) {
            unit = unit == 0 ? HUGE_VAL : std::max(unit, 1e-300); // A constant gets weight 0.
        }
    }

    struct Image {
        std::vector<double> point;
        double shrunkBy = 1;
    };

    Image imageOf(std::span<const double> side) const {
        Image image{std::vector<double>(side.size())};
        for (std::size_t j = 0; j < side.size(); ++j) {
            image.point[j] = centred(side, j) / units_[j];
        }
        for (const std::vector<double>& axis : axes_) {
            stretch(image.point, axis);
        }
        image.shrunkBy = normalise(image.point);
        return image;
    }

    std::vector<double> unknownsFrom(std::vector<double> direction) const {
        std::for_each(axes_.rbegin(), axes_.rend(),
                      [&](const std::vector<double>& axis) { stretch(direction, axis); });
        normalise(direction);
        for (std::size_t j = 0; j < direction.size(); ++j) {
            direction[j] /= units_[j];
        }
        direction.back() += dot(direction, centres_);
        return direction;
    }

    bool magnify(std::vector<double> axis) {
        const double length = lengthOf(axis);
        if (!std::isnormal(length) || std::ssize(axes_) == mostMagnifications) {
            return false;
        }
        for (double& part : axis) {
            part /= length;
        }
        axes_.push_back(std::move(axis));
        return true;
    }

private:
    double centred(std::span<const double> side, std::size_t j) const {
        return side[j] + centres_[j] * side.back();
    }

    static void stretch(std::vector<double>& point, std::span<const double> axis) {
        const double gain = (magnification - 1) * dot(point, axis);
        for (std::size_t j = 0; j < point.size(); ++j) {
            point[j] += gain * axis[j];
        }
    }

    std::vector<double> centres_;
    std::vector<double> units_;
    std::vector<std::vector<double>> axes_;
};

/// The inequalities that these unknowns fail, as a neuron's pencil arithmetic would judge them.
std::vector<Ranked> failedBy(std::span<const double> unknowns, const Inequalities& system) {
    std::vector<Ranked> failed;
    for (std::size_t i = 0; i < system.sides.size(); ++i) {
        const auto side = system.sides[i];
        double sum = 0;
        double size = 0;
        for (std::size_t j = 0; j < side.size(); ++j) {
            sum += side[j] * unknowns[j];
            size += std::abs(side[j] * unknowns[j]);
        }
        const double band = tieBand(size, side.size());
        if (!std::isfinite(size)) {
            failed.push_back({0, i});
        } else if (system.strict[i] ? sum <= band : sum < -band) {
            failed.push_back({sum, i});
        }
    }
    return failed;
}

/// Each value × a, with every coordinate in units of the sum of its sizes.
Points termsOf(std::span<const Ranked> multipliers, const Points& sides) {
    std::vector<double> sizes(sides.dimension);
    for (const auto& [value, index] : multipliers) {
        for (std::size_t j = 0; j < sizes.size(); ++j) {
            sizes[j] += std::abs(value * sides[index][j]);
        }
    }
    Points terms{sides.dimension};
    for (const auto& [value, index] : multipliers) {
        for (std::size_t j = 0; j < sizes.size(); ++j) {
            terms.coordinates.push_back(sizes[j] == 0 ? 0 : value * sides[index][j] / sizes[j]);
        }
    }
    return terms;
}

bool cancel(const Points& terms) {
    for (std::size_t j = 0; j < terms.dimension; ++j) {
        double sum = 0;
        for (std::size_t i = 0; i < terms.size(); ++i) {
            sum += terms[i][j];
        }
        if (!(std::abs(sum) <= tieBand(1, terms.dimension))) {
            return false;
        }
    }
    return true;
}

/// Refines the simplex's seven digits. Empty unless the result is a contradiction.
std::vector<Ranked> contradictionNear(std::vector<Ranked> multipliers, const Inequalities& system) {
    const auto isStrict = [&](const Ranked& each) { return system.strict[each.index]; };
    for (int pass = 0; pass < 4 && std::ranges::any_of(multipliers, isStrict); ++pass) {
        const Points terms = termsOf(multipliers, system.sides);
        if (cancel(terms)) {
            return multipliers;
        }
        const Mixture better = nearestInFlat(terms, std::vector(terms.size(), 1.0));
        for (std::size_t i = 0; i < multipliers.size(); ++i) {
            multipliers[i].value *= better.weights[i] > leastWeight ? better.weights[i] : 0;
        }
        std::erase_if(multipliers, [](const Ranked& each) { return !(each.value > 0); });
    }
    return {};
}

/// The program holds only the inequalities that an earlier answer failed, which are few.
class Search {
public:
    Search(const Inequalities& system, std::size_t firstStrict, Origin origin)
        : system_(system), lens_(system.sides, origin), chosen_{firstStrict},
          isChosen_(system.sides.size()) {
        isChosen_[firstStrict] = true;
    }

    Solution run(const Deadline& deadline) {
        while (true) {
            const std::optional<HullProgram::Optimum> optimum = optimise(deadline);
            if (!optimum || solution_.exists == Answer::Yes) {
                return solution_;
            }
            Points images{system_.sides.dimension};
            std::vector<double> weights;
            std::vector<Ranked> multipliers;
            for (std::size_t i = 0; i < optimum->weights.size(); ++i) {
                if (const double weight = optimum->weights[i]; weight > leastWeight) {
                    const Lens::Image image = lens_.imageOf(system_.sides[chosen_[i]]);
                    images.add(image.point);
                    weights.push_back(weight);
                    multipliers.push_back({weight / image.shrunkBy, chosen_[i]});
                }
            }
            if (auto found = contradictionNear(multipliers, system_); !found.empty()) {
                return {.exists = Answer::No, .contradiction = std::move(found)};
            }
            // These points miss the origin by less than the simplex can see.
            if (weights.empty() || !lens_.magnify(nearestInFlat(images, weights).point)) {
                return {};
            }
        }
    }

private:
    /// Goes on until the system is solved, or the program has no direction left to trust.
    std::optional<HullProgram::Optimum> optimise(const Deadline& deadline) {
        const std::size_t atOnce = std::clamp<std::size_t>(system_.sides.dimension, 8, 100);
        HullProgram program(system_.sides.dimension);
        for (std::size_t added = 0;;) {
            for (; added < chosen_.size(); ++added) {
                const std::size_t index = chosen_[added];
                program.add(lens_.imageOf(system_.sides[index]).point, system_.strict[index]);
            }
            std::optional<HullProgram::Optimum> optimum = program.solve(deadline);
            if (!optimum || optimum->distance < trustedDistance) {
                return optimum;
            }
            std::vector<double> unknowns = lens_.unknownsFrom(optimum->direction);
            std::vector<Ranked> failed = failedBy(unknowns, system_);
            if (failed.empty()) {
                solution_ = {Answer::Yes, std::move(unknowns)};
                return optimum;
            }
            std::erase_if(failed, [&](const Ranked& each) { return isChosen_[each.index]; });
            if (failed.empty()) {
                return optimum;
            }
            keepLowest(failed, atOnce);
            for (const Ranked& each : failed) {
                chosen_.push_back(each.index);
                isChosen_[each.index] = true;
            }
        }
    }

    const Inequalities& system_;
    Lens lens_;
    std::vector<std::size_t> chosen_;
    std::vector<bool> isChosen_;
    Solution solution_;
};

} // namespace

Solution solve(const Inequalities& system, const Deadline& deadline) {
    if (!std::ranges::all_of(system.sides.coordinates, [](double a) { return std::isfinite(a); })) {
        return {};
    }
    const auto strict = std::find(system.strict.begin(), system.strict.end(), true);
    if (strict == system.strict.end()) {
        return {Answer::Yes, std::vector<double>(system.sides.dimension)};
    }
    Solution solution;
    for (const Origin origin : {Origin::Median, Origin::Zero}) {
        if (solution.exists == Answer::Undecided && !deadline.isOver()) {
            solution = Search(system, strict - system.strict.begin(), origin).run(deadline);
        }
    }
    return solution;
}

} // namespace neuronlab
