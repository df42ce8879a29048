// Any bytes either open as a lesson or are refused.
#include "core/base/refusal.h"
#include "core/io/lessons/lesson_file.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace neuronlab;
    try {
        readLesson({data, static_cast<qsizetype>(size)}, "fuzz");
    } catch (const Refusal&) {
        return 0;
    }
    return 0;
}
