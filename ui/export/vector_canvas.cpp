#include "ui/export/vector_canvas.h"

#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainterPath>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QTextLayout>

#include <algorithm>
#include <optional>

namespace neuronlab {
namespace {

/// Passes all shapes and pictures on to another device.
class Relay : public QPaintEngine {
public:
    explicit Relay(QPaintDevice& target) : QPaintEngine(AllFeatures), target_(target) {}

    Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return out_.begin(&target_); }
    bool end() override { return out_.end(); }

    void updateState(const QPaintEngineState& now) override {
        const DirtyFlags changed = now.state();
        if (changed.testFlag(DirtyTransform)) { // First, as a clip is given in its terms.
            out_.setTransform(now.transform());
        }
        if (changed.testFlag(DirtyClipEnabled)) {
            out_.setClipping(now.isClipEnabled());
        }
        if (changed.testFlag(DirtyClipPath)) {
            out_.setClipPath(now.clipPath(), now.clipOperation());
        } else if (changed.testFlag(DirtyClipRegion)) {
            out_.setClipRegion(now.clipRegion(), now.clipOperation());
        }
        if (changed.testFlag(DirtyFont)) {
            out_.setFont(now.font());
        }
        if (changed.testFlag(DirtyBrushOrigin)) {
            out_.setBrushOrigin(now.brushOrigin());
        }
        if (changed.testFlag(DirtyHints)) {
            out_.setRenderHints(~now.renderHints(), false);
            out_.setRenderHints(now.renderHints());
        }
        out_.setPen(now.pen());
        out_.setBrush(now.brush());
        out_.setOpacity(now.opacity());
    }

    using QPaintEngine::drawEllipse;
    using QPaintEngine::drawLines;
    using QPaintEngine::drawPolygon;
    using QPaintEngine::drawRects;

    void drawEllipse(const QRectF& box) override { out_.drawEllipse(box); }
    void drawLines(const QLineF* lines, int count) override { out_.drawLines(lines, count); }
    void drawRects(const QRectF* boxes, int count) override { out_.drawRects(boxes, count); }
    void drawPath(const QPainterPath& path) override { out_.drawPath(path); }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        if (mode == PolylineMode) {
            out_.drawPolyline(points, count);
        } else {
            out_.drawPolygon(points, count,
                             mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        }
    }

    void drawPixmap(const QRectF& box, const QPixmap& pixmap, const QRectF& part) override {
        out_.drawPixmap(box, pixmap, part);
    }

    void drawImage(const QRectF& box, const QImage& image, const QRectF& part,
                   Qt::ImageConversionFlags flags) override {
        out_.drawImage(box, image, part, flags);
    }

protected:
    QPainter& out() { return out_; }

private:
    QPaintDevice& target_;
    QPainter out_;
};

/// Unlike a letter that joins its neighbours, or an accent that sits on one.
bool standsAlone(QChar character) {
    return character.script() <= QChar::Script_Cyrillic && character.isPrint() &&
           !character.isMark();
}

/// The character map's glyphs, where the shaped ones would stand. Their baseline is at 0.
std::optional<QGlyphRun> mappedGlyphs(const QTextItem& item) {
    const QFont font = item.font();
    const QString text =
        font.capitalization() == QFont::AllUppercase ? item.text().toUpper() : item.text();
    if (text.isEmpty() || item.renderFlags().testFlag(QTextItem::RightToLeft) ||
        !std::ranges::all_of(text, standsAlone)) {
        return std::nullopt;
    }
    QTextLayout layout(text, font);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    const QList<QGlyphRun> shaped = line.glyphRuns();
    if (shaped.size() != 1) { // Qt gives an item for each font, so this is rare.
        return std::nullopt;
    }
    QList<QPointF> places(text.size());
    for (int index = 0; index < places.size(); ++index) {
        places[index].setX(line.cursorToX(index));
    }
    QGlyphRun mapped;
    mapped.setRawFont(shaped.front().rawFont());
    mapped.setGlyphIndexes(mapped.rawFont().glyphIndexesForString(text));
    mapped.setPositions(places);
    return mapped;
}

class PdfRelay : public Relay {
public:
    using Relay::Relay;

    void drawTextItem(const QPointF& at, const QTextItem& item) override {
        if (const std::optional<QGlyphRun> glyphs = mappedGlyphs(item)) {
            out().drawGlyphRun(at, *glyphs);
        } else {
            out().drawTextItem(at, item);
        }
    }
};

class SvgRelay : public Relay {
public:
    using Relay::Relay;

    void drawTextItem(const QPointF& at, const QTextItem& item) override {
        const QPen ink = out().pen();
        out().setPen(Qt::transparent);
        out().drawTextItem(at, item);
        out().setPen(ink);
        Relay::drawTextItem(at, item); // Qt's own fallback fills the outlines.
    }
};

} // namespace

VectorCanvas::VectorCanvas(QPdfWriter& pdf)
    : target_(pdf), engine_(std::make_unique<PdfRelay>(pdf)) {}

VectorCanvas::VectorCanvas(QSvgGenerator& svg)
    : target_(svg), engine_(std::make_unique<SvgRelay>(svg)) {}

VectorCanvas::~VectorCanvas() = default;

int VectorCanvas::metric(PaintDeviceMetric metric) const {
    switch (metric) {
    case PdmWidth:
        return target_.width();
    case PdmHeight:
        return target_.height();
    case PdmWidthMM:
        return target_.widthMM();
    case PdmHeightMM:
        return target_.heightMM();
    case PdmNumColors:
        return target_.colorCount();
    case PdmDepth:
        return target_.depth();
    case PdmDpiX:
    case PdmPhysicalDpiX:
        return target_.logicalDpiX();
    case PdmDpiY:
    case PdmPhysicalDpiY:
        return target_.logicalDpiY();
    case PdmDevicePixelRatio:
        return 1;
    default:
        return QPaintDevice::metric(metric);
    }
}

} // namespace neuronlab
