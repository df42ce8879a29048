#include "core/io/lesson_file.h"

#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "core/data/names.h"
#include "core/io/file_bytes.h"
#include "core/io/lesson_page.h"

#include <QDir>

#include <fmt/format.h>

#include <set>

namespace neuronlab {
namespace {

void requireKnownFormat(const Section& head) {
    for (const auto& [line, key, value] : head.lab) {
        if (key != "format" || parseNumber(value).value_or(0) < 1) {
            refuseLine(line, "before the first page, a lab block holds only “format: 1”");
        }
        if (*parseNumber(value) > lessonFormat) {
            refuseLine(line, fmt::format("this lesson is in format {}, and this version reads up "
                                         "to format {}. Update Neuron Lab to open it",
                                         value, lessonFormat));
        }
    }
    if (head.table || head.experiment) {
        refuseLine((head.table ? head.table : head.experiment)->line, "data belong in a page");
    }
}

Lesson lessonFrom(const std::vector<Section>& sections) {
    const Section& head = sections.front();
    requireKnownFormat(head);
    Lesson lesson{
        .title = head.title,
        .summary = QString::fromStdString(head.text + head.afterword).simplified().toStdString()};
    std::set<std::string> titles;
    for (const Section& section : std::span(sections).subspan(1)) {
        lesson.pages.push_back(pageFrom(section));
        if (!lesson.pages.back().goals.empty() && !titles.insert(section.title).second) {
            refuseLine(section.line, "progress is kept by title, and another page is called " +
                                         inQuotes(section.title));
        }
    }
    return lesson;
}

} // namespace

bool isLessonPath(const QString& path) {
    return path.endsWith(lessonSuffix, Qt::CaseInsensitive);
}

Lesson readLesson(const QByteArray& bytes, const std::string& name) {
    try {
        return lessonFrom(outlineOf(bytes));
    } catch (const Refusal& refusal) {
        throw Refusal(Fault::File, fmt::format("“{}”, {}", name, refusal.what()));
    }
}

Lesson openLesson(const QString& path) {
    return readLesson(fileBytes(path, mostLessonBytes), QFileInfo(path).fileName().toStdString());
}

const std::vector<LessonPtr>& course() {
    static const auto all = [] {
        std::vector<LessonPtr> lessons;
        for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
            Lesson lesson = openLesson(file.filePath());
            lesson.name = file.baseName().section('-', 1).toStdString(); // Without its number.
            lessons.push_back(std::make_shared<const Lesson>(std::move(lesson)));
        }
        return lessons;
    }();
    return all;
}

} // namespace neuronlab
