// How the views are set: all that a person chooses on screen, but for the experiment itself.
#pragma once

#include "core/analysis/frames/request.h"
#include "core/analysis/pictures/handwriting.h"

#include <array>

namespace neuronlab {

/// What a sweep plots.
enum class SweepTopic { Time, Error, Success, Map, Sizes, Rows };

/// The rows that a confusion matrix counts.
enum class CountedRows { AllHeldOut, Training, Validation, FinalTest };

inline constexpr std::array<std::size_t, 4> sweepSeedCounts{1, 5, 20, 50};

/// The error of another run, over its epochs.
struct PinnedCurve {
    std::string name; ///< What sets that run apart. Empty if nothing does.
    std::vector<Point> points;

    bool operator==(const PinnedCurve&) const = default;
};

struct ConfusionCell {
    std::size_t trueClass = 0;
    std::size_t answer = 0;

    bool operator==(const ConfusionCell&) const = default;
};

/// As it stands, every part is as a new window has it. All counting is from 0.
struct Look {
    // What the session holds.
    std::optional<Axes> axes;
    ParameterPair pair;
    std::optional<NeuronId> opened;
    bool twoTone = false;
    bool hidesHeldOut = false;
    Unfolding unfolding;
    std::optional<int> pace; ///< The notch of the slider for speed.

    // What the views hold.
    bool logarithmicError = false;
    bool logarithmicRace = true;
    std::optional<PinnedCurve> pinned;
    std::optional<std::size_t> hiddenLayer; ///< Unless it is chosen, the last.
    std::size_t imageLayer = 0;
    CountedRows countedRows = CountedRows::AllHeldOut;
    std::optional<ConfusionCell> confusionCell; ///< Its rows are listed.
    SweepTopic sweepTopic = SweepTopic::Time;
    std::size_t sweepSeeds = 5;
    std::size_t firstInput = 0;            ///< At the top of a neuron's diagram.
    std::vector<std::size_t> firstNeurons; ///< At the top of each column of a network's.
    std::vector<Stroke> strokes;           ///< On the pad, in shares of its side.

    bool operator==(const Look&) const = default;
};

} // namespace neuronlab
