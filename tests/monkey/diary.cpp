#include "tests/monkey/diary.h"

#include <fmt/format.h>

#include <condition_variable>
#include <csignal>
#include <mutex>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#include <sanitizer/common_interface_defs.h>
#define NEURONLAB_SANITIZED
#endif

namespace neuronlab {
namespace {

constexpr std::size_t actionsKept = 40;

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

Diary::Diary(std::uint64_t seed, std::chrono::seconds patience) : seed_(seed) {
    current = this;
    std::signal(SIGABRT, lastWords);
#ifndef NEURONLAB_SANITIZED // A sanitizer says more about this one, and then aborts.
    std::signal(SIGSEGV, lastWords);
#endif
    watchdog_ = std::jthread([this, patience](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        while (!stop.stop_requested()) {
            const std::int64_t before = actions_;
            std::condition_variable_any().wait_for(lock, stop, patience, [] { return false; });
            if (!stop.stop_requested() && actions_ == before) {
                fmt::print(stderr, "A hang: no action has ended in {} s.\n", patience.count());
                std::abort();
            }
        }
    });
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
        fmt::print("  {:<28}{:>8}{:>8.1f} s\n", kind, tally.count, tally.time.count());
    }
    fmt::print("Seen to happen\n");
    for (const auto& [effect, count] : effects_) {
        fmt::print("  {:<28}{:>8}\n", effect, count);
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
