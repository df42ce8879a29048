#include "ui/widgets/legend.h"

#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

#include <QCoreApplication>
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
    const double shortest = theme().px(44);
    for (const double share : {1.0, 0.45, 0.3, 0.2}) {
        if (place(entries, width, std::max(shortest, share * width - theme().px(14)), mostLines)) {
            return;
        }
    }
    // The classes come first, and are solid.
    const std::ptrdiff_t classes = std::ranges::count_if(entries, [](const LegendEntry& entry) {
        return entry.first.style == Marker::Style::Solid;
    });
    for (std::ptrdiff_t kept = std::min<std::ptrdiff_t>(classes - 2, 24); kept >= 0; --kept) {
        std::vector<LegendEntry> fewer = entries;
        fewer.insert(fewer.erase(fewer.begin() + kept, fewer.begin() + classes),
                     {Marker{.radius = 0},
                      QCoreApplication::translate("Legend", "%1 more").arg(classes - kept)});
        if (place(fewer, width, 1.3 * shortest, mostLines)) {
            return;
        }
    }
}

/// As many as fit, and whether that was all.
bool Legend::place(const std::vector<LegendEntry>& entries, double width, double widestName,
                   int lines) {
    const QFontMetricsF metrics(theme().font(Type::Caption));
    placed_.clear();
    double x = 0;
    int line = 0;
    for (const auto& [marker, name] : entries) {
        const QString text = metrics.elidedText(name, Qt::ElideRight, widestName);
        const double wide = indentOf(marker) + metrics.horizontalAdvance(text);
        if (x > 0 && x + wide > width) {
            x = 0;
            ++line;
        }
        if (line == lines) {
            return false;
        }
        placed_.push_back({marker, text, {x, (line + 0.5) * pitch()}});
        x += wide + theme().px(10);
    }
    return true;
}

double Legend::height() const {
    return placed_.empty() ? 0 : placed_.back().at.y() + pitch() / 2;
}

void Legend::draw(QPainter& painter, QPointF corner) const {
    const Theme& t = theme();
    for (const auto& [marker, text, at] : placed_) {
        if (marker.radius > 0) {
            drawMarker(painter, marker, corner + at + QPointF(t.px(5), 0));
        }
        drawText(painter, corner + at + QPointF(indentOf(marker), 0), Qt::AlignLeft, text,
                 {t.font(Type::Caption), t.quiet});
    }
}

} // namespace neuronlab
