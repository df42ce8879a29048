// What the monkey has done: a tally, and the last actions, which a crash or a hang prints.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <thread>

namespace neuronlab {

class Diary {
public:
    /// Until it is destroyed, an action that does not end ends the program.
    explicit Diary(std::uint64_t seed);
    ~Diary();

    void begin(const std::string& kind);

    /// Adds to the line of the action in progress.
    void note(const std::string& detail);

    /// An action that found nothing to act on does not count.
    void end(bool acted);

    /// Counts something that was seen to happen in the window, whichever action caused it.
    void saw(const std::string& effect) { ++effects_[effect]; }
    bool hasSeen(const std::string& effect) const { return effects_.contains(effect); }

    std::int64_t actions() const { return actions_; }
    void printTally() const;
    void printLast() const;

private:
    using Clock = std::chrono::steady_clock;

    struct Tally {
        std::int64_t count = 0;
        std::chrono::duration<double> time{};
    };

    void watch(const std::stop_token& stop) const;

    std::uint64_t seed_;
    std::atomic<std::int64_t> actions_ = 0;
    std::string kind_;
    Clock::time_point began_;
    std::deque<std::string> last_;
    std::map<std::string, Tally> kinds_;
    std::map<std::string, std::int64_t> effects_;
    std::jthread watchdog_;
};

} // namespace neuronlab
