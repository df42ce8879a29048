// The parts of the short phrases that a lesson's goals and solutions are written in.
#pragma once

#include "core/analysis/logic/boolean_functions.h"
#include "core/data/examples.h"

namespace neuronlab {

std::string withoutOuterSpaces(std::string_view text);

/// The first word, in small letters, and the rest.
std::pair<std::string, std::string> firstWordOf(std::string_view text);

// These throw a Refusal that says what was expected.

std::int64_t wholeNumberWithin(std::string_view text, std::int64_t low, std::int64_t high);

/// One of `count` places, which is written from 1 and given from 0.
std::size_t placeIn(std::string_view text, std::size_t count);

/// Between commas or spaces.
std::vector<double> numbersIn(std::string_view text);

/// Row numbers, which are written from 1 and given from 0.
std::vector<std::uint32_t> rowsIn(std::string_view text, const Examples& examples);

/// By its four outputs, such as 0110, or by the name of a built-in gate.
const BooleanFunction& gateNamed(std::string_view text);

} // namespace neuronlab
