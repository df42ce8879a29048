#include "ui/views/rows/rows_keys.h"

#include "ui/style/theme.h"
#include "ui/views/rows/rows_cell.h"
#include "ui/views/rows/rows_model.h"
#include "ui/widgets/button.h"

#include <QKeyEvent>
#include <QPainter>
#include <QTableView>

namespace neuronlab {

RowsKeys::RowsKeys(QTableView& table) : QWidget(&table), table_(table) {
    hide();
    table.installEventFilter(this);
    table.viewport()->installEventFilter(this);
    connect(table.selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                cell_ = index.isValid() ? QPoint(index.column(), index.row()) : cell_;
                update();
            });
    connect(table.model(), &QAbstractItemModel::modelReset, this, [this] {
        if (const QAbstractItemModel& model = *table_.model(); isVisible()) {
            table_.setCurrentIndex(model.index(std::min(cell_.y(), model.rowCount() - 1),
                                               std::min(cell_.x(), model.columnCount() - 1)));
        }
    });
}

bool RowsKeys::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::FocusIn:
        if (const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) {
            setAttribute(Qt::WA_TransparentForMouseEvents);
            setGeometry(table_.viewport()->geometry());
            show();
            raise();
        }
        break;
    case QEvent::FocusOut:
        if (const QWidget* next = window()->focusWidget(); !table_.isAncestorOf(next)) {
            hide();
        }
        break;
    case QEvent::MouseButtonPress:
        hide();
        break;
    case QEvent::Resize:
        setGeometry(table_.viewport()->geometry());
        break;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        if (table_.hasFocus() &&
            takes(*static_cast<QKeyEvent*>(event), event->type() == QEvent::KeyPress)) {
            event->accept();
            return true;
        }
        break;
    default:
        break;
    }
    return QWidget::eventFilter(watched, event);
}

bool RowsKeys::takes(const QKeyEvent& event, bool pressed) {
    const int key = event.key();
    if (!pressed) {
        return isVisible() && (key == Qt::Key_Left || key == Qt::Key_Right);
    }
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2) {
        changeCell();
        return true;
    }
    // The clicker's keys come here when the run cannot move, and must not turn the table's pages.
    return key == Qt::Key_PageUp || key == Qt::Key_PageDown;
}

void RowsKeys::changeCell() {
    const QModelIndex index = table_.currentIndex();
    const auto& model = static_cast<const RowsModel&>(*table_.model());
    if (index.isValid() && table_.editTriggers() == QAbstractItemView::NoEditTriggers) {
        emit table_.pressed(index); // In a lesson, that tries the row or picks it.
    } else if (index.isValid() && model.flips(index)) {
        const bool fires = model.frame().examples->classOf(index.row()) != 0;
        static_cast<const RowsCell*>(table_.itemDelegate())->change(index, fires ? 0 : 1);
    } else if (index.flags().testFlag(Qt::ItemIsEditable)) {
        table_.edit(index);
    }
}

void RowsKeys::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect cell = table_.visualRect(table_.currentIndex());
    drawFocusRing(painter, table_,
                  QRectF(cell.intersects(rect()) ? cell : rect()).adjusted(1, 1, -1, -1),
                  theme().px(4));
}

} // namespace neuronlab
