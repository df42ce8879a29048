// What a person can say about how a table's file is to be read.
#pragma once

#include "core/data/table.h"

namespace neuronlab {

/// Whatever is not given is found from the file.
struct ReadOptions {
    std::optional<bool> header;
    std::optional<Separator> separator;
    std::string encoding; ///< Of a text without a byte-order mark. It is never guessed: else UTF-8.
    std::string sheet;    ///< Of a workbook: its name in any letter case, or its position from 1.

    bool operator==(const ReadOptions&) const = default;
};

} // namespace neuronlab
