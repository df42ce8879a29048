// Paints the nerve cell and, beneath it, the schematic of the artificial neuron.
#pragma once

#include "ui/views/biology/biology_layout.h"

class QPainter;

namespace neuronlab {

struct BiologyScene {
    const CellReading& reading;
    const BiologyLayout& layout;
    std::optional<CellPart> part;         ///< Lit in both drawings.
    std::optional<std::size_t> parameter; ///< Pointed at, here or in another view.
    std::optional<double> spike;          ///< How far it has run, from 0 to 1.
    std::optional<Tie> tie;               ///< The rule in force, for a step neuron.

    bool lightsSynapse(std::size_t input) const {
        return part == CellPart::Synapses || parameter == reading.inputs[input].parameter;
    }
    bool lightsSoma() const {
        return part == CellPart::Soma || parameter == reading.thresholdParameter;
    }
};

void paintCell(QPainter& painter, const BiologyScene& scene);
void paintSchematic(QPainter& painter, const BiologyScene& scene);
void paintCellLabels(QPainter& painter, const BiologyScene& scene);

/// What stands between the sum and the threshold. Under a tie rule, as in the arithmetic.
QString signBetween(double sum, double threshold, std::optional<Tie> tie);

/// As on the wires of the neuron diagram.
QColor synapseColour(double weight);

} // namespace neuronlab
