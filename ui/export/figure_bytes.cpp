#include "ui/export/figure_bytes.h"

#include "ui/export/vector_canvas.h"
#include "ui/style/theme.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QWidget>

namespace neuronlab {
namespace {

constexpr int dotsPerInch = 96; // The screen's, so that text keeps its size against the shapes.

void drawOn(QPaintDevice& device, QWidget& widget, double scale) {
    QPainter painter(&device);
    painter.scale(scale, scale);
    widget.render(&painter);
}

} // namespace

QImage imageOf(QWidget& widget, QSize size, double scale) {
    // Qt takes no pixel ratio below 1. Thin lines and small type also shrink best as a picture.
    constexpr double mostOversampling = 4;
    const double drawnAt = std::max(scale, std::min(1.0, mostOversampling * scale));
    QImage image(size * (drawnAt / scale), QImage::Format_RGB32);
    image.fill(theme().card);
    image.setDevicePixelRatio(std::max(1.0, drawnAt));
    drawOn(image, widget, std::min(1.0, drawnAt));
    image.setDevicePixelRatio(1);
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QString formatOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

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

} // namespace neuronlab
