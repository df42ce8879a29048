// Any archive, and any XML in a sound one, either reads as a table or is refused.
#include "core/base/refusal.h"
#include "core/io/tables/table_reader.h"
#include "tests/fuzz/exercise.h"
#include "tests/fuzz/workbook_of.h"

#include <QList>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace neuronlab;
    QByteArray bytes(data, static_cast<qsizetype>(size));
    // A changed byte in an archive seldom gets past its checksum, so other inputs are packed here:
    // a line each for a sheet, the shared strings, the styles, the settings and a second sheet.
    if (!bytes.startsWith("PK")) {
        const auto line = [lines = bytes.split('\n')](int index) {
            return lines.value(index).toStdString();
        };
        bytes = workbookOf(
            {{{R"(name="One")", line(0)}, {R"(name="Two")", line(4)}}, line(1), line(2), line(3)});
    }
    try {
        exerciseTable(readTable(bytes, "input"));
    } catch (const Refusal&) {
        return 0;
    }
    return 0;
}
