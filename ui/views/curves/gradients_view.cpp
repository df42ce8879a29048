#include "ui/views/curves/gradients_view.h"

#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/views/curves/run_curves.h"

namespace neuronlab {

GradientsView::GradientsView(ViewHost& host)
    : View(tr("Gradient in each layer"), host, Refresh::Half), chart_(new CurveChart) {
    chart_->setAccessibleName(tr("Curves of the gradients"));
    setBody(chart_);
    followTheme(this, [this] { presentAgain(); });
}

ViewWords GradientsView::tabWords() {
    return {tr("Gradients"), tr("How strongly each layer is told to change. A layer far below the "
                                "others hardly learns.")};
}

QString GradientsView::spoken(const Frame& frame) const {
    QStringList sizes;
    for (const double size :
         frame.gradients.empty() ? std::vector<double>{} : frame.gradients.back().sizes) {
        sizes << shownNumber(size, 2);
    }
    return sizes.isEmpty() ? ""
                           : tr("The gradient's size, from the first layer to the last: %1.")
                                 .arg(listOfNumbers(sizes));
}

void GradientsView::ask(ViewRequest& viewRequest, bool visible) const {
    viewRequest.gradients += visible ? 1 : -1;
}

void GradientsView::present(const Frame& frame) {
    ChartContent content{
        .acrossTitle = tr("epoch"), .upTitle = tr("gradient"), .logarithmic = true};
    const std::size_t layers = frame.gradients.empty() ? 0 : frame.gradients.back().sizes.size();
    // Where there is no room to name every layer, the colours run from the first to the last.
    const bool namesAll = static_cast<int>(layers + 2) * theme().px(16) < chart_->height();
    for (std::size_t layer = 0; layer < layers; ++layer) {
        const QString name = layer + 1 == layers      ? tr("output")
                             : namesAll || layer == 0 ? tr("layer %1").arg(layer + 1)
                                                      : QString();
        Curve& curve = content.curves.emplace_back(Curve{name, theme().laneColour(layer, layers)});
        for (const GradientSample& sample : frame.gradients) {
            curve.points.push_back({sample.epoch, sample.sizes[layer]});
        }
    }
    chart_->setContent(std::move(content));
}

} // namespace neuronlab
