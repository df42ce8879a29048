#include "ui/views/rows_view.h"

#include "ui/session/row_intentions.h"
#include "ui/views/rows_cell.h"
#include "ui/views/rows_keys.h"
#include "ui/views/rows_model.h"
#include "ui/widgets/label.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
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
                 {theme().font(Type::Caption), theme().quiet},
                 rect.width() + (section + 1 < count() ? -1 : 4));
    }
};

} // namespace

RowsView::RowsView(Session& session)
    : View(tr("Rows"), session, Refresh::Reading), model_(new RowsModel(this)),
      table_(new QTableView),
      note_(new Label(tr("00/00 inputs"), Type::Caption, &Theme::quiet, Qt::AlignRight)) {
    describe(table_, tr("Rows"),
             tr("Each row, and the answer to it. Double-click a cell to change it; right-click to "
                "add or erase."));
    table_->setHorizontalHeader(new Header);
    table_->setModel(model_);
    auto* cell = new RowsCell(*model_, session, this);
    table_->setItemDelegate(cell);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    if (allows(Control::Rows)) {
        table_->setEditTriggers(QAbstractItemView::DoubleClicked |
                                QAbstractItemView::EditKeyPressed);
        addMenu();
    }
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
    new RowsKeys(*table_);

    const auto rowOf = [](const QModelIndex& index) {
        return static_cast<std::uint32_t>(index.row());
    };
    connect(table_, &QTableView::entered, this,
            [&session, rowOf](const QModelIndex& index) { session.point({.row = rowOf(index)}); });
    connect(table_, &QTableView::pressed, this,
            [this, cell, &session, rowOf](const QModelIndex& index) {
                if (allows(Control::Pick)) {
                    session.pickRow(rowOf(index));
                } else if (allows(Control::Rows) && model_->flips(index) &&
                           QGuiApplication::mouseButtons() != Qt::RightButton) {
                    cell->change(index, frame()->examples->classOf(rowOf(index)) == 0 ? 1 : 0);
                } else if (!session.playback().isPlaying()) {
                    session.setProbe(Probe{.row = rowOf(index)});
                }
            });
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this, &session, rowOf](const QModelIndex& index, const QModelIndex& before) {
                if (index.isValid() && before.isValid() && allows(Control::Inputs) &&
                    QGuiApplication::mouseButtons() ==
                        Qt::NoButton) { // By Up or Down, not by arriving.
                    session.setProbe(Probe{.row = rowOf(index)});
                }
            });
    followTheme(this, [this] { fitColumns(true); });
}

void RowsView::addMenu() {
    const auto add = [this](const QString& text, const QKeySequence& key,
                            const std::function<void(std::uint32_t)>& act) {
        QAction* action = table_->addAction(text, key, this, [this, act] {
            if (frame() != nullptr && frame()->examples == session().rows()) {
                const int row = table_->currentIndex().row();
                act(row >= 0 ? static_cast<std::uint32_t>(row) : frame()->focus.row.value_or(0));
            }
        });
        action->setShortcutContext(Qt::WidgetShortcut);
    };
    add(tr("Add a row like this one"), Qt::Key_Insert,
        [this](std::uint32_t row) { addRowLike(session(), row); });
    add(tr("Erase this row"), Qt::Key_Delete,
        [this](std::uint32_t row) { eraseRow(session(), row); });
    add(tr("Add an input"), {}, [this](std::uint32_t) { addInput(session()); });
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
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
    const int rowsBefore = model_->rowCount();
    const bool sameData =
        rowsBefore > 0 && model_->frame().examples->origin == frame.examples->origin;
    const int scrolled = table_->verticalScrollBar()->value();
    const bool otherRows = sameData && model_->frame().examples != frame.examples;
    fitColumns(false);
    if (otherRows) { // An edit must not throw the table back to its top. A new row is shown.
        table_->doItemsLayout();
        table_->verticalScrollBar()->setValue(model_->rowCount() > rowsBefore ? model_->rowCount()
                                                                              : scrolled);
        followed_ = frame.focus.row;
    }
    if (!session().playback().isBlur() && frame.focus.row &&
        std::exchange(followed_, frame.focus.row) != frame.focus.row) {
        reveal(*frame.focus.row);
    }
    const int last = table_->rowAt(table_->viewport()->height() - 1);
    setTitle(isFigure() && table_->verticalScrollBar()->maximum() > 0
                 ? tr("Rows %1 to %2 of %3")
                       .arg(table_->rowAt(0) + 1)
                       .arg(last < 0 ? model_->rowCount() : last + 1)
                       .arg(model_->rowCount())
                 : tr("Rows"));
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
