// What the cell and the schematic show of one neuron in a frame.
#pragma once

#include "core/analysis/frames/frame.h"

#include <QString>

namespace neuronlab {

struct CellReading {
    struct Input {
        QString symbol;
        double value = 0;
        double weight = 0;
        double strength = 0;       ///< The weight's size, from 0 to 1.
        std::size_t parameter = 0; ///< The weight's index.
        /// The input's other value, if it has only two and can be set.
        std::optional<double> flipped;
        bool active = false; ///< At the higher of its two values, or else anything but 0.
    };

    std::vector<Input> inputs; ///< The first few.
    std::size_t allInputs = 0;
    QString name;
    Combine combine = Combine::Sum;
    Activation activation = Activation::Step;
    Notation notation = Notation::Threshold;
    double threshold = 0;
    std::size_t thresholdParameter = 0;

    // Each is unset until the step has unfolded that far.
    std::optional<double> sum;
    std::optional<double> level; ///< From −1 to 1, where 0 is the point of firing.
    std::optional<double> output;
    bool fires = false;
};

/// Of the opened neuron, or else the first.
CellReading readCell(const Frame& frame, std::size_t mostInputs);

} // namespace neuronlab
