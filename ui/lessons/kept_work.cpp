#include "ui/lessons/kept_work.h"

#include "core/io/tables/class_list.h"

#include <QCryptographicHash>
#include <QSettings>

namespace neuronlab {
namespace {

/// An id can be any text, and the Windows registry takes only short keys, in any letter case.
QString keyFor(const std::string& id) {
    return QCryptographicHash::hash(QByteArray::fromStdString(id), QCryptographicHash::Sha256)
        .toHex()
        .left(16);
}

std::optional<KeptTry> tryAt(const QString& key) {
    return key.isEmpty() ? std::nullopt : readKeptTry(QSettings().value(key).toString().toUtf8());
}

void write(const QString& key, const KeptTry& kept) {
    QSettings().setValue(key, QString::fromUtf8(keptTryBytes(kept)));
}

} // namespace

// Progress::forgetAll() forgets "work", and leaves assignments alone.
KeptWork::KeptWork(const Lesson& lesson, const Student& student)
    : lesson_(lesson),
      group_(lesson.isStudentsCopy
                 ? "assignments/" + keyFor(lesson.id + '\n' + plainId(student.id))
                 : "work/" + keyFor((lesson.isBuiltIn ? "" : "own-") + lesson.id)) {}

QString KeptWork::keyOf(std::size_t page, const QString& which) const {
    return QString("%1/%2-%3").arg(group_, keyFor(lesson_.pages.at(page).id), which);
}

QString KeptWork::openKeyOf(std::size_t page) const {
    return keyOf(page, lesson_.isStudentsCopy
                           ? QString::fromStdString(lesson_.pages.at(page).edition)
                           : "open");
}

std::optional<KeptTry> KeptWork::unfinished(std::size_t page) const {
    if (lesson_.pages.at(page).goals == 0) {
        return std::nullopt;
    }
    const std::optional<KeptTry> own = tryAt(openKeyOf(page));
    return own || !lesson_.isStudentsCopy
               ? own
               : tryAt(QSettings().value(keyOf(page, "latest")).toString());
}

std::size_t KeptWork::answered(std::size_t page) const {
    const std::optional<KeptTry> kept = tryAt(openKeyOf(page));
    return kept ? std::ranges::count_if(kept->work.goals, &GoalWork::isAnswered) : 0;
}

std::optional<KeptTry> KeptWork::best(std::size_t page) const {
    return lesson_.isStudentsCopy || lesson_.pages.at(page).goals == 0 ? unfinished(page)
                                                                       : tryAt(keyOf(page, "best"));
}

bool KeptWork::keep(std::size_t page, KeptTry latest) const {
    if (latest.left) {
        write(openKeyOf(page), latest);
    } else {
        dropUnfinished(page);
    }
    if (lesson_.isStudentsCopy) {
        QSettings().setValue(keyOf(page, "latest"), openKeyOf(page));
    } else {
        KeptTry counts = best(page).value_or(latest);
        const bool isOutdated =
            counts.work.seed == latest.work.seed && counts.work.numbers != latest.work.numbers;
        counts.work.tries = latest.work.tries;
        latest.left.reset();
        write(keyOf(page, "best"), latest.met >= counts.met || isOutdated ? latest : counts);
    }
    QSettings settings;
    settings.sync();
    return settings.status() == QSettings::NoError;
}

void KeptWork::dropUnfinished(std::size_t page) const {
    QSettings().remove(openKeyOf(page));
}

HandIn KeptWork::handIn() const {
    HandIn all{lesson_.id, lesson_.title, lesson_.isStudentsCopy};
    for (std::size_t page = 0; page < lesson_.pages.size(); ++page) {
        if (std::optional<KeptTry> kept = best(page)) {
            // So that no answer which was kept earlier can cost a student what is on screen.
            if (kept->left && std::ranges::any_of(kept->work.goals, [](const GoalWork& goal) {
                    return goal.moment.has_value();
                })) {
                std::vector<Moment>& counted = kept->work.counted;
                counted.resize(std::min(counted.size(), PageWork::mostCounted - 1));
                counted.push_back(*kept->left);
            }
            all.pages.push_back(std::move(kept->work));
        }
    }
    return all;
}

Student KeptWork::lastStudent() {
    const QSettings kept;
    return {kept.value("student/name").toString().toStdString(),
            kept.value("student/id").toString().toStdString()};
}

void KeptWork::remember(const Student& student) {
    QSettings kept;
    kept.setValue("student/name", QString::fromStdString(student.name));
    kept.setValue("student/id", QString::fromStdString(student.id));
}

} // namespace neuronlab
