// The largest data that open. Below these, time and memory grow in line with the size.
#pragma once

#include <cstddef>
#include <cstdint>

namespace neuronlab {

/// A browser gives a program 32 bits of addresses, and a school's laptop fills less than that.
template <class Size>
constexpr Size limit(Size onDesktop, Size inBrowser) {
    return sizeof(void*) >= sizeof(std::uint64_t) ? onDesktop : inBrowser;
}

inline constexpr auto maxRows = limit<std::size_t>(1'000'000, 100'000);
inline constexpr std::size_t maxColumns = 100'000;
inline constexpr std::size_t maxInputs = 2'000; ///< After words are coded.
inline constexpr std::size_t maxClasses = 1'000;
inline constexpr auto maxCells =
    limit<std::size_t>(20'000'000, 2'000'000); ///< Also after words are coded.
inline constexpr auto maxFileBytes = limit<std::int64_t>(200'000'000, 20'000'000);
inline constexpr std::size_t maxLineBytes = 10'000'000;
inline constexpr auto maxUnpackedBytes =
    limit<std::uint64_t>(1'000'000'000, 100'000'000); ///< Of a workbook.

/// The squares of maxRows such numbers still have a finite sum.
inline constexpr double maxMagnitude = 1e150;

} // namespace neuronlab
