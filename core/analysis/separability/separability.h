// Whether one neuron can tell two classes apart, with the neuron that does or the proof that none
// can.
#pragma once

#include "core/analysis/separability/inequalities.h"
#include "core/data/examples.h"
#include "core/model/conventions.h"

namespace neuronlab {

struct WeightedRow {
    std::uint32_t row = 0;
    double weight = 0;
};

/// A point in the hulls of both classes. Each class's weights are positive and add up to 1.
struct Overlap {
    std::vector<WeightedRow> resting; ///< By rising row, as is the next.
    std::vector<WeightedRow> firing;
    std::vector<double> point; ///< As the model sees it.
};

struct Separability {
    Answer separable = Answer::Undecided;
    /// If so: a neuron's weights, then its threshold. No row ties, so any tie rule will do.
    std::vector<double> parameters;
    Overlap overlap; ///< If not.
};

bool hasTwoClasses(const Examples& examples);

/// Of these rows, as the model sees them. Undecided unless there are two classes. Any thread may
/// ask.
Separability separabilityOf(const Examples& examples, std::span<const std::uint32_t> rows,
                            const Deadline& deadline = {});

/// Whether some weights get every row right while the threshold stays at this value. Only its sign
/// matters, as the weights can be scaled, and the tie rule matters only at 0.
Answer solvableAt(double threshold, Tie tie, const Examples& examples,
                  std::span<const std::uint32_t> rows, const Deadline& deadline = {});

/// Each row as ±(x, −1), with + if it should fire. It is right where a·(w, θ) > 0.
Points signedRows(const Examples& examples, std::span<const std::uint32_t> rows);

/// "straight line", "plane" and so on: what a neuron's boundary is among this many inputs.
std::string boundaryNoun(std::size_t inputs);

} // namespace neuronlab
