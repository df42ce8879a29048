#include "ui/dialogs/job.h"

#include "core/base/loop_progress.h"
#include "core/base/thread.h"
#include "ui/dialogs/dialog.h"
#include "ui/widgets/button.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QTimer>

#include <utility>

namespace neuronlab {
namespace {

constexpr int patienceMilliseconds = 250;
constexpr int fullBar = 100;

} // namespace

Job::Job(QWidget* window) : QObject(window), window_(window) {}

Job* Job::start(QWidget* window, const QString& doing, const QString& failure, Cancel cancel,
                Work work) {
    auto* job = new Job(window);
    QTimer::singleShot(patienceMilliseconds, job, [=] { job->showProgress(doing, cancel); });
    const auto onGuiThread = [job](const std::function<void()>& act) {
        QMetaObject::invokeMethod(job, act, Qt::QueuedConnection);
    };
    const auto advance = [=](double share) {
        onGuiThread([=] {
            if (job->bar_ != nullptr && !job->done_) {
                job->bar_->setMaximum(fullBar);
                job->bar_->setValue(qRound(share * fullBar));
            }
        });
    };
    auto run = [=, work = std::move(work)](const std::stop_token& stop) {
        std::function<void()> then;
        try {
            int shown = 0;
            const ProgressWatch watch([&](Activity, double share) {
                if (const int now = qRound(share * fullBar); std::exchange(shown, now) != now) {
                    advance(share);
                }
                return cancel == Cancel::Never || !stop.stop_requested();
            });
            then = work({advance, stop});
        } catch (const ReadCancelled&) {
            then = [] {};
        } catch (const WorkCancelled&) {
            then = [] {};
        } catch (const Refusal& refusal) {
            then = [=, why = QString(refusal.what())] { Dialog::tell(window, failure, why); };
        } catch (const std::bad_alloc&) {
            then = [=] {
                Dialog::tell(window, failure, tr("There is not enough memory. Your work is kept."));
            };
        }
        onGuiThread([=] {
            job->done_ = true;
            delete job->dialog_;
            job->deleteLater();
            if (!stop.stop_requested()) {
                then();
            }
        });
    };
    try {
        job->thread_ = startThread(std::move(run));
    } catch (const std::bad_alloc&) {
        delete job;
        throw;
    }
    return job;
}

void Job::showProgress(const QString& doing, Cancel cancel) {
    if (done_) {
        return;
    }
    dialog_ = new Dialog(doing, window_);
    bar_ = new QProgressBar;
    bar_->setRange(0, 0);
    bar_->setTextVisible(false);
    dialog_->content()->addWidget(bar_);
    if (cancel == Cancel::Allowed) {
        dialog_->addCancel();
        connect(dialog_, &QDialog::rejected, this, [this] { thread_.request_stop(); });
    }
    dialog_->open();
}

} // namespace neuronlab
