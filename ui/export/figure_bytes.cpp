#include "ui/export/figure_bytes.h"

#include "ui/export/vector_canvas.h"
#include "ui/style/theme.h"
#include "ui/views/boundary/boundary_view.h"
#include "ui/widgets/toast.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QLayout>
#include <QPainter>
#include <QPdfWriter>
#include <QScrollBar>
#include <QSvgGenerator>
#include <QTableView>

namespace neuronlab {
namespace {

constexpr int dotsPerInch = 96; // The screen's, so that text keeps its size against the shapes.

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

void drawOn(QPaintDevice& device, QWidget& widget, double scale) {
    QPainter painter(&device);
    painter.scale(scale, scale);
    widget.render(&painter);
}

QImage imageOf(QWidget& widget, QSize size, double scale) {
    // Qt takes no pixel ratio below 1. Thin lines and small type also shrink best as a picture.
    constexpr double mostOversampling = 4;
    const double drawnAt = std::max(scale, std::min(1.0, mostOversampling * scale));
    QImage image(size * (drawnAt / scale), QImage::Format_RGB32);
    image.fill(theme().card);
    image.setDevicePixelRatio(std::max(1.0, drawnAt));
    drawOn(image, widget, std::min(1.0, drawnAt));
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

/// Gives what `draw` makes of the view, or the window, while it is laid out as a figure.
template <class Draw>
auto asFigure(QWidget& window, View* view, const Draw& draw) {
    constexpr double slideWidth = 1920;
    constexpr int tallest = 4; // In widths.
    if (view == nullptr) {
        Toast::dismiss(window);
        const double scale = std::max(1.0, slideWidth / window.width());
        return draw(window, window.size() * scale, scale);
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
    if (const auto* plotted = qobject_cast<const BoundaryView*>(view);
        plotted != nullptr && plotted->plot().area.width() < 1.05 * plotted->plot().area.height()) {
        size = {theme().px(480), theme().px(480)};
    }
    page->setEnabled(false);
    become(true, size);
    for (int round = 0; round < 3; ++round) { // More height can bring larger type.
        size.rheight() = std::min(size.height() + hiddenHeight(*view), tallest * size.width());
        become(true, size);
    }
    const double scale = slideWidth / size.width();
    auto figure = draw(*view, size * scale, scale);
    become(false, place.size());
    page->setEnabled(true);
    page->invalidate();
    page->activate(); // It let a request pass while it was off, and would never post another.
    return figure;
}

} // namespace

QByteArray drawn(QWidget& widget, QSize size, double scale, const QString& format) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(dotsPerInch);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setTitle(widget.accessibleName());
        svg.setDescription("Neuron Lab");
        VectorCanvas canvas(svg);
        drawOn(canvas, widget, scale);
    } else if (format == "pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(dotsPerInch);
        pdf.setPageSize(QPageSize(QSizeF(size) * 72 / dotsPerInch, QPageSize::Point, {},
                                  QPageSize::ExactMatch));
        pdf.setPageMargins({});
        pdf.setCreator("Neuron Lab");
        VectorCanvas canvas(pdf);
        drawOn(canvas, widget, scale);
    } else {
        return pngOf(imageOf(widget, size, scale));
    }
    return buffer.data();
}

QImage livePicture(QWidget& window, View* view) {
    QImage picture = asFigure(window, view, imageOf);
    picture.setDevicePixelRatio(1);
    return picture;
}

DrawnFigure liveFigure(QWidget& window, View* view, const QString& format) {
    if (format == "png") {
        return [picture = livePicture(window, view)] { return pngOf(picture); };
    }
    const auto draw = [&](QWidget& widget, QSize size, double scale) {
        return drawn(widget, size, scale, format);
    };
    return [bytes = asFigure(window, view, draw)] { return bytes; };
}

} // namespace neuronlab
