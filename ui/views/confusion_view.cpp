#include "ui/views/confusion_view.h"

#include "core/analysis/scores/class_scores.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/teaching/lab/look.h"
#include "ui/plots/shading.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/views/frame_words.h"
#include "ui/widgets/button.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/key_area.h"

#include <QListWidget>
#include <QMouseEvent>
#include <QPainter>
#include <QVBoxLayout>

#include <array>
#include <cmath>
#include <utility>

namespace neuronlab {

ConfusionView::ConfusionView(ViewHost& host)
    : View(tr("Confusion"), host, Refresh::Reading), rows_(new ChoiceBox),
      back_(new Button(tr("‹ Matrix"), tr("Goes back to the confusion matrix."),
                       Button::Appearance::Small)),
      list_(new QListWidget),
      keys_(new KeyArea(this, tr("Cells of the matrix"),
                        tr("Arrows pick a cell; Enter lists its rows"), KeyArea::Arrows::All,
                        [this] { return readout(); })) {
    setMouseTracking(true);
    rows_->setBare(true);
    rows_->addItems({tr("Held out"), tr("Training"), tr("Validation"), tr("Final test")});
    setNameAndTip(rows_, tr("Rows counted"),
                  tr("Held-out rows show how well it does on rows that it never saw."));
    addTool(rows_);
    connect(rows_, &QComboBox::activated, this, &ConfusionView::presentAgain);

    addTool(back_);
    back_->hide();
    connect(back_, &Button::clicked, this, [this] { open(std::nullopt); });
    setNameAndTip(list_, tr("Rows of the cell"), tr("Click a row to follow it through the model."));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setUniformItemSizes(true);
    list_->setResizeMode(QListView::Adjust);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* sheet = new QWidget;
    sheet->setMouseTracking(true);
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(0, theme().px(17), 0, 0);
    column->addWidget(list_);
    list_->hide();
    setBody(sheet);
    const auto tryRow = [this](const QListWidgetItem* item) {
        if (this->host().isOn(listedFrom_)) {
            this->host().setProbe(Probe{.row = listed_[list_->row(item)]});
        }
    };
    connect(list_, &QListWidget::itemClicked, this, tryRow);
    connect(list_, &QListWidget::itemActivated, this, tryRow);

    connect(keys_, &KeyArea::focused, this, [this](bool focused) {
        pointed_ = focused ? std::optional(QPoint()) : std::nullopt;
        update();
    });
    connect(keys_, &KeyArea::moved, this, [this](QPoint by) {
        const int last = std::max(1, static_cast<int>(frame()->examples->data->classes.size())) - 1;
        const QPoint to = pointed_.value_or(QPoint()) + QPoint(by.x(), -by.y());
        pointed_ = QPoint(std::clamp(to.x(), 0, last), std::clamp(to.y(), 0, last));
        update();
    });
    connect(keys_, &KeyArea::pressed, this, [this] {
        open(pointed_);
        list_->setFocus();
    });
    followTheme(this, [this] {
        list_->setFont(theme().font(Type::Caption));
        listedFrom_.reset(); // Its pictures are in the old colours.
        presentAgain();
    });
}

ViewWords ConfusionView::tabWords() {
    return {tr("Confusion"), tr("Which classes are taken for which.")};
}

QString ConfusionView::spoken(const Frame& frame) const {
    return frame.examples->classifies() ? FrameWords(frame).confusions(counts()) : "";
}

std::span<const std::uint32_t> ConfusionView::counted() const {
    const Examples& examples = *frame()->examples;
    const std::array sets{&examples.heldOut, &examples.training, &examples.validation,
                          &examples.finalTest};
    return examples.heldOut.empty() ? examples.training : *sets.at(rows_->currentIndex());
}

std::vector<std::int64_t> ConfusionView::counts() const {
    return confusionOf(frame()->rows, *frame()->examples, counted());
}

void ConfusionView::open(std::optional<QPoint> cell) {
    opened_ = cell;
    pointed_.reset();
    listedFrom_.reset();
    presentAgain();
}

void ConfusionView::listRows() {
    constexpr std::size_t mostListed = 500;
    const Examples& examples = *frame()->examples;
    std::vector<std::uint32_t> rows;
    for (const std::uint32_t row : counted()) {
        if (std::cmp_equal(examples.classOf(row), opened_->y()) &&
            std::cmp_equal(frame()->rows[row].predicted, opened_->x()) &&
            rows.size() < mostListed) {
            rows.push_back(row);
        }
    }
    if (listedFrom_ == frame()->examples && rows == listed_) {
        return;
    }
    listedFrom_ = frame()->examples;
    listed_ = std::move(rows);

    const std::optional<ImageFormat>& image = examples.data->table->image;
    const QSize pixels =
        image ? QSize(static_cast<int>(image->width), static_cast<int>(image->height)) : QSize();
    const bool hasPictures =
        image && std::cmp_equal(examples.ownInputs(), pixels.width() * pixels.height());
    list_->clear();
    list_->setViewMode(hasPictures ? QListView::IconMode : QListView::ListMode);
    list_->setMovement(QListView::Static);
    const int side = theme().px(height() > theme().px(400) ? 96 : 40);
    list_->setIconSize({side, side});
    list_->setSpacing(hasPictures ? theme().px(2) : 0);
    for (const std::uint32_t row : listed_) {
        auto* item = new QListWidgetItem(list_);
        const auto values = std::span(examples.data->values)
                                .subspan(row * examples.ownInputs(), examples.ownInputs());
        if (hasPictures) {
            std::vector<double> ink(values.size());
            std::ranges::transform(values, ink.begin(),
                                   [&](double value) { return value / image->fullInk; });
            item->setIcon(QPixmap::fromImage(inkImage(ink, pixels).scaled(list_->iconSize() * 2)));
            item->setText(shownCount(row + 1));
            continue;
        }
        QStringList cells;
        for (const double value : values.first(std::min<std::size_t>(values.size(), 12))) {
            cells << (std::isnan(value) ? "–" : shownNumber(value));
        }
        item->setText(
            tr("Row %1:  %2").arg(shownCount(row + 1), cells.join(qt(numberSeparator()) + " ")));
    }
}

void ConfusionView::noteLook(Look& look) const {
    look.countedRows = static_cast<CountedRows>(rows_->currentIndex());
    look.confusionCell.reset();
    if (opened_) {
        look.confusionCell = {static_cast<std::size_t>(opened_->y()),
                              static_cast<std::size_t>(opened_->x())};
    }
}

void ConfusionView::takeLook(const Look& look) {
    rows_->setCurrentIndex(static_cast<int>(look.countedRows));
    opened_.reset();
    if (const std::optional<ConfusionCell>& cell = look.confusionCell) {
        opened_ = QPoint(static_cast<int>(cell->answer), static_cast<int>(cell->trueClass));
    }
}

void ConfusionView::present(const Frame& frame) {
    const auto classes = static_cast<int>(frame.examples->data->classes.size());
    for (std::optional<QPoint>* cell : {&opened_, &pointed_}) {
        if (*cell && std::max((*cell)->x(), (*cell)->y()) >= classes) {
            cell->reset();
        }
    }
    const bool isSealed = frame.testRows == TestRows::Validation;
    if (isSealed) {
        rows_->setCurrentText(tr("Validation"));
    }
    rows_->setEnabled(!isSealed);
    rows_->setVisible(!frame.examples->heldOut.empty() && !opened_);
    back_->setVisible(opened_.has_value());
    list_->setVisible(opened_.has_value());
    keys_->setVisible(!opened_);
    if (opened_) {
        listRows();
    }
    const QStringList titles{
        tr("Confusion on the held-out rows"), tr("Confusion on the training rows"),
        tr("Confusion on the validation rows"), tr("Confusion in the final test")};
    setTitle(hasHints() ? tr("Confusion")
                        : titles[frame.examples->heldOut.empty() ? 1 : rows_->currentIndex()]);
    update();
}

/// Recall ends each line, and precision each column.
void ConfusionView::paintMargins(QPainter& painter, std::span<const std::int64_t> counts,
                                 const TextStyle& style) const {
    const std::vector<ClassScore> scores =
        classScoresOf(counts, frame()->examples->data->classes.size());
    const QSizeF cell = grid_.size() / static_cast<double>(scores.size());
    const auto write = [&](QPointF at, const std::optional<double>& share, double room) {
        // 100 is kept for every row. Where room is short, the sign is left to the other margin.
        const double percent =
            share == 1 ? 100 : std::min(99.0, std::round(100 * share.value_or(0)));
        const QString text = !share                  ? "–"
                             : room < theme().px(30) ? shownNumber(percent)
                                                     : tr("%1%").arg(percent);
        drawText(painter, at, Qt::AlignCenter, text,
                 {shrunkToFit(style.font, text, room - theme().px(4)), theme().ink});
    };
    const QPointF end = (grid_.bottomRight() + body().bottomRight()) / 2;
    const double room = body().right() - grid_.right();
    if (QFontMetricsF(style.font).horizontalAdvance(tr("recall")) <= room) {
        drawText(painter, {end.x(), grid_.top()}, Qt::AlignBottom, tr("recall"), style);
    } else { // It moves up a line, where it may reach over the classes' names.
        drawText(painter, body().topRight() + QPointF(theme().px(8), 1),
                 Qt::AlignRight | Qt::AlignTop, tr("recall"), style);
    }
    drawText(painter, {grid_.left() - theme().px(5), end.y()}, Qt::AlignRight, tr("precision"),
             style, grid_.left() - body().left());
    for (std::size_t i = 0; i < scores.size(); ++i) {
        const double place = static_cast<double>(i) + 0.5;
        write({end.x(), grid_.top() + place * cell.height()}, scores[i].recall, room);
        write({grid_.left() + place * cell.width(), end.y()}, scores[i].precision, cell.width());
    }
}

void ConfusionView::paintBody(QPainter& painter) {
    if (frame() == nullptr || !frame()->examples->classifies()) {
        return;
    }
    const Theme& t = theme();
    if (opened_) {
        drawText(painter, body().topLeft(), Qt::AlignLeft | Qt::AlignTop, readout(),
                 {t.font(Type::Caption), t.ink}, body().width());
        return;
    }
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
    const bool hasMargins = body().height() - 3 * line >= size * t.px(11);
    const double left =
        std::max(line + names + t.px(8),
                 hasMargins ? metrics.horizontalAdvance(tr("precision")) + t.px(6) : 0);
    const double right = std::min(metrics.horizontalAdvance(tr("recall")),
                                  std::max(2.2 * line, body().width() / 8)) +
                         t.px(6);
    const QRectF grid = grid_ =
        body().adjusted(left, 2 * line, hasMargins ? -right : 0, hasMargins ? -line : 0);
    const QSizeF cell(grid.width() / size, grid.height() / size);
    const bool legible = cell.height() >= std::min(t.px(11), 15);
    // Where not every name has room, every so many are given.
    const int linesApart =
        cell.height() >= t.px(11) ? 1 : static_cast<int>(std::ceil(line / cell.height()));
    const int columnsApart = cell.width() >= std::min<double>(names, t.px(28))
                                 ? 1
                                 : static_cast<int>(std::ceil((names + t.px(6)) / cell.width()));
    const double columnRoom = columnsApart * cell.width() - 2;
    const double shrunk = quiet.font.pixelSize() * std::min(1.0, columnRoom / (names + 1));
    const TextStyle above{t.font(std::max<double>(std::floor(shrunk), t.px(10))), t.quiet};
    QFont digits = t.font(15 * t.zoom * grown, QFont::DemiBold);
    // Even presented type must fit its cell.
    digits.setPixelSize(std::clamp(qRound(cell.height() * 0.8), 1, digits.pixelSize()));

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
                drawText(painter, box.center(), Qt::AlignCenter, text,
                         {shrunkToFit(digits, text, cell.width() - t.px(4)),
                          count == 0 ? t.faint : t.ink});
            }
        }
    }
    if (hasMargins) {
        paintMargins(painter, all, quiet);
    }
    if (pointed_ && !isFigure()) {
        const QRectF box(grid.topLeft() +
                             QPointF(pointed_->x() * cell.width(), pointed_->y() * cell.height()),
                         cell);
        painter.setPen(t.accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box.adjusted(0, 0, -1, -1));
        painter.setRenderHint(QPainter::Antialiasing);
        drawPlate(painter, {box.center().x(), box.top() - 2}, Qt::AlignBottom, readout(),
                  {t.font(Type::Caption), t.ink}, rect());
    }
}

QString ConfusionView::readout() const {
    const std::optional<QPoint> cell = opened_ ? opened_ : pointed_;
    if (frame() == nullptr || !frame()->examples->classifies() || !cell) {
        return {};
    }
    const std::vector<std::string>& classes = frame()->examples->data->classes;
    const auto truth = static_cast<std::size_t>(cell->y());
    const auto answer = static_cast<std::size_t>(cell->x());
    return tr("“%1” answered as “%2”: %3")
        .arg(qt(classes[truth]), qt(classes[answer]),
             qt(trn("%n row", "%n rows", counts()[truth * classes.size() + answer])));
}

void ConfusionView::mouseMoveEvent(QMouseEvent* event) {
    pointed_.reset();
    if (frame() != nullptr && frame()->examples->classifies() && !opened_ &&
        grid_.contains(event->position())) {
        const auto size = static_cast<int>(frame()->examples->data->classes.size());
        const QPointF at = event->position() - grid_.topLeft();
        pointed_ = QPoint(std::min(size - 1, static_cast<int>(size * at.x() / grid_.width())),
                          std::min(size - 1, static_cast<int>(size * at.y() / grid_.height())));
    }
    setCursor(pointed_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void ConfusionView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (event->button() == Qt::LeftButton && pointed_) {
        open(pointed_);
    }
}

void ConfusionView::leaveEvent(QEvent* /*event*/) {
    pointed_.reset();
    update();
}

} // namespace neuronlab
