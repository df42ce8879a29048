#include "core/io/authoring/page_parts.h"

#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/lesson_writer.h"

#include <fmt/format.h>

namespace neuronlab {
namespace {

std::string exampleOf(PagePart part) {
    switch (part) {
    case PagePart::Task:
        return fmt::format("goal: {}\nwhen: wrong = 0", tr("Get every row right."));
    case PagePart::Choice:
        return fmt::format("goal: {0}\nchoices: {1} | {2}\nanswer: {1}\nwhy: {2} | {3}",
                           tr("Ask your question here."), tr("The right answer"),
                           tr("A wrong answer"), tr("Say why this is wrong."));
    case PagePart::Number:
        return fmt::format("goal: {}\nnumber: 1\nworking: {}", tr("Ask for a number here."),
                           tr("Show how it is worked out."));
    case PagePart::Prediction:
        return fmt::format("goal: {}\npredict: epochs", tr("How many epochs will it take?"));
    case PagePart::Hint:
        return "hint: " + tr("Give a hint here.");
    case PagePart::DrawnNumbers:
        return fmt::format("draw: w = 2 to 9\ndraw: x = 2 to 5\ngoal: {}\nnumber: {{w * x}}",
                           tr("What is %1 times %2?", std::string("{w}"), "{x}"));
    }
    return {};
}

} // namespace

QString starterLesson(const std::string& title, const Handout& run) {
    LessonText text(QString::fromStdString(lessonDraft(title, run)));
    putSetup(text, 0, setupOf(readFirstPage(text.text().toUtf8(), title)->scene, text.head()));
    return text.text().trimmed() + '\n';
}

qsizetype addPage(LessonText& text, qsizetype line, const PageSetup& setup) {
    QString title;
    for (std::size_t number = text.pages().size() + 1;
         title.isEmpty() || std::ranges::count(text.pages(), title, &PageLines::title) > 0;
         ++number) {
        title = QString::fromStdString(tr("Page %1", number));
    }
    const qsizetype first = text.insertPage(
        line, "## " + title + "\n\n" +
                  QString::fromStdString(tr("Write the page's text here, in **Markdown**.")) +
                  "\n\n```lab\ncontrols: inputs, weights, step, play\n```");
    // After a block that is never closed, it is no page yet.
    if (!text.pages().empty() && text.pages()[text.pageAt(first)].whole.first == first) {
        putSetup(text, text.pageAt(first), setup);
    }
    return first;
}

qsizetype addPart(LessonText& text, std::size_t page, PagePart part) {
    return text.insertInLab(
        page, QString::fromStdString(exampleOf(part)).split('\n'), [part](const LabLine& line) {
            return line.key == "solution" || (line.key == "hint" && part != PagePart::Hint);
        });
}

qsizetype putList(LessonText& text, std::size_t page, const std::string& key,
                  const QStringList& names) {
    const QString list =
        QString::fromStdString(key) + ": " + (names.isEmpty() ? "none" : names.join(", "));
    const auto isOld = [&](const LabLine& line) { return line.key == key; };
    if (std::ranges::any_of(text.labOf(page), isOld)) {
        return text.replaceInLab(page, isOld, {list}, LessonText::Place::Last);
    }
    return text.insertInLab(page, {list}, [](const LabLine& line) {
        return isAmong(line.key, {"controls", "choices", "goal", "hint", "solution"});
    });
}

qsizetype putSolution(LessonText& text, std::size_t page, const std::vector<std::string>& moves) {
    QStringList lines;
    for (const std::string& move : moves) {
        lines << "solution: " + QString::fromStdString(move);
    }
    return text.replaceInLab(
        page, [](const LabLine& line) { return line.key == "solution"; }, lines,
        LessonText::Place::Last);
}

} // namespace neuronlab
