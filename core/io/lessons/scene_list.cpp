#include "core/io/lessons/scene_list.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/io/experiments/experiment_file.h"
#include "core/io/exports/exports.h"
#include "core/io/files/file_bytes.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/lesson_writer.h"
#include "core/io/lessons/look_lines.h"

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

/// A page's text with the lines of its script taken out, and where they belong in it.
struct ScriptPlace {
    std::string rest;
    std::optional<std::size_t> at; ///< None without a lab block.
    SceneList::Script script;
};

/// The rest is gathered only if it is wanted, as a page can hold megabytes of rows.
ScriptPlace findScript(const std::string& page, bool wantsRest) {
    static const QRegularExpression opening(R"(^(`{3,}|~{3,}) ?lab$)",
                                            QRegularExpression::CaseInsensitiveOption);
    ScriptPlace found;
    QStringList notes;
    QString marks;
    for (std::size_t from = 0, end = 0; from < page.size(); from = end) {
        end = std::min(page.find('\n', from), page.size() - 1) + 1;
        const QString line = QString::fromStdString(page.substr(from, end - from)).simplified();
        const std::string key = line.section(':', 0, 0).trimmed().toLower().toStdString();
        const QString value = line.section(':', 1).trimmed();
        if (marks.isEmpty()) {
            marks = opening.match(line).captured(1);
        } else if (line == marks) {
            found.at = found.rest.size();
            found.rest += wantsRest ? page.substr(from) : "";
            break;
        } else if (key == noteKey) {
            notes << value;
            continue;
        } else if (key == advanceKey) {
            constexpr auto names = namesOf(Advance{});
            const auto place =
                std::ranges::find(names, value.toLower().toStdString()) - names.begin();
            found.script.advance = static_cast<Advance>(place % std::ssize(names));
            continue;
        }
        found.rest += wantsRest ? page.substr(from, end - from) : "";
    }
    found.script.notes = notes.join('\n').toStdString();
    return found;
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

void SceneList::replace(std::size_t scene, const SceneList& other) {
    const Script kept = script(scene);
    pages_.at(scene).body = other.pages_.at(0).body;
    setScript(scene, kept);
}

SceneList::Script SceneList::script(std::size_t scene) const {
    return findScript(*pages_.at(scene).body, false).script;
}

void SceneList::setScript(std::size_t scene, const Script& script) {
    const std::string lines = presentingLines(script.notes, script.advance);
    ScriptPlace page = findScript(*pages_.at(scene).body, true);
    if (page.at) {
        page.rest.insert(*page.at, lines);
    } else if (!lines.empty()) {
        page.rest += "\n```lab\n" + lines + "```\n";
    }
    pages_[scene].body = std::make_shared<const std::string>(std::move(page.rest));
}

bool SceneList::hasNotes() const {
    return std::ranges::any_of(pages_, [](const Written& page) {
        return !findScript(*page.body, false).script.notes.empty();
    });
}

void SceneList::removeNotes() {
    for (std::size_t scene = 0; scene < size(); ++scene) {
        setScript(scene, {.advance = script(scene).advance});
    }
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
    constexpr std::string_view opening = "\n```experiment\n";
    std::vector<std::string> retrained;
    for (Written& page : pages_) {
        std::string body = *page.body;
        const std::size_t block = body.find(opening);
        const std::size_t end = block == body.npos ? block : body.find("\n```", block + 1);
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
        const std::string fenced = experimentBlock(handout);
        body.replace(block + 1, start + length - block - 1, fenced, 0, fenced.rfind("```"));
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
