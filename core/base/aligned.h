// A vector whose first element begins a cache line, as vector loads want it.
#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace neuronlab {

template <class T>
struct CacheLineAllocator {
    using value_type = T;
    static constexpr std::align_val_t line{64};

    CacheLineAllocator() = default;
    template <class Other>
    explicit CacheLineAllocator(const CacheLineAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) {
        return static_cast<T*>(::operator new(count * sizeof(T), line));
    }
    void deallocate(T* memory, std::size_t /*count*/) { ::operator delete(memory, line); }

    bool operator==(const CacheLineAllocator&) const = default;
};

template <class T>
using Aligned = std::vector<T, CacheLineAllocator<T>>;

/// `count` rounded up to whole cache lines of T, which is whole vectors on every CPU.
template <class T = double>
constexpr std::size_t padded(std::size_t count) {
    constexpr std::size_t inLine = 64 / sizeof(T);
    return (count + inLine - 1) / inLine * inLine;
}

} // namespace neuronlab
