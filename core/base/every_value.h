// Lists of an enum's values that keep themselves complete.
#pragma once

#include <array>
#include <cstddef>

namespace neuronlab {

/// For an enum that counts from 0 and has define(): a switch that gives each value a definition
/// with a name, and any other number one without.
template <class Enum>
constexpr std::size_t countValues() {
    std::size_t count = 0;
    while (!define(static_cast<Enum>(count)).name.empty()) {
        ++count;
    }
    return count;
}

/// An array of `function(value)`, in the order of the enum.
template <class Enum, class Function>
constexpr auto mapValues(Function function) {
    std::array<decltype(function(Enum{})), countValues<Enum>()> all{};
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i] = function(static_cast<Enum>(i));
    }
    return all;
}

template <class Enum>
inline constexpr auto everyValue = mapValues<Enum>([](Enum value) { return value; });

template <class Enum>
inline constexpr auto everyDefinition = mapValues<Enum>([](Enum value) { return define(value); });

/// What define() gives, worked out by the compiler.
template <class Enum>
constexpr const auto& definitionOf(Enum value) {
    return everyDefinition<Enum>[static_cast<std::size_t>(value)];
}

} // namespace neuronlab
