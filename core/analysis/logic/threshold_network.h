// From a truth table to a network of step neurons, and from such a network to Boolean formulas.
#pragma once

#include "core/analysis/logic/sum_of_products.h"
#include "core/data/examples.h"
#include "core/model/network.h"

namespace neuronlab {

/// Nothing for a complete truth table of two classes and up to four inputs.
std::optional<std::string> whyNoThresholdNetwork(const Examples& examples);

/// A hidden AND neuron for each product of a minimal sum, and an OR neuron over them. It gets every
/// row right, held-out rows too, and no sum equals its threshold. Throws a Refusal for other data.
Network thresholdNetwork(const Examples& examples, const Conventions& conventions);

/// When each neuron fires, in the order of Network::neurons(); an input's higher value is true.
/// Empty unless all are step neurons and the data are a truth table of up to four inputs.
std::vector<std::string> neuronFormulas(const Network& network, const Examples& examples,
                                        const Conventions& conventions);

} // namespace neuronlab
