#include "tests/monkey/diary.h"

#include <fmt/format.h>

#include <condition_variable>
#include <csignal>
#include <ctime>
#include <mutex>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#include <sanitizer/common_interface_defs.h>
#define NEURONLAB_SANITIZED
#endif

namespace neuronlab {
namespace {

constexpr std::size_t actionsKept = 40;

// A loop with no end is known by the processor time that it takes, which does not grow on a loaded
// machine. A deadlock takes none, and is known only by the clock.
constexpr std::chrono::seconds longestWork{120};
constexpr std::chrono::seconds longestWait{900};

std::chrono::seconds workSoFar() {
    return std::chrono::seconds(std::clock() / CLOCKS_PER_SEC);
}

const Diary* current = nullptr;

// Printing is not safe in a signal handler, but the program is lost by now.
void lastWords(int signal) {
    std::signal(signal, SIG_DFL);
#ifdef NEURONLAB_SANITIZED
    __sanitizer_print_stack_trace();
#endif
    if (current != nullptr) {
        current->printTally();
        current->printLast();
    }
    std::raise(signal);
}

} // namespace

Diary::Diary(std::uint64_t seed) : seed_(seed) {
    current = this;
    std::signal(SIGABRT, lastWords);
#ifndef NEURONLAB_SANITIZED // A sanitizer says more about these, and then aborts.
    std::signal(SIGSEGV, lastWords);
    std::signal(SIGFPE, lastWords);
#endif
    watchdog_ = std::jthread([this](const std::stop_token& stop) { watch(stop); });
}

void Diary::watch(const std::stop_token& stop) const {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    while (!stop.stop_requested()) {
        const std::int64_t before = actions_;
        const auto work = workSoFar();
        const auto time = Clock::now();
        while (!stop.stop_requested() && actions_ == before) {
            if (workSoFar() - work > longestWork || Clock::now() - time > longestWait) {
                fmt::print(stderr, "A hang: an action does not end.\n");
                std::abort();
            }
            std::condition_variable_any().wait_for(lock, stop, std::chrono::seconds(1),
                                                   [] { return false; });
        }
    }
}

Diary::~Diary() {
    current = nullptr;
}

void Diary::begin(const std::string& kind) {
    kind_ = kind;
    began_ = Clock::now();
    last_.push_back(fmt::format("{:>7} {}", actions_ + 1, kind));
}

void Diary::note(const std::string& detail) {
    last_.back() += " | " + detail;
}

void Diary::end(bool acted) {
    if (!acted) {
        last_.pop_back();
        return;
    }
    if (++actions_ % 5000 == 0) {
        fmt::print(stderr, "{} actions\n", actions());
    }
    ++kinds_[kind_].count;
    kinds_[kind_].time += Clock::now() - began_;
    if (last_.size() > actionsKept) {
        last_.pop_front();
    }
}

void Diary::printTally() const {
    fmt::print("Seed {}, {} actions\n", seed_, actions());
    for (const auto& [kind, tally] : kinds_) {
        fmt::print("  {:<44}{:>8}{:>8.1f} s\n", kind, tally.count, tally.time.count());
    }
    fmt::print("Seen to happen\n");
    for (const auto& [effect, count] : effects_) {
        fmt::print("  {:<44}{:>8}\n", effect, count);
    }
    std::fflush(stdout);
}

void Diary::printLast() const {
    fmt::print(stderr, "The last actions of seed {}:\n", seed_);
    for (const std::string& line : last_) {
        fmt::print(stderr, "{}\n", line);
    }
}

} // namespace neuronlab
