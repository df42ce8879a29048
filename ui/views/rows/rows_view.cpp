#include "ui/views/rows/rows_view.h"

#include "core/base/translation.h"
#include "ui/session/row_commands.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/views/frame_words.h"
#include "ui/views/rows/rows_cell.h"
#include "ui/views/rows/rows_keys.h"
#include "ui/views/rows/rows_model.h"
#include "ui/widgets/label.h"

#include <QAction>
#include <QEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QTableView>

#include <utility>

namespace neuronlab {
namespace {

using Kind = RowsModel::Column::Kind;

/// A title that is too wide is broken at the gap between words that is nearest its middle. One long
/// word will be cut, so the input's symbol stands under it.
QStringList linesOf(const QHeaderView& header, int section) {
    const QAbstractItemModel& model = *header.model();
    const QString title = model.headerData(section, Qt::Horizontal).toString();
    if (const QVariant key = model.headerData(section, Qt::Horizontal, RowsModel::keyRole);
        key.isValid()) {
        return {title, key.toString()};
    }
    if (QFontMetrics(theme().font(Type::Caption)).horizontalAdvance(title) <
        header.sectionSize(section)) {
        return {title};
    }
    qsizetype gap = 0;
    for (qsizetype i = 1; i + 1 < title.size(); ++i) {
        if ((title[i] == ' ' || title[i] == '_') &&
            std::abs(2 * i - title.size()) < std::abs(2 * gap - title.size())) {
            gap = i;
        }
    }
    if (gap > 0) {
        return {title.left(gap), title.mid(gap + 1)};
    }
    const QVariant symbol = model.headerData(section, Qt::Horizontal, RowsModel::symbolRole);
    const bool fits = QFontMetrics(theme().font(theme().px(10))).horizontalAdvance(title) <
                      header.sectionSize(section);
    return fits || !symbol.isValid() ? QStringList{title} : QStringList{title, symbol.toString()};
}

int lineHeight() {
    return theme().font(Type::Caption).pixelSize() + 1;
}

int leastHeightOf(const QHeaderView& header) {
    for (int section = 0; section < header.count(); ++section) {
        if (linesOf(header, section).size() > 1) {
            return 2 * lineHeight() + theme().px(4);
        }
    }
    return theme().px(22);
}

class Header : public QHeaderView {
public:
    explicit Header(const QTableView& table) : QHeaderView(Qt::Horizontal), table_(table) {
        setSectionResizeMode(Fixed);
        setMinimumSectionSize(1);
    }

    /// It takes up what whole rows leave over, so that no row is sliced.
    QSize sizeHint() const override {
        const int least = leastHeightOf(*this);
        const int room = std::max(0, table_.height() - least);
        const QHeaderView& rows = *table_.verticalHeader();
        return {0, least + (rows.length() > room ? room % rows.defaultSectionSize() : 0)};
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const Theme& t = theme();
        const QStringList lines = linesOf(*this, section);
        const int room = rect.width() + (section + 1 < count() ? -2 : 4);
        QFont font = t.font(Type::Caption);
        for (const QString& line : lines) {
            font = shrunkToFit(font, line, room);
        }
        font = t.font(std::max(font.pixelSize(), t.px(10)));
        QPointF at = QRectF(rect).center();
        at.ry() -= lines.size() > 1 ? lineHeight() / 2.0 : 0;
        // Inputs' names that are alike often differ at the end, unless a symbol tells them apart.
        const auto gives = [&](int role) {
            return model()->headerData(section, Qt::Horizontal, role) == lines.back();
        };
        const bool isKey = gives(RowsModel::keyRole) || gives(RowsModel::symbolRole);
        for (const QString& line : lines) {
            drawText(*painter, at, Qt::AlignCenter,
                     QFontMetrics(font).elidedText(line, isKey ? Qt::ElideRight : Qt::ElideMiddle,
                                                   room + 1),
                     {font, t.quiet});
            at.ry() += lineHeight();
        }
    }

private:
    const QTableView& table_;
};

} // namespace

RowsView::RowsView(ViewHost& host)
    : View(tr("Rows"), host, Refresh::Reading), model_(new RowsModel(this)), table_(new QTableView),
      note_(new Label(tr("00/00 inputs"), Type::Caption, &Theme::quiet, Qt::AlignRight)) {
    setNameAndTip(
        table_, tr("Rows"),
        tr("Each row, and the answer to it. Double-click a cell to change it; right-click to "
           "add or erase."));
    table_->setHorizontalHeader(new Header(*table_));
    table_->setModel(model_);
    auto* cell = new RowsCell(*model_, host, this);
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
    table_->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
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
            [&host, rowOf](const QModelIndex& index) { host.point({.row = rowOf(index)}); });
    connect(table_, &QTableView::pressed, this,
            [this, cell, &host, rowOf](const QModelIndex& index) {
                if (allows(Control::Pick)) {
                    host.act(PickRow{rowOf(index)});
                } else if (allows(Control::Rows) && model_->flips(index) &&
                           QGuiApplication::mouseButtons() != Qt::RightButton) {
                    cell->change(index, frame()->examples->classOf(rowOf(index)) == 0 ? 1 : 0);
                } else if (!host.isPlaying()) {
                    host.setProbe(Probe{.row = rowOf(index)});
                }
            });
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this, &host, rowOf](const QModelIndex& index, const QModelIndex& before) {
                if (index.isValid() && before.isValid() && allows(Control::Inputs) &&
                    QGuiApplication::mouseButtons() ==
                        Qt::NoButton) { // By Up or Down, not by arriving.
                    host.setProbe(Probe{.row = rowOf(index)});
                }
            });
    // The range changes with the number of rows in view, as when the window first gets its size.
    connect(table_->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this] {
        if (followed_) {
            reveal(*followed_);
        }
    });
    followTheme(this, [this] { fitColumns(true); });
    connect(table_->verticalScrollBar(), &QScrollBar::rangeChanged, this, &RowsView::showRange);
}

ViewWords RowsView::tabWords() {
    return {tr("Rows"), tr("Each row, and the answer to it.")};
}

QString RowsView::spoken(const Frame& frame) const {
    return FrameWords(frame).score();
}

void RowsView::addMenu() {
    const auto add = [this](const QString& text, const QKeySequence& key,
                            const std::function<void(std::uint32_t)>& act) {
        QAction* action = table_->addAction(text, key, this, [this, act] {
            if (frame() != nullptr && host().isOn(frame()->examples)) {
                const int row = table_->currentIndex().row();
                act(row >= 0 ? static_cast<std::uint32_t>(row) : frame()->shownRow.row.value_or(0));
            }
        });
        action->setShortcutContext(Qt::WidgetShortcut);
    };
    add(tr("Add a row like this one"), Qt::Key_Insert,
        [this](std::uint32_t row) { addRowLike(host(), *frame()->examples, row); });
    add(tr("Erase this row"), Qt::Key_Delete, [this](std::uint32_t row) { eraseRow(host(), row); });
    add(tr("Add an input"), {}, [this](std::uint32_t) { host().act(AddInput{}); });
    // Qt::ActionsContextMenu keeps its menu on the stack, and crashes if this view goes meanwhile.
    auto* menu = new QMenu(table_);
    menu->addActions(table_->actions());
    table_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(table_, &QWidget::customContextMenuRequested, menu,
            [this, menu](QPoint at) { menu->popup(table_->viewport()->mapToGlobal(at)); });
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
    const int room = table_->height() - leastHeightOf(*table_->horizontalHeader());
    const int inView = std::max(1, std::min(room / t.px(19), model_->rowCount()));
    table_->verticalHeader()->setDefaultSectionSize(
        std::clamp(room / inView, t.px(19), t.px(width > t.px(500) ? 60 : 34)));
    table_->doItemsLayout();

    const auto shown = std::ranges::count(columns, Kind::Input, &RowsModel::Column::kind);
    const auto all = std::ssize(frame()->examples->features);
    note_->setText(shown < all ? qt(trn("%1/%n input", "%1/%n inputs", all, shown)) : QString());
}

void RowsView::takeAfter(const View& other) {
    const auto& model = static_cast<const RowsView&>(other);
    table_->verticalScrollBar()->setValue(model.table_->verticalScrollBar()->value());
}

void RowsView::present(const Frame& frame) {
    const int rowsBefore = model_->rowCount();
    const bool sameData =
        rowsBefore > 0 && model_->frame().examples->origin == frame.examples->origin;
    const int scrolled = table_->verticalScrollBar()->value();
    const bool otherRows = sameData && model_->frame().examples != frame.examples;
    fitColumns(false);
    if (otherRows) { // An edit must not throw the table back to its top. A new row is shown.
        table_->verticalScrollBar()->setValue(model_->rowCount() > rowsBefore ? model_->rowCount()
                                                                              : scrolled);
        followed_ = frame.shownRow.row;
    }
    if (!host().isBlur() && frame.shownRow.row &&
        std::exchange(followed_, frame.shownRow.row) != frame.shownRow.row) {
        reveal(*frame.shownRow.row);
    }
    showRange();
    table_->viewport()->update();
}

/// A figure cannot be scrolled, so its title says which rows it has.
void RowsView::showRange() {
    const int last = table_->rowAt(table_->viewport()->height() - 1);
    setTitle(isFigure() && table_->verticalScrollBar()->maximum() > 0
                 ? tr("Rows %1 to %2 of %3")
                       .arg(table_->rowAt(0) + 1)
                       .arg(last < 0 ? model_->rowCount() : last + 1)
                       .arg(model_->rowCount())
                 : tr("Rows"));
}

void RowsView::reveal(std::uint32_t row) {
    table_->scrollTo(model_->index(static_cast<int>(row), 0));
}

void RowsView::followHover() {
    if (const auto row = host().hover().row; row && !table_->underMouse()) {
        reveal(*row);
    }
    table_->viewport()->update();
}

bool RowsView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fitColumns(true);
    } else if (event->type() == QEvent::Leave) {
        host().point({});
    }
    return View::eventFilter(watched, event);
}

} // namespace neuronlab
