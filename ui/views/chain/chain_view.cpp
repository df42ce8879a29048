#include "ui/views/chain/chain_view.h"

#include "core/analysis/frames/frame.h"
#include "ui/plots/chain_colours.h"
#include "ui/style/exact_font.h"
#include "ui/style/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/manner_box.h"
#include "ui/widgets/parameter_list.h"

#include <QPainter>

#include <numeric>

namespace neuronlab {
namespace {

/// Lengths are in units of `s_`, which is as large as lets everything fit.
class ChainPainter {
public:
    ChainPainter(QPainter& painter, const Frame& frame, const QRectF& area)
        : painter_(painter), frame_(frame), chain_(*frame.chain), area_(area) {
        s_ = std::min(area.height() / 128, 1.7 * t_.zoom);
        const std::vector<double> widths = wantedWidths();
        s_ *= std::clamp(area.width() / std::accumulate(widths.begin(), widths.end(), signsWidth()),
                         0.6, 1.0);
    }

    void paint() {
        const double lines = fitsOneLine() ? 1 : 2;
        const double boxes = std::min(area_.height() - (4 + 20 * lines) * s_, 104 * s_);
        const double top = area_.top() + (area_.height() - boxes - (4 + 20 * lines) * s_) / 2;
        const std::vector<double> widths = wantedWidths();
        const double stretch =
            (area_.width() - signsWidth()) / std::accumulate(widths.begin(), widths.end(), 0.0);
        const std::size_t count = chain_.factors.size();
        double x = area_.left();
        for (std::size_t i = 0; i <= count; ++i) {
            const QRectF place(x, top, widths[i] * stretch, boxes);
            box(place, i);
            x = place.right() + signWidth * s_;
            if (i < count) {
                drawText(painter_, {x - signWidth * s_ / 2, place.center().y()}, Qt::AlignCenter,
                         i + 1 < count ? "×" : qt(chain_.product.result).left(1),
                         style(17, t_.quiet));
            }
        }
        const double y = top + boxes + 16 * s_;
        if (frame_.showsFactor(count)) {
            const double end =
                line({area_.left(), y}, ChainView::tr("Check", "a noun"), chain_.check, t_.ink);
            if (frame_.shows(Phase::Update) && !chain_.update.empty()) {
                line(lines > 1 ? QPointF(area_.left(), y + 20 * s_) : QPointF(end + 24 * s_, y),
                     ChainView::tr("Update"), chain_.update, t_.accent);
            }
        }
    }

private:
    static constexpr double signWidth = 22;
    static constexpr double padding = 10;

    TextStyle style(double size, const QColor& colour, QFont::Weight weight = QFont::Normal) const {
        return {exactFont(size * s_, weight), colour};
    }

    double widthOf(const std::string& text, double size,
                   QFont::Weight weight = QFont::Normal) const {
        return QFontMetricsF(style(size, {}, weight).font).horizontalAdvance(qt(text));
    }

    double signsWidth() const {
        return signWidth * s_ * static_cast<double>(chain_.factors.size());
    }

    bool fitsOneLine() const {
        return widthOf(chain_.check + chain_.update, 13.5) + 130 * s_ <= area_.width();
    }

    std::vector<double> wantedWidths() const {
        std::vector<double> widths;
        widths.reserve(chain_.factors.size() + 1);
        for (const ChainFactor& factor : chain_.factors) {
            widths.push_back(2 * padding * s_ + std::max({widthOf(factor.name, 14, QFont::DemiBold),
                                                          widthOf(factor.working, 14),
                                                          widthOf(factor.note, 12), 80 * s_}));
        }
        widths.push_back(2 * padding * s_ +
                         std::max(widthOf(chain_.product.name, 14, QFont::DemiBold), 118 * s_));
        return widths;
    }

    /// The one after the last factor is the product.
    void box(const QRectF& place, std::size_t index) {
        const bool isProduct = index == chain_.factors.size();
        const ChainFactor& factor = isProduct ? chain_.product : chain_.factors[index];
        const bool shown = frame_.showsFactor(index);
        const QColor colour = isProduct ? t_.accent : colourOf(factor.part);
        painter_.setPen(
            QPen(shown ? colour : t_.faint, 1.8 * s_, shown ? Qt::SolidLine : Qt::DotLine));
        painter_.setBrush(isProduct && shown ? t_.accentWash : t_.card);
        painter_.drawRoundedRect(place.adjusted(1, 1, -1, -1), 8 * s_, 8 * s_);

        const QRectF inside = place.adjusted(padding * s_, 0, -padding * s_, 0);
        const auto write = [&](double share, const QString& text, TextStyle ink) {
            ink.font = shrunkToFit(ink.font, text, inside.width());
            return drawText(painter_, {inside.left(), inside.top() + share * inside.height()},
                            Qt::AlignLeft, text, ink);
        };
        const double named =
            write(0.2, qt(factor.name), style(14, colour, QFont::DemiBold)).width();
        if (!shown) {
            write(0.66, "?", style(22, t_.faint, QFont::DemiBold));
        } else if (isProduct) {
            write(0.64, qt(factor.result).mid(2), style(25, colour, QFont::Bold));
        } else {
            write(0.5, qt(factor.working), style(14, t_.ink));
            const double valued =
                write(0.8, qt(factor.result), style(17, colour, QFont::DemiBold)).width();
            if (const double room = inside.width() - widthOf(factor.note, 12) - 8 * s_;
                room >= std::min(named, valued)) {
                drawText(
                    painter_,
                    {inside.right(), inside.top() + (room >= named ? 0.2 : 0.8) * inside.height()},
                    Qt::AlignRight, qt(factor.note), style(12, t_.quiet));
            }
        }
    }

    /// Gives where it ends.
    double line(QPointF at, const QString& label, const std::string& text, const QColor& colour) {
        at.rx() +=
            drawText(painter_, at, Qt::AlignLeft, label, style(12, t_.quiet)).width() + 8 * s_;
        TextStyle ink = style(13.5, colour);
        ink.font = shrunkToFit(ink.font, qt(text), area_.right() - at.x());
        return drawText(painter_, at, Qt::AlignLeft, qt(text), ink).right();
    }

    QPainter& painter_;
    const Frame& frame_;
    const Chain& chain_;
    QRectF area_;
    const Theme& t_ = theme();
    double s_ = 1;
};

} // namespace

QString whyNoChain(const Frame& frame) {
    return !hasChainRule(frame.state) ? ChainView::tr("Only gradient descent follows slopes.")
           : !frame.shownRow.row || frame.shownRow.targets.empty()
               ? ChainView::tr("These inputs have no target, and so no loss.")
               : QString();
}

ChainView::ChainView(ViewHost& host)
    : View(tr("Chain rule"), host, Refresh::Reading), weight_(new ChoiceBox),
      manner_(
          new MannerBox([&host](Manner manner, const QString& what) { host.edit(manner, what); })) {
    auto* whole = new Button(tr("Show all"),
                             tr("Shows every factor at once. Phase brings them one at a time."),
                             Button::Appearance::Small);
    whole_ = whole;
    weight_->setBare(true);
    setNameAndTip(
        weight_, tr("Weight followed"),
        tr("Which weight or threshold this is about. A click in the diagram picks one too."));
    for (QWidget* tool : std::initializer_list<QWidget*>{whole_, weight_, manner_}) {
        addTool(tool);
    }
    manner_->setVisible(allows(Control::Notation));
    connect(weight_, &QComboBox::activated, &host, &ViewHost::follow);
    connect(whole, &Button::clicked, this, [&host] { host.unfold({}); });
    connect(&host, &ViewHost::followed, this, [this, &host] {
        if (isVisible() && allows(Control::Step) && !host.isPlaying()) {
            host.unfold({Phase::Compare});
        }
    });
}

ViewWords ChainView::tabWords() {
    return {tr("Chain rule"), tr("Follows one weight to the loss, a factor at a time.")};
}

QString ChainView::spoken(const Frame& frame) const {
    if (!frame.chain) {
        return whyNoChain(frame);
    }
    const Chain& chain = *frame.chain;
    QStringList lines{qt(withFullStop(title().toStdString()))};
    for (std::size_t i = 0; i <= chain.factors.size() && frame.showsFactor(i); ++i) {
        const ChainFactor& factor = i < chain.factors.size() ? chain.factors[i] : chain.product;
        lines << qt(factor.name + ": " + factor.working + " " + factor.result);
    }
    if (frame.showsFactor(chain.factors.size())) {
        lines << qt(chain.check);
    }
    if (frame.shows(Phase::Update)) {
        lines << qt(chain.update);
    }
    return lines.join('\n');
}

void ChainView::setPresented() {
    isPresented_ = true;
    weight_->hide();
}

void ChainView::ask(ViewRequest& viewRequest, bool visible) const {
    viewRequest.chains += visible ? 1 : -1;
}

void ChainView::present(const Frame& frame) {
    if (names_ == nullptr || !names_->suits(frame)) {
        names_ = new ParameterList(this->frame(), {}, weight_); // The box deletes the one before.
        weight_->setModel(names_);
    }
    if (frame.chain) {
        weight_->setCurrentIndex(static_cast<int>(frame.chain->parameter));
        setTitle(tr("How %1 changes the loss on row %2")
                     .arg(qt(frame.chain->name), shownCount(frame.shownRow.row.value_or(0) + 1)));
    } else {
        setTitle(tr("Chain rule"));
    }
    manner_->setCurrentIndex(static_cast<int>(frame.experiment.writing.manner));
    whole_->setVisible(!isPresented_ && allows(Control::Others) && !frame.shows(Phase::Update));
    update();
}

void ChainView::paintBody(QPainter& painter) {
    // body() has a least height, which a low view does not reach.
    const QRectF area = body() & QRectF(rect()).adjusted(0, 0, 0, -theme().px(6));
    if (frame() != nullptr && frame()->chain) {
        ChainPainter(painter, *frame(), area.height() > 20 ? area : body()).paint();
    } else if (frame() != nullptr) {
        drawText(painter, area.center(), Qt::AlignCenter, whyNoChain(*frame()),
                 {theme().font(Type::Body), theme().quiet}, area.width());
    }
}

} // namespace neuronlab
