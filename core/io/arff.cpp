#include "core/io/arff.h"

#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "core/data/names.h"
#include "core/io/cell_text.h"

#include <fmt/format.h>

#include <charconv>
#include <numeric>

namespace neuronlab {
namespace {

/// Walks the lines and their values. libcsv knows neither backslashes nor two kinds of quote.
class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    /// Moves to the next line that is neither blank nor a comment.
    bool nextLine() {
        while (!rest_.empty()) {
            line_ = rest_.substr(0, rest_.find('\n'));
            rest_.remove_prefix(std::min(line_.size() + 1, rest_.size()));
            ++number_;
            if (!atEnd()) {
                return true;
            }
        }
        return false;
    }

    bool atEnd() {
        line_ = trimmed(line_);
        return line_.empty() || line_.front() == '%';
    }

    bool take(char mark) {
        if (atEnd() || line_.front() != mark) {
            return false;
        }
        line_.remove_prefix(1);
        return true;
    }

    /// A quoted text, or else the text up to one of `stops`.
    std::string value(std::string_view stops = " \t,{}%") {
        if (!atEnd() && (line_.front() == '\'' || line_.front() == '"')) {
            return quotation();
        }
        const std::string_view text = line_.substr(0, line_.find_first_of(stops));
        line_.remove_prefix(text.size());
        return std::string(text);
    }

    std::string_view line() const { return line_; }
    std::size_t bytesLeft() const { return rest_.size(); }
    std::size_t number() const { return number_; }

    Refusal refusal(std::string_view cause) const {
        return {Fault::File, fmt::format("Line {}: {}", number_, cause)};
    }

private:
    std::string quotation() {
        std::string text;
        for (std::size_t at = 1; at < line_.size(); ++at) {
            if (line_[at] == line_.front()) {
                line_.remove_prefix(at + 1);
                return text;
            }
            const bool isEscaped = line_[at] == '\\' && at + 1 < line_.size();
            const char letter = line_[isEscaped ? ++at : at];
            text += isEscaped && (letter == 'n' || letter == 'r' || letter == 't') ? ' ' : letter;
        }
        throw refusal("a quotation mark opens a value, and none closes it.");
    }

    std::string_view rest_;
    std::string_view line_;
    std::size_t number_ = 0;
};

/// Adds the attribute's column, and returns the value that a sparse row leaves unwritten.
std::string readAttribute(Scanner& scanner, Layout& layout) {
    ColumnPlan& column = layout.columns.emplace_back();
    column.place = layout.columns.size() - 1;
    column.name = tidyWord(scanner.value());
    column.type = CellType::Words;
    if (scanner.take('{')) {
        return scanner.value(",}");
    }
    const std::string type = lowerCase(scanner.value(" \t[(%"));
    if (isAmong(type, {"numeric", "real", "integer"})) {
        column.type = CellType::Numbers;
        return "0";
    }
    if (!isAmong(type, {"string", "date"})) {
        throw scanner.refusal(fmt::format("attribute {} has the type {}. Only numeric, nominal, "
                                          "string and date attributes can be read.",
                                          inQuotes(column.name), inQuotes(type)));
    }
    return "?";
}

std::vector<std::string> sparseRow(Scanner& scanner, std::vector<std::string> values) {
    while (!scanner.take('}')) {
        if (scanner.atEnd()) {
            throw scanner.refusal("the row opens with {, and no } closes it.");
        }
        const std::string text = scanner.value();
        const char* end = text.data() + text.size();
        std::size_t index = values.size();
        if (std::from_chars(text.data(), end, index).ptr != end || index >= values.size()) {
            throw scanner.refusal(fmt::format("{} is not an attribute's number, from 0 to {}.",
                                              inQuotes(text), values.size() - 1));
        }
        values[index] = scanner.value();
        scanner.take(',');
    }
    return values;
}

std::vector<std::string> denseRow(Scanner& scanner, std::size_t attributes) {
    // Weka also takes spaces between values; where there are commas, a space belongs to its value.
    const bool hasCommas = scanner.line().find(',') != std::string_view::npos;
    std::vector<std::string> values;
    // A row may end in a weight, in braces.
    while (!scanner.atEnd() && !scanner.take('{') && values.size() <= attributes) {
        values.push_back(scanner.value(hasCommas ? ",%" : " \t%"));
        scanner.take(',');
    }
    if (values.size() != attributes) {
        throw scanner.refusal(fmt::format("the row has too {} values for {}.",
                                          values.size() < attributes ? "few" : "many",
                                          countText(std::int64_t(attributes), "attribute")));
    }
    return values;
}

} // namespace

bool isArff(std::string_view text) {
    Scanner scanner(text);
    return scanner.nextLine() && scanner.take('@') &&
           isAmong(lowerCase(scanner.value()), {"relation", "attribute"});
}

Sheet readArff(std::string_view text, const ReadProgress& progress) {
    Sheet sheet{.layout = {.hasHeader = true}};
    Scanner scanner(text);
    std::vector<std::string> unwritten;
    for (std::string keyword; keyword != "@data";) {
        if (!scanner.nextLine()) {
            throw Refusal(Fault::File, "The ARFF file has no @data line, and so no rows.");
        }
        keyword = lowerCase(scanner.value());
        if (keyword == "@attribute") {
            unwritten.push_back(readAttribute(scanner, sheet.layout));
        } else if (!keyword.starts_with('@')) {
            throw scanner.refusal(
                fmt::format("{} stands where @attribute or @data should.", inQuotes(keyword)));
        }
    }
    if (unwritten.empty()) {
        throw scanner.refusal("@data comes before any @attribute.");
    }
    while (scanner.nextLine()) {
        for (const std::string& value : scanner.take('{') ? sparseRow(scanner, unwritten)
                                                          : denseRow(scanner, unwritten.size())) {
            sheet.grid.addCell(value == "?" ? std::string_view() : value);
        }
        progress.reach(text.size() - scanner.bytesLeft(), text.size());
        sheet.grid.endRow(scanner.number());
        requireNearLimits(sheet.grid);
        requireWithinLimits(sheet.grid.rows(), sheet.grid.rows() * unwritten.size());
    }
    sheet.layout.rows.resize(sheet.grid.rows());
    std::iota(sheet.layout.rows.begin(), sheet.layout.rows.end(), 0U);
    return sheet;
}

} // namespace neuronlab
