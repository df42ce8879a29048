#include "ui/shell/recovery.h"

#include "core/base/thread.h"
#include "core/io/experiment_file.h"

#include <QDir>
#include <QUuid>

#include <utility>

namespace neuronlab {

Recovery::Recovery(QString folder, std::function<std::optional<Keepsake>()> unsaved)
    : folder_(std::move(folder)), unsaved_(std::move(unsaved)) {
    delay_.setSingleShot(true);
    delay_.setInterval(1000);
    connect(&delay_, &QTimer::timeout, this, &Recovery::write);
}

std::optional<Recovery::Copy> Recovery::locked(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0); // Only the end of its process frees it, however long a lecture is.
    return lock->tryLock() ? std::optional(Copy{path, std::move(lock)}) : std::nullopt;
}

void Recovery::touch() {
    if (!delay_.isActive()) {
        delay_.start();
    }
}

void Recovery::write() {
    if (writing_ && writer_.joinable()) {
        touch();
        return;
    }
    std::optional<Keepsake> work = unsaved_();
    if (!work) {
        forget();
        return;
    }
    if (!own_ && QDir().mkpath(folder_)) {
        // It holds a person's data, which are no other user's business.
        QFile::setPermissions(folder_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        own_ = locked(
            QDir(folder_).filePath(QUuid::createUuid().toString(QUuid::Id128) + experimentSuffix));
    }
    if (!own_) {
        emit failed(tr("The folder %1 cannot be written.").arg(QDir::toNativeSeparators(folder_)));
        return;
    }
    // A large table takes seconds to write, so it is written less often.
    delay_.setInterval(1000 +
                       static_cast<int>(work->experiment.setup.examples->inputs.size() / 100));
    writer_ = {};
    writing_ = true;
    writer_ = startThread([this, work = std::move(*work), path = own_->path] {
        try {
            saveExperiment(path, work.experiment, work.state(), work.rates);
        } catch (const std::bad_alloc&) {
            emit failed(tr("There is not enough memory to write a copy of it."));
        } catch (const std::exception& problem) {
            emit failed(problem.what());
        }
        writing_ = false;
    });
}

void Recovery::forget() {
    delay_.stop();
    writer_ = {};
    if (const std::optional<Copy> copy = std::exchange(own_, std::nullopt)) {
        QFile::remove(copy->path);
    }
}

std::optional<QString> Recovery::findOrphan() {
    for (const QFileInfo& file :
         QDir(folder_).entryInfoList({"*" + experimentSuffix}, QDir::Files, QDir::Time)) {
        orphan_ = locked(file.filePath());
        if (orphan_) {
            return orphan_->path;
        }
    }
    return std::nullopt;
}

void Recovery::adoptOrphan() {
    forget();
    own_ = std::exchange(orphan_, std::nullopt);
}

void Recovery::discardOrphan() {
    if (const std::optional<Copy> copy = std::exchange(orphan_, std::nullopt)) {
        QFile::remove(copy->path);
    }
}

} // namespace neuronlab
