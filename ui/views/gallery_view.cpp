#include "ui/views/gallery_view.h"

#include "core/analysis/geometry/clipping.h"
#include "core/analysis/logic/boolean_functions.h"
#include "core/base/translation.h"
#include "core/data/selection.h"
#include "ui/plots/row_marks.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/button.h"

#include <QPainter>

#include <utility>

namespace neuronlab {

class GalleryView::Tile : public Button {
public:
    Tile(const BooleanFunction& function, bool judges, QWidget* parent)
        : Button(qt(function.name.translated()),
                 !judges ? GalleryView::tr("Click to open it.")
                 : function.learnable
                     ? GalleryView::tr("One neuron can learn this. Click to open it.")
                     : GalleryView::tr("No straight line parts these rows. Click to open it."),
                 Appearance::Flat, parent),
          function_(function), judges_(judges) {}

    void markIfOpen(const Table& open) {
        isOpen_ = open.title == function_.table->title;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& t = theme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const int pitch = t.px(15);
        const double side = std::min(width() - t.px(12), height() - t.px(14) - 3 * pitch);
        const Plot plot{
            QRectF((width() - side) / 2, (height() - side - 3 * pitch) / 2, side, side).toRect(),
            {-0.4, 1.4},
            {-0.4, 1.4}};
        const QStringList name = nameLines();
        const QRectF box(QPointF(1, plot.area.top() - t.px(5)),
                         QPointF(width() - 1, plot.area.bottom() + t.px(6) +
                                                  pitch * static_cast<double>(name.size() + 1)));
        if (isOpen_ || underMouse() || hasFocus()) {
            painter.setPen(isOpen_ ? QPen(t.accent, 1.5) : QPen(Qt::NoPen));
            painter.setBrush(t.accentWash);
            painter.drawRoundedRect(box, t.px(6), t.px(6));
        }
        drawFocusRing(painter, *this, box, t.px(6));
        if (!judges_) {
            painter.setPen(t.border);
            painter.setBrush(t.window);
            painter.drawRect(plot.area);
        } else if (function_.learnable) {
            const Line line{function_.parameters[0], function_.parameters[1],
                            function_.parameters[2]};
            drawSides(painter, plot, line);
            if (const auto segment = visiblePart(line, plot.across, plot.up)) {
                painter.setPen(QPen(t.ink, 1.8 * t.zoom, Qt::SolidLine, Qt::FlatCap));
                drawSegments(painter, plot, std::array{*segment});
            }
        } else {
            painter.setPen(QPen(t.wrong, 1.5 * t.zoom));
            painter.setBrush(t.wash(t.wrong, 0.08));
            painter.drawRect(plot.area);
        }
        for (std::size_t row = 0; row < function_.outputs.size(); ++row) {
            const std::size_t fires = function_.outputs[row] == '1' ? 1 : 0;
            drawMarker(painter, {fires, t.classColour(fires), side / 11},
                       plot.pixelOf({row >= 2 ? 1.0 : 0.0, static_cast<double>(row % 2)}));
        }
        QPointF below(width() / 2.0, plot.area.bottom() + t.px(3));
        for (const QString& part : name) {
            drawText(painter, below, Qt::AlignTop, part,
                     {shrunkToFit(t.font(Type::Strong), part, width() - 4),
                      function_.learnable || !judges_ ? t.ink : t.wrong});
            below.ry() += pitch;
        }
        drawText(painter, below + QPointF(0, 1), Qt::AlignTop, qt(function_.outputs),
                 {t.font(11 * t.zoom), t.quiet});
    }

private:
    QStringList nameLines() const {
        const qsizetype gap = text().indexOf(' ', text().size() / 2);
        const int wanted = QFontMetrics(theme().font(Type::Strong)).horizontalAdvance(text());
        return gap < 0 || wanted <= width() - 4
                   ? QStringList{text()}
                   : QStringList{text().left(gap), text().mid(gap + 1)};
    }

    const BooleanFunction& function_;
    bool judges_;
    bool isOpen_ = false;
};

GalleryView::GalleryView(ViewHost& host) : View(tr("All 16 gates"), host, Refresh::Reading) {}

void GalleryView::present(const Frame& frame) {
    for (const BooleanFunction& function : booleanFunctions().subspan(tiles_.size())) {
        auto* tile = new Tile(function, !host().viewRequest().hidesProofs, this);
        connect(tile, &Button::clicked, this, [this, &function] {
            host().edit(select(function.table, {}),
                        tr("Open %1").arg(qt(function.name.translated())));
        });
        tile->show();
        tiles_.push_back(tile);
    }
    if (std::exchange(examples_, frame.examples) != frame.examples) {
        std::ranges::for_each(tiles_,
                              [&](Tile* tile) { tile->markIfOpen(*frame.examples->data->table); });
        arrange();
    }
}

ViewWords GalleryView::tabWords() {
    return {tr("All 16 gates"), tr("Every Boolean function of two inputs.")};
}

void GalleryView::arrange() {
    constexpr int columns = 8;
    const QRectF area =
        body().adjusted(-theme().px(6), theme().px(4), theme().px(6), -theme().px(22));
    const QSizeF cell(area.width() / columns, area.height() / 2);
    for (int i = 0; i < std::ssize(tiles_); ++i) {
        const auto [row, column] = std::div(i, columns);
        tiles_[i]->setGeometry(
            QRectF(area.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell)
                .toRect());
    }
}

void GalleryView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void GalleryView::paintBody(QPainter& painter) {
    if (host().viewRequest().hidesProofs) {
        drawHint(painter, tr("Click a function to open it."));
        return;
    }
    const auto all = booleanFunctions();
    drawText(painter, {body().center().x(), body().bottom()}, Qt::AlignBottom,
             sentences({tr("One neuron can learn %1 of the 16 functions of two inputs.")
                            .arg(std::ranges::count_if(all, &BooleanFunction::learnable)),
                        isFigure() ? "" : tr("Click one to open it.")}),
             {theme().font(Type::Caption), theme().quiet}, body().width());
}

} // namespace neuronlab
