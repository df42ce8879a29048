#include "ui/lessons/own_lessons.h"

#include "ui/lessons/lesson_files.h"
#include "ui/lessons/tutor.h"
#include "ui/lessons/unsaved_text.h"
#include "ui/platform/files.h"
#include "ui/style/text.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace neuronlab {
namespace {

constexpr auto listKey = "own-lessons";
constexpr qsizetype longestSummary = 300;

QJsonArray keptEntries() {
    QSettings settings;
    settings.sync(); // Another window may have added one.
    return QJsonDocument::fromJson(settings.value(listKey).toString().toUtf8()).array();
}

void keep(const QJsonArray& entries) {
    QSettings settings;
    settings.setValue(listKey,
                      QString::fromUtf8(QJsonDocument(entries).toJson(QJsonDocument::Compact)));
    settings.sync();
}

/// The number of entries if it has none.
qsizetype placeOf(const QString& file, const QJsonArray& entries) {
    qsizetype place = 0;
    while (place < entries.size() && entries.at(place)[u"file"] != file) {
        ++place;
    }
    return place;
}

QJsonObject entryOf(const QString& file, const Lesson& lesson) {
    QJsonArray pages;
    for (const LessonPage& page : lesson.pages) {
        pages << QJsonObject{{"id", qt(page.id)},
                             {"goals", static_cast<int>(page.goals)},
                             {"check", page.isCheck},
                             {"edition", qt(page.edition)}};
    }
    return {{"file", file},
            {"id", qt(lesson.id)},
            {"title", qt(lesson.title)},
            {"summary", qt(lesson.summary).left(longestSummary)},
            {"students", lesson.isStudentsCopy},
            {"pages", pages}};
}

qint64 changeTimeOf(const QString& file) {
    return QFileInfo(file).lastModified().toMSecsSinceEpoch();
}

QJsonObject withFault(QJsonObject entry, qsizetype line) {
    if (line > 0) {
        entry["fault"] = QJsonObject{{"line", static_cast<int>(line)},
                                     {"time", changeTimeOf(entry["file"].toString())}};
    }
    return entry;
}

qsizetype refusedLineIn(const QJsonObject& entry) {
    const QJsonObject fault = entry["fault"].toObject();
    return !fault.isEmpty() && fault["time"].toInteger() == changeTimeOf(entry["file"].toString())
               ? fault["line"].toInt()
               : 0;
}

/// One that cannot be opened has no pages to be complete in.
LessonPtr outlineIn(const QJsonObject& entry) {
    Lesson lesson{.id = entry["id"].toString().toStdString(),
                  .title = entry["title"].toString().toStdString(),
                  .summary = entry["summary"].toString().toStdString()};
    lesson.isStudentsCopy = entry["students"].toBool();
    for (const auto& each : refusedLineIn(entry) > 0 ? QJsonArray() : entry["pages"].toArray()) {
        const QJsonObject page = each.toObject();
        lesson.pages.push_back(
            {.id = page["id"].toString().toStdString(),
             .goals = static_cast<std::size_t>(std::max(page["goals"].toInt(), 0)),
             .isCheck = page["check"].toBool(),
             .edition = page["edition"].toString().toStdString()});
    }
    return std::make_shared<const Lesson>(std::move(lesson));
}

} // namespace

OwnLessons::OwnLessons(Tutor& tutor) : QObject(&tutor) {
    connect(&tutor, &Tutor::turned, this, [this, &tutor] {
        if (tutor.isTeaching() && !tutor.isPreviewing() && !tutor.file().isEmpty()) {
            note(lastingPathOf(tutor.file()), *tutor.lesson());
        }
    });
}

OwnLessons& OwnLessons::of(Tutor& tutor) {
    auto* own = tutor.findChild<OwnLessons*>();
    return own != nullptr ? *own : *new OwnLessons(tutor);
}

std::vector<OwnLesson> OwnLessons::all() {
    QJsonArray entries = keptEntries();
    const QStringList unsaved = UnsavedText::files();
    for (const QString& file : unsaved) {
        if (placeOf(file, entries) == entries.size()) {
            entries.prepend(entryOf(file, {.title = QFileInfo(file).fileName().toStdString()}));
        }
    }
    std::vector<OwnLesson> lessons;
    for (const auto& each : std::as_const(entries)) {
        const QJsonObject entry = each.toObject();
        const QString file = entry["file"].toString();
        if (unsaved.contains(file) || !files().keepsPaths() || QFileInfo::exists(file)) {
            lessons.push_back(
                {file, outlineIn(entry), unsaved.contains(file), refusedLineIn(entry)});
        }
    }
    return lessons;
}

void OwnLessons::note(const QString& file, const Lesson& lesson, qsizetype refusedLine) {
    QJsonArray entries = keptEntries();
    const QJsonObject entry = withFault(entryOf(file, lesson), refusedLine);
    if (const qsizetype place = placeOf(file, entries); place == entries.size()) {
        entries.prepend(entry);
    } else if (entries.at(place) != entry) {
        entries[place] = entry;
    } else {
        return;
    }
    keep(entries);
    emit changed();
}

void OwnLessons::noteFault(const QString& file, qsizetype line) {
    QJsonArray entries = keptEntries();
    if (const qsizetype place = placeOf(file, entries); place < entries.size()) {
        entries[place] = withFault(entries.at(place).toObject(), line);
        keep(entries);
        emit changed();
    }
}

void OwnLessons::takeOff(const QString& file) {
    QJsonArray entries = keptEntries();
    if (const qsizetype place = placeOf(file, entries); place < entries.size()) {
        entries.removeAt(place);
        keep(entries);
    }
    emit changed();
}

} // namespace neuronlab
