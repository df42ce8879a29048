// Lets another thread follow the reading of a table, and cancel it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <stop_token>

namespace neuronlab {

struct ReadWatch {
    /// Gets the share done, rising to 1, on the reading thread and at most about 100 times.
    std::function<void(double)> onProgress;
    std::stop_token stop;
};

/// Thrown once a stop is requested. It is no Refusal, as there is nothing to tell the person.
class ReadCancelled : public std::exception {
public:
    const char* what() const noexcept override { return "ReadCancelled"; }
};

/// One stage of the reading: a stretch of the whole, which the reader's loops report to.
class ReadProgress {
public:
    ReadProgress() = default;

    /// `reported` holds the share last passed on. It and `watch` must outlive every stage.
    ReadProgress(const ReadWatch& watch, double& reported) : watch_(&watch), reported_(&reported) {}

    /// The stage between these shares of this one.
    ReadProgress part(double from, double to) const;

    /// Throws ReadCancelled if a stop was requested.
    void reach(std::uint64_t done, std::uint64_t all) const;

    /// The same, but cheap enough to call for every cell.
    void count(std::uint64_t done, std::uint64_t all) const {
        if (done % 1024 == 0) {
            reach(done, all);
        }
    }

private:
    const ReadWatch* watch_ = nullptr;
    double* reported_ = nullptr;
    double start_ = 0;
    double length_ = 1;
};

} // namespace neuronlab
