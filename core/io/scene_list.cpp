#include "core/io/scene_list.h"

#include "core/base/refusal.h"
#include "core/io/exports.h"
#include "core/io/file_bytes.h"
#include "core/io/lesson_file.h"
#include "core/io/lesson_writer.h"

#include <QFileInfo>

#include <fmt/format.h>

namespace neuronlab {
namespace {

constexpr std::string_view pageStart = "\n## ";

} // namespace

SceneList::SceneList(const QString& path) {
    const std::string text =
        QFileInfo::exists(path) ? fileBytes(path, mostLessonBytes).toStdString() : "";
    for (std::size_t at = text.find(pageStart); at != std::string::npos;) {
        const std::size_t title = at + pageStart.size();
        const std::size_t body = std::min(text.find('\n', title), text.size());
        at = text.find(pageStart, body);
        pages_.push_back({text.substr(title, body - title), text.substr(body, at - body)});
    }
}

Page SceneList::opened(const Written& page) {
    const std::string text = lessonHead({}).append(pageStart) + page.title + page.body;
    return readLesson(QByteArray::fromStdString(text), page.title).pages.at(0);
}

void SceneList::add(const std::string& title, const Scene& scene, const State& state) {
    if (pages_.size() >= mostLessonPages) {
        throw Refusal(Fault::Option,
                      fmt::format("A list can have up to {} scenes.", mostLessonPages));
    }
    Written page{titleLine(title), "\n\n" + scenePage(scene, state)};
    opened(page); // One page that would not open would keep a saved list shut.
    pages_.push_back(std::move(page));
}

void SceneList::rename(std::size_t scene, const std::string& title) {
    pages_.at(scene).title = titleLine(title);
}

void SceneList::swap(std::size_t scene, std::size_t other) {
    std::swap(pages_.at(scene), pages_.at(other));
}

void SceneList::remove(std::size_t scene) {
    const Written* gone = &pages_.at(scene);
    pages_.erase(pages_.begin() + (gone - pages_.data()));
}

void SceneList::save(const QString& path, const std::string& title) const {
    std::string text = lessonHead(title);
    for (const Written& page : pages_) {
        text.append(pageStart).append(page.title).append(page.body);
    }
    if (std::ssize(text) > mostLessonBytes) {
        throw Refusal(Fault::Option,
                      fmt::format("Each scene holds its data, and together they would pass the "
                                  "limit of {} MB.",
                                  mostLessonBytes / 1'000'000));
    }
    writeTextFile(path, text);
}

} // namespace neuronlab
