#include "ui/plots/legend.h"

#include "core/base/translation.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

#include <QFontMetricsF>

namespace neuronlab {
namespace {

double pitch() {
    return theme().px(16);
}

/// The entry that counts the others has no marker.
double indentOf(const Marker& marker) {
    return marker.radius > 0 ? theme().px(14) : 0;
}

} // namespace

Legend::Legend(std::vector<LegendEntry> entries, double width, int mostLines) {
    const QFontMetricsF metrics(theme().font(Type::Caption));
    std::ptrdiff_t classes = 0; // They come first, and are solid.
    for (auto& [marker, name] : entries) {
        classes += marker.style == Marker::Style::Solid ? 1 : 0;
        placed_.push_back({marker, std::move(name)});
        placed_.back().width = metrics.horizontalAdvance(placed_.back().text);
    }
    const double shortest = theme().px(60);
    double widest = width - theme().px(14);
    while (!place(width, widest, mostLines) && widest > shortest) {
        widest = std::max(shortest, 0.9 * widest);
    }
    for (std::ptrdiff_t kept = classes - 2; kept >= 0 && !place(width, widest, mostLines); --kept) {
        const QString rest = qt(trn("%n more", "%n more", classes - kept));
        placed_.erase(placed_.begin() + kept + 1);
        placed_[kept] = {{.radius = 0}, rest, metrics.horizontalAdvance(rest)};
    }
    place(width, widest, mostLines);
    std::erase_if(placed_, [&](const Placed& entry) { return entry.at.y() > mostLines * pitch(); });
    widest_ = widest;
}

/// Gives whether all fit.
bool Legend::place(double width, double widestName, int lines) {
    double x = 0;
    int line = 0;
    for (Placed& entry : placed_) {
        const double wide = indentOf(entry.marker) + std::min(entry.width, widestName);
        if (x > 0 && x + wide > width) {
            x = 0;
            ++line;
        }
        entry.at = {x, (line + 0.5) * pitch()};
        x += wide + theme().px(10);
    }
    return line < lines;
}

double Legend::height() const {
    return placed_.empty() ? 0 : placed_.back().at.y() + pitch() / 2;
}

void Legend::draw(QPainter& painter, QPointF corner) const {
    const Theme& t = theme();
    for (const auto& [marker, text, width, at] : placed_) {
        if (marker.radius > 0) {
            drawMarker(painter, marker, corner + at + QPointF(t.px(5), 0));
        }
        drawText(painter, corner + at + QPointF(indentOf(marker), 0), Qt::AlignLeft, text,
                 {t.font(Type::Caption), t.quiet}, widest_);
    }
}

} // namespace neuronlab
