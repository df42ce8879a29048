// Any bytes either open as an experiment that can go on, or are refused.
#include "core/base/refusal.h"
#include "tests/fuzz/exercise.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace neuronlab;
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    try {
        exerciseExperiment(bytes);
    } catch (const Refusal&) {
        return 0;
    }
    return 0;
}
