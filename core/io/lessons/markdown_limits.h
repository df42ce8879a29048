// Bounds the work of laying a lesson's Markdown out, which grows far faster than its length.
#pragma once

#include <QString>

namespace neuronlab {

/// Counts generously, without parsing: what only looks like a list or a table counts as one.
class MarkdownLimits {
public:
    static constexpr qsizetype mostBytes = 20'000;
    static constexpr qsizetype mostIndent = 100;  ///< Columns, up to and with a line's last mark.
    static constexpr qsizetype mostParts = 2'000; ///< Lines, their marks, and tables' cells.

    /// Takes a text's next line. Throws a Refusal, without the line's number, past a limit.
    void add(const QString& line);

private:
    qsizetype bytes_ = 0;
    qsizetype parts_ = 0;
    qsizetype columns_ = 0; ///< Of the table that goes on. A short row is filled up to as many.
};

} // namespace neuronlab
