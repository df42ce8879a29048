#include "core/io/delimited.h"

#include "core/base/refusal.h"
#include "core/io/cell_text.h"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace neuronlab {
namespace {

constexpr std::size_t chunkSize = 1 << 16;

/// Runs libcsv and gathers its fields, counting lines as it goes.
class Splitter {
public:
    Splitter(char separator, bool mergeRuns)
        : separator_(separator), mergeRuns_(mergeRuns || separator == ' ') {
        csv_init(&parser_, CSV_REPALL_NL | CSV_EMPTY_IS_NULL);
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
        csv_set_blk_size(&parser_, chunkSize);
    }
    Splitter(const Splitter&) = delete;
    Splitter& operator=(const Splitter&) = delete;
    ~Splitter() { csv_free(&parser_); }

    void feed(std::string chunk) {
        if (separator_ == ' ') {
            std::ranges::replace(chunk, '\t', ' ');
        }
        if (csv_parse(&parser_, chunk.data(), chunk.size(), onField, onRowEnd, this) <
            chunk.size()) {
            throw Refusal(Fault::File, fmt::format("Line {} cannot be read: {}.", line_,
                                                   csv_strerror(csv_error(&parser_))));
        }
    }

    void finish() {
        // Strict only now: a quotation mark within a cell, as in 5" disk, is common and harmless.
        csv_set_opts(&parser_, CSV_STRICT | CSV_STRICT_FINI | CSV_EMPTY_IS_NULL);
        if (csv_fini(&parser_, onField, onRowEnd, this) != 0) {
            throw Refusal(Fault::File,
                          fmt::format("Line {}, column {}: a quotation mark opens here, and none "
                                      "closes the cell.",
                                      line_, column_));
        }
    }

    Grid& grid() { return grid_; }

private:
    static void onField(void* field, std::size_t size, void* context) {
        auto& self = *static_cast<Splitter*>(context);
        if (field == nullptr && self.mergeRuns_) {
            return;
        }
        const std::string_view text(static_cast<const char*>(field), size);
        self.grid_.addCell(text);
        self.line_ += std::ranges::count(text, '\n');
        ++self.column_;
    }

    static void onRowEnd(int /*terminator*/, void* context) {
        auto& self = *static_cast<Splitter*>(context);
        self.grid_.endRow(self.rowLine_);
        self.rowLine_ = ++self.line_;
        self.column_ = 1;
    }

    csv_parser parser_{};
    char separator_;
    bool mergeRuns_;
    Grid grid_;
    std::size_t line_ = 1;
    std::size_t rowLine_ = 1;
    std::size_t column_ = 1;
};

/// The right separator gives even rows, many numbers, and no cells that hold another separator.
double fitOf(std::string_view sample, char separator, bool mergeRuns) {
    Splitter splitter(separator, mergeRuns);
    splitter.feed(std::string(sample) + '\n');
    const Grid& grid = splitter.grid();
    std::map<std::size_t, double> rowsOfWidth;
    double evenRows = 0;
    double filled = 0;
    double merit = 0;
    for (std::size_t row = 0; row < grid.rows(); ++row) {
        if (grid.reach(row) < 2) {
            continue;
        }
        evenRows = std::max(evenRows, ++rowsOfWidth[grid.width(row)]);
        for (std::size_t column = 0; column < grid.reach(row); ++column) {
            const std::string_view cell = grid.cell(row, column);
            if (isMissingMark(cell)) {
                continue;
            }
            ++filled;
            if (isNumber(cell)) {
                ++merit;
            } else if (cell.find_first_of(",;\t") != std::string_view::npos) {
                --merit;
            }
        }
    }
    return filled == 0 ? 0 : 2 * evenRows / static_cast<double>(grid.rows()) + merit / filled;
}

std::string_view firstLines(std::string_view text) {
    text = text.substr(0, 16 * chunkSize);
    std::size_t end = 0;
    for (int line = 0; line < 200 && end < text.size(); ++line) {
        end = std::min(text.find('\n', text.find_first_not_of('\n', end)), text.size());
    }
    return text.substr(0, end);
}

} // namespace

char findSeparator(std::string_view text) {
    const std::string_view sample = firstLines(text);
    char best = ',';
    double bestFit = 0;
    // A tie goes to the one that is rarer within cells.
    for (const char separator : {'\t', ';', '|', ',', ' '}) {
        double fit = fitOf(sample, separator, false);
        if (separator == '\t') {
            fit = std::max(fit, fitOf(sample, separator, true));
        }
        if (fit > bestFit) {
            best = separator;
            bestFit = fit;
        }
    }
    return best;
}

Grid splitCells(std::string_view text, char separator, bool mergeRuns,
                const ReadProgress& progress) {
    Splitter splitter(separator, mergeRuns);
    for (std::size_t start = 0; start < text.size(); start += chunkSize) {
        progress.reach(start, text.size());
        splitter.feed(std::string(text.substr(start, chunkSize)));
        requireNearLimits(splitter.grid());
    }
    splitter.finish();
    requireNearLimits(splitter.grid());
    return std::move(splitter.grid());
}

} // namespace neuronlab
