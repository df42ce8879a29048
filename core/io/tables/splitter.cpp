#include "core/io/tables/splitter.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/io/tables/cell_text.h"

#include <algorithm>

namespace neuronlab {
namespace {

constexpr std::size_t fieldGrowth = 1 << 16; // libcsv's own 128 bytes make a long cell slow.

/// Whether a cell ends here, once any padding is passed. `step` is 1, or −1 to look back.
bool isAtEdge(std::string_view text, std::size_t at, int step, char mark) {
    while (at < text.size() && text[at] != mark && (text[at] == ' ' || text[at] == '\t')) {
        at += step;
    }
    return at >= text.size() || text[at] == mark || text[at] == '\n';
}

std::string quoted(std::string_view cell) {
    std::string text = "\"";
    for (const char byte : cell) {
        text.append(byte == '"' ? 2 : 1, byte);
    }
    return text + '"';
}

/// Whether the lines of a cell are the rest of its row, whole rows, and the start of another.
bool holdsRows(std::string_view cell, std::size_t column, std::size_t width, char mark) {
    std::size_t place = column;
    std::size_t pieces = 0;
    bool hasNumber = false;
    for (std::size_t start = 0, end = 0; start <= cell.size(); start = end + 1) {
        end = std::min(cell.find_first_of(std::string{mark, '\n'}, start), cell.size());
        hasNumber = hasNumber || isNumber(trimmed(cell.substr(start, end - start)));
        ++pieces;
        if (end < cell.size() && cell[end] == '\n') {
            if (place + 1 != width) {
                return false;
            }
            place = 0;
        } else if (end < cell.size()) {
            ++place;
        }
    }
    // Two short lines of prose can have just the right commas by chance.
    return width > 1 && place == column && pieces > 1 && (hasNumber || pieces > 4);
}

} // namespace

Splitter::Splitter(char mark) : mark_(mark) {
    csv_init(&parser_, CSV_REPALL_NL | CSV_EMPTY_IS_NULL);
    csv_set_delim(&parser_, static_cast<unsigned char>(mark_));
    csv_set_blk_size(&parser_, fieldGrowth);
}

Splitter::~Splitter() {
    csv_free(&parser_);
}

void Splitter::feed(std::string lines) {
    if (mark_ == ' ') {
        std::ranges::replace(lines, '\t', ' ');
    }
    quoteStrayQuotes(lines);
    if (csv_parse(&parser_, lines.data(), lines.size(), onField, onRowEnd, this) < lines.size()) {
        throw Refusal(Fault::File,
                      tr("Line %1 cannot be read: %2.", line_, csv_strerror(csv_error(&parser_))));
    }
}

/// libcsv takes `"Big" Fish` for a quotation that goes on, and so would swallow the rows below.
void Splitter::quoteStrayQuotes(std::string& lines) {
    const std::string_view text = lines;
    std::string mended;
    std::size_t copied = 0;
    for (std::size_t at = text.find('"'); at != text.npos; at = text.find('"', at + 1)) {
        if (isInQuotation_) {
            const bool isDoubled = text.substr(at + 1).starts_with('"');
            isInQuotation_ = isDoubled || !isAtEdge(text, at + 1, 1, mark_);
            at += isDoubled ? 1 : 0;
        } else if (isAtEdge(text, at - 1, -1, mark_)) {
            std::size_t end = at;
            bool isOpen = false;
            for (; end < text.size() && text[end] != '\n' && (isOpen || text[end] != mark_);
                 ++end) {
                isOpen = isOpen != (text[end] == '"');
            }
            const std::string_view cell = trimmed(text.substr(at, end - at));
            if (!isOpen && !cell.ends_with('"')) {
                mended.append(text.substr(copied, at - copied)).append(quoted(cell));
                copied = end;
            }
            isInQuotation_ = isOpen;
            at = isOpen ? at : end - 1;
        }
    }
    if (copied > 0) {
        lines = mended.append(text.substr(copied));
    }
}

CellGrid Splitter::finish() {
    // Strict only now: a quotation mark within a cell, as in 5" disk, is common and harmless.
    csv_set_opts(&parser_, CSV_STRICT | CSV_STRICT_FINI | CSV_EMPTY_IS_NULL);
    if (csv_fini(&parser_, onField, onRowEnd, this) != 0) {
        throw Refusal(
            Fault::File,
            tr("Line %1, column %2: a quotation mark opens here, and none closes the cell.", line_,
               column_));
    }
    requireNearLimits(grid_);
    for (const std::size_t row : rowsOfSeveralLines_) {
        for (std::size_t column = 0; column < grid_.reach(row); ++column) {
            const std::string_view cell = grid_.cell(row, column);
            if (cell.find('\n') != cell.npos && holdsRows(cell, column, grid_.width(row), mark_)) {
                throw Refusal(Fault::File,
                              tr("Line %1, column %2: a quotation mark opens here and closes only "
                                 "on line %3, which would make one cell of the rows between. "
                                 "Remove it, or close it in its cell.",
                                 grid_.line(row), column + 1,
                                 grid_.line(row) + std::ranges::count(cell, '\n')));
            }
        }
    }
    return std::move(grid_);
}

void Splitter::onField(void* field, std::size_t size, void* context) {
    auto& self = *static_cast<Splitter*>(context);
    if (field == nullptr && self.mark_ == ' ') {
        return;
    }
    const std::string_view text(static_cast<const char*>(field), size);
    self.grid_.addCell(text);
    self.line_ += std::ranges::count(text, '\n');
    ++self.column_;
}

void Splitter::onRowEnd(int /*terminator*/, void* context) {
    auto& self = *static_cast<Splitter*>(context);
    const std::size_t row = self.grid_.rows();
    self.grid_.endRow(self.rowLine_);
    if (self.line_ > self.rowLine_ && self.grid_.rows() > row) {
        self.rowsOfSeveralLines_.push_back(row);
    }
    self.rowLine_ = ++self.line_;
    self.column_ = 1;
}

} // namespace neuronlab
