// Reads a text whose cells are separated by commas, semicolons, tabs, bars or spaces.
#pragma once

#include "core/io/tables/cell_grid.h"
#include "core/io/tables/read_options.h"
#include "core/io/tables/text_reader.h"

namespace neuronlab {

/// `bytes` is about the text's length, or 0. `arranging` follows the work after the last line.
/// Throws a Refusal that names the line, and one for text far past the limits as soon as it is so.
Sheet readDelimited(TextReader& text, std::size_t bytes, const ReadOptions& options,
                    const ReadProgress& arranging);

} // namespace neuronlab
