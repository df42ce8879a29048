#include "core/io/lessons/lecture_list.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/io/exports/exports.h"
#include "core/io/files/file_bytes.h"
#include "core/io/files/file_content.h"
#include "core/io/lessons/lesson_writer.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace neuronlab {
namespace {

constexpr qint64 mostBytes = 1'000'000;
constexpr qsizetype longestName = 80;

} // namespace

LectureList::LectureList() {
    include(0, {});
}

LectureList::LectureList(const QString& folder) {
    static const QRegularExpression entry(R"(^(\d{1,8}) (.*)$)",
                                          QRegularExpression::MultilineOption);
    const QString text = QFileInfo::exists(pathIn(folder))
                             ? QString(fileBytes(pathIn(folder), mostBytes))
                             : QString();
    for (const QRegularExpressionMatch& line : entry.globalMatch(text)) {
        if (lectures_.size() < mostLectures) {
            include(line.captured(1).toInt(), line.captured(2));
        }
    }
    static const QRegularExpression named(R"(^scenes(?:-([1-9]\d{0,7}))?\.lesson$)");
    for (const QFileInfo& file :
         QDir(folder).entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
        if (const auto match = named.match(file.fileName()); match.hasMatch() && file.size() > 0) {
            include(match.captured(1).toInt(), {});
        }
    }
    if (lectures_.empty()) {
        include(0, {});
    }
}

QString LectureList::pathIn(const QString& folder) {
    return folder + "/lectures.txt";
}

QString LectureList::scenesIn(const QString& folder, int id) {
    return folder + "/scenes" + (id == 0 ? QString() : QString("-%1").arg(id)) + lessonSuffix;
}

const Lecture* LectureList::find(int id) const {
    const auto found = std::ranges::find(lectures_, id, &Lecture::id);
    return found == lectures_.end() ? nullptr : &*found;
}

QString LectureList::freeName(const QString& wanted, int id) const {
    const QString stem = QString::fromStdString(
        wanted.trimmed().isEmpty() ? tr("Lecture %1", id + 1)
                                   : titleLine(wanted.left(longestName).toStdString()));
    QString name = stem;
    const auto isTaken = [&](const Lecture& other) { return other.id != id && other.name == name; };
    for (int number = 2; std::ranges::any_of(lectures_, isTaken); ++number) {
        name = stem + QString(" (%1)").arg(number);
    }
    return name;
}

void LectureList::include(int id, const QString& name) {
    if (find(id) == nullptr) {
        lectures_.push_back({id, freeName(name, id)});
    }
}

int LectureList::add(const QString& name) {
    if (lectures_.size() >= mostLectures) {
        throw Refusal(Fault::Option, tr("You can have up to %1 lectures.", mostLectures));
    }
    const int id = std::ranges::max(lectures_, {}, &Lecture::id).id + 1;
    include(id, name);
    return id;
}

void LectureList::rename(int id, const QString& name) {
    if (const auto found = std::ranges::find(lectures_, id, &Lecture::id);
        found != lectures_.end()) {
        found->name = freeName(name, id);
    }
}

void LectureList::remove(int id) {
    std::erase_if(lectures_, [id](const Lecture& lecture) { return lecture.id == id; });
    if (lectures_.empty()) {
        include(0, {});
    }
}

void LectureList::save(const QString& folder) const {
    QString text;
    for (const Lecture& lecture : lectures_) {
        text += QString::number(lecture.id) + ' ' + lecture.name + '\n';
    }
    writeTextFile(pathIn(folder), text.toStdString());
}

} // namespace neuronlab
