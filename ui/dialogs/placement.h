// Keeps windows, with their frames, on the screen, and remembers the main window's size.
#pragma once

#include <QRect>

class QWidget;

namespace neuronlab {

struct Placement {
    QSize size; ///< When it is not maximised.
    bool isMaximised = false;
};

/// As the window was left last time, as far as `room` allows. A size that the room cannot hold
/// gives a maximised window: only the desktop knows just what its frames and panels take.
Placement rememberedPlacement(QSize room);
void rememberPlacement(const QWidget& window);

/// The largest window that fits in `room` with any usual frame, which is unknown until it shows.
QSize largestWindowIn(QSize room);

/// Shrunk and moved no more than is needed to lie in `room`.
QRect fittedInto(QRect frame, const QRect& room);

/// Fits the window into its screen whenever it is shown, or grows by itself.
void keepOnScreen(QWidget& window);

} // namespace neuronlab
