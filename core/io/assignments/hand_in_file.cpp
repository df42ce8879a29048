#include "core/io/assignments/hand_in_file.h"

#include "core/base/refusal.h"
#include "core/io/assignments/action_schema.h"
#include "core/io/files/file_bytes.h"
#include "core/io/files/plain_line.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/tables/class_list.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QJsonDocument>
#include <QTextStream>
#include <QtEndian>

namespace neuronlab {
namespace {

constexpr std::string_view kind = "Neuron Lab hand-in";
constexpr std::int64_t format = 1;
constexpr std::size_t mostActions = 5000;
constexpr std::int64_t mostSteps = std::int64_t{1} << 53;

} // namespace

// The keys. Change none; add one with since().

template <class Archive>
void visitMembers(Archive& member, Ref<Archive, Probe> probe) {
    member("inputs", probe.inputs);
    member("row", probe.row);
}

template <class Archive>
void visitMembers(Archive& member, Ref<Archive, Moment> moment) {
    std::int64_t step = std::clamp<std::int64_t>(moment.cursor.step, 0, mostSteps);
    bool isUnfolded = moment.cursor.unfolding.phase == Phase::Update;
    member("actions", moment.actions);
    member("step", step);
    member("unfolded", isUnfolded);
    member("tried", moment.probe);
    member("followed", moment.followed);
    member("practised", moment.isPractice);
    if constexpr (std::is_same_v<Archive, JsonReader>) {
        moment.cursor = {std::min(step, mostSteps), {isUnfolded ? Phase::Update : Phase::Whole}};
        expect(moment.actions.size() <= mostActions, trLater("a goal's work has too many actions"));
    }
}

template <class Archive>
void visitMembers(Archive& member, Ref<Archive, GivenAnswer> answer) {
    member("numbers", answer.numbers);
    member("choice", answer.choice);
    member("place", answer.place);
}

template <class Archive>
void visitMembers(Archive& member, Ref<Archive, GoalWork> goal) {
    member("goal", goal.id);
    member("tries", goal.tries);
    member("answers", goal.answers);
    member("work", goal.moment);
    expect(goal.answers.size() <= GoalWork::mostAnswers, trLater("a goal has too many answers"));
}

template <class Archive>
void visitMembers(Archive& member, Ref<Archive, PageWork> page) {
    member("page", page.id);
    member("seed", page.seed);
    member("draw", page.numbers);
    member("tries", page.tries);
    member("goals", page.goals);
    member("counted", page.counted);
    expect(page.counted.size() <= PageWork::mostCounted, trLater("a page has too many runs"));
}

template <class Archive>
void visitMembers(Archive& member, Ref<Archive, HandIn> handIn) {
    if constexpr (std::is_same_v<Archive, JsonWriter>) {
        member("kind", kind);
        member("format", format);
    }
    member("name", handIn.student.name);
    member("id", handIn.student.id);
    member("time", handIn.time);
    member("lesson", handIn.lessonId);
    member("title", handIn.lessonTitle);
    member("students_copy", handIn.isOfStudentsCopy);
    member("pages", handIn.pages);
    expect(handIn.pages.size() <= mostLessonPages, trLater("it has too many pages"));
}

template <class Archive>
void visitMembers(Archive& member, Ref<Archive, KeptTry> kept) {
    member("work", kept.work);
    member("met", kept.met);
    member("left", kept.left);
}

namespace {

template <class Value>
Value valueIn(const QJsonObject& object) {
    Value value;
    JsonReader reader(object, format);
    visitMembers(reader, value);
    return value;
}

Refusal damaged(const std::string& why) {
    return {Fault::File, tr("The hand-in is damaged: %1", withFullStop(why))};
}

} // namespace

bool looksLikeHandIn(const QByteArray& bytes) {
    return QTextStream(bytes.left(1000))
        .readAll()
        .contains(QString::fromStdString(std::string(kind)));
}

QByteArray textOf(const HandIn& handIn) {
    return QByteArray::fromStdString(JsonWriter::textOf(handIn));
}

QByteArray handInBytes(const HandIn& handIn) {
    QByteArray bytes = textOf(handIn);
    readHandIn(bytes); // A student must learn now of a file that would not be marked.
    return bytes;
}

HandIn readHandIn(const QByteArray& bytes) {
    requireSmallEnough(bytes.size(), mostHandInBytes);
    const QJsonObject object =
        QJsonDocument::fromJson(QTextStream(bytes).readAll().toUtf8()).object();
    if (object["kind"].toString().toStdString() != kind) {
        throw damaged(tr("it is cut short, or is not in the form that Neuron Lab writes"));
    }
    if (object["format"].toDouble() > format) {
        throw Refusal(Fault::File,
                      tr("The hand-in is from a later version. Update Neuron Lab to mark it."));
    }
    try {
        auto handIn = valueIn<HandIn>(object);
        for (std::string* text : {&handIn.student.name, &handIn.student.id, &handIn.lessonTitle}) {
            *text = plainLine(QString::fromStdString(*text), longestName);
        }
        expect(!plainId(handIn.student.id).empty(), trLater("it has no id"));
        handIn.time =
            QDateTime::fromString(QString::fromStdString(handIn.time).left(40), Qt::ISODate)
                .toUTC()
                .toString(Qt::ISODate)
                .toStdString();
        return handIn;
    } catch (const FormatError& fault) {
        throw damaged(plainLine(fault.what(), 2 * longestName));
    } catch (const Refusal& refusal) {
        throw damaged(plainLine(refusal.what(), 2 * longestName));
    }
}

QByteArray keptTryBytes(const KeptTry& kept) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(JsonWriter::textOf(kept)))
        .toJson(QJsonDocument::Compact);
}

std::optional<KeptTry> readKeptTry(const QByteArray& bytes) {
    try {
        return valueIn<KeptTry>(QJsonDocument::fromJson(bytes).object());
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

std::uint64_t seedFor(const Lesson& lesson, const Student& student) {
    const QByteArray hash =
        QCryptographicHash::hash(QByteArray::fromStdString(lesson.id + '\n' + plainId(student.id)),
                                 QCryptographicHash::Sha256);
    return qFromBigEndian<quint64>(hash.constData()) >> 16U; // JSON holds it as a plain number.
}

} // namespace neuronlab
