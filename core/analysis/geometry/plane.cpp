#include "core/analysis/geometry/plane.h"

#include <cmath>
#include <map>
#include <numeric>

namespace neuronlab {
namespace {

constexpr std::size_t mostRowsFitted = 500;

Range withMargin(Range range, double share) {
    const double size = std::max(std::abs(range.low), std::abs(range.high));
    const bool isPoint = range.span() <= size * 1e-9;
    return range.widened(isPoint ? (size == 0 ? 1 : size / 2) : range.span() * share);
}

/// As the data were loaded, unless a row has since been typed beyond that.
Range axisOf(const Examples& examples, std::size_t input) {
    const Feature& feature = examples.features[input];
    const Range loaded = withMargin(feature.range, feature.twoValued ? 0.5 : 0.1);
    Range rows;
    for (std::size_t row = 0; examples.version != 0 && row < examples.data->rows(); ++row) {
        rows.include(feature.own(examples.row(row)[input]));
    }
    // The other axis may have widened the plot, and a point drawn in that part must move nothing.
    const Range reach = loaded.widened(0.36 * loaded.span());
    if (rows.low >= reach.low && rows.high <= reach.high) {
        return loaded;
    }
    rows.include(feature.range.low);
    rows.include(feature.range.high);
    return withMargin(rows, 0.1);
}

/// How much of the spread of `values`, one for each of `rows`, goes with the target: from 0 to 1.
double relevance(std::span<const double> values, std::span<const std::uint32_t> rows,
                 const Examples& examples) {
    const std::size_t classes = examples.data->classes.size();
    std::vector<double> sums(std::max<std::size_t>(1, classes));
    std::vector<double> counts(sums.size());
    double spread = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const double target = examples.targets[rows[i] * examples.targetFeatures.size()];
        const std::size_t group = classes > 0 ? examples.classOf(rows[i]) : 0;
        const double weight =
            classes > 0
                ? 1
                : target - examples.targetFeatures[0].scaled(examples.targetFeatures[0].mean);
        sums[group] += values[i] * weight;
        counts[group] += weight * weight;
        spread += values[i] * values[i];
    }
    double explained = 0;
    for (std::size_t group = 0; group < sums.size(); ++group) {
        explained += counts[group] > 0 ? sums[group] / counts[group] * sums[group] : 0;
    }
    return std::isnormal(spread) ? explained / spread : 0;
}

/// 1, but falling to 0 as more than half of the rows share one value and would stack on one line.
double variety(std::span<const double> values) {
    std::map<double, double> counts;
    double most = 0;
    for (const double value : values) {
        most = std::max(most, ++counts[value]);
    }
    return values.empty() ? 0 : std::min(1.0, 2 - 2 * most / static_cast<double>(values.size()));
}

/// The input that says most about the target, beyond what `first` says if that is given.
std::size_t mostTelling(const Examples& examples, std::optional<std::size_t> first) {
    const std::size_t count = std::min(mostRowsFitted, examples.training.size());
    std::vector<std::uint32_t> rows(count);
    for (std::size_t i = 0; i < count; ++i) {
        rows[i] = examples.training[i * examples.training.size() / count];
    }
    const auto deviations = [&](std::size_t input) {
        const Feature& feature = examples.features[input];
        std::vector<double> values(count);
        std::ranges::transform(rows, values.begin(), [&](std::uint32_t row) {
            return examples.row(row)[input] - feature.scaled(feature.mean);
        });
        return values;
    };
    const std::vector<double> known = first ? deviations(*first) : std::vector<double>(count);
    const double knownSpread = std::inner_product(known.begin(), known.end(), known.begin(), 0.0);
    std::vector<double> scores(examples.ownInputs(), -1);
    for (std::size_t input = 0; input < scores.size(); ++input) {
        std::vector<double> rest = deviations(input);
        const double varied = variety(rest);
        const double share =
            knownSpread > 0
                ? std::inner_product(rest.begin(), rest.end(), known.begin(), 0.0) / knownSpread
                : 0;
        std::ranges::transform(rest, known, rest.begin(),
                               [share](double own, double other) { return own - share * other; });
        if (input != first) { // Two values make a poor axis.
            scores[input] =
                examples.features[input].twoValued ? 0 : varied * relevance(rest, rows, examples);
        }
    }
    return std::ranges::max_element(scores) - scores.begin();
}

/// Fits every other input to the plotted two, over an even sample of the training rows.
void leanAlongRows(Plane& plane, const Examples& examples) {
    const std::size_t across = plane.axes.across;
    const std::size_t up = *plane.axes.up;
    const std::vector<double> means = plane.held;
    const std::size_t count = std::min(mostRowsFitted, examples.training.size());
    std::vector<PlaneSlope> with(means.size()); // Each input's covariance with the two.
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
    plane.inputSlopes.resize(means.size());
    for (std::size_t input = 0; input < means.size(); ++input) {
        if (input != across && input != up) {
            const PlaneSlope slope{(with[input].across * uu - with[input].up * au) / determinant,
                                   (with[input].up * aa - with[input].across * au) / determinant};
            plane.inputSlopes[input] = slope;
            plane.held[input] -= slope.across * means[across] + slope.up * means[up];
        }
    }
}

} // namespace

Axes defaultAxes(const Examples& examples) {
    const std::size_t count = examples.ownInputs();
    if (count == 1) {
        return {};
    }
    if (count == 2 || examples.data->isHandExercise()) {
        return {0, 1, SliceAt::CurrentRow};
    }
    const std::size_t first = mostTelling(examples, std::nullopt);
    return {first, mostTelling(examples, first), SliceAt::AlongRows};
}

SumOnPlane Plane::sumOf(std::span<const double> weights) const {
    SumOnPlane sum;
    for (std::size_t input = 0; input < held.size(); ++input) {
        if (input == axes.across || input == axes.up) {
            (input == axes.across ? sum.slope.across : sum.slope.up) += weights[input];
            continue;
        }
        sum.constant += weights[input] * held[input];
        if (!inputSlopes.empty()) {
            sum.slope.across += weights[input] * inputSlopes[input].across;
            sum.slope.up += weights[input] * inputSlopes[input].up;
        }
    }
    return sum;
}

void Plane::inputsAt(Point point, const Examples& examples, std::vector<double>& inputs) const {
    const double x = examples.features[axes.across].scaled(point.x);
    const double y = axes.up ? examples.features[*axes.up].scaled(point.y) : 0;
    for (std::size_t input = 0; input < inputSlopes.size(); ++input) {
        inputs[input] = held[input] + inputSlopes[input].across * x + inputSlopes[input].up * y;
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
                axisOf(examples, axes.across),
                axes.up ? axisOf(examples, *axes.up) : withMargin(outputs, 0.25),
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
