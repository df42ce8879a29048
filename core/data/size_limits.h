// The largest data that open. Below these, time and memory grow in line with the size.
#pragma once

#include <cstddef>
#include <cstdint>

namespace neuronlab {

inline constexpr std::size_t maxRows = 1'000'000;
inline constexpr std::size_t maxColumns = 100'000;
inline constexpr std::size_t maxInputs = 2'000; ///< After words are coded.
inline constexpr std::size_t maxClasses = 1'000;
inline constexpr std::size_t maxCells = 20'000'000; ///< In the file, and after words are coded.
inline constexpr std::int64_t maxFileBytes = 200'000'000;
inline constexpr std::size_t maxLineBytes = 10'000'000;
inline constexpr std::uint64_t maxUnpackedBytes = 1'000'000'000; ///< Of a workbook's XML.

/// The squares of maxRows such numbers still have a finite sum.
inline constexpr double maxMagnitude = 1e150;

} // namespace neuronlab
