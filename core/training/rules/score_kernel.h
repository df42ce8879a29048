// The vector kernel that scores a smooth network on many rows.
#pragma once

#include "core/training/rules/scoring.h"

namespace neuronlab {

/// The rows that are wrong and the sum of the losses, with the bits that outcomeOf() gives.
Score totalOverRows(const Network& network, const Settings& settings, const Examples& examples,
                    std::span<const std::uint32_t> rows);

} // namespace neuronlab
