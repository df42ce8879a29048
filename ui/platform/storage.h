// Where the program keeps a person's scenes and unsaved work. Settings and progress go through
// QSettings.
#pragma once

#include "core/io/files/read_progress.h"

#include <QString>

#include <functional>

namespace neuronlab {

/// As it stands, this is the desktop's, where a file that is written is kept.
class Storage {
public:
    virtual ~Storage() = default;

    virtual QString folder() const;

    /// Before a file of the folder is read: brings in what other windows have written. This and
    /// change() wait, so they are for a job's thread.
    virtual void refresh(const QString& path, const ReadProgress& progress);

    /// Lets `work` read and write a file of the folder while no other window does. It returns once
    /// the file is kept, and throws a Refusal otherwise.
    virtual void change(const QString& path, const ReadProgress& progress,
                        const std::function<void()>& work);

    /// Says that this window's copy of its work is written. Any thread may call it.
    virtual void keepUnsaved(const QString& path);
};

Storage& storage();

/// Null brings back the desktop's.
void useStorage(Storage* other);

/// Keeps all of it in this folder, with the settings, in place of the system's places. Call it
/// before any is read.
void keepEverythingIn(const QString& folder);

} // namespace neuronlab
