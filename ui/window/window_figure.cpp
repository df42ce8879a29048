#include "ui/window/window_figure.h"

#include "ui/export/figure_bytes.h"
#include "ui/views/view.h"
#include "ui/window/main_window.h"

#include <QCoreApplication>
#include <QEventLoop>

namespace neuronlab {

void waitForRest(Session& session) {
    QEventLoop loop;
    QObject::connect(&session, &Session::presented, &loop, [&] {
        if (session.isAtRest()) {
            loop.quit();
        }
    });
    QObject::connect(&session, &Session::delayChanged, &loop, [&] {
        if (session.lacksMemory()) {
            loop.quit();
        }
    });
    if (!session.isAtRest() && !session.lacksMemory()) {
        loop.exec();
    }
    if (session.lacksMemory()) {
        throw std::bad_alloc();
    }
}

QByteArray windowFigure(Session& session, QSize size, const QString& format) {
    const double scale = std::min({1.0, size.width() / 1024.0, size.height() / 576.0});
    MainWindow window(session);
    window.setAttribute(Qt::WA_DontShowOnScreen);
    window.resize(size / scale);
    window.show();
    const auto isBusy = [](const QWidget* part) {
        const auto* view = dynamic_cast<const View*>(part);
        return view != nullptr && view->isBusy();
    };
    do { // A frame decides which views are shown, and those ask for their pictures.
        waitForRest(session);
        QCoreApplication::sendPostedEvents();
    } while (!session.isAtRest());
    while (std::ranges::any_of(window.findChildren<QWidget*>(), isBusy)) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return drawn(window, size, scale, format);
}

} // namespace neuronlab
