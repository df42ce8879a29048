// Where the program keeps a person's settings, progress, scenes and unsaved work.
#pragma once

#include <QString>

namespace neuronlab {

/// For scenes and unsaved work. Settings and progress go through QSettings.
QString storageFolder();

/// Keeps all of it in this folder, in place of the system's places. Call it before any is read.
void keepEverythingIn(const QString& folder);

} // namespace neuronlab
