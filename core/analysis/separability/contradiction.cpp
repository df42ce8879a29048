#include "core/analysis/separability/contradiction.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"

#include <fmt/format.h>

namespace neuronlab {
namespace {

/// The least number that turns every weight into a whole one.
std::optional<double> commonDenominator(const Overlap& overlap) {
    for (int count = 1; count <= 1000; ++count) {
        const auto isWhole = [&](const WeightedRow& each) {
            const double times = each.weight * count;
            return times > 0.5 && std::abs(times - std::round(times)) < 1e-9;
        };
        if (std::ranges::all_of(overlap.resting, isWhole) &&
            std::ranges::all_of(overlap.firing, isWhole)) {
            return count;
        }
    }
    return std::nullopt;
}

void addTerm(std::string& sum, double factor, std::string_view symbol) {
    if (factor == 0) {
        return;
    }
    const std::string size = numberText(std::abs(factor));
    const std::string_view plus = sum.empty() ? "" : " + ";
    const std::string_view minus = sum.empty() ? "−" : " − ";
    sum += fmt::format("{}{}{}", factor < 0 ? minus : plus, size == "1" ? "" : size, symbol);
}

struct Writer {
    Notation notation;
    Tie tie;

    std::string inequality(std::span<const double> inputs, double thresholds, bool fires) const {
        std::string left;
        std::string right;
        for (std::size_t j = 0; j < inputs.size(); ++j) {
            addTerm(left, inputs[j], subscripted("w", j));
        }
        if (notation == Notation::Bias) {
            addTerm(left, thresholds, "b");
        } else {
            addTerm(right, thresholds, "θ");
        }
        const std::string_view above = tie == Tie::Fire ? "≥" : ">";
        const std::string_view below = tie == Tie::Rest ? "≤" : "<";
        return fmt::format("{} {} {}", left.empty() ? "0" : left, fires ? above : below,
                           right.empty() ? "0" : right);
    }
};

/// "1 + 4", or "2 × (1) + (4)" where a row counts twice and bare numbers would mislead.
std::string rowsText(std::span<const WeightedRow> rows, double count) {
    const bool once = std::round(count) == static_cast<double>(rows.size());
    std::string text;
    for (const auto& [row, weight] : rows) {
        const double times = std::round(weight * count);
        text += fmt::format("{}{}{}", text.empty() ? "" : " + ",
                            times == 1 ? "" : numberText(times) + " × ",
                            once ? std::to_string(row + 1) : fmt::format("({})", row + 1));
    }
    return text;
}

std::vector<double> sumOf(std::span<const WeightedRow> rows, double count,
                          const Examples& examples) {
    std::vector<double> sums(examples.features.size());
    for (std::size_t j = 0; j < sums.size(); ++j) {
        double size = 0;
        for (const auto& [row, weight] : rows) {
            const double term = std::round(weight * count) * examples.row(row)[j];
            sums[j] += term;
            size += std::abs(term);
        }
        sums[j] = std::abs(sums[j]) < size * 1e-12 ? 0 : sums[j];
    }
    return sums;
}

} // namespace

std::optional<Contradiction> contradictionIn(const Overlap& overlap, const Examples& examples,
                                             Notation notation, Tie tie) {
    const std::optional<double> count = commonDenominator(overlap);
    if (!examples.data->isTruthTable || overlap.firing.empty() || !count) {
        return std::nullopt;
    }
    const Writer writer{notation, tie};
    Contradiction proof;
    for (const bool fires : {false, true}) {
        for (const WeightedRow& each : fires ? overlap.firing : overlap.resting) {
            proof.demands.push_back(
                {each.row, writer.inequality(examples.row(each.row), 1, fires)});
        }
    }
    std::ranges::sort(proof.demands, {}, &Contradiction::Demand::row);
    const std::vector<double> sums = sumOf(overlap.firing, *count, examples);
    proof.conclusion = tr("Rows %1 give %2, but rows %3 give %4.", rowsText(overlap.firing, *count),
                          writer.inequality(sums, *count, true), rowsText(overlap.resting, *count),
                          writer.inequality(sums, *count, false));
    return proof;
}

} // namespace neuronlab
