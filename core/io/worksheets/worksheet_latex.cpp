#include "core/io/worksheets/worksheet_latex.h"

#include "core/base/translation.h"
#include "core/io/exports/escaping.h"
#include "core/teaching/worksheets/worksheet_wording.h"

#include <QRegularExpression>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cmath>
#include <numbers>

namespace neuronlab {
namespace {

constexpr std::string_view preamble = R"(\usepackage{array,color,graphicx}
\pagestyle{empty}
\setlength{\parindent}{0pt} \setlength{\unitlength}{1mm} \setlength{\tabcolsep}{0pt}

% One page, with its footer. It shrinks if it would not fit.
\newsavebox{\sheetbox}
\newenvironment{sheet}[1]
  {\def\sheetfooter{#1}\begin{lrbox}{\sheetbox}\begin{minipage}[b]{\textwidth}\small\raggedright}
  {\par\vspace{5mm}{\scriptsize\sheetfooter\par}\end{minipage}\end{lrbox}%
   \ifdim\ht\sheetbox>0.995\textheight \resizebox{!}{0.995\textheight}{\usebox{\sheetbox}}%
   \else\usebox{\sheetbox}\fi\newpage}
\newcommand{\blank}[1]{\rule[-2pt]{#1}{0.4pt}}
\newlength{\leadwidth} \setlength{\leadwidth}{15mm}
\newcommand{\roomfor}[1]{\sbox0{\textbf{#1}\enspace}\ifdim\wd0>\leadwidth\setlength{\leadwidth}{\wd0}\fi}
\newcommand{\instruction}[2]{\par\hangindent=\leadwidth\makebox[\leadwidth][l]{\textbf{#1}}#2\par\vspace{1pt}}

% Tables. \cells sets a cell's width and height, and a column of type C holds mathematics.
\newlength{\cellwidth} \newlength{\cellheight} \newsavebox{\cellbox}
\newcommand{\cells}[2]{\setlength{\cellwidth}{\dimexpr#1-1.1\arrayrulewidth}%
  \setlength{\cellheight}{\dimexpr#2-\arrayrulewidth}\renewcommand{\arraystretch}{0}}
\newcommand{\cell}[1]{\rule[\dimexpr2.5pt-0.5\cellheight]{0pt}{\cellheight}\makebox[\cellwidth]{%
  \sbox0{#1}\ifdim\wd0>0.94\cellwidth \resizebox{0.94\cellwidth}{!}{\usebox0}\else\usebox0\fi}}
\newcolumntype{C}{>{\begin{lrbox}{\cellbox}$}c<{$\end{lrbox}\cell{\usebox{\cellbox}}}}
\newcommand{\group}[1]{\cell{}\hspace{-\cellwidth}\makebox[0pt]{\footnotesize#1}}
\newcommand{\heavyline}{\noalign{\hrule height 1.1pt}}
\newcommand{\update}[1]{\mbox{\boldmath$#1$}}

% Drawings, in millimetres. A stroke has its start, angle, length and width.
\newcommand{\stroke}[5]{\put(#1,#2){\rotatebox{#3}{\makebox(0,0)[l]{\rule{#4mm}{#5mm}}}}}
\newcommand{\grey}[2]{{\color[gray]{#1}#2}\ignorespaces}

\begin{document}
)";

/// Without its dollar signs. Words are set upright.
std::string mathematics(std::string_view text) {
    static const QRegularExpression symbol(R"(\\ensuremath\{(?:\{\})?([^{}]*)\})");
    // A formula can hold no accent and no Chinese, so such words are set as text.
    static const QRegularExpression foreignWord(
        R"(((?<![\\A-Za-z])[A-Za-z]*(?:\\[`'^~=u."rHvc]\{[A-Za-z]\}[A-Za-z]*)+|[\x{2e80}-\x{ffef}]+))");
    static const QRegularExpression word(
        R"(\\mbox\{(?:[^{}]|\{\w\})*\}(*SKIP)(*FAIL)|)"
        R"((?<![\\A-Za-z])([A-Za-z]*[a-z][A-Za-z]*(?<=[A-Za-z]{2})))");
    static const QRegularExpression twoSubscripts(R"(_(\w) _(\w))");
    return QString::fromStdString(latexText(text))
        .replace(R"(\textless{})", "<")
        .replace(R"(\textgreater{})", ">")
        .replace(symbol, R"(\1 )")
        .replace(twoSubscripts, R"(_{\1\2})")
        .replace(foreignWord, R"(\mbox{\1})")
        .replace(word, R"(\mathrm{\1})")
        .replace(R"(\mathrm{sin})", R"(\sin)")
        .simplified()
        .toStdString();
}

std::string prose(std::string_view text) {
    std::string latex;
    for (const TextSpan& span : spansOf(text)) {
        // A name in letters that LaTeX lacks becomes a long run of codes, which has to break.
        latex += span.isMathematics ? "$" + mathematics(span.text) + "$"
                                    : QString::fromStdString(latexText(span.text))
                                          .replace("{]}{[}", R"({]}\allowbreak{[})")
                                          .toStdString();
    }
    return latex;
}

std::string lineOf(const SheetTable& table, const std::vector<std::string>& cells, bool isBold) {
    std::vector<std::string> texts(cells.size());
    std::ranges::transform(cells, texts.begin(), [&](const std::string& cell) {
        const std::string text = cell.empty()   ? ""
                                 : table.isText ? "\\mbox{" + latexText(cell) + "}"
                                                : mathematics(cell);
        return isBold && !text.empty() ? fmt::format(R"(\update{{{}}})", text) : text;
    });
    return fmt::format("{} \\\\\n", fmt::join(texts, " & "));
}

/// `anchor` is what lines up with its neighbours: t for its top, or c for its centre.
std::string tableOf(const SheetTable& table, char anchor) {
    std::string text = fmt::format(
        "\\cells{{{:.2f}mm}}{{{:.2f}mm}}%\n\\begin{{tabular}}[{}]{{|*{{{}}}{{C|}}}}\n\\hline\n",
        table.columnWidth, table.lineHeight, anchor, table.headings.size());
    for (const SheetTable::Group& group : table.groups) {
        text += fmt::format(R"(\multicolumn{{{}}}{{{}c|}}{{\group{{{}}}}}{})", group.columns,
                            &group == &table.groups.front() ? "|" : "", latexText(group.title),
                            &group == &table.groups.back() ? " \\\\\n\\hline\n" : " & ");
    }
    text += lineOf(table, table.headings, false);
    for (const SheetTable::Line& line : table.lines) {
        text += line.opensBlock || &line == &table.lines.front() ? "\\heavyline " : "\\hline ";
        text += lineOf(table, line.cells, line.isBold);
    }
    return text + "\\hline\n\\end{tabular}";
}

std::string pictureOf(const Drawing& drawing) {
    std::string text = fmt::format("\\parbox{{{0}mm}}{{\\begin{{picture}}({0},{1})\\thicklines\n",
                                   drawing.width, drawing.height);
    for (const auto& [from, to, width, lightness] : drawing.strokes) {
        const std::string stroke =
            fmt::format(R"(\stroke{{{:.2f}}}{{{:.2f}}}{{{:.2f}}}{{{:.2f}}}{{{}}})", from.x, from.y,
                        std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi,
                        std::hypot(to.x - from.x, to.y - from.y), width);
        text +=
            lightness > 0 ? fmt::format("\\grey{{{}}}{{{}}}\n", lightness, stroke) : stroke + '\n';
    }
    for (const auto& [centre, radius] : drawing.rings) {
        text += fmt::format("\\put({:.2f},{:.2f}){{\\circle{{{:.2f}}}}}\n", centre.x, centre.y,
                            2 * radius);
    }
    constexpr std::array aligns{"[l]", "", "[r]"};
    for (const Drawing::Caption& caption : drawing.captions) {
        text += fmt::format("\\put({:.2f},{:.2f}){{\\makebox(0,0){}{{{}{}}}}}\n", caption.at.x,
                            caption.at.y, aligns.at(static_cast<std::size_t>(caption.align)),
                            caption.isSmall ? "\\scriptsize " : "", prose(caption.text));
    }
    return text + "\\end{picture}}";
}

std::string nameOn(const SheetPage& page) {
    if (!page.asksName) {
        return page.student.empty() ? "" : "\\hfill " + prose(page.student);
    }
    return fmt::format(R"(\hfill {} {}\quad {} \blank{{30mm}})", prose(tr("Name")),
                       page.student.empty() ? R"(\blank{75mm})"
                                            : "\\textbf{" + prose(page.student) + "}",
                       prose(tr("Date")));
}

std::string sheetOf(const SheetPage& page) {
    std::string text =
        fmt::format("\n\\begin{{sheet}}{{{}}}\n{{\\Large\\bfseries {}}}{}\\par\\medskip\n",
                    prose(page.footer), prose(page.title), nameOn(page));
    for (const Instruction& instruction : page.instructions) {
        text += fmt::format("\\roomfor{{{}}}%\n", instruction.lead);
    }
    for (const auto& [lead, sentences] : page.instructions) {
        text += fmt::format("\\instruction{{{}}}{{{}}}\n", lead, prose(sentences));
    }
    if (!page.rows.lines.empty()) {
        text += fmt::format("\\smallskip\\makebox[\\textwidth]{{{}\\hfill\n{}\\hfill\n{}}}"
                            "\\par\\medskip\n",
                            tableOf(page.rows, 'c'), pictureOf(page.diagram), pictureOf(page.plot));
    }
    for (const SheetTable& table : page.tables) {
        if (table.isBeside) {
            text += fmt::format("\\kern{}mm\n", sheetGutter);
        } else if (&table != page.tables.data()) {
            text += "\\par\\medskip\n";
        }
        text += tableOf(table, 't');
    }
    text += "\\par\n";
    if (!page.answers.empty()) {
        text += fmt::format(R"(\vspace{{4mm}}\textbf{{{}}})", prose(tr("Result")));
        for (const auto& [label, value] : page.answers) {
            text += fmt::format("\\hfill ${} = {}$\n", mathematics(label),
                                value.empty() ? R"(\blank{11mm})"
                                              : "\\update{" + mathematics(value) + "}");
        }
    }
    return text + "\\end{sheet}\n";
}

} // namespace

std::string worksheetLatex(std::span<const SheetPage> pages) {
    const Paper paper = pages.empty() ? Paper::A4 : pages.front().paper;
    std::string text = fmt::format("\\documentclass{{article}}\n\\usepackage[{},textwidth={}mm,"
                                   "vmargin={}mm]{{geometry}}\n{}{}",
                                   paper == Paper::A4 ? "a4paper" : "letterpaper", sheetWidth,
                                   sheetMargin, latexLanguage(), preamble);
    for (const SheetPage& page : pages) {
        text += sheetOf(page);
    }
    return text + "\n\\end{document}\n";
}

} // namespace neuronlab
