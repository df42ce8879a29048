#include "core/io/worksheets/moodle_xml.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/io/exports/escaping.h"
#include "core/teaching/worksheets/quiz.h"
#include "core/teaching/worksheets/worksheet_tables.h"
#include "core/teaching/worksheets/worksheet_wording.h"

#include <QXmlStreamWriter>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace neuronlab {
namespace {

constexpr double pixelsInAMillimetre = 5; ///< Of the diagram, as the page shows it.
constexpr const char* diagramName = "diagram.png";

std::string prose(std::string_view text) {
    return htmlText(plainTextOf(text));
}

std::string tableOf(const SheetTable& table) {
    std::string html = R"(<table border="1" cellpadding="4" style="border-collapse:collapse;)"
                       R"(text-align:center;margin-bottom:1em">)";
    if (!table.groups.empty()) {
        html += "<tr>";
        for (const auto& [title, columns] : table.groups) {
            html += fmt::format(R"(<th colspan="{}">{}</th>)", columns, htmlText(title));
        }
        html += "</tr>";
    }
    html += "<tr>";
    for (const std::string& heading : table.headings) {
        html += fmt::format(R"(<th scope="col">{}</th>)", htmlText(heading));
    }
    for (const SheetTable::Line& line : table.lines) {
        html += "</tr>\n<tr>";
        for (const std::string& cell : line.cells) {
            html += fmt::format("<td>{}</td>", htmlText(cell));
        }
    }
    return html + "</tr></table>\n";
}

/// Such as {1:NUMERICAL:=0.5:0.01~%0%-0.5:0.01#The sign…}. Moodle takes the first that matches.
std::string clozeOf(const QuizBlank& blank) {
    const auto number = [](double value) { return fmt::format("{:.{}f}", value, writtenDecimals); };
    // The importer decodes a remark's entities once, and what is left is HTML.
    const auto wrong = [&](const QuizAnswer& answer) {
        return fmt::format("~%0%{}:{}#{}", number(answer.value), number(answer.tolerance),
                           htmlText(prose(answer.remark)));
    };
    std::string cloze = fmt::format("{{1:NUMERICAL:={}:{}", number(blank.right.value),
                                    number(blank.right.tolerance));
    for (const QuizAnswer& slip : blank.slips) {
        cloze += wrong(slip);
    }
    // In place of the wildcard *, for which the importer sets no tolerance and later reads one.
    return cloze + wrong({0, 1e6, blank.method}) + "}";
}

/// The diagram's numbers are in words too, for a screen reader.
std::string questionOf(const Worksheets& sheets, const Exercise& exercise, const SheetPage& page) {
    std::string html;
    for (const auto& [lead, text] : page.instructions) {
        html += fmt::format("<p><strong>{}.</strong> {}</p>\n", htmlText(lead), prose(text));
    }
    html += tableOf(page.rows);
    html += fmt::format(
        R"(<p><img src="@@PLUGINFILE@@/{}" alt="{}" width="{:.0f}" style="max-width:100%"></p>)",
        diagramName, htmlText(tr("The diagram. Its weights are listed below it.")),
        page.diagram.width * pixelsInAMillimetre);
    std::vector<std::string> start = parameterTexts(sheets.plan, exercise.start);
    for (std::size_t place = 0; place < start.size(); ++place) {
        start[place] = fmt::format("${} = {}$", sheets.plan.nameOf(place), start[place]);
    }
    html += fmt::format("\n<p>{}</p>\n", prose(tr("At the start, %1.", listOfNumbers(start))));
    for (const auto& [title, blanks] : quizOf(sheets, exercise)) {
        html += fmt::format("<p><strong>{}</strong><br>\n", prose(title));
        for (const QuizBlank& blank : blanks) {
            html += fmt::format(
                R"(<span style="display:inline-block;margin:0.2em 1.5em 0.2em 0">{} = {}</span>)"
                "\n",
                htmlText(blank.name), clozeOf(blank));
        }
        html += "</p>\n";
    }
    return html;
}

std::string workingOf(const SheetPage& key) {
    std::string html = fmt::format("<p>{}</p>\n", htmlText(tr("The working:")));
    for (const SheetTable& table : key.tables) {
        html += tableOf(table);
    }
    return html;
}

/// A slash would begin another category, and Moodle strips what looks like a tag.
QString categoryOf(const WorksheetPlan& plan) {
    QString name = QString::fromStdString(plainTextOf(setNameOf(plan)));
    name.removeIf([](QChar letter) { return letter.isNonCharacter(); });
    return "$course$/" + name.replace('/', "//").replace('<', u'‹').replace('>', u'›');
}

void writeNamed(QXmlStreamWriter& xml, const QString& element, const QString& text) {
    xml.writeStartElement(element);
    xml.writeTextElement("text", text);
    xml.writeEndElement();
}

/// Leaves the element open, for its files.
void startHtml(QXmlStreamWriter& xml, const QString& element, const std::string& html) {
    xml.writeStartElement(element);
    xml.writeAttribute("format", "html");
    xml.writeStartElement("text");
    xml.writeCDATA(QString::fromStdString(html));
    xml.writeEndElement();
}

} // namespace

std::string moodleXml(const Worksheets& sheets, const DiagramPainter& paint) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(2);
    xml.writeStartDocument();
    xml.writeStartElement("quiz");
    xml.writeStartElement("question");
    xml.writeAttribute("type", "category");
    writeNamed(xml, "category", categoryOf(sheets.plan));
    xml.writeEndElement();
    for (std::size_t index = 0; index < sheets.exercises.size(); ++index) {
        const SheetPage page = pageOf(sheets, index, Booklet::Online);
        xml.writeStartElement("question");
        xml.writeAttribute("type", "cloze");
        writeNamed(xml, "name", QString::fromStdString(page.title));

        startHtml(xml, "questiontext", questionOf(sheets, sheets.exercises[index], page));
        xml.writeStartElement("file");
        xml.writeAttribute("name", diagramName);
        xml.writeAttribute("path", "/");
        xml.writeAttribute("encoding", "base64");
        xml.writeCharacters(QString::fromLatin1(paint(index, page.diagram).toBase64()));
        xml.writeEndElement();
        xml.writeEndElement();

        startHtml(xml, "generalfeedback", workingOf(pageOf(sheets, index, Booklet::Key)));
        xml.writeEndElement();
        xml.writeTextElement("penalty", "0.3333333");
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace neuronlab
