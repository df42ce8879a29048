// Any bytes after a relation's name either read as ARFF or are refused.
#include "core/base/refusal.h"
#include "core/io/tables/table_reader.h"
#include "tests/fuzz/exercise.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace neuronlab;
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    try {
        exerciseTable(readTable("@relation r\n" + bytes, "input"));
    } catch (const Refusal&) {
        return 0;
    }
    return 0;
}
