#include "tests/ui/memory_shortage.h"

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <new>

namespace {

std::atomic<std::size_t> mostBytes = SIZE_MAX;

void* allocate(std::size_t bytes) {
    return bytes <= mostBytes ? std::malloc(bytes > 0 ? bytes : 1) : nullptr;
}

} // namespace

void* operator new(std::size_t bytes) {
    if (void* memory = allocate(bytes)) {
        return memory;
    }
    throw std::bad_alloc();
}

void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    return allocate(bytes);
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    std::free(memory);
}

void operator delete(void* memory, const std::nothrow_t& /*tag*/) noexcept {
    std::free(memory);
}

namespace neuronlab {

MemoryShortage::MemoryShortage(std::size_t mostBytesAtOnce) {
    mostBytes = mostBytesAtOnce;
}

MemoryShortage::~MemoryShortage() {
    mostBytes = SIZE_MAX;
}

} // namespace neuronlab
