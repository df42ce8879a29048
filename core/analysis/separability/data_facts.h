// All that is slow to find out about the training rows, and holds for any model and any step.
#pragma once

#include "core/analysis/separability/mistake_bound.h"

#include <array>

namespace neuronlab {

/// Everything is undecided or empty unless there are two classes.
struct DataFacts {
    Separability training;
    std::optional<MistakeBound> bound;
    /// Where the rows are not separable: few derived inputs that, with the present ones, make them
    /// so.
    std::vector<Derived> separatingInputs;

    // What solvableAt() says for each kind of fixed threshold.
    Answer belowZero = Answer::Undecided;
    Answer aboveZero = Answer::Undecided;
    std::array<Answer, 3> atZero{Answer::Undecided, Answer::Undecided,
                                 Answer::Undecided}; ///< By Tie.

    Answer withThreshold(double threshold, Tie tie) const {
        return threshold < 0   ? belowZero
               : threshold > 0 ? aboveZero
                               : atZero.at(static_cast<std::size_t>(tie));
    }
};

/// For a background thread. What is not found within `limit`, or before a stop, stays undecided.
DataFacts factsAbout(const Examples& examples, const std::stop_token& stop = {},
                     std::chrono::milliseconds limit = Deadline::usual);

} // namespace neuronlab
