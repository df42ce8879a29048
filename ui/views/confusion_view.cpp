#include "ui/views/confusion_view.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/views/frame_words.h"
#include "ui/widgets/choice_box.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace neuronlab {

ConfusionView::ConfusionView(ViewHost& host)
    : View(tr("Confusion"), host, Refresh::Reading), rows_(new ChoiceBox) {
    setMouseTracking(true);
    rows_->setBare(true);
    rows_->addItems({tr("Held out"), tr("Training")});
    setNameAndTip(rows_, tr("Rows counted"),
                  tr("Held-out rows show how well it does on rows that it never saw."));
    addTool(rows_);
    connect(rows_, &QComboBox::activated, this, qOverload<>(&QWidget::update));
}

ViewWords ConfusionView::tabWords() {
    return {tr("Confusion"), tr("Which classes are taken for which.")};
}

QString ConfusionView::spoken(const Frame& frame) const {
    return frame.examples->classifies() ? FrameWords(frame).confusions(counts()) : "";
}

std::vector<std::int64_t> ConfusionView::counts() const {
    return confusionOf(frame()->rows, *frame()->examples,
                       rows_->currentIndex() == 0 && !frame()->examples->heldOut.empty());
}

void ConfusionView::takeAfter(const View& other) {
    const auto& model = static_cast<const ConfusionView&>(other);
    rows_->setCurrentIndex(model.rows_->currentIndex());
}

void ConfusionView::present(const Frame& frame) {
    rows_->setVisible(!frame.examples->heldOut.empty());
    setTitle(!isFigure() ? tr("Confusion")
             : frame.examples->heldOut.empty() || rows_->currentIndex() > 0
                 ? tr("Confusion on the training rows")
                 : tr("Confusion on the held-out rows"));
    update();
}

void ConfusionView::paintBody(QPainter& painter) {
    if (frame() == nullptr || !frame()->examples->classifies()) {
        return;
    }
    const Theme& t = theme();
    const QStringList classes = briefClassNames(*frame()->examples->data);
    const auto size = static_cast<int>(classes.size());
    const std::vector<std::int64_t> all = counts();
    const auto most = static_cast<double>(std::max<std::int64_t>(1, std::ranges::max(all)));

    const double grown = std::clamp(body().height() / t.px(260), 1.0, 1.6);
    const TextStyle quiet{t.font((size > 6 ? 10.5 : 12) * t.zoom * grown), t.quiet};
    const QFontMetricsF metrics(quiet.font);
    double names = 0;
    for (const QString& name : classes) {
        names = std::max(names, std::min(metrics.horizontalAdvance(name), body().width() * 0.27));
    }
    const double line = metrics.height();
    const QRectF grid = grid_ = body().adjusted(line + names + t.px(8), 2 * line, 0, 0);
    const QSizeF cell(grid.width() / size, grid.height() / size);
    const bool legible = cell.height() >= t.px(11);
    // Where not every name has room, every so many are given.
    const int linesApart = legible ? 1 : static_cast<int>(std::ceil(line / cell.height()));
    const int columnsApart = cell.width() >= std::min<double>(names, t.px(28))
                                 ? 1
                                 : static_cast<int>(std::ceil((names + t.px(6)) / cell.width()));
    const double columnRoom = columnsApart * cell.width() - 2;
    const double shrunk = quiet.font.pixelSize() * std::min(1.0, columnRoom / (names + 1));
    const TextStyle above{t.font(std::max<double>(std::floor(shrunk), t.px(10))), t.quiet};
    const QFont digits =
        t.font(std::min(cell.height() * 0.8, 15 * t.zoom * grown), QFont::DemiBold);

    drawText(painter, {grid.center().x(), body().top() + t.px(1)}, Qt::AlignTop, tr("answer"),
             quiet);
    painter.save();
    painter.translate(body().left() - t.px(3), grid.center().y());
    painter.rotate(-90);
    drawText(painter, {}, Qt::AlignTop, tr("true class"), quiet);
    painter.restore();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (!legible) {
        painter.fillRect(grid, t.window);
    }
    for (int truth = 0; truth < size; ++truth) {
        const QString& name = classes[truth];
        if (truth % linesApart == linesApart / 2) {
            drawText(painter, {grid.left() - t.px(5), grid.top() + (truth + 0.5) * cell.height()},
                     Qt::AlignRight, name, quiet, names + 1);
        }
        if (truth % columnsApart == columnsApart / 2) {
            drawText(painter, {grid.left() + (truth + 0.5) * cell.width(), grid.top()},
                     Qt::AlignBottom, name, above, columnRoom);
        }
        for (int answer = 0; answer < size; ++answer) {
            const std::int64_t count = all[static_cast<std::size_t>(truth) * size + answer];
            if (count == 0 && !legible) {
                continue;
            }
            const QRectF box(grid.topLeft() + QPointF(answer * cell.width(), truth * cell.height()),
                             cell);
            const double strength = 0.1 + 0.35 * std::sqrt(static_cast<double>(count) / most);
            painter.fillRect(legible ? box.adjusted(0, 0, -1, -1) : box,
                             count == 0 ? t.window
                                        : t.wash(truth == answer ? t.success : t.wrong,
                                                 legible ? strength : 1.8 * strength));
            if (legible && (count > 0 || size <= 6)) {
                const QString text = shownCount(count);
                drawText(
                    painter, box.center(), Qt::AlignCenter, text,
                    {shrunkToFit(digits, text, cell.width() - 2), count == 0 ? t.faint : t.ink});
            }
        }
    }
    if (const QString text = readout(); !text.isEmpty() && !isFigure()) {
        painter.setRenderHint(QPainter::Antialiasing);
        drawPlate(painter, *mouse_ - QPointF(0, t.px(8)), Qt::AlignBottom, text,
                  {t.font(Type::Caption), t.ink}, rect());
    }
}

QString ConfusionView::readout() const {
    if (frame() == nullptr || !frame()->examples->classifies() || !mouse_ ||
        !grid_.contains(*mouse_)) {
        return {};
    }
    const std::vector<std::string>& classes = frame()->examples->data->classes;
    const auto classAt = [&](double share) {
        return std::min(classes.size() - 1,
                        static_cast<std::size_t>(share * static_cast<double>(classes.size())));
    };
    const std::size_t truth = classAt((mouse_->y() - grid_.top()) / grid_.height());
    const std::size_t answer = classAt((mouse_->x() - grid_.left()) / grid_.width());
    return tr("“%1” answered as “%2”: %3")
        .arg(qt(classes[truth]), qt(classes[answer]),
             qt(trn("%n row", "%n rows", counts()[truth * classes.size() + answer])));
}

void ConfusionView::mouseMoveEvent(QMouseEvent* event) {
    mouse_ = event->position();
    update();
}

void ConfusionView::leaveEvent(QEvent* /*event*/) {
    mouse_.reset();
    update();
}

} // namespace neuronlab
