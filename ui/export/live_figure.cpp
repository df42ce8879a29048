#include "ui/export/live_figure.h"

#include "ui/export/figure.h"
#include "ui/export/figure_bytes.h"
#include "ui/views/view.h"
#include "ui/widgets/toast.h"

namespace neuronlab {
namespace {

constexpr double slideWidth = 1920;

std::unique_ptr<Figure> figureLike(const View& view) {
    const QSize size = view.figureSize();
    const double scale = slideWidth / size.width();
    auto figure = std::make_unique<Figure>(
        view.kind().value(), FigureOptions{size * scale, scale, theme().colourScheme,
                                           view.host().viewRequest(), view.host().controls()});
    figure->show(view.frame());
    figure->takeAfter(view);
    return figure;
}

double slideScale(QWidget& window) {
    return std::max(1.0, slideWidth / window.width());
}

} // namespace

QImage livePicture(QWidget& window, const View* view) {
    if (view != nullptr) {
        return figureLike(*view)->image();
    }
    Toast::dismiss(window);
    return imageOf(window, window.size() * slideScale(window), slideScale(window));
}

DrawnFigure liveFigure(QWidget& window, const View* view, const QString& format) {
    if (format == "png") {
        return [picture = livePicture(window, view)] { return pngOf(picture); };
    }
    Toast::dismiss(window);
    return [bytes = view != nullptr ? figureLike(*view)->bytes(format)
                                    : drawn(window, window.size() * slideScale(window),
                                            slideScale(window), format)] { return bytes; };
}

} // namespace neuronlab
