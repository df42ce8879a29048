#include "ui/lessons/progress.h"

#include <QSettings>
#include <QUrl>

namespace neuronlab {
namespace {

QString keyOf(const Lesson& lesson) {
    return "progress/" +
           (lesson.name.empty()
                ? "own-" + QUrl::toPercentEncoding(QString::fromStdString(lesson.title))
                : QString::fromStdString(lesson.name));
}

} // namespace

Progress::Progress(const Lesson& lesson) : lesson_(lesson) {
    std::ranges::transform(QSettings().value(keyOf(lesson)).toStringList(),
                           std::back_inserter(titles_), &QString::toStdString);
}

bool Progress::isSolved(std::size_t page) const {
    const LessonPage& asked = lesson_.pages.at(page);
    return asked.goals == 0 || std::ranges::count(titles_, asked.title) > 0;
}

std::size_t Progress::solved() const {
    return std::ranges::count_if(lesson_.pages, [this](const LessonPage& page) {
        return page.goals > 0 && std::ranges::count(titles_, page.title) > 0;
    });
}

std::size_t Progress::toSolve() const {
    return std::ranges::count_if(lesson_.pages,
                                 [](const LessonPage& page) { return page.goals > 0; });
}

std::size_t Progress::resumeAt() const {
    std::size_t after = 0;
    for (std::size_t page = 0; page < lesson_.pages.size(); ++page) {
        if (!isSolved(page)) {
            return after;
        }
        after = lesson_.pages[page].goals == 0 ? after : page + 1;
    }
    return 0;
}

bool Progress::markSolved(std::size_t page) {
    titles_.push_back(lesson_.pages.at(page).title);
    QSettings settings;
    settings.sync(); // Another window may have solved other pages.
    QStringList kept = settings.value(keyOf(lesson_)).toStringList();
    (kept << QString::fromStdString(titles_.back())).removeDuplicates();
    settings.setValue(keyOf(lesson_), kept);
    settings.sync();
    return settings.status() == QSettings::NoError;
}

void Progress::forgetAll() {
    QSettings().remove("progress");
}

} // namespace neuronlab
