#include "ui/window/figure.h"

#include "core/base/refusal.h"
#include "core/io/exports/exports.h"
#include "ui/export/figure_bytes.h"
#include "ui/pages/rates_page.h"
#include "ui/pages/view_factory.h"
#include "ui/style/theme.h"
#include "ui/views/sweep/sweep_view.h"
#include "ui/window/main_window.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QFileInfo>

namespace neuronlab {
namespace {

QString formatOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

std::unique_ptr<QWidget> viewAlone(ViewKind viewKind, Session& session) {
    std::unique_ptr<View> view(makeView(viewKind, session));
    view->setFigure(true);
    return view;
}

std::unique_ptr<QWidget> widgetFor(Figure figure, Session& session) {
    const Setup& setup = session.experiment().setup;
    const auto require = [](bool holds, const char* why) {
        if (!holds) {
            throw Refusal(Fault::Option, why);
        }
    };
    switch (figure) {
    case Figure::Network:
        return setup.network.isOneNeuron() ? viewAlone(ViewKind::Neuron, session)
                                           : viewAlone(ViewKind::Network, session);
    case Figure::HiddenRows:
        require(setup.network.hasHiddenLayers(), "The hidden view needs a hidden layer.");
        return viewAlone(ViewKind::HiddenRows, session);
    case Figure::Confusion:
        require(setup.examples->classifies(), "The confusion view needs classes.");
        return viewAlone(ViewKind::Confusion, session);
    case Figure::Images:
        require(setup.examples->data->table->image.has_value(),
                "The images view needs data that are images, such as digits.");
        return viewAlone(ViewKind::Images, session);
    case Figure::Boundary:
        return viewAlone(ViewKind::Boundary, session);
    case Figure::Error:
        return viewAlone(ViewKind::Error, session);
    case Figure::Table:
        return viewAlone(ViewKind::Rows, session);
    case Figure::Arithmetic:
        return viewAlone(ViewKind::Arithmetic, session);
    case Figure::Weights:
        return viewAlone(ViewKind::Weights, session);
    case Figure::Biology:
        return viewAlone(ViewKind::Biology, session);
    case Figure::Rates:
        session.setRacing(true);
        return std::make_unique<RatesPage>(session, true);
    case Figure::Window:
        break;
    }
    return std::make_unique<MainWindow>(session);
}

/// A figure is laid out at about the size that it has in the window, and drawn larger or smaller.
double magnification(Figure figure, QSize size) {
    const auto against = [&](double width, double height) {
        return std::min(size.width() / width, size.height() / height);
    };
    if (figure == Figure::Window) {
        return std::min(1.0, against(1024, 576));
    }
    if (figure == Figure::Rates) {
        return against(1000, 480);
    }
    return std::max(std::min(1.0, against(400, 260)), against(640, 420));
}

} // namespace

void requireFigureFormat(const QString& path) {
    if (!QStringList{"png", "svg", "pdf"}.contains(formatOf(path))) {
        throw Refusal(Fault::Option,
                      "expected a file name that ends in .png, .svg or .pdf, not \"" +
                          path.toStdString() + "\"");
    }
}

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

void saveFigure(Session& session, Figure figure, QSize size, const QString& path) {
    const double scale = magnification(figure, size);
    const std::unique_ptr<QWidget> widget = widgetFor(figure, session);
    widget->setAttribute(Qt::WA_DontShowOnScreen);
    widget->resize(size / scale);
    widget->show();
    do { // A frame can change the layout, and a new layout can ask for a sharper frame.
        waitForRest(session);
        QCoreApplication::sendPostedEvents();
    } while (!session.isAtRest());
    if (const auto* view = widget->findChild<SweepView*>();
        view != nullptr && view->sweeper().isRunning()) {
        QEventLoop loop;
        QObject::connect(&view->sweeper(), &Sweeper::advanced, &loop, [&] {
            if (!view->sweeper().isRunning()) {
                loop.quit();
            }
        });
        loop.exec();
    }

    const QByteArray bytes = drawn(*widget, size, scale, formatOf(path));
    writeTextFile(path, {bytes.data(), static_cast<std::size_t>(bytes.size())});
}

} // namespace neuronlab
