// Starts a thread, and reports a lack of room for its stack as any other lack of memory.
#pragma once

#include <new>
#include <system_error>
#include <thread>
#include <utility>

namespace neuronlab {

/// Throws std::bad_alloc if the system gives no more threads.
template <class Work>
std::jthread startThread(Work&& work) {
    try {
        return std::jthread(std::forward<Work>(work));
    } catch (const std::system_error&) {
        throw std::bad_alloc();
    }
}

} // namespace neuronlab
