#include "ui/views/rows/rows_cell.h"

#include "core/base/number_text.h"
#include "ui/plots/marker.h"
#include "ui/session/view_host.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/views/rows/rows_model.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/number_field.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QToolTip>

namespace neuronlab {

using Kind = RowsModel::Column::Kind;

RowsCell::RowsCell(const RowsModel& model, ViewHost& host, QObject* parent)
    : QStyledItemDelegate(parent), model_(model), host_(host) {}

void RowsCell::paint(QPainter* painter, const QStyleOptionViewItem& option,
                     const QModelIndex& index) const {
    const Theme& t = theme();
    const Frame& frame = model_.frame();
    const auto row = static_cast<std::uint32_t>(index.row());
    const Kind kind = model_.columns()[index.column()].kind;
    const bool current = row == frame.shownRow.row && !host_.isBlur();
    if (current || row == host_.hover().row) {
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
    TextStyle ink{t.font(size), wrong ? t.wrong : quiet ? t.quiet : t.ink};
    ink.font.setItalic(frame.rows[row].heldOut);
    QString text = index.data().toString();
    if (text.size() > 12 && option.rect.width() < t.px(120)) { // Only a name is this long.
        text = QFontMetrics(ink.font).elidedText(text, Qt::ElideLeft, option.rect.width());
    }
    QRect place = option.rect;
    if (kind == Kind::Target && model_.codesClasses()) { // The mark that the legend names.
        const std::size_t which = frame.examples->classOf(row);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        drawMarker(*painter, {which, t.classColour(which), size / 3},
                   QRectF(place).center() - QPointF(0.7 * size, 0));
        painter->restore();
        place.translate(qRound(size / 2), 0);
    }
    painter->setFont(text.size() > 3 ? shrunkToFit(ink.font, text, option.rect.width() - t.px(3))
                                     : ink.font);
    painter->setPen(ink.colour);
    painter->drawText(place, Qt::AlignCenter | Qt::TextDontClip, text);
}

QWidget* RowsCell::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                const QModelIndex& index) const {
    const Dataset& data = *model_.frame().examples->data;
    if (model_.columns()[index.column()].kind != Kind::Target || data.task != Task::Classify) {
        auto* line = new QLineEdit(parent);
        line->setAlignment(Qt::AlignCenter);
        return line;
    }
    auto* box = new ChoiceBox(parent);
    std::ranges::for_each(data.classes, [box](const std::string& name) { box->addItem(qt(name)); });
    connect(box, &QComboBox::activated, this,
            [this, cell = QPersistentModelIndex(index)](int kind) { change(cell, kind); });
    return box;
}

double RowsCell::valueAt(const QModelIndex& index) const {
    const RowsModel::Column& column = model_.columns()[index.column()];
    const RowContent row = contentOf(*model_.frame().examples, index.row());
    return column.kind == Kind::Input ? row.inputs[column.input]
                                      : row.targets[model_.frame().output];
}

void RowsCell::setEditorData(QWidget* editor, const QModelIndex& index) const {
    if (auto* line = qobject_cast<QLineEdit*>(editor)) {
        line->setText(editedNumber(valueAt(index)));
    } else {
        static_cast<QComboBox*>(editor)->setCurrentIndex(static_cast<int>(valueAt(index)));
    }
}

void RowsCell::setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                            const QModelIndex& index) const {
    auto* line = qobject_cast<QLineEdit*>(editor);
    if (line == nullptr || !line->isModified()) {
        return;
    }
    line->setModified(false);
    const auto typed = NumberField::read(line->text(), {});
    if (const auto* problem = std::get_if<QString>(&typed)) {
        QToolTip::showText(editor->mapToGlobal(editor->rect().bottomLeft()), *problem,
                           editor->parentWidget());
    } else {
        change(index, std::get<double>(typed));
    }
}

/// Qt would take what was typed only later, when a new frame may have closed the editor.
bool RowsCell::eventFilter(QObject* editor, QEvent* event) {
    auto* line = qobject_cast<QLineEdit*>(editor);
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (line != nullptr && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit commitData(line);
        emit closeEditor(line);
        return true;
    }
    return QStyledItemDelegate::eventFilter(editor, event);
}

void RowsCell::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                    const QModelIndex& /*index*/) const {
    QRect place = option.rect;
    place.setWidth(
        std::max(place.width(), theme().px(qobject_cast<QLineEdit*>(editor) != nullptr ? 60 : 96)));
    place.moveRight(std::min(place.right(), editor->parentWidget()->width() - 1));
    editor->setGeometry(place);
}

void RowsCell::change(const QModelIndex& index, double value) const {
    const Frame& frame = model_.frame();
    if (!index.isValid() || !host_.isOn(frame.examples) || value == valueAt(index)) {
        return;
    }
    const RowsModel::Column& column = model_.columns()[index.column()];
    const auto number = static_cast<std::uint32_t>(index.row());
    RowContent row = contentOf(*frame.examples, number);
    (column.kind == Kind::Input ? row.inputs[column.input] : row.targets[frame.output]) = value;
    host_.edit(RowEdit{RowEdit::Kind::Change, {number}, {row}},
               tr("Change row %1").arg(number + 1));
}

} // namespace neuronlab
