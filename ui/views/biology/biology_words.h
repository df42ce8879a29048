// The four ideas that a nerve cell and an artificial neuron share, and what each is called.
#pragma once

#include "core/training/settings/edit.h"

#include <QString>

#include <array>

namespace neuronlab {

/// A part of the cell, together with its counterpart in the model.
enum class CellPart { Dendrites, Synapses, Soma, Axon };

inline constexpr std::array cellParts{CellPart::Dendrites, CellPart::Synapses, CellPart::Soma,
                                      CellPart::Axon};

QString nameInCell(CellPart part);
QString nameInModel(CellPart part, Notation notation);

/// One sentence, short enough for one line of the narrowest layout.
QString teachingOf(CellPart part);

} // namespace neuronlab
