#include "core/analysis/explanation/step_table.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/io/exports/escaping.h"
#include "core/io/exports/exports.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cmath>
#include <utility>

namespace neuronlab {
namespace {

using Part = StepColumn::Part;
using Texts = std::vector<std::string>;

constexpr StepLimits forSpreadsheet{.lines = 10'000, .inputs = 64, .neurons = 16, .parameters = 65};
constexpr StepLimits forPrint{.lines = 1'000, .inputs = 12, .neurons = 4, .parameters = 21};

/// A spreadsheet that guesses the wrong encoding still shows these.
std::string inAscii(const std::string& symbol) {
    return QString::fromStdString(symbol)
        .replace(u'²', "^2")
        .replace(u'Δ', "change ")
        .replace(u'δ', "delta")
        .replace(u'θ', "theta")
        .replace(u'→', "->")
        .normalized(QString::NormalizationForm_KC)
        .toStdString();
}

std::string csvHeading(const StepColumn& column) {
    const std::string symbol = inAscii(column.heading);
    if (column.part == Part::Inputs && column.name != symbol && column.name != column.heading) {
        return fmt::format("{} ({})", symbol, column.name);
    }
    return column.part == Part::After ? "new " + symbol : symbol;
}

std::string asCsv(const StepTable& table) {
    Texts cells(table.columns.size() + 1, "note");
    std::ranges::transform(table.columns, cells.begin(), csvHeading);
    std::string text = csvLine(cells);
    for (const StepLine& line : table.lines) {
        for (const double cell : line.cells) {
            if (std::isfinite(cell)) {
                text += table.isPencil ? plainText(cell) : fmt::to_string(cell + 0.0);
            }
            text += ',';
        }
        text += csvLine({&line.note, 1});
    }
    for (const std::string& cut : table.cuts) {
        text += std::string(table.columns.size(), ',') + csvLine({&cut, 1});
    }
    return text;
}

std::string printed(const StepColumn& column, double cell) {
    if (std::isnan(cell)) {
        return {};
    }
    return column.part == Part::Place ? plainText(cell) : numberText(cell);
}

bool hasNotes(const StepTable& table) {
    return std::ranges::any_of(table.lines,
                               [](const StepLine& line) { return !line.note.empty(); });
}

Texts sentencesOf(const StepTable& table) {
    Texts sentences = table.legend;
    if (std::ranges::any_of(table.lines, [](const StepLine& line) {
            return !std::ranges::all_of(line.cells, isShownExactly);
        })) {
        sentences.emplace_back(tr("Long numbers are rounded to four digits."));
    }
    sentences.insert(sentences.end(), table.cuts.begin(), table.cuts.end());
    return sentences;
}

std::string asMarkdown(const StepTable& table) {
    std::string text = "# " + tr("Training steps: %1", markdownText(table.title)) + "\n\n";
    for (const std::string& sentence : sentencesOf(table)) {
        text += fmt::format("- {}\n", markdownText(sentence));
    }
    const bool noted = hasNotes(table);
    std::string rule = "|";
    text += "\n|";
    for (const StepColumn& column : table.columns) {
        text += fmt::format(" {} |", column.part == Part::After ? tr("new %1", column.heading)
                                                                : column.heading);
        rule += "--:|";
    }
    text +=
        fmt::format("{}\n{}{}\n", noted ? " " + tr("note") + " |" : "", rule, noted ? "---|" : "");
    for (const StepLine& line : table.lines) {
        for (std::size_t index = 0; index < line.cells.size(); ++index) {
            text += fmt::format("| {} ", printed(table.columns[index], line.cells[index]));
        }
        text += noted ? fmt::format("| {} |\n", line.note) : "|\n";
    }
    return text;
}

/// Runs of columns that each fit the page's width, beside the epoch, the step and the row.
std::vector<std::vector<std::size_t>> latexSections(const StepTable& table) {
    constexpr double pointsPerLetter = 4.7;
    const double room = hasNotes(table) ? 590 : 745; // In points. The notes take the difference.
    std::vector<std::vector<std::size_t>> sections(1);
    std::vector<std::size_t> places;
    double placesWidth = 0;
    double used = 0;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const StepColumn& column = table.columns[index];
        qsizetype letters =
            QString::fromStdString(column.heading).size() + (column.isSymbol ? 2 : 0);
        for (const StepLine& line : table.lines) {
            letters = std::max(letters,
                               QString::fromStdString(printed(column, line.cells[index])).size());
        }
        const double width = 8 + pointsPerLetter * static_cast<double>(letters);
        if (column.part == Part::Place) {
            places.push_back(index);
            placesWidth += width;
        } else if (used + width > room) {
            sections.push_back(places);
            used = placesWidth;
        }
        sections.back().push_back(index);
        used += width;
    }
    return sections;
}

std::string titleOf(Part part) {
    const std::array<std::string, 7> titles{"", tr("inputs"),  "",         tr("before"),
                                            "", tr("changes"), tr("after")};
    return titles.at(static_cast<std::size_t>(part));
}

std::string latexHead(const StepTable& table, std::span<const std::size_t> section, bool noted) {
    Texts titles;
    Texts headings;
    for (std::size_t first = 0, end = 0; first < section.size(); first = end) {
        const Part part = table.columns[section[first]].part;
        for (; end < section.size() && table.columns[section[end]].part == part; ++end) {
            const StepColumn& column = table.columns[section[end]];
            const QString heading = QString::fromStdString(latexText(column.heading));
            headings.push_back(
                column.isSymbol
                    ? fmt::format("${}$", QString(heading).replace("sin ", "\\sin ").toStdString())
                    : heading.toStdString());
        }
        titles.push_back(fmt::format(R"(\multicolumn{{{}}}{{c|}}{{{}}})", end - first,
                                     latexText(titleOf(part))));
    }
    return fmt::format("\\hline\n{} \\\\\n{}{} \\\\\n\\hline\n\\endhead\n",
                       fmt::join(titles, " & "), fmt::join(headings, " & "),
                       noted ? " & " + tr("note") : "");
}

std::string latexNumber(const StepColumn& column, double cell) {
    QString text = QString::fromStdString(printed(column, cell));
    if (const qsizetype power = text.indexOf(u"×10"); power >= 0) {
        text = text.left(power) + "\\times10^{" +
               text.mid(power + 3).normalized(QString::NormalizationForm_KC) + "}";
    }
    text.replace(u'−', u'-').replace(u'∞', "\\infty").replace(u',', "{,}");
    return text.isEmpty() ? "" : fmt::format("${}$", text.toStdString());
}

std::string latexTable(const StepTable& table, std::span<const std::size_t> section, bool noted) {
    std::string alignments;
    for (const std::size_t index : section) {
        const bool endsPart =
            index == section.back() || table.columns[index].part != table.columns[index + 1].part;
        alignments += endsPart ? "r|" : "r";
    }
    std::string text = fmt::format("\n\\begin{{longtable}}{{{}{}}}\n{}", alignments,
                                   noted ? "p{145pt}" : "", latexHead(table, section, noted));
    double epoch = 1;
    for (const StepLine& line : table.lines) {
        text += std::exchange(epoch, line.cells.front()) == line.cells.front() ? "" : "\\hline\n";
        for (const std::size_t index : section) {
            text +=
                (index == 0 ? "" : " & ") + latexNumber(table.columns[index], line.cells[index]);
        }
        text += (noted ? " & " + latexText(line.note) : "") + " \\\\\n";
    }
    return text + "\\hline\n\\end{longtable}\n";
}

std::string asLatex(const StepTable& table) {
    std::string text = "\\documentclass[a4paper,landscape]{article}\n" + latexLanguage() +
                       R"(\usepackage{longtable}
\ifdefined\pdfpagewidth \pdfpagewidth=\paperwidth \pdfpageheight=\paperheight \fi
\setlength{\textwidth}{267mm} \setlength{\oddsidemargin}{-10.4mm}
\setlength{\textheight}{172mm} \setlength{\topmargin}{-23mm}
\setlength{\tabcolsep}{4pt} \setlength{\parindent}{0pt} \setlength{\LTleft}{0pt}
\renewcommand{\arraystretch}{1.2}
\begin{document}
\raggedright
)";
    text += fmt::format("\\section*{{{}}}\n", latexText(tr("Training steps: %1", table.title)));
    for (const std::string& sentence : sentencesOf(table)) {
        text += latexText(sentence) + "\\par\n";
    }
    text += "\\footnotesize\n";
    const auto sections = latexSections(table);
    for (const std::vector<std::size_t>& section : sections) {
        text += latexTable(table, section, &section == &sections.back() && hasNotes(table));
    }
    return text + "\\end{document}\n";
}

} // namespace

std::string stepTableText(const Experiment& experiment, std::int64_t lastStep, TableFormat format) {
    switch (format) {
    case TableFormat::Csv: {
        const InEnglish english;
        return withByteOrderMark(asCsv(stepTable(experiment, lastStep, forSpreadsheet)));
    }
    case TableFormat::Markdown:
        return asMarkdown(stepTable(experiment, lastStep, forPrint));
    case TableFormat::Latex:
        return asLatex(stepTable(experiment, lastStep, forPrint));
    }
    return {};
}

} // namespace neuronlab
