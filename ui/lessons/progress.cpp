#include "ui/lessons/progress.h"

#include <QRegularExpression>
#include <QSettings>
#include <QUrl>

namespace neuronlab {
namespace {

QString keyOf(const Lesson& lesson) {
    const QString id = QString::fromStdString(lesson.id);
    return "progress/" + (lesson.isBuiltIn ? id : "own-" + QUrl::toPercentEncoding(id));
}

/// Version 1.0 kept the course's pages by their titles. Each has an id made from that title, in
/// small letters with hyphens, and an id stays as it is. A teacher's page without an id has its
/// title as one.
std::string idFrom(const QString& kept, const Lesson& lesson) {
    static const QRegularExpression gap("[^a-z0-9]+");
    return (lesson.isBuiltIn ? kept.toLower().split(gap, Qt::SkipEmptyParts).join('-') : kept)
        .toStdString();
}

QString firstTryKey(const Lesson& lesson, std::size_t page) {
    return keyOf(lesson).replace("progress/", "first-try/") + "/" +
           QUrl::toPercentEncoding(QString::fromStdString(lesson.pages.at(page).id));
}

} // namespace

Progress::Progress(const Lesson& lesson) : lesson_(lesson) {
    for (const QString& kept : QSettings().value(keyOf(lesson)).toStringList()) {
        solved_.push_back(idFrom(kept, lesson));
    }
}

bool Progress::isSolved(std::size_t page) const {
    const LessonPage& asked = lesson_.pages.at(page);
    return asked.goals == 0 || std::ranges::count(solved_, asked.id) > 0;
}

std::size_t Progress::solved() const {
    return std::ranges::count_if(lesson_.pages, [this](const LessonPage& page) {
        return page.goals > 0 && std::ranges::count(solved_, page.id) > 0;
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
    solved_.push_back(lesson_.pages.at(page).id);
    QSettings settings;
    settings.sync(); // Another window may have solved other pages.
    QStringList kept = settings.value(keyOf(lesson_)).toStringList();
    (kept << QString::fromStdString(solved_.back())).removeDuplicates();
    settings.setValue(keyOf(lesson_), kept);
    settings.sync();
    return settings.status() == QSettings::NoError;
}

std::optional<std::size_t> Progress::firstTry(std::size_t page) const {
    const QVariant kept = QSettings().value(firstTryKey(lesson_, page));
    return kept.isValid() ? std::optional<std::size_t>(kept.toUInt()) : std::nullopt;
}

void Progress::keepFirstTry(std::size_t page, std::size_t right) const {
    QSettings().setValue(firstTryKey(lesson_, page), static_cast<uint>(right));
}

Progress::Place Progress::place() {
    const QSettings kept;
    return {kept.value("course/lesson").toString(), kept.value("course/page").toString(),
            kept.value("course/open").toBool(), kept.value("course/finished").toBool()};
}

void Progress::keep(const Place& place) {
    QSettings kept;
    kept.setValue("course/lesson", place.lesson);
    kept.setValue("course/page", place.page);
    kept.setValue("course/open", place.isOpen);
    kept.setValue("course/finished", place.isFinished);
}

void Progress::keepPlace(const Lesson* lesson, std::size_t page) {
    Place now = place();
    const bool wasOpen = std::exchange(now.isOpen, lesson != nullptr && lesson->isBuiltIn);
    if (now.isOpen) {
        now.lesson = QString::fromStdString(lesson->id);
        now.page = QString::fromStdString(lesson->pages.at(page).id);
    }
    if (now.isOpen || wasOpen) {
        keep(now);
    }
}

void Progress::forgetAll() {
    for (const char* group : {"progress", "first-try", "course", "work"}) {
        QSettings().remove(group);
    }
}

} // namespace neuronlab
