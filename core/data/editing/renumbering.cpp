#include "core/data/editing/renumbering.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace neuronlab {

std::uint32_t Renumbering::placeOf(std::uint32_t row) const {
    // An erased place, less the erased ones before it, is how many rows are left before it.
    const auto after = std::ranges::partition_point(erased_, [&](const std::uint32_t& place) {
        return place - (&place - erased_.data()) <= row;
    });
    return row + static_cast<std::uint32_t>(after - erased_.begin());
}

std::vector<std::uint32_t> Renumbering::placesOf(const RowEdit& edit) const {
    if (edit.kind == RowEdit::Kind::Add) {
        std::vector<std::uint32_t> added(edit.values.size());
        std::iota(added.begin(), added.end(), static_cast<std::uint32_t>(places_));
        return added;
    }
    std::vector<std::uint32_t> named = edit.rows;
    for (std::uint32_t& row : named) {
        row = placeOf(row);
    }
    if (edit.kind == RowEdit::Kind::Erase) {
        std::ranges::sort(named);
        named.erase(std::unique(named.begin(), named.end()), named.end());
    }
    return named;
}

void Renumbering::follow(const RowEdit& edit) {
    if (edit.kind == RowEdit::Kind::Add) {
        places_ += edit.values.size();
    } else if (edit.kind == RowEdit::Kind::Erase) {
        std::vector<std::uint32_t> all(erased_.size() + edit.rows.size());
        all.erase(std::ranges::merge(erased_, placesOf(edit), all.begin()).out, all.end());
        erased_ = std::move(all);
    }
}

std::vector<std::uint32_t> Renumbering::numbersOf(std::span<const std::uint32_t> places) const {
    constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> numberAt(places_);
    for (const std::uint32_t place : erased_) {
        numberAt[place] = none;
    }
    std::uint32_t next = 0;
    for (std::uint32_t& number : numberAt) {
        number = number == none ? none : next++;
    }
    std::vector<std::uint32_t> numbers;
    numbers.reserve(places.size());
    for (const std::uint32_t place : places) {
        if (numberAt[place] != none) {
            numbers.push_back(numberAt[place]);
        }
    }
    return numbers;
}

} // namespace neuronlab
