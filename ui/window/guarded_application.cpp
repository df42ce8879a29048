#include "ui/window/guarded_application.h"

#include "ui/dialogs/dialog.h"
#include "ui/style/theme.h"
#include "ui/widgets/touch_scrolling.h"

#include <QThread>
#include <QTimer>

#include <chrono>
#include <new>

#ifdef __GLIBC__

#include <malloc.h>
#include <sys/resource.h>
#endif

namespace neuronlab {
namespace {

/// Left alone, glibc learns to keep freed blocks of up to 32 MB, and does so for each thread. Every
/// thread that once made or read a copy of a large table would go on holding that much.
void makeAllocatorThrifty() {
#ifdef __GLIBC__
    constexpr int large = 512 << 10; // Less than one column of 100,000 rows.
    mallopt(M_MMAP_THRESHOLD, large);
    mallopt(M_TRIM_THRESHOLD, 8 * large);
    // Each thread's own heap also takes 64 MB of address space, which counts where that is limited.
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
        mallopt(M_ARENA_MAX, 1);
    }
#endif
}

} // namespace

GuardedApplication::GuardedApplication(int& argc, char** argv, OnShortage onShortage)
    : QApplication(argc, argv), onShortage_(onShortage) {
    makeAllocatorThrifty();
    keepReserve();
    addEmbeddedFonts();
    new TouchScrolling(this);
}

/// It is never written to, so it takes only address space.
void GuardedApplication::keepReserve() {
    reserve_.reset(new (std::nothrow) Reserve);
}

bool GuardedApplication::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::bad_alloc&) {
        if (onShortage_ == OnShortage::Throw || QThread::currentThread() != thread()) {
            throw;
        }
        reserve_.reset();
        if (quiet_.hasExpired()) {
            QTimer::singleShot(0, this, &GuardedApplication::tell);
            quiet_.setRemainingTime(std::chrono::seconds(1));
        }
        return true;
    }
}

void GuardedApplication::tell() {
    auto* dialog = new Dialog(tr("Not enough memory"), activeWindow());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->addText(tr("There was not enough memory to finish that. Your work is kept. Save it, "
                       "and then close other programs or use fewer rows or neurons."));
    dialog->addAccept(tr("OK"), tr("Closes this message."));
    connect(dialog, &QDialog::finished, this, [this] {
        quiet_.setRemainingTime(std::chrono::seconds(10));
        keepReserve();
    });
    dialog->open();
    quiet_ = QDeadlineTimer(QDeadlineTimer::Forever);
}

} // namespace neuronlab
