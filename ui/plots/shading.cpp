#include "ui/plots/shading.h"

#include "ui/style/theme.h"

#include <QPaintEngine>
#include <QPainter>

#include <array>
#include <cmath>

namespace neuronlab {
namespace {

constexpr std::size_t shadeCount = 64;
using Shades = std::array<QRgb, shadeCount>;

Shades shadesOf(const QColor& colour, double strength) {
    Shades shades{};
    for (std::size_t i = 0; i < shadeCount; ++i) {
        shades[i] =
            theme().wash(colour, strength * static_cast<double>(i) / (shadeCount - 1)).rgb();
    }
    return shades;
}

QRgb shadeAt(const Shades& shades, float level) {
    return shades[static_cast<std::size_t>(std::min(1.0F, std::abs(level)) * (shadeCount - 1))];
}

template <class Colour>
QImage imageOf(QSize size, Colour colourOf) {
    QImage image(size, QImage::Format_RGB32);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (std::size_t i = 0; i < static_cast<std::size_t>(size.width()) * size.height(); ++i) {
        pixels[i] = colourOf(i);
    }
    return image;
}

} // namespace

QImage signedImage(std::span<const float> levels, QSize size, double strength) {
    const Shades below = shadesOf(theme().classColour(0), strength);
    const Shades above = shadesOf(theme().classColour(1), strength);
    return imageOf(
        size, [&](std::size_t i) { return shadeAt(levels[i] > 0 ? above : below, levels[i]); });
}

QImage classImage(std::span<const float> levels, std::span<const std::uint16_t> classes, QSize size,
                  double strength) {
    std::vector<Shades> shades;
    return imageOf(size, [&](std::size_t i) {
        while (shades.size() <= classes[i]) {
            shades.push_back(shadesOf(theme().classColour(shades.size()), strength));
        }
        return shadeAt(shades[classes[i]], levels[i]);
    });
}

QImage inkImage(std::span<const double> ink, QSize size) {
    return imageOf(size,
                   [&](std::size_t i) { return mixed(theme().card, theme().ink, ink[i]).rgb(); });
}

void drawPixels(QPainter& painter, const QRectF& area, const QImage& image) {
    const bool onScreen = painter.paintEngine()->type() == QPaintEngine::Raster;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(area, onScreen ? image : image.scaled(image.size() * 24));
}

} // namespace neuronlab
