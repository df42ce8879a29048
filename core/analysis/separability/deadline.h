// How long a search may go on: until a deadline, or until another thread calls it off.
#pragma once

#include <chrono>
#include <stop_token>

namespace neuronlab {

struct Deadline {
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::seconds usual{20};

    std::stop_token stop;
    Clock::time_point deadline = Clock::now() + usual;

    bool isOver() const { return stop.stop_requested() || Clock::now() >= deadline; }
};

} // namespace neuronlab
