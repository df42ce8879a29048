// Any text either opens as a link or is refused. What is packed in one goes to the readers of
// experiments and lessons, which have fuzzers of their own.
#include "core/base/refusal.h"
#include "core/io/links/link.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace neuronlab;
    try {
        readLink(QString::fromUtf8(data, static_cast<qsizetype>(size)));
    } catch (const Refusal&) {
        return 0;
    }
    return 0;
}
