#include "core/io/lessons/markdown_limits.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"

#include <QRegularExpression>

#include <algorithm>

namespace neuronlab {
namespace {

constexpr qsizetype tabColumns = 4;

/// The marks of lists and quotations that begin a line.
struct Marks {
    qsizetype count = 0;
    qsizetype columns = 0;
};

Marks marksOf(const QString& line) {
    static const QRegularExpression mark(R"(\G\s*+(?:>|(?:[-+*]|\d++[.)])(?=\s|$)))");
    Marks marks;
    for (const QRegularExpressionMatch& found : mark.globalMatch(line)) {
        ++marks.count;
        marks.columns += found.capturedLength() + (tabColumns - 1) * found.captured().count('\t');
    }
    return marks;
}

/// 0 unless the line could be the rule under a table's head.
qsizetype columnsRuledBy(const QString& line) {
    static const QRegularExpression rule(R"(^[-\s>|:]++$)");
    static const QRegularExpression column("(?<!-)-");
    return line.contains('|') && line.contains(rule) ? line.count(column) : 0;
}

void require(bool holds, const std::string& why) {
    if (!holds) {
        throw Refusal(Fault::File, why);
    }
}

} // namespace

void MarkdownLimits::add(const QString& line) {
    bytes_ += line.toUtf8().size() + 1;
    require(bytes_ <= mostBytes, tr("a page's text can have up to %1 bytes", mostBytes));
    if (std::ranges::all_of(line, [](QChar sign) { return sign == ' ' || sign == '\t'; })) {
        columns_ = 0;
        return;
    }
    const Marks marks = marksOf(line);
    require(marks.columns <= mostIndent, tr("this list or quotation is nested too deep. A line's "
                                            "marks, with their indent, can take up to %1 columns",
                                            mostIndent));
    columns_ = std::max(columns_, columnsRuledBy(line));
    parts_ += std::max<qsizetype>({1, marks.count, columns_});
    require(parts_ <= mostParts,
            tr("a page's text can have up to %1 lines, list items and table cells together",
               mostParts));
}

} // namespace neuronlab
