#include "ui/shell/figure.h"

#include "core/base/refusal.h"
#include "core/io/exports.h"
#include "ui/shell/main_window.h"
#include "ui/shell/rates_page.h"
#include "ui/views/arithmetic_view.h"
#include "ui/views/biology_view.h"
#include "ui/views/boundary_view.h"
#include "ui/views/confusion_view.h"
#include "ui/views/error_view.h"
#include "ui/views/hidden_view.h"
#include "ui/views/images_view.h"
#include "ui/views/network_view.h"
#include "ui/views/neuron_view.h"
#include "ui/views/rows_view.h"
#include "ui/views/sweep_view.h"
#include "ui/views/weights_view.h"
#include "ui/widgets/theme.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QEventLoop>
#include <QFileInfo>
#include <QLayout>
#include <QPainter>
#include <QPdfWriter>
#include <QScrollBar>
#include <QSvgGenerator>
#include <QTableView>

namespace neuronlab {
namespace {

constexpr int dotsPerInch = 96; // The screen's, so that text keeps its size against the shapes.

QString formatOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

template <class Kind>
std::unique_ptr<QWidget> viewAlone(Session& session) {
    auto view = std::make_unique<Kind>(session);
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
        return setup.network.isOneNeuron() ? viewAlone<NeuronView>(session)
                                           : viewAlone<NetworkView>(session);
    case Figure::HiddenRows:
        require(setup.network.hasHiddenLayers(), "The hidden view needs a hidden layer.");
        return viewAlone<HiddenView>(session);
    case Figure::Confusion:
        require(setup.examples->classifies(), "The confusion view needs classes.");
        return viewAlone<ConfusionView>(session);
    case Figure::Images:
        require(setup.examples->data->table->image.has_value(),
                "The images view needs data that are images, such as digits.");
        return viewAlone<ImagesView>(session);
    case Figure::Boundary:
        return viewAlone<BoundaryView>(session);
    case Figure::Error:
        return viewAlone<ErrorView>(session);
    case Figure::Table:
        return viewAlone<RowsView>(session);
    case Figure::Arithmetic:
        return viewAlone<ArithmeticView>(session);
    case Figure::Weights:
        return viewAlone<WeightsView>(session);
    case Figure::Biology:
        return viewAlone<BiologyView>(session);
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

/// How much taller a view must be to show all its text. A long table shows only a part, and says
/// so.
int hiddenHeight(const QWidget& view) {
    constexpr int mostRows = 60;
    const auto* area = view.findChild<QAbstractScrollArea*>({}, Qt::FindDirectChildrenOnly);
    const int hidden = area != nullptr ? area->verticalScrollBar()->maximum() : 0;
    if (const auto* table = qobject_cast<const QTableView*>(area)) {
        return table->model()->rowCount() <= mostRows ? hidden * table->rowHeight(0) : 0;
    }
    return hidden;
}

QByteArray drawn(QWidget& widget, QSize size, double scale, const QString& format) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const auto drawOn = [&](QPaintDevice& device, double by) {
        QPainter painter(&device);
        painter.scale(by, by);
        widget.render(&painter);
    };
    if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(dotsPerInch);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setTitle(widget.accessibleName());
        svg.setDescription("Neuron Lab");
        drawOn(svg, scale);
    } else if (format == "pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(dotsPerInch);
        pdf.setPageSize(QPageSize(QSizeF(size) * 72 / dotsPerInch, QPageSize::Point, {},
                                  QPageSize::ExactMatch));
        pdf.setPageMargins({});
        pdf.setCreator("Neuron Lab");
        drawOn(pdf, scale);
    } else {
        QImage image(size, QImage::Format_RGB32);
        image.fill(theme().card);
        image.setDevicePixelRatio(scale);
        drawOn(image, 1);
        image.save(&buffer, "PNG");
    }
    return buffer.data();
}

} // namespace

QByteArray liveFigure(QWidget& window, View* view, const QString& format) {
    constexpr double slideWidth = 1920;
    constexpr int tallest = 4; // In widths.
    if (view == nullptr) {
        const double scale = std::max(1.0, slideWidth / window.width());
        return drawn(window, window.size() * scale, scale, format);
    }
    // The very view is drawn, so that the figure has its switches and its results.
    const QRect place = view->geometry();
    QLayout* page = view->parentWidget()->layout();
    const auto become = [&](bool isFigure, QSize size) {
        view->setFigure(isFigure);
        view->resize(size);
        view->presentAgain();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    };
    const bool isStrip = place.width() > 3 * place.height();
    QSize size = isStrip ? QSize(theme().px(900), theme().px(view->title().isEmpty() ? 170 : 330))
                         : QSize(theme().px(680), theme().px(420));
    page->setEnabled(false);
    become(true, size);
    for (int round = 0; round < 3; ++round) { // More height can bring larger type.
        size.rheight() = std::min(size.height() + hiddenHeight(*view), tallest * size.width());
        become(true, size);
    }
    const double scale = slideWidth / size.width();
    const QByteArray bytes = drawn(*view, size * scale, scale, format);
    become(false, place.size());
    page->setEnabled(true);
    page->invalidate();
    return bytes;
}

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
    if (!session.isAtRest()) {
        loop.exec();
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
