#include "ui/shell/job.h"

#include "ui/shell/dialog.h"
#include "ui/widgets/button.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QTimer>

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
    job->thread_ = std::jthread([=, work = std::move(work)](const std::stop_token& stop) {
        std::function<void()> then;
        try {
            then = work({advance, stop});
        } catch (const ReadCancelled&) {
            then = [] {};
        } catch (const Refusal& refusal) {
            then = [=, why = QString(refusal.what())] { Dialog::tell(window, failure, why); };
        } catch (const std::bad_alloc&) {
            then = [=] { Dialog::tell(window, failure, tr("There is not enough memory.")); };
        }
        onGuiThread([=] {
            job->done_ = true;
            delete job->dialog_;
            job->deleteLater();
            if (!stop.stop_requested()) {
                then();
            }
        });
    });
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
