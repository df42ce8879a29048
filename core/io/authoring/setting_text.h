// Settings, weights, rows and inputs in the words that a lesson's setups and solutions share.
#pragma once

#include "core/analysis/explanation/shown_row.h"
#include "core/training/changes.h"

#include <array>

namespace neuronlab {

inline constexpr std::size_t mostNumbersInALine = 200;

/// None for an edit of rows or parameters, or for new data.
std::optional<Change> settingTextOf(const Edit& edit);

/// The weights, and then the thresholds or biases.
std::array<Change, 2> weightTextsOf(const Network& network, Notation notation);

/// Counted from 1.
std::string rowsText(std::span<const std::uint32_t> rows);

std::string probeText(const Probe& probe, const Examples& examples);

/// Each reads back as the very same number.
std::string numbersText(std::span<const double> numbers);

} // namespace neuronlab
