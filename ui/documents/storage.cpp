#include "ui/documents/storage.h"

#include <QSettings>
#include <QStandardPaths>

namespace neuronlab {
namespace {

QString& chosenFolder() {
    static QString folder;
    return folder;
}

} // namespace

QString storageFolder() {
    return chosenFolder().isEmpty()
               ? QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
               : chosenFolder();
}

void keepEverythingIn(const QString& folder) {
    chosenFolder() = folder;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
}

} // namespace neuronlab
