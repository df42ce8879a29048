#include "ui/documents/table_preview.h"

#include "core/base/number_text.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

#include <QHeaderView>

#include <cmath>

namespace neuronlab {
namespace {

constexpr int widestName = 140;

} // namespace

TablePreview::TablePreview() {
    setNameAndTip(this, tr("Preview"), tr("The first rows, as they were read."));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setMinimumSize(theme().px(680), theme().px(160));
    horizontalHeader()->setMaximumSectionSize(theme().px(widestName + 30));
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(theme().px(21));
}

void TablePreview::display(const Table& table, const Dataset* dataset) {
    const Theme& t = theme();
    clear();
    setRowCount(static_cast<int>(std::min<std::size_t>(table.rows(), 30)));
    setColumnCount(static_cast<int>(std::min<std::size_t>(table.columns.size(), 100)));
    for (int c = 0; c < columnCount(); ++c) {
        const Column& column = table.columns[c];
        const auto index = static_cast<std::size_t>(c);
        const bool isTarget =
            dataset != nullptr && std::ranges::count(dataset->targetColumns, index) > 0;
        const bool isUnused = dataset != nullptr && !isTarget &&
                              std::ranges::count(dataset->inputs, index, &Input::column) == 0;
        const QString role = !column.flaw.empty()   ? tr("has a bad cell")
                             : isTarget             ? tr("target")
                             : isUnused             ? tr("left out")
                             : column.words.empty() ? tr("numbers")
                                                    : tr("words");
        auto* heading = new QTableWidgetItem(
            fontMetrics().elidedText(qt(column.name), Qt::ElideRight, t.px(widestName)) + "\n(" +
            role + ")");
        heading->setForeground(!column.flaw.empty() ? t.wrong
                               : isTarget           ? t.accent
                               : isUnused           ? t.quiet
                                                    : t.ink);
        heading->setToolTip(tip(qt(column.flaw.empty() ? column.name : column.flaw)));
        setHorizontalHeaderItem(c, heading);
        for (int row = 0; row < rowCount(); ++row) {
            const double cell = column.cells[row];
            auto* item = new QTableWidgetItem(
                std::isnan(cell)       ? (column.flaw.empty() ? tr("(empty)") : tr("(no number)"))
                : column.words.empty() ? editedNumber(cell)
                                       : qt(column.words[static_cast<std::size_t>(cell)]));
            // Words set to the left would run into the numbers before them.
            item->setTextAlignment(Qt::AlignVCenter |
                                   (column.words.empty() ? Qt::AlignRight : Qt::AlignHCenter));
            item->setForeground(isUnused || std::isnan(cell) ? t.faint : t.ink);
            item->setBackground(isTarget ? t.accentWash : t.card);
            setItem(row, c, item);
        }
    }
    resizeColumnsToContents();
    for (int c = 0; c < columnCount(); ++c) {
        setColumnWidth(c, columnWidth(c) + t.px(20));
    }
    if (dataset != nullptr) {
        target_ = static_cast<int>(dataset->targetColumns.front());
        showTarget();
    }
}

void TablePreview::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    showTarget();
}

void TablePreview::showTarget() {
    scrollTo(model()->index(std::max(0, rowAt(0)), target_));
}

} // namespace neuronlab
