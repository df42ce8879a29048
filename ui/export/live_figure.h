// Figures of what is on screen, at the size of a slide. The views in the window are not touched.
#pragma once

#include <QImage>

#include <functional>

class QWidget;

namespace neuronlab {

class View;

/// Of a view or, without one, of the whole window.
QImage livePicture(QWidget& window, const View* view);

/// Gives a file's bytes on any thread.
using DrawnFigure = std::function<QByteArray()>;

/// As livePicture(), for a file.
DrawnFigure liveFigure(QWidget& window, const View* view, const QString& format);

} // namespace neuronlab
