#include "core/io/lessons/drawn_numbers.h"

#include "core/base/number_text.h"
#include "core/base/random.h"
#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/io/lessons/goal_reader.h"
#include "core/teaching/lessons/expression.h"
#include "core/teaching/lessons/lesson_syntax.h"

#include <QRegularExpression>

#include <cmath>
#include <set>

namespace neuronlab {
namespace {

constexpr int mostDraws = 2000;

[[noreturn]] void refuse(const std::string& why) {
    throw Refusal(Fault::File, why);
}

bool isAboutNumbers(const LabLine& line) {
    return isAmong(line.key, {"draw", "let", "require"});
}

/// From "1 | 2 | 5", "-3 to 3" or "0.1 to 0.9 by 0.1".
double drawnFrom(const std::string& text, const NamedNumbers& named, Random& random) {
    static const QRegularExpression range(R"(\A(.+?) to (.+?)(?: by (.+))?\z)");
    const auto valueOf = [&](const QString& part) { return evaluated(part.toStdString(), named); };
    const QRegularExpressionMatch match = range.match(QString::fromStdString(text));
    if (!match.hasMatch()) {
        const QStringList items = QString::fromStdString(text).split('|');
        return valueOf(items[random.below(static_cast<std::uint32_t>(items.size()))]);
    }
    const double low = valueOf(match.captured(1));
    const double step = match.hasCaptured(3) ? valueOf(match.captured(3)) : 1;
    const double steps = std::floor((valueOf(match.captured(2)) - low) / step + 1e-9);
    if (!std::isfinite(steps) || steps < 0 || steps > 1e9) {
        refuse(tr("expected a range that rises, as in “%1”", std::string("0.1 to 0.9 by 0.1")));
    }
    const double steppedBy = step * random.below(static_cast<std::uint32_t>(steps) + 1);
    return evaluated("a + b", {{"a", low}, {"b", steppedBy}});
}

/// Gives false if the line requires what does not hold.
bool follow(const LabLine& line, NamedNumbers& named, Random& random) {
    if (line.key == "require") {
        return evaluated(line.value, named) != 0;
    }
    const std::size_t sign = line.value.find('=');
    const std::string name = nameGivenBy(line);
    if (sign == std::string::npos || !isName(name)) {
        refuse(tr("expected a name, = and its value, as in “%1”",
                  line.key == "draw" ? "draw: w = 1 to 5" : "let: sum = w * x"));
    }
    const std::string rest = withoutOuterSpaces(line.value.substr(sign + 1));
    named[name] = line.key == "draw" ? drawnFrom(rest, named, random) : evaluated(rest, named);
    return true;
}

NamedNumbers numbersFor(const Section& section, std::uint64_t seed) {
    Random random(seed, Stream::Points);
    qsizetype unmet = 0;
    for (int draw = 0; draw < mostDraws; ++draw) {
        NamedNumbers named;
        const auto holds = [&](const LabLine& line) {
            unmet = line.line;
            return !isAboutNumbers(line) ||
                   atLine(line.line, [&] { return follow(line, named, random); });
        };
        if (std::ranges::all_of(section.lab, holds)) {
            return named;
        }
    }
    refuseLine(unmet, tr("no numbers were found that meet every “require:” line"));
}

/// Up to `exactUntil` the numbers are for the program, and keep their digits. From there on they
/// are for a reader, and "{(w)}" is put in brackets if it is negative.
std::string filled(const std::string& text, const NamedNumbers& named, std::size_t exactUntil) {
    const DecimalPoints points; // As in the text around them.
    std::string result;
    std::size_t from = 0;
    for (std::size_t open = 0; (open = text.find('{', from)) != std::string::npos;) {
        const std::size_t close = text.find('}', open);
        if (close == std::string::npos) {
            refuse(tr("a { is never closed"));
        }
        const std::string expression = text.substr(open + 1, close - open - 1);
        const double value = evaluated(expression, named);
        if (!std::isfinite(value)) {
            refuse(tr("%1 gives no number", inQuotes(expression)));
        }
        const bool isBracketed =
            value < 0 && expression.starts_with('(') && expression.ends_with(')');
        result += text.substr(from, open - from);
        result += open < exactUntil ? plainText(value)
                  : isBracketed     ? "(" + numberText(value) + ")"
                                    : numberText(value);
        from = close + 1;
    }
    return result + text.substr(from);
}

/// Where a line's words for a reader begin, if it has any.
std::size_t proseStartOf(const LabLine& line) {
    return isAmong(line.key, {"goal", "hint", "choices", "answer", "why", "working"})
               ? 0
               : line.value.find('|');
}

} // namespace

std::string nameGivenBy(const LabLine& line) {
    return withoutOuterSpaces(line.value.substr(0, line.value.find('=')));
}

std::optional<Question> reworked(const Section& section, std::uint64_t seed, std::size_t goal,
                                 const Answers& wrong) {
    static const QRegularExpression aName(R"(\A(?:.*=)?\s*\{\s*(\w+)\s*\}\z)");
    NamedNumbers named = numbersFor(section, seed);
    std::set<std::string> slipped;
    Section own{.hasLocalDecimals = section.hasLocalDecimals};
    std::size_t goals = 0;
    for (const LabLine& line : section.lab) {
        goals += line.key == "goal" ? 1 : 0;
        if (goals == goal + 1 && isAmong(line.key, {"goal", "number", "slip", "within"})) {
            own.lab.push_back(line);
        } else if (line.key == "number" && goals <= goal && !wrong[goals - 1].empty()) {
            const std::string name =
                aName.match(QString::fromStdString(line.value)).captured(1).toStdString();
            if (named.contains(name)) {
                named[name] = wrong[goals - 1].front();
                slipped.insert(name);
            }
        }
    }
    if (slipped.empty()) {
        return std::nullopt;
    }
    try {
        Random unused(seed, Stream::Points);
        for (const LabLine& line : section.lab) {
            if (line.key == "let" && !slipped.contains(nameGivenBy(line))) {
                follow(line, named, unused);
            }
        }
        Page page;
        GoalReader reader(page, [] {});
        for (LabLine& line : own.lab) {
            line.value = filled(line.value, named, proseStartOf(line));
        }
        for (const LabLine& line : withLocalDecimals(own).lab) {
            reader.read(line.key, line.value);
        }
        return page.goals.front().questions().front();
    } catch (const Refusal&) {
        return std::nullopt; // The slip leads to no number, as with a division by 0.
    }
}

bool drawsNumbers(const Section& section) {
    return std::ranges::any_of(section.lab, isAboutNumbers);
}

Section withNumbersDrawn(Section section, std::uint64_t seed) {
    section.seed = seed;
    if (!drawsNumbers(section)) {
        return section;
    }
    const NamedNumbers named = numbersFor(section, seed);
    for (const LabLine& line : section.lab) {
        if (line.key == "draw") {
            section.drawn.push_back(named.at(nameGivenBy(line)));
        }
    }
    std::erase_if(section.lab, isAboutNumbers);
    for (LabLine& line : section.lab) {
        line.value =
            atLine(line.line, [&] { return filled(line.value, named, proseStartOf(line)); });
    }
    for (std::string* text : {&section.text, &section.afterword}) {
        *text = atLine(section.line, [&] { return filled(*text, named, 0); });
    }
    if (std::optional<Fence>& table = section.table) {
        table->text = QByteArray::fromStdString(atLine(table->line, [&] {
            return filled(table->text.toStdString(), named, std::string::npos);
        }));
    }
    return section;
}

Section withLocalDecimals(Section section) {
    if (!section.hasLocalDecimals) {
        return section;
    }
    for (LabLine& line : section.lab) {
        const std::size_t start = std::min(proseStartOf(line), line.value.size());
        line.value = line.value.substr(0, start) + withDecimalMark(line.value.substr(start));
    }
    for (std::string* text : {&section.text, &section.afterword}) {
        *text = withDecimalMark(*text);
    }
    return section;
}

} // namespace neuronlab
