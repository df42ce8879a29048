// Draws widgets as the bytes of a picture, a drawing or a page. `format` is png, svg or pdf.
#pragma once

#include <QByteArray>
#include <QImage>

#include <functional>

class QWidget;

namespace neuronlab {

class View;

QByteArray drawn(QWidget& widget, QSize size, double scale, const QString& format);

/// A view that is on screen, or without one the whole window, at the size of a slide.
QImage livePicture(QWidget& window, View* view);

/// Gives a file's bytes on any thread. Compressing a picture takes far longer than drawing it.
using DrawnFigure = std::function<QByteArray()>;

/// As livePicture(), for a file.
DrawnFigure liveFigure(QWidget& window, View* view, const QString& format);

} // namespace neuronlab
