#include "core/io/tables/arff.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/data/size_limits.h"
#include "core/io/tables/cell_text.h"

#include <charconv>
#include <numeric>
#include <unordered_set>

namespace neuronlab {
namespace {

using Cell = std::optional<std::string>;

/// Walks the lines and their values. libcsv knows neither backslashes nor two kinds of quote.
class Scanner {
public:
    /// Takes further lines from `more`, if that is given.
    explicit Scanner(std::string lines, TextReader* more = nullptr)
        : lines_(std::move(lines)), more_(more), rest_(lines_) {}
    Scanner(const Scanner&) = delete;
    Scanner& operator=(const Scanner&) = delete;
    ~Scanner() = default;

    /// Moves to the next line that is neither blank nor a comment.
    bool nextLine() {
        while (!rest_.empty() || refill()) {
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
        if (isAtQuotation()) {
            return quotation();
        }
        const std::string_view text = line_.substr(0, line_.find_first_of(stops));
        line_.remove_prefix(text.size());
        return std::string(trimmed(text));
    }

    /// Likewise, but nothing for a question mark that is not quoted.
    Cell cell(std::string_view stops = " \t,{}%") {
        const bool isQuoted = isAtQuotation();
        std::string text = value(stops);
        return isQuoted || (text != "?" && !text.empty()) ? Cell(std::move(text)) : std::nullopt;
    }

    std::string_view line() const { return line_; }
    void goBackTo(std::string_view line) { line_ = line; }
    std::size_t number() const { return number_; }

    Refusal refusal(std::string_view cause) const {
        return {Fault::File, tr("Line %1: %2", number_, cause)};
    }

private:
    bool refill() {
        lines_ = more_ != nullptr ? more_->next() : "";
        rest_ = lines_;
        return !rest_.empty();
    }

    bool isAtQuotation() { return !atEnd() && (line_.front() == '\'' || line_.front() == '"'); }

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
        throw refusal(tr("a quotation mark opens a value, and none closes it."));
    }

    std::string lines_;
    TextReader* more_;
    std::string_view rest_;
    std::string_view line_;
    std::size_t number_ = 0;
};

struct Attribute {
    std::optional<std::unordered_set<std::string>> declared; ///< The values of a nominal one.
    Cell unwritten;                                          ///< What a sparse row leaves out.
};

Attribute nominalAttribute(Scanner& scanner, const std::string& name) {
    Attribute attribute{.declared = std::unordered_set<std::string>()};
    // Weka also takes spaces between values. Where there are commas, a space belongs to its value.
    const bool hasCommas = scanner.line().find(',') != std::string_view::npos;
    const std::string_view stops = hasCommas ? ",\t}" : " \t}";
    while (!scanner.take('}')) {
        if (scanner.atEnd()) {
            throw scanner.refusal(tr(
                "the values of attribute %1 open with {, and no } closes them.", inQuotes(name)));
        }
        const std::string value = scanner.value(stops);
        attribute.unwritten = attribute.unwritten.value_or(value);
        attribute.declared->insert(value);
        scanner.take(',');
    }
    return attribute;
}

/// Adds the attribute's column too.
Attribute readAttribute(Scanner& scanner, Layout& layout) {
    ColumnPlan& column = layout.columns.emplace_back();
    column.place = layout.columns.size() - 1;
    column.name = tidyWord(scanner.value());
    column.type = CellType::ExactWords;
    if (scanner.take('{')) {
        return nominalAttribute(scanner, column.name);
    }
    const std::string type = lowerCase(scanner.value(" \t[(%"));
    if (isAmong(type, {"numeric", "real", "integer"})) {
        column.type = CellType::Numbers;
        column.usualMark = DecimalMark::Point;
        return {.unwritten = "0"};
    }
    if (!isAmong(type, {"string", "date"})) {
        throw scanner.refusal(tr("attribute %1 has the type %2. Only numeric, nominal, string and "
                                 "date attributes can be read.",
                                 inQuotes(column.name), inQuotes(type)));
    }
    column.purpose = type == "date" ? Purpose::Date : Purpose::Unstated;
    return {};
}

std::vector<Cell> sparseRow(Scanner& scanner, const std::vector<Attribute>& attributes) {
    std::vector<Cell> values(attributes.size());
    std::ranges::transform(attributes, values.begin(), &Attribute::unwritten);
    while (!scanner.take('}')) {
        if (scanner.atEnd()) {
            throw scanner.refusal(tr("the row opens with {, and no } closes it."));
        }
        const std::string text = scanner.value();
        const char* end = text.data() + text.size();
        std::size_t index = values.size();
        if (std::from_chars(text.data(), end, index).ptr != end || index >= values.size()) {
            throw scanner.refusal(tr("%1 is not an attribute's number, from 0 to %2.",
                                     inQuotes(text), values.size() - 1));
        }
        values[index] = scanner.cell();
        scanner.take(',');
    }
    return values;
}

/// Up to one value more than `most`.
std::vector<Cell> valuesOf(Scanner& scanner, std::string_view stops, std::size_t most) {
    std::vector<Cell> values;
    // A row may end in a weight, in braces.
    while (!scanner.atEnd() && !scanner.take('{') && values.size() <= most) {
        values.push_back(scanner.cell(stops));
        scanner.take(',');
    }
    return values;
}

std::vector<Cell> denseRow(Scanner& scanner, std::size_t attributes) {
    // Commas or tabs divide values. Weka also takes spaces, so those do if the row is short
    // without.
    const std::string_view line = scanner.line();
    std::vector<Cell> values = valuesOf(scanner, ",\t%", attributes);
    if (values.size() < attributes) {
        scanner.goBackTo(line);
        if (auto spaced = valuesOf(scanner, " ,\t%", attributes); spaced.size() == attributes) {
            return spaced;
        }
    }
    if (values.size() != attributes) {
        throw scanner.refusal(values.size() < attributes
                                  ? trn("the row has too few values for %n attribute.",
                                        "the row has too few values for %n attributes.", attributes)
                                  : trn("the row has too many values for %n attribute.",
                                        "the row has too many values for %n attributes.",
                                        attributes));
    }
    return values;
}

std::vector<Attribute> readHeader(Scanner& scanner, Layout& layout) {
    std::vector<Attribute> attributes;
    for (std::string keyword; keyword != "@data";) {
        if (!scanner.nextLine()) {
            throw Refusal(Fault::File, tr("The ARFF file has no @data line, and so no rows."));
        }
        keyword = lowerCase(scanner.value());
        if (keyword == "@attribute") {
            attributes.push_back(readAttribute(scanner, layout));
        } else if (!keyword.starts_with('@')) {
            throw scanner.refusal(
                tr("%1 stands where @attribute or @data should.", inQuotes(keyword)));
        }
        if (attributes.size() > maxColumns) {
            refuseTooManyColumns();
        }
    }
    if (attributes.empty()) {
        throw scanner.refusal(tr("@data comes before any @attribute."));
    }
    return attributes;
}

} // namespace

bool isArff(std::string_view text) {
    Scanner scanner{std::string(text)};
    return scanner.nextLine() && scanner.take('@') &&
           isAmong(lowerCase(scanner.value()), {"relation", "attribute"});
}

Sheet readArff(TextReader& text) {
    Sheet sheet{.layout = {.file = {.kind = FileKind::Arff}, .hasHeader = true}};
    Scanner scanner(text.next(), &text);
    const std::vector<Attribute> attributes = readHeader(scanner, sheet.layout);
    while (scanner.nextLine()) {
        const std::vector<Cell> values = scanner.take('{') ? sparseRow(scanner, attributes)
                                                           : denseRow(scanner, attributes.size());
        for (std::size_t index = 0; index < values.size(); ++index) {
            const auto& declared = attributes[index].declared;
            if (values[index] && declared && !declared->contains(*values[index])) {
                throw scanner.refusal(
                    tr("%1 is not among the values that attribute %2 declares. Letter case counts.",
                       inQuotes(*values[index]), inQuotes(sheet.layout.columns[index].name)));
            }
            sheet.grid.addCell(values[index].value_or(""));
        }
        sheet.grid.endRow(scanner.number(), true);
        requireNearLimits(sheet.grid);
        requireWithinLimits(sheet.grid.rows(), sheet.grid.rows() * attributes.size());
    }
    sheet.layout.rows.resize(sheet.grid.rows());
    std::iota(sheet.layout.rows.begin(), sheet.layout.rows.end(), 0U);
    return sheet;
}

} // namespace neuronlab
