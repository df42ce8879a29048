// Slow work with files, off the GUI thread. If it lasts, a dialog shows its progress.
#pragma once

#include "core/base/refusal.h"
#include "core/io/files/read_progress.h"

#include <QObject>

#include <thread>

class QProgressBar;

namespace neuronlab {

class Dialog;

class Job : public QObject {
    Q_OBJECT

public:
    /// Runs on the job's thread, and gives what is then to be done on the GUI thread.
    using Work = std::function<std::function<void()>(const ReadWatch& watch)>;

    enum class Cancel { Allowed, Never };

    /// A Refusal is shown under `failure`. The job goes when it is done, or with `window`.
    static Job* start(QWidget* window, const QString& doing, const QString& failure, Cancel cancel,
                      Work work);

private:
    explicit Job(QWidget* window);
    void showProgress(const QString& doing, Cancel cancel);

    QWidget* window_;
    bool done_ = false;
    Dialog* dialog_ = nullptr;
    QProgressBar* bar_ = nullptr;
    std::jthread thread_; // Last, so that it ends before the others go.
};

} // namespace neuronlab
