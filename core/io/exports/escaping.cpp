#include "core/io/exports/escaping.h"

#include "core/base/translation.h"
#include "core/io/tables/cell_text.h"

#include <QList>
#include <QRegularExpression>
#include <QString>

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace neuronlab {
namespace {

QString toQt(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

bool looksLikeFormula(std::string_view cell) {
    if (cell.starts_with('\t') || cell.starts_with('\r')) {
        return true;
    }
    const std::string_view text = trimmed(cell); // Some spreadsheets trim it as they import.
    return (text.find_first_of("=+-@") == 0 || text.starts_with("−")) && !isNumber(text);
}

void appendCsvCell(std::string& line, std::string_view cell) {
    // Semicolons and tabs are quoted too, for a spreadsheet that splits cells there.
    const std::string_view quote = cell.find_first_of(",;\t\"\r\n") == cell.npos ? "" : "\"";
    line += quote;
    line += looksLikeFormula(cell) ? "'" : "";
    for (const char byte : cell) {
        line.append(byte == '"' ? 2 : 1, byte);
    }
    line += quote;
}

// clang-format off
const std::map<char32_t, std::string_view> latexLetters{
    {U'\\', R"(\textbackslash{})"}, {U'{', R"(\{)"}, {U'}', R"(\})"}, {U'$', R"(\$)"},
    {U'&', R"(\&)"}, {U'#', R"(\#)"}, {U'%', R"(\%)"}, {U'_', R"(\_)"}, {U'|', R"(\textbar{})"},
    {U'^', R"(\textasciicircum{})"}, {U'~', R"(\textasciitilde{})"}, {U'<', R"(\textless{})"},
    {U'>', R"(\textgreater{})"}, {U'"', R"(\texttt{"})"}, {U'`', R"(\`{})"}, {U'-', "-{}"},
    {U'[', "{[}"}, {U']', "{]}"}, {U'ß', R"(\ss{})"}, {U'æ', R"(\ae{})"}, {U'Æ', R"(\AE{})"},
    {U'œ', R"(\oe{})"}, {U'Œ', R"(\OE{})"}, {U'ø', R"(\o{})"}, {U'Ø', R"(\O{})"}, {U'ł', R"(\l{})"},
    {U'Ł', R"(\L{})"}, {U'ı', R"(\i{})"}, {U'“', "``"}, {U'”', "{}''"}, {U'‘', "{`}"},
    {U'’', "{'}"}, {U'–', "--{}"}, {U'—', "---{}"}, {U'…', R"(\dots{})"}, {U'¿', "{?`}"},
    {U'¡', "{!`}"}, {U'«', "``"}, {U'»', "{}''"}, {U'\u00a0', "~"}};

const std::map<char32_t, std::string_view> latexSymbols{
    {U'−', "-"}, {U'×', R"(\times)"}, {U'÷', R"(\div)"}, {U'±', R"(\pm)"}, {U'→', R"({\to})"},
    {U'≥', R"(\geq)"}, {U'≤', R"(\leq)"}, {U'∞', R"(\infty)"}, {U'°', R"({}^\circ)"},
    {U'′', R"({}^\prime)"}, {U'⁻', "{}^-"}, {U'µ', R"(\mu)"}, {U'Δ', R"(\Delta)"},
    {U'Σ', R"(\Sigma)"}, {U'Ω', R"(\Omega)"}, {U'α', R"(\alpha)"}, {U'β', R"(\beta)"},
    {U'γ', R"(\gamma)"}, {U'δ', R"(\delta)"}, {U'ε', R"(\varepsilon)"}, {U'η', R"(\eta)"},
    {U'θ', R"(\theta)"}, {U'λ', R"(\lambda)"}, {U'μ', R"(\mu)"}, {U'π', R"(\pi)"},
    {U'ρ', R"(\rho)"}, {U'σ', R"(\sigma)"}, {U'τ', R"(\tau)"}, {U'φ', R"(\varphi)"},
    {U'ω', R"(\omega)"}, {U'½', R"(\frac12)"}};

const std::map<char16_t, char> latexAccents{
    {0x300, '`'}, {0x301, '\''}, {0x302, '^'}, {0x303, '~'}, {0x304, '='}, {0x306, 'u'},
    {0x307, '.'}, {0x308, '"'}, {0x30a, 'r'}, {0x30b, 'H'}, {0x30c, 'v'}, {0x327, 'c'}};
// clang-format on

/// Only then does a document ask for the package that sets such letters, which few others have.
bool isChinese() {
    return language().starts_with("zh");
}

std::string latexLetter(char32_t letter) {
    if (const auto found = latexLetters.find(letter); found != latexLetters.end()) {
        return std::string(found->second);
    }
    if (QChar::isSpace(letter) || QChar::category(letter) == QChar::Other_Control) {
        return " ";
    }
    if (letter < 0x80) {
        return {static_cast<char>(letter)};
    }
    if (const auto found = latexSymbols.find(letter); found != latexSymbols.end()) {
        return fmt::format(R"(\ensuremath{{{}}})", found->second);
    }
    if (constexpr char32_t firstWide = 0x2e80; letter >= firstWide && isChinese()) {
        return QString::fromUcs4(&letter, 1).toStdString();
    }
    const QChar::Decomposition kind = QChar::decompositionTag(letter);
    const QString parts = QChar::decomposition(letter);
    if (!parts.isEmpty() && parts[0].isLetterOrNumber() && parts[0].unicode() < 0x80) {
        const char base = parts[0].toLatin1();
        if (parts.size() == 1 && (kind == QChar::Sub || kind == QChar::Super)) {
            return fmt::format(R"(\ensuremath{{{{}}{}{}}})", kind == QChar::Sub ? '_' : '^', base);
        }
        const auto accent = latexAccents.find(parts.back().unicode());
        if (parts.size() == 2 && accent != latexAccents.end()) {
            return fmt::format(R"(\{}{{{}}})", accent->second, base);
        }
    }
    return fmt::format("{{[}}U+{:04X}{{]}}", static_cast<std::uint32_t>(letter));
}

} // namespace

std::string csvLine(std::span<const std::string> cells) {
    std::string line;
    for (const std::string& cell : cells) {
        line += &cell == cells.data() ? "" : ",";
        appendCsvCell(line, cell);
    }
    return line + '\n';
}

std::string withByteOrderMark(std::string csv) {
    if (std::ranges::any_of(csv, [](unsigned char byte) { return byte >= 0x80; })) {
        csv.insert(0, "\uFEFF");
    }
    return csv;
}

std::string markdownText(std::string_view text) {
    constexpr std::string_view special = R"(\`*_[]<>|~&#$@^)";
    std::string escaped;
    for (const char byte : text) {
        escaped += special.find(byte) == special.npos ? "" : "\\";
        escaped += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    }
    return escaped;
}

std::string htmlText(std::string_view text) {
    constexpr std::u32string_view special = U"\"{}~\\$[@()";
    QString escaped;
    for (const char32_t letter : toQt(text).toUcs4()) {
        if (letter == U'&' || letter == U'<' || letter == U'>') {
            escaped += QString(QChar(letter)).toHtmlEscaped();
        } else if (special.find(letter) != special.npos) {
            escaped += QString("&#%1;").arg(static_cast<std::uint32_t>(letter));
        } else if (letter < U' ' || QChar::isNonCharacter(letter)) { // XML cannot hold them.
            escaped += ' ';
        } else {
            escaped += QString::fromUcs4(&letter, 1);
        }
    }
    return escaped.toStdString();
}

std::string latexText(std::string_view text) {
    std::string escaped;
    for (const char32_t letter : toQt(text).normalized(QString::NormalizationForm_C).toUcs4()) {
        escaped += latexLetter(letter);
    }
    // In a formula, a bare comma would be followed by a space.
    static const QRegularExpression decimalComma(R"((?<=\d),(?=\d))");
    return hasDecimalComma() ? toQt(escaped).replace(decimalComma, "{,}").toStdString() : escaped;
}

std::string latexLanguage() {
    return isChinese() ? "% !TeX program = xelatex\n\\usepackage[UTF8]{ctex}\n" : "";
}

std::string pythonString(std::string_view text) {
    std::string literal = "\"";
    for (const char32_t letter : toQt(text).toUcs4()) {
        const auto code = static_cast<std::uint32_t>(letter);
        if (!QChar::isPrint(letter) || (QChar::isSpace(letter) && letter != U' ')) {
            literal +=
                code > 0xffff ? fmt::format("\\U{:08x}", code) : fmt::format("\\u{:04x}", code);
            continue;
        }
        literal += letter == U'"' || letter == U'\\' ? "\\" : "";
        literal += QString::fromUcs4(&letter, 1).toStdString();
    }
    return literal + '"';
}

} // namespace neuronlab
