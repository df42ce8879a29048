#include "core/analysis/plane.h"

#include <cmath>
#include <numeric>

namespace neuronlab {
namespace {

Range withMargin(Range range, double share) {
    const double size = std::max(std::abs(range.low), std::abs(range.high));
    const bool isPoint = range.span() <= size * 1e-9;
    return range.widened(isPoint ? (size == 0 ? 1 : size / 2) : range.span() * share);
}

Range axisOf(const Feature& feature) {
    return withMargin(feature.range, feature.twoValued ? 0.5 : 0.1);
}

/// The squared correlation of one input with the target, but for a factor that all inputs share.
double relevance(const Examples& examples, std::size_t input) {
    const Feature& feature = examples.features[input];
    const double mean = feature.scaled(feature.mean);
    double together = 0;
    double spread = 0;
    for (const std::uint32_t row : examples.training) {
        const double deviation = examples.row(row)[input] - mean;
        together += deviation * examples.data->targets[row * examples.data->targetColumns.size()];
        spread += deviation * deviation;
    }
    return spread > 0 && !feature.twoValued ? together / spread * together : 0;
}

/// Fits every other input to the plotted two, over an even sample of the training rows.
void leanAlongRows(Plane& plane, const Examples& examples) {
    constexpr std::size_t mostRows = 500;
    const std::size_t across = plane.axes.across;
    const std::size_t up = *plane.axes.up;
    const std::vector<double> means = plane.held;
    const std::size_t count = std::min(mostRows, examples.training.size());
    std::vector<Lean> with(means.size()); // Each input's covariance with the two.
    for (std::size_t i = 0; i < count; ++i) {
        const auto x = examples.row(examples.training[i * examples.training.size() / count]);
        for (std::size_t input = 0; input < means.size(); ++input) {
            with[input].across += (x[input] - means[input]) * (x[across] - means[across]);
            with[input].up += (x[input] - means[input]) * (x[up] - means[up]);
        }
    }
    // The slight inflation keeps two inputs that are copies of each other solvable.
    const double aa = with[across].across * 1.000001;
    const double uu = with[up].up * 1.000001;
    const double au = with[across].up;
    const double determinant = aa * uu - au * au;
    if (!std::isnormal(determinant)) {
        return;
    }
    plane.leans.resize(means.size());
    for (std::size_t input = 0; input < means.size(); ++input) {
        if (input != across && input != up) {
            const Lean lean{(with[input].across * uu - with[input].up * au) / determinant,
                            (with[input].up * aa - with[input].across * au) / determinant};
            plane.leans[input] = lean;
            plane.held[input] -= lean.across * means[across] + lean.up * means[up];
        }
    }
}

} // namespace

Axes defaultAxes(const Examples& examples) {
    const std::size_t count = examples.ownInputs();
    if (count == 1) {
        return {};
    }
    if (examples.data->isHandExercise()) {
        return {0, 1, SliceAt::CurrentRow};
    }
    std::vector<double> scores(count);
    std::vector<std::size_t> inputs(count);
    for (std::size_t input = 0; input < count; ++input) {
        scores[input] = relevance(examples, input);
        inputs[input] = input;
    }
    std::ranges::stable_sort(inputs, std::greater{}, [&](std::size_t i) { return scores[i]; });
    return {std::min(inputs[0], inputs[1]), std::max(inputs[0], inputs[1]), SliceAt::AlongRows};
}

SumOnPlane Plane::sumOf(std::span<const double> weights) const {
    SumOnPlane sum;
    for (std::size_t input = 0; input < held.size(); ++input) {
        if (input == axes.across || input == axes.up) {
            (input == axes.across ? sum.lean.across : sum.lean.up) += weights[input];
            continue;
        }
        sum.constant += weights[input] * held[input];
        if (!leans.empty()) {
            sum.lean.across += weights[input] * leans[input].across;
            sum.lean.up += weights[input] * leans[input].up;
        }
    }
    return sum;
}

void Plane::inputsAt(Point point, const Examples& examples, std::vector<double>& inputs) const {
    const double x = examples.features[axes.across].scaled(point.x);
    const double y = axes.up ? examples.features[*axes.up].scaled(point.y) : 0;
    for (std::size_t input = 0; input < leans.size(); ++input) {
        inputs[input] = held[input] + leans[input].across * x + leans[input].up * y;
    }
    inputs[axes.across] = x;
    if (axes.up) {
        inputs[*axes.up] = y;
    }
    examples.derive(inputs);
}

Point Plane::pointOf(std::span<const double> inputs, const Examples& examples) const {
    return {examples.features[axes.across].own(inputs[axes.across]),
            axes.up ? examples.features[*axes.up].own(inputs[*axes.up]) : 0};
}

bool Plane::contains(std::span<const double> inputs, const Examples& examples) const {
    for (std::size_t input = 0; input < examples.ownInputs(); ++input) {
        if (input != axes.across && input != axes.up && inputs[input] != held[input]) {
            return false;
        }
    }
    return true;
}

Plane planeOf(const Axes& axes, const Examples& examples, std::span<const double> currentRow,
              Range outputs) {
    Plane plane{axes,
                axisOf(examples.features[axes.across]),
                axes.up ? axisOf(examples.features[*axes.up]) : withMargin(outputs, 0.25),
                {currentRow.begin(), currentRow.end()}};
    if (axes.sliceAt != SliceAt::CurrentRow) {
        for (std::size_t input = 0; input < plane.held.size(); ++input) {
            plane.held[input] = examples.features[input].scaled(examples.features[input].mean);
        }
    }
    if (axes.sliceAt == SliceAt::AlongRows && examples.ownInputs() > 2) {
        leanAlongRows(plane, examples);
    }
    // Where the two axes are much alike they get one scale, so that angles are true.
    const double longer = std::max(plane.across.span(), plane.up.span());
    if (axes.up && longer < 1.7 * std::min(plane.across.span(), plane.up.span())) {
        plane.across = plane.across.widened((longer - plane.across.span()) / 2);
        plane.up = plane.up.widened((longer - plane.up.span()) / 2);
    }
    return plane;
}

} // namespace neuronlab
