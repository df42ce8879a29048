#include "core/analysis/separability/separability.h"

#include "core/analysis/separability/nearest_point.h"
#include "core/base/decimal.h"
#include "core/base/translation.h"
#include "core/model/neuron.h"

namespace neuronlab {
namespace {

constexpr int allDigits = 17;

/// Makes a separating neuron that is good to look at and to copy.
class Polisher {
public:
    Polisher(const Examples& examples, std::span<const std::uint32_t> rows)
        : examples_(examples), rows_(rows), ranges_(examples.features.size()) {
        for (const std::uint32_t row : rows) {
            for (std::size_t j = 0; j < ranges_.size(); ++j) {
                ranges_[j].include(examples.row(row)[j]);
            }
        }
    }

    /// The widest margin once every input runs from −1 to 1, as it does in a plot.
    std::vector<double> widestWeights(Points sides, const Deadline& deadline) const {
        for (std::size_t i = 0; i < sides.size(); ++i) {
            const double constant = sides[i].back();
            for (std::size_t j = 0; j < ranges_.size(); ++j) {
                double& a = sides.coordinates[i * sides.dimension + j];
                a = varies(j) ? (a + constant * ranges_[j].middle()) / ranges_[j].span() * 2 : 0;
            }
        }
        std::vector<double> weights = nearestInHull(sides, deadline);
        weights.pop_back();
        for (std::size_t j = 0; j < weights.size(); ++j) {
            weights[j] = varies(j) ? weights[j] / ranges_[j].span() : 0;
        }
        return weights;
    }

    /// With the fewest digits that keep most of the gap. Empty if no such neuron separates the
    /// rows.
    std::vector<double> neuronNear(std::vector<double> weights) const {
        if (!leadWithOne(weights)) {
            return {};
        }
        const double fullGap = gapOf(weights).span();
        for (int digits = 0; digits <= allDigits && fullGap > 0; ++digits) {
            std::vector<double> rounded(weights.size());
            for (std::size_t j = 0; j < weights.size(); ++j) {
                rounded[j] = varies(j) ? roundedToPlace(weights[j], placeOf(j) - digits) : 0;
            }
            if (const Range gap = gapOf(rounded); gap.span() >= 0.8 * fullGap) {
                rounded.push_back(roundNumberIn(gap));
                if (separates(rounded)) {
                    return rounded;
                }
            }
        }
        return {};
    }

    bool separates(std::span<const double> parameters) const {
        const Neuron neuron{parameters.first(ranges_.size()), parameters.back()};
        return std::ranges::all_of(rows_, [&](std::uint32_t row) {
            const Response response = respond(neuron, examples_.row(row), {});
            return std::isfinite(response.size) && !response.tie &&
                   response.fires == (examples_.classOf(row) == 1);
        });
    }

private:
    bool varies(std::size_t j) const { return std::isnormal(ranges_[j].span()); }

    /// The power of ten at which a weight makes this input's term vary by 1 to 10.
    int placeOf(std::size_t j) const { return -leadingPlace(ranges_[j].span()); }

    /// Scales the weights so that the one with the most say is a power of ten.
    bool leadWithOne(std::vector<double>& weights) const {
        Ranked lead;
        for (std::size_t j = 0; j < weights.size(); ++j) {
            lead = std::max(lead, {std::abs(weights[j]) * ranges_[j].span(), j});
        }
        if (!std::isnormal(lead.value) || !varies(lead.index)) {
            return false;
        }
        const double factor = std::pow(10.0, placeOf(lead.index)) / std::abs(weights[lead.index]);
        for (double& weight : weights) {
            weight *= factor;
        }
        return std::ranges::all_of(weights, [](double w) { return std::isfinite(w); });
    }

    /// From the highest sum that should rest to the lowest that should fire.
    Range gapOf(std::span<const double> weights) const {
        Range resting;
        Range firing;
        for (const std::uint32_t row : rows_) {
            (examples_.classOf(row) == 1 ? firing : resting)
                .include(dot(weights, examples_.row(row)));
        }
        return {resting.high, firing.low};
    }

    static double roundNumberIn(const Range& gap) {
        if (!std::isnormal(gap.span())) {
            return gap.middle();
        }
        const int place = leadingPlace(gap.span());
        const double coarse = roundedToPlace(gap.middle(), place);
        return std::abs(coarse - gap.middle()) <= gap.span() / 8
                   ? coarse
                   : roundedToPlace(gap.middle(), place - 1);
    }

    const Examples& examples_;
    std::span<const std::uint32_t> rows_;
    std::vector<Range> ranges_;
};

Overlap overlapFrom(std::span<const Ranked> contradiction, const Examples& examples,
                    std::span<const std::uint32_t> rows) {
    Overlap overlap{.point = std::vector<double>(examples.features.size())};
    for (const auto& [weight, index] : contradiction) {
        (examples.classOf(rows[index]) == 1 ? overlap.firing : overlap.resting)
            .push_back({rows[index], weight});
    }
    for (std::vector<WeightedRow>* side : {&overlap.resting, &overlap.firing}) {
        std::ranges::sort(*side, {}, &WeightedRow::row);
        double total = 0;
        for (const WeightedRow& each : *side) {
            total += each.weight;
        }
        for (WeightedRow& each : *side) {
            each.weight /= total;
        }
    }
    // A class that has one row gives the point without rounding.
    for (const auto& [row, weight] :
         overlap.firing.size() == 1 ? overlap.firing : overlap.resting) {
        for (std::size_t j = 0; j < overlap.point.size(); ++j) {
            overlap.point[j] += weight * examples.row(row)[j];
        }
    }
    return overlap;
}

} // namespace

bool hasTwoClasses(const Examples& examples) {
    return examples.classifies() && examples.data->classes.size() == 2;
}

Points signedRows(const Examples& examples, std::span<const std::uint32_t> rows) {
    Points sides{examples.features.size() + 1};
    sides.coordinates.reserve((rows.size() + 1) * sides.dimension);
    for (const std::uint32_t row : rows) {
        const double sign = examples.classOf(row) == 1 ? 1 : -1;
        for (const double input : examples.row(row)) {
            sides.coordinates.push_back(sign * input);
        }
        sides.coordinates.push_back(-sign);
    }
    return sides;
}

Separability separabilityOf(const Examples& examples, std::span<const std::uint32_t> rows,
                            const Deadline& deadline) {
    if (!hasTwoClasses(examples)) {
        return {};
    }
    const auto firing =
        std::ranges::count_if(rows, [&](std::uint32_t row) { return examples.classOf(row) == 1; });
    if (firing == 0 || firing == std::ssize(rows)) {
        std::vector<double> parameters(examples.features.size());
        parameters.push_back(firing == 0 ? 1 : -1);
        return {Answer::Yes, std::move(parameters)};
    }
    Inequalities system{signedRows(examples, rows), std::vector(rows.size(), true)};
    const Solution solution = solve(system, deadline);
    if (solution.exists == Answer::No) {
        return {Answer::No, {}, overlapFrom(solution.contradiction, examples, rows)};
    }
    if (solution.exists == Answer::Undecided) {
        return {};
    }
    const Polisher polisher(examples, rows);
    const std::vector<double>& found = solution.unknowns;
    std::vector<double> parameters =
        polisher.neuronNear(polisher.widestWeights(std::move(system.sides), deadline));
    if (parameters.empty() && !deadline.stop.stop_requested()) {
        parameters = polisher.neuronNear({found.begin(), found.end() - 1});
    }
    return {Answer::Yes, parameters.empty() ? found : parameters};
}

Answer solvableAt(double threshold, Tie tie, const Examples& examples,
                  std::span<const std::uint32_t> rows, const Deadline& deadline) {
    if (!hasTwoClasses(examples)) {
        return Answer::Undecided;
    }
    Inequalities system{signedRows(examples, rows), std::vector(rows.size(), true)};
    Points& sides = system.sides;
    if (threshold == 0) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            sides.coordinates[(i + 1) * sides.dimension - 1] = 0;
            system.strict[i] = tie != (examples.classOf(rows[i]) == 1 ? Tie::Fire : Tie::Rest);
        }
    } else {
        sides.coordinates.resize(sides.coordinates.size() + sides.dimension);
        sides.coordinates.back() = threshold > 0 ? 1 : -1;
        system.strict.push_back(true);
    }
    return solve(system, deadline).exists;
}

std::string boundaryNoun(std::size_t inputs) {
    return inputs == 1   ? tr("single cut")
           : inputs == 2 ? tr("straight line")
           : inputs == 3 ? tr("plane")
                         : tr("hyperplane");
}

} // namespace neuronlab
