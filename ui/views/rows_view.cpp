#include "ui/views/rows_view.h"

#include "ui/views/rows_model.h"
#include "ui/widgets/label.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemDelegate>
#include <QEvent>
#include <QHeaderView>
#include <QPainter>
#include <QTableView>

#include <utility>

namespace neuronlab {
namespace {

using Kind = RowsModel::Column::Kind;

class Header : public QHeaderView {
public:
    Header() : QHeaderView(Qt::Horizontal) {
        setSectionResizeMode(Fixed);
        setMinimumSectionSize(1);
    }

    QSize sizeHint() const override { return {0, theme().px(22)}; }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        drawText(*painter, QRectF(rect).center(), Qt::AlignCenter,
                 model()->headerData(section, Qt::Horizontal).toString(),
                 {theme().font(Type::Caption), theme().quiet});
    }
};

class Cell : public QAbstractItemDelegate {
public:
    Cell(const RowsModel& model, const Session& session, QObject* parent)
        : QAbstractItemDelegate(parent), model_(model), session_(session) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return {};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& t = theme();
        const Frame& frame = model_.frame();
        const auto row = static_cast<std::uint32_t>(index.row());
        const Kind kind = model_.columns()[index.column()].kind;
        const bool current = row == frame.focus.row && !session_.playback().isBlur();
        if (current || row == session_.pointer().row) {
            painter->fillRect(option.rect, current ? t.accentWash : t.grid);
        }
        if (current && kind == Kind::Number) {
            painter->fillRect(QRect(option.rect.topLeft(), QSize(t.px(2), option.rect.height())),
                              t.accent);
        }
        const bool wrong =
            kind == Kind::Output && frame.rows[row].wrong && model_.isRevealed(row, kind);
        const bool quiet = kind == Kind::Number || frame.rows[row].heldOut;
        const double size =
            kind == Kind::Number
                ? 11 * t.zoom
                : std::max((frame.examples->data->isTruthTable ? 14 : 12) * t.zoom,
                           option.rect.height() * (option.rect.height() > t.px(34) ? 0.45 : 0));
        Ink ink{t.font(size), wrong ? t.wrong : quiet ? t.quiet : t.ink};
        ink.font.setItalic(frame.rows[row].heldOut);
        QString text = index.data().toString();
        if (text.size() > 12 && option.rect.width() < t.px(120)) { // Only a name is this long.
            text = QFontMetrics(ink.font).elidedText(text, Qt::ElideLeft, option.rect.width());
        }
        painter->setFont(text.size() > 3
                             ? shrunkToFit(ink.font, text, option.rect.width() - t.px(3))
                             : ink.font);
        painter->setPen(ink.colour);
        painter->drawText(option.rect, Qt::AlignCenter | Qt::TextDontClip, text);
    }

private:
    const RowsModel& model_;
    const Session& session_;
};

} // namespace

RowsView::RowsView(Session& session)
    : View(tr("Rows"), session, Refresh::Reading), model_(new RowsModel(this)),
      table_(new QTableView),
      note_(new Label(tr("00/00 inputs"), Type::Caption, &Theme::quiet, Qt::AlignRight)) {
    describe(table_, tr("Rows"), tr("Each row, and what the neuron makes of it now."));
    table_->setHorizontalHeader(new Header);
    table_->setModel(model_);
    table_->setItemDelegate(new Cell(*model_, session, this));
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setMinimumSectionSize(1);
    table_->setFrameShape(QFrame::NoFrame);
    table_->setShowGrid(false);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->setTabKeyNavigation(false);
    table_->setMouseTracking(true);
    table_->viewport()->installEventFilter(this);
    addTool(note_);
    setBody(table_);

    const auto rowOf = [](const QModelIndex& index) {
        return static_cast<std::uint32_t>(index.row());
    };
    connect(table_, &QTableView::entered, this,
            [&session, rowOf](const QModelIndex& index) { session.point({.row = rowOf(index)}); });
    connect(table_, &QTableView::pressed, this, [&session, rowOf](const QModelIndex& index) {
        session.setProbe(Probe{.row = rowOf(index)});
    });
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [&session, rowOf](const QModelIndex& index, const QModelIndex& before) {
                if (index.isValid() && before.isValid()) { // By Up or Down, not by arriving.
                    session.setProbe(Probe{.row = rowOf(index)});
                }
            });
    followTheme(this, [this] { fitColumns(true); });
}

void RowsView::fitColumns(bool always) {
    if (frame() == nullptr) {
        return;
    }
    const Theme& t = theme();
    const double width = table_->viewport()->width();
    if (!model_->setFrame(frame(), table_->width() - t.px(10)) && !always) {
        return;
    }
    const auto& columns = model_->columns();
    double least = 0;
    for (const auto& column : columns) {
        least += column.width;
    }
    for (int i = 0; i < std::ssize(columns); ++i) {
        table_->setColumnWidth(i, static_cast<int>(columns[i].width * width / least));
    }
    const int room = (table_->height() - t.px(22)) / std::max(1, model_->rowCount());
    table_->verticalHeader()->setDefaultSectionSize(
        std::clamp(room, t.px(19), t.px(width > t.px(500) ? 60 : 34)));

    const auto shown = std::ranges::count(columns, Kind::Input, &RowsModel::Column::kind);
    const auto all = std::ssize(frame()->examples->features);
    note_->setText(shown < all ? tr("%1/%2 inputs").arg(shown).arg(all) : QString());
}

void RowsView::present(const Frame& frame) {
    fitColumns(false);
    if (!session().playback().isBlur() && frame.focus.row &&
        std::exchange(followed_, frame.focus.row) != frame.focus.row) {
        reveal(*frame.focus.row);
    }
    table_->viewport()->update();
}

void RowsView::reveal(std::uint32_t row) {
    table_->scrollTo(model_->index(static_cast<int>(row), 0));
}

void RowsView::followPointer() {
    if (const auto row = session().pointer().row; row && !table_->underMouse()) {
        reveal(*row);
    }
    table_->viewport()->update();
}

bool RowsView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fitColumns(true);
    } else if (event->type() == QEvent::Leave) {
        session().point({});
    }
    return View::eventFilter(watched, event);
}

} // namespace neuronlab
