#include "core/io/assignments/students_copy.h"

#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/io/lessons/drawn_numbers.h"
#include "core/io/lessons/goal_reader.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/look_lines.h"

#include <QRegularExpression>
#include <QTextStream>

#include <fmt/format.h>

#include <ranges>
#include <set>

namespace neuronlab {
namespace {

using Names = std::set<std::string>;

void addNamesIn(const std::string& expression, Names& names) {
    static const QRegularExpression name(R"(\w+)");
    for (const auto& match : name.globalMatch(QString::fromStdString(expression))) {
        names.insert(match.captured().toStdString());
    }
}

void addNamesInBraces(const std::string& text, Names& names) {
    static const QRegularExpression braces(R"(\{[^{}]*\})");
    for (const auto& match : braces.globalMatch(QString::fromStdString(text))) {
        addNamesIn(match.captured().toStdString(), names);
    }
}

/// With all that they are worked out from.
Names withSources(Names names, const std::vector<LabLine>& lab) {
    for (const LabLine& line : lab | std::views::reverse) {
        if (line.key == "let" && names.contains(nameGivenBy(line))) {
            addNamesIn(line.value, names);
        }
    }
    return names;
}

/// An author tends to write the right choice first, and only the window shuffles them.
std::string sortedChoices(const std::string& text) {
    QStringList choices = QString::fromStdString(text).split('|');
    for (QString& choice : choices) {
        choice = choice.trimmed();
    }
    choices.sort();
    return choices.join(" | ").toStdString();
}

std::vector<LabLine> withoutKey(std::vector<LabLine> lab) {
    const bool isCheck = std::ranges::count(lab, "pass", &LabLine::key) > 0;
    std::erase_if(lab, [](const LabLine& line) {
        return isAmong(line.key,
                       {"solution", "or", "miss", "why", "slip", "working", "within", noteKey});
    });
    for (LabLine& line : lab) {
        if (isAmong(line.key, {"when", "answer"})) {
            line.value = leftOut;
        } else if (line.key == "number") {
            static const QRegularExpression label(R"(\A(?:[^{]|\{[^}]*\})*=\s*)");
            line.value = label.match(QString::fromStdString(line.value)).captured().toStdString();
            line.value += leftOut;
        } else if (line.key == "choices" && isCheck) {
            line.value = sortedChoices(line.value);
        }
    }
    return lab;
}

/// Of the `let:` lines, only those that the students' page needs.
std::vector<LabLine> labOf(const Section& section) {
    std::vector<LabLine> lab = withoutKey(section.lab);
    Names ofTheKey;
    for (const LabLine& line : section.lab) {
        if (isAmong(line.key, {"number", "when", "or", "answer"})) {
            addNamesInBraces(line.value, ofTheKey);
        }
    }
    ofTheKey = withSources(ofTheKey, lab);
    Names shown;
    addNamesInBraces(section.text, shown);
    addNamesInBraces(section.table ? section.table->text.toStdString() : "", shown);
    for (const LabLine& line : lab) {
        addNamesInBraces(line.value, shown);
    }
    shown = withSources(shown, lab);

    Names needed = shown;
    for (const LabLine& line : lab) {
        if (!isAmong(line.key, {"draw", "require"})) {
            continue;
        }
        Names own;
        addNamesIn(line.value, own);
        needed.merge(withSources(own, lab));
        for (const LabLine& source : lab) {
            const std::string name = nameGivenBy(source);
            if (source.key == "let" && needed.contains(name) && !shown.contains(name) &&
                ofTheKey.contains(name)) {
                refuseLine(line.line,
                           tr("with this line, the students' copy would show how %1 is worked out. "
                              "Use only the drawn numbers here",
                              inQuotes(name)));
            }
        }
    }
    std::erase_if(lab, [&](const LabLine& line) {
        return line.key == "let" && !needed.contains(nameGivenBy(line));
    });
    if (drawsNumbers(section) && !drawsNumbers({.lab = lab})) {
        lab.push_back({0, "require", "1"}); // Its braces are still to be worked out.
    }
    return lab;
}

std::string blockOf(std::string_view kind, const std::string& text) {
    return fmt::format("````{}\n{}````\n", kind, text);
}

std::string blockOf(const std::vector<LabLine>& lab) {
    std::string text;
    for (const LabLine& line : lab) {
        text += fmt::format("{}: {}\n", line.key, line.value);
    }
    return blockOf("lab", text);
}

} // namespace

QByteArray withPointsStated(const QByteArray& lesson) {
    static const QRegularExpression lineEnd(R"(\r\n?|\n)");
    QStringList lines = QTextStream(lesson).readAll().split(lineEnd);
    for (const Section& section : outlineOf(lesson, {})) {
        if (const auto goal = std::ranges::find(section.lab, "goal", &LabLine::key);
            goal != section.lab.end()) {
            lines.insert(goal->line, "points: 1");
            break;
        }
    }
    return lines.join('\n').toUtf8();
}

QByteArray studentsCopyOf(const QByteArray& lesson) {
    std::vector<Section> sections = outlineOf(lesson, {});
    Section& head = sections.front();
    const auto stated = std::ranges::find(head.lab, "format", &LabLine::key);
    const LabLine formatOfPages = stated != head.lab.end() ? *stated : LabLine{0, "format", "1"};
    std::erase_if(head.lab, [](const LabLine& line) { return line.key == "format"; });
    head.lab.push_back({0, "format", std::to_string(lessonFormat)});
    head.lab.push_back({0, "copy", "students"});

    std::string text =
        fmt::format("# {}\n\n{}{}", head.title, head.text + head.afterword, blockOf(head.lab));
    for (const Section& section : std::span(sections).subspan(1)) {
        std::vector<LabLine> lab = labOf(section);
        if (formatOfPages.value != std::to_string(lessonFormat)) {
            lab.insert(lab.begin(), formatOfPages);
        }
        // What follows the goals tends to discuss their answers.
        const bool hasGoals = std::ranges::count(lab, "goal", &LabLine::key) > 0;
        text += fmt::format("## {}\n\n{}", section.title, section.text);
        text += section.table ? blockOf("table", section.table->text.toStdString()) : "";
        text +=
            section.experiment ? blockOf("experiment", section.experiment->text.toStdString()) : "";
        text += blockOf(lab) + (hasGoals ? "" : section.afterword);
    }
    return QByteArray::fromStdString(text);
}

} // namespace neuronlab
