// Draws widgets as the bytes of a picture, a drawing or a page. `format` is png, svg or pdf.
#pragma once

#include <QByteArray>
#include <QImage>

class QWidget;

namespace neuronlab {

QString formatOf(const QString& path);

/// `size` is in pixels, and the widget is drawn `scale` times as large as it is.
QImage imageOf(QWidget& widget, QSize size, double scale);

/// Any thread may call it. It takes far longer than drawing the picture did.
QByteArray pngOf(const QImage& image);

QByteArray drawn(QWidget& widget, QSize size, double scale, const QString& format);

} // namespace neuronlab
