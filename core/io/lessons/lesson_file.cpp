#include "core/io/lessons/lesson_file.h"

#include "core/base/number_text.h"
#include "core/base/per_language.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/io/files/file_bytes.h"
#include "core/io/lessons/drawn_numbers.h"
#include "core/io/lessons/lesson_page.h"
#include "core/io/lessons/lone_page.h"

#include <QCryptographicHash>
#include <QDir>

#include <fmt/format.h>

#include <set>

namespace neuronlab {
namespace {

constexpr std::size_t mostBytesKept = 32'000'000; ///< Of all a lesson's pages together.

int formatIn(const LabLine& line) {
    const double format = parseNumber(line.value).value_or(0);
    if (format < 1) {
        refuseLine(line.line, tr("a format is a number, as in “format: %1”", lessonFormat));
    }
    if (format > lessonFormat) {
        refuseLine(line.line, tr("this lesson is in format %1, and this version reads up to format "
                                 "%2. Update Neuron Lab to open it",
                                 line.value, lessonFormat));
    }
    return static_cast<int>(format);
}

bool asksForLocalDecimals(const LabLine& line) {
    return line.key == "decimals" && line.value == "local";
}

/// Each page is written as its lesson is, unless it came from another and states its own format.
std::vector<Section> withFormats(std::vector<Section> sections) {
    Section& head = sections.front();
    const bool hasLocalDecimals = std::erase_if(head.lab, asksForLocalDecimals) > 0;
    for (Section& section : sections) {
        section.format = head.format;
        section.hasLocalDecimals = hasLocalDecimals;
        std::erase_if(section.lab, [&](const LabLine& line) {
            section.format = line.key == "format" ? formatIn(line) : section.format;
            return line.key == "format";
        });
    }
    if (head.table || head.experiment) {
        refuseLine((head.table ? head.table : head.experiment)->line, tr("data belong in a page"));
    }
    return sections;
}

Lesson headOf(const Section& head) {
    Lesson lesson{
        .title = head.title,
        .summary = QString::fromStdString(head.text + head.afterword).simplified().toStdString()};
    for (const LabLine& line : head.lab) {
        if (line.key == "copy" && line.value == "students") {
            lesson.isStudentsCopy = true;
        } else if (line.key == "id" && !line.value.empty() && lesson.id.empty()) {
            lesson.id = line.value;
        } else {
            refuseLine(line.line, tr("before the first page, a lab block holds only a format, an "
                                     "id and “decimals: local”"));
        }
    }
    lesson.id = lesson.id.empty() ? head.title : lesson.id;
    return lesson;
}

PagePtr drawnPage(const Section& section, const std::stop_token& stop, std::uint64_t seed) {
    return std::make_shared<const Page>(pageFrom(section, stop, seed));
}

std::string editionOf(const Section& section) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const LabLine& line : section.lab) {
        if (!isAmong(line.key, {"goal", "hint", "points"})) {
            hash.addData(fmt::format("{}: {}\n", line.key, line.value));
        }
    }
    for (const std::optional<Fence>& fence : {section.table, section.experiment}) {
        hash.addData(fence ? fence->text : QByteArray());
    }
    return hash.result().toHex().left(8).toStdString();
}

/// Roughly. Cells are held as read, as chosen and as scaled.
std::size_t bytesOf(const Page& page, const Section& section) {
    constexpr std::size_t bytesOfAMove = 256;
    const Setup& setup = page.scene.experiment.setup;
    const Table& table = *setup.examples->data->table;
    const std::size_t numbers =
        table.rows() * (table.columns.size() + 2 * setup.examples->features.size()) +
        setup.network.parameters.size();
    return numbers * sizeof(double) + page.solution.size() * bytesOfAMove +
           (section.experiment ? section.experiment->text.size() : 0);
}

Lesson lessonFrom(std::vector<Section> sections, const ReadProgress& progress,
                  const std::stop_token& stop) {
    Lesson lesson = headOf(sections.front());
    std::set<std::string> ids;
    std::size_t room = mostBytesKept;
    for (Section& section : std::span(sections).subspan(1)) {
        progress.reach(lesson.pages.size(), sections.size() - 1);
        const PagePtr page = drawnPage(section, stop, 0);
        for (const PageGoal& goal : page->goals) {
            lesson.hasPoints = lesson.hasPoints || goal.points;
            if (goal.isKeyless && !lesson.isStudentsCopy) {
                refuseLine(section.line,
                           tr("the goal %1 has a ? in place of its answer", inQuotes(goal.text)));
            }
        }
        if (!page->goals.empty() && !ids.insert(page->id).second) {
            refuseLine(section.line, tr("progress is kept by a page's id, or else its title, and "
                                        "another page is called %1",
                                        inQuotes(page->id)));
        }
        LessonPage listed{.id = page->id,
                          .title = page->title,
                          .goals = page->goals.size(),
                          .isDrawn = page->passMark || drawsNumbers(section),
                          .isCheck = page->passMark.has_value(),
                          .edition = editionOf(section)};
        const auto source = std::make_shared<const Section>(std::move(section));
        listed.write = [source, title = lesson.title, id = lesson.id](const Page& made) {
            return lonePage(title, id, *source, made);
        };
        if (const std::size_t bytes = bytesOf(*page, *source); bytes <= room) {
            room -= bytes;
            listed.kept = page;
        }
        listed.make = [source](const std::stop_token& until, std::uint64_t seed) {
            return drawnPage(*source, until, seed);
        };
        listed.rework = [source](const Page& made, std::size_t goal, const Answers& wrong) {
            return reworked(*source, made.seed, goal, wrong);
        };
        lesson.pages.push_back(std::move(listed));
    }
    return lesson;
}

template <class Read>
auto inFile(const std::string& name, const Read& read) {
    try {
        return read();
    } catch (const Refusal& refusal) {
        throw Refusal(Fault::File, fmt::format("“{}”, {}", name, refusal.what()));
    }
}

} // namespace

Lesson readLesson(const QByteArray& bytes, const std::string& name, const ReadWatch& watch) {
    constexpr double outlining = 0.1;
    double reported = 0;
    const ReadProgress progress(watch, reported);
    return inFile(name, [&] {
        return lessonFrom(withFormats(outlineOf(bytes, progress.part(0, outlining))),
                          progress.part(outlining, 1), watch.stop);
    });
}

Lesson openLesson(const QString& path, const ReadWatch& watch) {
    return readLesson(fileBytes(path, mostLessonBytes), QFileInfo(path).fileName().toStdString(),
                      watch);
}

PagePtr readFirstPage(const QByteArray& bytes, const std::string& name, const ReadWatch& watch) {
    double reported = 0;
    const ReadProgress progress(watch, reported);
    return inFile(name, [&] {
        return std::make_shared<const Page>(
            pageFrom(withFormats(outlineOf(bytes, progress.part(0, 0.5))).at(1), watch.stop));
    });
}

QStringList courseFiles() {
    const QDir english(":/lessons");
    const QDir translated(":/translations/" + QString::fromStdString(language()) + "/lessons");
    QStringList files;
    for (const QString& name : english.entryList(QDir::Files, QDir::Name)) {
        files << (translated.exists(name) ? translated : english).filePath(name);
    }
    return files;
}

const std::vector<LessonPtr>& course() {
    return perLanguage([] {
        std::vector<LessonPtr> lessons;
        for (const QString& file : courseFiles()) {
            Lesson lesson = openLesson(file);
            lesson.isBuiltIn = true;
            lessons.push_back(std::make_shared<const Lesson>(std::move(lesson)));
        }
        return lessons;
    });
}

} // namespace neuronlab
