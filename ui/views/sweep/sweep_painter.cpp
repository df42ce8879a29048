#include "ui/views/sweep/sweep_painter.h"

#include "ui/plots/legend.h"
#include "ui/plots/plot.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>

namespace neuronlab {
namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(SweepView)
};

using Measure = std::optional<Spread> (*)(const VariantSummary&);

struct Series {
    Measure measure;
    QColor colour;
    QString name;
};

double decadesOf(double value) {
    return std::log10(std::clamp(value, 1e-12, 1e100));
}

/// For an axis in decades: each power of ten or, where few fit, 1, 2 and 5 times each.
AxisMarks logarithmicMarks(Range range, double most, const QString& title) {
    AxisMarks marks{{}, title, true};
    const double stride = std::max(1.0, std::ceil(range.span() / most));
    for (int i = 0; std::floor(range.low) + i * stride <= range.high + 1e-9; ++i) {
        for (const double factor : {1.0, 2.0, 5.0}) {
            const double at = std::floor(range.low) + i * stride + std::log10(factor);
            if (at >= range.low - 1e-9 && at <= range.high + 1e-9 &&
                (factor == 1 || range.span() * 2.5 <= most)) {
                marks.ticks.push_back({at, shownNumber(std::pow(10.0, at), 3)});
            }
        }
    }
    return marks;
}

class Chart {
public:
    Chart(QPainter& painter, const SweepScene& scene)
        : painter_(painter), scene_(scene), all_(scene.summaries),
          columns_(all_.size() / scene.plan.rows) {
        plot_.across = {decadesOf(all_.front().x), decadesOf(all_[columns_ - 1].x)};
        plot_.across = plot_.across.widened(
            std::max(0.02, plot_.across.span() / static_cast<double>(columns_) / 2));
    }

    std::vector<QRectF> curves() {
        const std::vector<Series> series = seriesOf();
        const bool share = scene_.topic == SweepTopic::Success;
        Range values;
        for (const Series& one : series) {
            for (const VariantSummary& summary : all_) {
                if (const auto spread = one.measure(summary)) {
                    values.include(decadesOf(spread->low));
                    values.include(decadesOf(spread->high));
                }
            }
        }
        values = values.low <= values.high
                     ? values.widened(std::max(0.08 * values.span(), 0.4 - values.span() / 2))
                     : Range{0, 2};
        plot_.up = share ? Range{-4, 104} : values;
        legendHeight_ = series.size() > 1 ? t_.px(13) : 0;
        const double rows = scene_.area.height() / t_.px(32);
        frame(share
                  ? AxisMarks{ticksOf({0, 100}, 50), Texts::tr("% at the goal")}
                  : logarithmicMarks(plot_.up, rows,
                                     showsTime() ? Texts::tr("epochs") : Texts::tr("final loss")));
        divergence();
        std::vector<LegendEntry> legend;
        for (const Series& one : series) {
            curve(one);
            legend.emplace_back(Marker{0, one.colour, 5 * t_.zoom, Marker::Style::Line}, one.name);
        }
        if (series.size() > 1) {
            Legend(legend, plot_.area.width(), 1)
                .draw(painter_, plot_.area.topLeft() - QPointF(0, t_.px(19)));
        }
        raceAndTheory();
        std::vector<QRectF> places;
        places.reserve(all_.size());
        for (std::size_t i = 0; i < all_.size(); ++i) {
            places.push_back(columnOf(i));
        }
        return places;
    }

    std::vector<QRectF> map() {
        const auto rows = static_cast<double>(scene_.plan.rows);
        plot_.across = {-0.5, static_cast<double>(columns_) - 0.5};
        plot_.up = {-0.5, rows - 0.5};
        AxisMarks up{{}, Texts::tr("momentum"), false};
        for (std::size_t row = 0; row < scene_.plan.rows; ++row) {
            up.ticks.push_back({static_cast<double>(row), shownNumber(all_[row * columns_].y)});
        }
        frame(up);
        const bool timed =
            std::ranges::any_of(all_, [](const VariantSummary& one) { return one.reached > 0; });
        const auto valueOf = [timed](const VariantSummary& one) {
            return timed ? one.epochsToGoal : one.trainingLoss;
        };
        Range values;
        for (const VariantSummary& summary : all_) {
            if (const auto spread = valueOf(summary)) {
                values.include(decadesOf(spread->median));
            }
        }
        std::vector<QRectF> places;
        for (std::size_t i = 0; i < all_.size(); ++i) {
            const std::size_t row = i / columns_;
            const Point at{static_cast<double>(i % columns_), static_cast<double>(row)};
            const QRectF cell(plot_.pixelOf({at.x - 0.5, at.y + 0.5}),
                              plot_.pixelOf({at.x + 0.5, at.y - 0.5}));
            places.push_back(cell);
            const auto spread = valueOf(all_[i]);
            const bool diverged = all_[i].divergedShare() > 0.5;
            const double quick =
                spread && values.span() > 0 ? 1 - values.fractionOf(decadesOf(spread->median)) : 1;
            painter_.fillRect(cell.toRect().adjusted(0, 0, -1, -1),
                              diverged           ? t_.wash(t_.wrong, 0.2)
                              : spread           ? t_.wash(t_.accent, 0.08 + 0.42 * quick)
                              : all_[i].runs > 0 ? t_.window
                                                 : t_.card);
            const QString text = diverged           ? "×"
                                 : spread           ? shownNumber(spread->median, timed ? 4 : 1)
                                 : all_[i].runs > 0 ? "–"
                                                    : "";
            drawText(painter_, cell.center(), Qt::AlignCenter, text,
                     {shrunkToFit(
                          t_.font(10.5 * t_.zoom, i == scene_.best ? QFont::Bold : QFont::Normal),
                          text, cell.width() - t_.px(4)),
                      diverged ? t_.wrong : t_.ink});
        }
        return places;
    }

private:
    bool countsThings() const {
        return scene_.topic == SweepTopic::Sizes || scene_.topic == SweepTopic::Rows;
    }

    /// With nothing held out, sizes can differ only in how soon they get there.
    bool showsTime() const {
        return scene_.topic == SweepTopic::Time ||
               (scene_.topic == SweepTopic::Sizes && scene_.plan.setup.examples->heldOut.empty());
    }

    std::vector<Series> seriesOf() const {
        if (showsTime()) {
            return {{[](const VariantSummary& one) { return one.epochsToGoal; }, t_.ink, {}}};
        }
        if (scene_.topic == SweepTopic::Success) {
            return {{[](const VariantSummary& one) {
                         const double share = 100 * one.successRate();
                         return one.runs > 0 ? std::optional(Spread{share, share, share})
                                             : std::nullopt;
                     },
                     t_.ink,
                     {}}};
        }
        std::vector<Series> both{{[](const VariantSummary& one) { return one.trainingLoss; },
                                  t_.wrong, Texts::tr("training")}};
        if (!scene_.plan.setup.examples->heldOut.empty()) {
            both.push_back({[](const VariantSummary& one) { return one.validationLoss; },
                            t_.classColour(0), Texts::tr("validation")});
        }
        return both;
    }

    void frame(const AxisMarks& up) {
        plot_.area = scene_.area.adjusted(axisWidth(up), legendHeight_, 0, -axisHeight()).toRect();
        AxisMarks across{{}, Texts::tr("learning rate"), false};
        if (countsThings()) {
            across.title = scene_.topic == SweepTopic::Rows
                               ? Texts::tr("training rows")
                               : Texts::tr("neurons in each hidden layer");
            for (const VariantSummary& summary : all_) {
                const Tick tick{decadesOf(summary.x), shownNumber(summary.x)};
                if (!across.ticks.empty() && touch(across.ticks.back(), tick)) {
                    across.ticks.pop_back();
                }
                across.ticks.push_back(tick);
            }
        } else {
            across.ticks = scene_.topic == SweepTopic::Map ? columnTicks() : rateTicks();
        }
        drawAxes(painter_, plot_, across, up);
    }

    bool touch(const Tick& a, const Tick& b) const {
        const QFontMetricsF metrics(t_.font(Type::Caption));
        return std::abs(a.value - b.value) / plot_.across.span() * plot_.area.width() <
               (metrics.horizontalAdvance(a.label) + metrics.horizontalAdvance(b.label)) / 2 +
                   t_.px(7);
    }

    /// A 2 or a 5 gives way to the power of ten beside it.
    std::vector<Tick> rateTicks() const {
        std::vector<Tick> ticks =
            logarithmicMarks(plot_.across, plot_.area.width() / t_.px(46), {}).ticks;
        std::erase_if(ticks, [this](const Tick& tick) {
            const double power = std::round(tick.value);
            return tick.value != power &&
                   touch(tick, {power, shownNumber(std::pow(10.0, power), 3)});
        });
        return ticks;
    }

    /// Each column's own rate, where there is room for it.
    std::vector<Tick> columnTicks() const {
        std::vector<Tick> ticks;
        for (std::size_t column = 0; column < columns_; ++column) {
            Tick tick{static_cast<double>(column), shownNumber(all_[column].x)};
            if (ticks.empty() || !touch(ticks.back(), tick)) {
                ticks.push_back(std::move(tick));
            }
        }
        return ticks;
    }

    double xOf(double value) const { return plot_.pixelOf({decadesOf(value), 0}).x(); }

    /// From half-way to the variant before, to half-way to the next.
    QRectF columnOf(std::size_t i) const {
        const double left = i == 0 ? plot_.area.left() : (xOf(all_[i - 1].x) + xOf(all_[i].x)) / 2;
        const double right =
            i + 1 == columns_ ? plot_.area.right() : (xOf(all_[i].x) + xOf(all_[i + 1].x)) / 2;
        return {left, plot_.area.top(), right - left, plot_.area.height()};
    }

    QPointF pixelOf(double x, double value) const {
        return plot_.pixelOf(
            {decadesOf(x), scene_.topic == SweepTopic::Success ? value : decadesOf(value)});
    }

    void divergence() {
        QRectF band;
        for (std::size_t i = 0; i < all_.size(); ++i) {
            if (all_[i].diverged > 0) {
                painter_.fillRect(columnOf(i).toAlignedRect(),
                                  t_.wash(t_.wrong, 0.12 * all_[i].divergedShare()));
                band |= columnOf(i);
            }
        }
        if (!band.isEmpty()) {
            drawText(painter_, band.topRight() + QPointF(-t_.px(4), t_.px(2)),
                     Qt::AlignRight | Qt::AlignTop, Texts::tr("diverges"),
                     {t_.font(Type::Caption), t_.wrong});
        }
    }

    /// The median, in a band between the quartiles. It breaks where no run has a value.
    void curve(const Series& series) {
        QPolygonF median;
        QPolygonF band;
        const auto finish = [&] {
            QColor veil = series.colour;
            veil.setAlpha(36);
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(veil);
            painter_.drawPolygon(band);
            painter_.setPen(QPen(series.colour, 1.8 * t_.zoom));
            painter_.drawPolyline(median);
            drawMarkers(painter_, {0, series.colour, 2.8 * t_.zoom},
                        {median.data(), static_cast<std::size_t>(median.size())});
            median.clear();
            band.clear();
        };
        for (const VariantSummary& summary : all_) {
            if (const auto spread = series.measure(summary)) {
                median << pixelOf(summary.x, spread->median);
                band.prepend(pixelOf(summary.x, spread->low));
                band.append(pixelOf(summary.x, spread->high));
            } else if (summary.runs > 0) {
                finish();
            }
        }
        finish();
        for (const VariantSummary& summary : all_) { // These times leave out the runs that failed.
            if (showsTime() && summary.epochsToGoal && summary.reached < summary.runs) {
                drawMarker(painter_, {0, series.colour, 4 * t_.zoom, Marker::Style::Hollow},
                           pixelOf(summary.x, summary.epochsToGoal->median));
            }
        }
        const bool judged = scene_.topic == SweepTopic::Time ||
                            (scene_.topic == SweepTopic::Sizes && series.colour != t_.wrong);
        if (const auto spread =
                scene_.best && judged ? series.measure(all_[*scene_.best]) : std::nullopt) {
            drawMarker(painter_, {0, t_.success, 7 * t_.zoom, Marker::Style::Ring},
                       pixelOf(all_[*scene_.best].x, spread->median));
        }
    }

    void raceAndTheory() {
        if (countsThings()) {
            return;
        }
        const std::vector<Lane>& lanes = scene_.race.lanes;
        for (std::size_t i = 0; i < lanes.size(); ++i) {
            const double x = xOf(lanes[i].state.settings.rate);
            if (x >= plot_.area.left() && x <= plot_.area.right()) {
                drawMarker(painter_, {1, t_.laneColour(i, lanes.size()), 4.5 * t_.zoom},
                           {x, plot_.area.bottom() - t_.px(3)});
            }
        }
        const auto& theory = scene_.race.course->theory;
        if (const double x = theory && theory->stableBelow ? xOf(*theory->stableBelow) : 0;
            x > plot_.area.left() && x < plot_.area.right()) {
            painter_.setPen(QPen(t_.wrong, 1.3 * t_.zoom, Qt::DashLine));
            painter_.drawLine(QPointF(x, plot_.area.top()), QPointF(x, plot_.area.bottom()));
            drawPlate(painter_, {x - 2, plot_.area.top()}, Qt::AlignRight | Qt::AlignTop,
                      QString("2 ÷ λ = %1").arg(shownNumber(*theory->stableBelow, 3)),
                      {t_.font(Type::Caption), t_.wrong}, plot_.area);
        }
    }

    QPainter& painter_;
    const SweepScene& scene_;
    std::span<const VariantSummary> all_;
    std::size_t columns_;
    Plot plot_;
    double legendHeight_ = 0; ///< Kept free above the plot.
    const Theme& t_ = theme();
};

QString spreadText(const Spread& spread) {
    const QString median = shownNumber(spread.median, 3);
    return spread.low == spread.high
               ? median
               : Texts::tr("%1 (%2 to %3)")
                     .arg(median, shownNumber(spread.low, 3), shownNumber(spread.high, 3));
}

} // namespace

std::vector<QRectF> paintSweep(QPainter& painter, const SweepScene& scene) {
    Chart chart(painter, scene);
    std::vector<QRectF> places = scene.topic == SweepTopic::Map ? chart.map() : chart.curves();
    if (scene.pointed && *scene.pointed < places.size()) {
        painter.setPen(QPen(theme().accent, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(places[*scene.pointed]);
    }
    return places;
}

QString readoutOf(const SweepPlan& plan, const VariantSummary& summary) {
    QStringList lines{(plan.varied == Varied::HiddenSizes    ? Texts::tr("Neurons: %1")
                       : plan.varied == Varied::TrainingRows ? Texts::tr("Training rows: %1")
                                                             : Texts::tr("Rate %1"))
                          .arg(shownNumber(summary.x))};
    if (plan.varied == Varied::RatesAndMomenta) {
        lines.front() =
            Texts::tr("Rate %1, momentum %2").arg(shownNumber(summary.x), shownNumber(summary.y));
    }
    lines << Texts::tr("At the goal: %1 of %2; diverged: %3")
                 .arg(summary.reached)
                 .arg(summary.runs)
                 .arg(summary.diverged);
    for (const auto& [spread, text] : {std::pair{summary.epochsToGoal, Texts::tr("Epochs: %1")},
                                       {summary.trainingLoss, Texts::tr("Final loss: %1")},
                                       {summary.validationLoss, Texts::tr("Validation: %1")}}) {
        if (spread) {
            lines << text.arg(spreadText(*spread));
        }
    }
    return lines.join('\n');
}

} // namespace neuronlab
