#include "ui/platform/storage.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>
#include <QSettings>
#include <QStandardPaths>

namespace neuronlab {
namespace {

constexpr int longestWaitMilliseconds = 30'000;
constexpr int tryMilliseconds = 100;

Storage* otherStorage = nullptr;

QString& chosenFolder() {
    static QString folder;
    return folder;
}

} // namespace

QString Storage::folder() const {
    return chosenFolder().isEmpty()
               ? QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
               : chosenFolder();
}

void Storage::refresh(const QString& /*path*/, const ReadProgress& /*progress*/) {}

void Storage::change(const QString& path, const ReadProgress& progress,
                     const std::function<void()>& work) {
    QDir().mkpath(QFileInfo(path).path());
    QLockFile lock(path + ".lock");
    const QDeadlineTimer patience(longestWaitMilliseconds);
    // A folder that gives no lock is left for the save itself to judge.
    while (!lock.tryLock(tryMilliseconds) && lock.error() == QLockFile::LockFailedError) {
        progress.reach(0, 1);
        if (patience.hasExpired()) {
            throw Refusal(Fault::File, tr("Another window is changing them."));
        }
    }
    work();
}

void Storage::keepUnsaved(const QString& /*path*/) {}

Storage& storage() {
    static Storage desktop;
    return otherStorage != nullptr ? *otherStorage : desktop;
}

void useStorage(Storage* other) {
    otherStorage = other;
}

void keepEverythingIn(const QString& folder) {
    chosenFolder() = folder;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
}

} // namespace neuronlab
