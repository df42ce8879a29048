#include "ui/lessons/unsaved_text.h"

#include "core/base/refusal.h"
#include "core/io/exports/exports.h"
#include "core/io/files/file_bytes.h"
#include "core/io/lessons/lesson_file.h"
#include "ui/platform/storage.h"

#include <QDateTime>
#include <QDir>
#include <QSettings>
#include <QUuid>

#include <utility>

namespace neuronlab {
namespace {

constexpr auto group = "unsaved-lessons";

QString pathOf(const QString& name) {
    const QString folder = storage().folder() + '/' + group;
    QDir().mkpath(folder);
    // It holds answers, which are no other user's business.
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return folder + '/' + name + ".txt";
}

/// Each copy's file, by its name.
QMap<QString, QString> listedCopies() {
    QSettings settings;
    settings.sync();
    settings.beginGroup(group);
    QMap<QString, QString> listed;
    for (const QString& name : settings.childKeys()) {
        listed[name] = settings.value(name).toString();
    }
    return listed;
}

} // namespace

QStringList UnsavedText::files() {
    return listedCopies().values();
}

QStringList UnsavedText::namesFor(const QString& file) {
    return listedCopies().keys(file);
}

std::optional<UnsavedText::Copy> UnsavedText::read(const QString& name) {
    const QString path = pathOf(name);
    storage().refresh(path, {});
    if (!QFile::exists(path)) {
        return std::nullopt;
    }
    const QByteArray bytes = fileBytes(path, mostLessonBytes);
    const qsizetype end = bytes.indexOf('\n');
    return Copy{QString::fromUtf8(bytes.mid(end + 1)), QByteArray::fromHex(bytes.left(end))};
}

void UnsavedText::keep(const QString& file, const Copy& copy) {
    if (name_.isEmpty()) {
        name_ = QString::number(QDateTime::currentMSecsSinceEpoch()) + '-' +
                QUuid::createUuid().toString(QUuid::Id128);
    }
    // Each time, as another window may have taken the copy over.
    if (QSettings settings; settings.value(group + ('/' + name_)) != file) {
        settings.setValue(group + ('/' + name_), file);
        settings.sync();
    }
    writer_.submit(
        [this, copy, path = pathOf(name_)](const std::stop_token&, const Worker::Deliver& deliver) {
            try {
                storage().change(path, {}, [&] {
                    writeTextFile(path,
                                  (copy.version.toHex() + '\n' + copy.text.toUtf8()).toStdString());
                });
                deliver([this] { remove(std::exchange(superseded_, {})); });
            } catch (const Refusal& refusal) {
                deliver([this, why = QString(refusal.what())] { emit failed(why); });
            }
        });
}

void UnsavedText::forget() {
    if (const QString name = std::exchange(name_, {}); !name.isEmpty()) {
        superseded_ << name;
        // It may be being written just now.
        writer_.submit([path = pathOf(name)](const std::stop_token&, const Worker::Deliver&) {
            QFile::remove(path);
        });
    }
    remove(std::exchange(superseded_, {}));
}

void UnsavedText::remove(const QStringList& names) {
    for (const QString& name : names) {
        QSettings settings;
        settings.remove(group + ('/' + name));
        settings.sync();
        QFile::remove(pathOf(name));
    }
}

} // namespace neuronlab
