// Lets a test run out of memory: while one lives, large allocations fail on every thread.
#pragma once

#include <cstddef>

namespace neuronlab {

class MemoryShortage {
public:
    explicit MemoryShortage(std::size_t mostBytesAtOnce);
    ~MemoryShortage();
    MemoryShortage(const MemoryShortage&) = delete;
    MemoryShortage& operator=(const MemoryShortage&) = delete;
};

} // namespace neuronlab
