#include "core/io/lessons/scene_list.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/io/experiments/experiment_file.h"
#include "core/io/exports/exports.h"
#include "core/io/files/file_bytes.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/lesson_writer.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <fmt/format.h>

#include <algorithm>

namespace neuronlab {
namespace {

constexpr std::string_view pageStart = "\n## ";
constexpr qsizetype longestNumbered = 190; // Leaves a title room for its number.

void requireSmallEnough(std::size_t bytes) {
    if (std::cmp_greater(bytes, mostLessonBytes)) {
        throw Refusal(
            Fault::Option,
            tr("Each scene holds its data, and together they would pass the limit of %1 MB.",
               mostLessonBytes / 1'000'000));
    }
}

/// A page with a table of its own goes on being read as in its lesson, in a list of any format.
std::string markedAsFormat1(std::string page) {
    if (page.find("```table") == page.npos) {
        return page;
    }
    const std::size_t lab = page.find("```lab");
    return lab == page.npos
               ? page + "\n```lab\nformat: 1\n```\n"
               : page.insert(std::min(page.find('\n', lab), page.size()), "\nformat: 1");
}

} // namespace

SceneList::SceneList(const QString& path, const ReadProgress& progress) {
    const std::string text =
        QFileInfo::exists(path) ? fileBytes(path, mostLessonBytes, progress).toStdString() : "";
    static const QRegularExpression later(R"(^\s*format\s*:\s*[2-9])",
                                          QRegularExpression::MultilineOption |
                                              QRegularExpression::CaseInsensitiveOption);
    const bool isFormat1 =
        !QString::fromStdString(text.substr(0, text.find(pageStart))).contains(later);
    for (std::size_t at = text.find(pageStart); at != std::string::npos;) {
        const std::size_t title = at + pageStart.size();
        const std::size_t body = std::min(text.find('\n', title), text.size());
        at = text.find(pageStart, body);
        std::string page = text.substr(body, at - body);
        pages_.push_back({text.substr(title, body - title),
                          std::make_shared<const std::string>(
                              isFormat1 ? markedAsFormat1(std::move(page)) : std::move(page))});
    }
}

PagePtr SceneList::page(std::size_t scene, const ReadWatch& watch) const {
    const Written& page = pages_.at(scene);
    const std::string text = lessonHead({}).append(pageStart) + page.title + *page.body;
    return readFirstPage(QByteArray::fromStdString(text), page.title, watch);
}

std::vector<std::size_t> SceneList::placesOf(const Written& page) const {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < pages_.size(); ++place) {
        if (pages_[place] == page) {
            places.push_back(place);
        }
    }
    return places;
}

std::optional<std::size_t> SceneList::placeOf(const SceneList& earlier, std::size_t scene) const {
    const std::vector<std::size_t> before = earlier.placesOf(earlier.pages_.at(scene));
    const std::vector<std::size_t> now = placesOf(earlier.pages_[scene]);
    if (now.size() != before.size()) {
        return std::nullopt;
    }
    return now[std::ranges::find(before, scene) - before.begin()];
}

std::size_t SceneList::retain(const SceneList& earlier, std::size_t scene) {
    if (const std::optional<std::size_t> place = placeOf(earlier, scene)) {
        return *place;
    }
    std::size_t place = 0; // After the nearest of those before it that is left.
    for (std::size_t before = scene; before > 0 && place == 0; --before) {
        const std::optional<std::size_t> neighbour = placeOf(earlier, before - 1);
        place = neighbour ? *neighbour + 1 : 0;
    }
    pages_.insert(pages_.begin() + static_cast<std::ptrdiff_t>(place), earlier.pages_[scene]);
    return place;
}

void SceneList::push(Written page) {
    if (pages_.size() >= mostLessonPages) {
        throw Refusal(Fault::Option, tr("A list can have up to %1 scenes.", mostLessonPages));
    }
    std::size_t bytes = page.body->size();
    for (const Written& other : pages_) {
        bytes += other.body->size();
    }
    requireSmallEnough(bytes);
    static const QRegularExpression numbered(R"( \(\d+\)$)");
    const std::string stem =
        QString::fromStdString(page.title).remove(numbered).left(longestNumbered).toStdString();
    // A scene keeps no progress, and two with one id would keep a saved list shut.
    static const QRegularExpression id(R"(```lab[^`]*?\K\n *id *:.*)",
                                       QRegularExpression::CaseInsensitiveOption);
    page.body = std::make_shared<const std::string>(
        QString::fromStdString(*page.body).remove(id).toStdString());
    for (int number = 2; std::ranges::count(pages_, page.title, &Written::title) > 0; ++number) {
        page.title = fmt::format("{} ({})", stem, number);
    }
    pages_.push_back(std::move(page));
}

void SceneList::add(const std::string& title, const Scene& scene, const Handout& handout) {
    SceneList one;
    one.push({titleLine(title),
              std::make_shared<const std::string>("\n\n" + scenePage(scene, handout))});
    one.page(0); // One page that would not open would keep a saved list shut.
    append(one);
}

void SceneList::append(const SceneList& more) {
    for (const Written& page : more.pages_) {
        push(page);
    }
}

void SceneList::rename(std::size_t scene, const std::string& title) {
    pages_.at(scene).title = titleLine(title);
}

void SceneList::move(std::size_t scene, std::ptrdiff_t by) {
    Written page = pages_.at(scene);
    remove(scene);
    const std::ptrdiff_t place =
        std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(scene) + by, 0, std::ssize(pages_));
    pages_.insert(pages_.begin() + place, std::move(page));
}

void SceneList::remove(std::size_t scene) {
    const Written* gone = &pages_.at(scene);
    pages_.erase(pages_.begin() + (gone - pages_.data()));
}

std::vector<std::string> SceneList::makeFitForOthers() {
    constexpr std::string_view opening = "```experiment\n";
    std::vector<std::string> retrained;
    for (Written& page : pages_) {
        std::string body = *page.body;
        const std::size_t block = body.find(opening);
        const std::size_t end = body.find("\n```", block);
        if (end == body.npos) {
            continue;
        }
        const std::size_t start = block + opening.size();
        const std::size_t length = std::max(end + 1, start) - start;
        const Experiment experiment =
            readExperiment(QByteArray::fromStdString(body.substr(start, length)), page.title)
                .experiment;
        const Handout handout = handoutOf(experiment, experiment.savedCheckpoint->state);
        if (handout.isRetrained) {
            retrained.push_back(page.title);
        }
        body.replace(start, length, handoutBytes(handout).toStdString());
        page.body = std::make_shared<const std::string>(std::move(body));
    }
    return retrained;
}

void SceneList::save(const QString& path, const std::string& title) const {
    std::string text = lessonHead(title);
    for (const Written& page : pages_) {
        text.append(pageStart).append(page.title).append(*page.body);
    }
    requireSmallEnough(text.size());
    writeTextFile(path, text);
}

} // namespace neuronlab
