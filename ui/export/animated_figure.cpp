#include "ui/export/animated_figure.h"

#include "ui/style/text.h"
#include "ui/views/view.h"

#include <QCoreApplication>
#include <QPainter>

namespace neuronlab {
namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(AnimatedFigure)
};

constexpr double captionHeight = 36;
constexpr QSize captionRoom{640, 400}; ///< In a smaller picture the caption shrinks too.

double captionScale(const FigureLayout& layout, QSize pixels) {
    const QSizeF most = QSizeF(captionRoom).scaled(pixels, Qt::KeepAspectRatio);
    return std::min(layout.scaleFor(pixels), most.width() / captionRoom.width());
}

FigureOptions aboveCaption(const FigureLayout& layout, FigureOptions options) {
    options.pixels.rheight() -= qRound(captionHeight * captionScale(layout, options.pixels));
    options.scale = layout.scaleFor(options.pixels);
    ViewRequest& request = options.viewRequest;
    request.resolution = request.thumbnails = request.weightSpace = 0;
    request.gradients = request.chains = request.rateSearch = 0;
    request.proof = request.inMotion = false;
    request.hiddenSpace.reset();
    request.probe.reset();
    return options;
}

/// The step, a bar that shows how much of the run that is, and the epochs.
void drawCaption(QPainter& painter, QRectF area, const Frame& frame, std::int64_t lastStep) {
    const Theme& t = theme();
    const std::int64_t step = frame.cursor().step;
    const std::int64_t epochs = frame.race ? step / frame.race->stepsPerEpoch : frame.state.epoch;
    const auto stepText = [&](std::int64_t shown) {
        return Texts::tr("Step %1 of %2").arg(shownCount(shown), shownCount(lastStep));
    };
    const auto epochsText = [](std::int64_t done) {
        return qt(trn("%n epoch done", "%n epochs done", done));
    };
    const TextStyle ink{t.font(16, QFont::DemiBold), t.ink};
    area.adjust(t.padding(), 0, -t.padding(), -4);
    const double middle = area.center().y();
    drawText(painter, {area.left(), middle}, Qt::AlignLeft, stepText(step), ink);
    drawText(painter, {area.right(), middle}, Qt::AlignRight, epochsText(epochs),
             {t.font(14), t.quiet});

    // Neither text is ever wider than at the end, so the bar keeps its place.
    const double room =
        std::max(QFontMetricsF(ink.font).horizontalAdvance(stepText(lastStep)),
                 QFontMetricsF(t.font(14)).horizontalAdvance(epochsText(lastStep))) +
        36;
    QRectF bar(area.left() + room, middle - 2, std::max(0.0, area.width() - 2 * room), 4);
    painter.fillRect(bar, t.grid);
    bar.setWidth(bar.width() * static_cast<double>(step) / static_cast<double>(lastStep));
    painter.fillRect(bar, t.accent);
}

} // namespace

bool canAnimate(ViewKind viewKind) {
    using enum ViewKind;
    return viewKind != Pad && viewKind != Practice && viewKind != Sweep && viewKind != RateFinder;
}

AnimatedFigure::AnimatedFigure(const FigureLayout& layout, const FigureOptions& options)
    : pixels_(options.pixels), scale_(captionScale(layout, pixels_)),
      colourScheme_(options.colourScheme), figure_(layout.make, aboveCaption(layout, options)) {}

void AnimatedFigure::takeAfter(std::span<View* const> views) {
    figure_.show(views.front()->frame());
    figure_.takeAfter(views);
}

void AnimatedFigure::include(const FramePtr& frame) {
    for (const View* view : figure_.views()) {
        requireDrawable(view->kind().value(), frame->state.network, *frame->examples);
    }
    figure_.show(axes_.held(*frame));
    figure_.adjust([&](const QWidget& widget) { axes_.include(*frame, widget); });
}

QImage AnimatedFigure::pictureOf(const Frame& frame, std::int64_t lastStep) {
    figure_.show(axes_.held(frame));
    figure_.adjust([this](const QWidget& widget) { axes_.hold(widget); });
    const QImage views = figure_.image();

    const ThemeScope scope(colourScheme_);
    QImage picture(pixels_, QImage::Format_RGB32);
    picture.fill(theme().card);
    QPainter painter(&picture);
    painter.drawImage(0, 0, views);
    painter.translate(0, views.height());
    painter.scale(scale_, scale_);
    drawCaption(painter, {0, 0, pixels_.width() / scale_, captionHeight}, frame, lastStep);
    return picture;
}

} // namespace neuronlab
