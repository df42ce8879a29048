// The monkey's only source of chance.
#pragma once

#include <initializer_list>
#include <random>

namespace neuronlab {

class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    int between(int least, int most) { return std::uniform_int_distribution(least, most)(engine_); }
    bool oneIn(int times) { return between(1, times) == 1; }

    /// There must be one.
    template <class List>
    auto among(const List& list) {
        return *std::next(std::begin(list), between(0, static_cast<int>(std::size(list)) - 1));
    }

    template <class Item>
    Item among(std::initializer_list<Item> list) {
        return among<std::initializer_list<Item>>(list);
    }

private:
    std::mt19937_64 engine_;
};

} // namespace neuronlab
