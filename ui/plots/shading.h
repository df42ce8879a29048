// Turns levels from −1 to 1 into the pictures that lie behind points and inside neurons.
#pragma once

#include <QImage>

#include <cstdint>
#include <span>

class QPainter;

namespace neuronlab {

/// Blue below 0 and orange above, fading to the card's colour at 0. `strength` is the share of the
/// full colour at ±1.
QImage signedImage(std::span<const float> levels, QSize size, double strength);

/// Each sample in its class's colour, as strong as its level from 0 to 1.
QImage classImage(std::span<const float> levels, std::span<const std::uint16_t> classes, QSize size,
                  double strength);

/// As sharp squares, in a vector file too, where a viewer would blur an image.
void drawPixels(QPainter& painter, const QRectF& area, const QImage& image);

/// Ink from 0 to 1, in the colour of text.
QImage inkImage(std::span<const double> ink, QSize size);

} // namespace neuronlab
