// Stands between a painter and a PDF or an SVG, so that text looks and copies the same anywhere.
#pragma once

#include <QPaintDevice>

#include <memory>

class QPdfWriter;
class QSvgGenerator;

namespace neuronlab {

/// Paint on this in place of the file's device, which must outlive it.
class VectorCanvas : public QPaintDevice {
public:
    /// Qt tells a reader which character a glyph stands for by the font's character map alone. So
    /// each character gets its glyph from there, and no ligature or variant, such as Inter's raised
    /// minus before a digit.
    explicit VectorCanvas(QPdfWriter& pdf);

    /// An SVG holds no font, so letters are drawn as outlines. The text lies over them unseen, to
    /// be searched, copied and read aloud.
    explicit VectorCanvas(QSvgGenerator& svg);

    ~VectorCanvas() override;

    QPaintEngine* paintEngine() const override { return engine_.get(); }

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    const QPaintDevice& target_;
    std::unique_ptr<QPaintEngine> engine_;
};

} // namespace neuronlab
