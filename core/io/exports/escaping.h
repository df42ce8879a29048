// Keeps a name plain text in each language that results are written in.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace neuronlab {

/// One line of CSV. A cell that a spreadsheet would take for a formula gains a leading apostrophe.
std::string csvLine(std::span<const std::string> cells);

/// Excel takes a CSV file for UTF-8 only if it begins with a byte-order mark. Text that is all
/// ASCII needs none, and gets none.
std::string withByteOrderMark(std::string csv);

/// On one line, and fit for a table's cell.
std::string markdownText(std::string_view text);

/// On one line, for an element or an attribute in double quotes. The signs that Moodle's filters
/// and its embedded answers look for become entities too: it would draw the (y) of δ(y) as a thumb.
std::string htmlText(std::string_view text);

/// In ASCII, for text or math mode. A letter that LaTeX's base fonts lack becomes [U+4E2D].
std::string latexText(std::string_view text);

/// A string literal, with its quotation marks.
std::string pythonString(std::string_view text);

/// The lines that a document's preamble needs for the language in use.
std::string latexLanguage();

} // namespace neuronlab
