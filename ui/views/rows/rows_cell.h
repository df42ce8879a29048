// Paints one cell of the table of rows, and edits it.
#pragma once

#include <QStyledItemDelegate>

namespace neuronlab {

class RowsModel;
class ViewHost;

class RowsCell : public QStyledItemDelegate {
    Q_OBJECT

public:
    RowsCell(const RowsModel& model, ViewHost& host, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

    /// Gives an input or a target a new value, in the data's own units.
    void change(const QModelIndex& index, double value) const;

protected:
    bool eventFilter(QObject* editor, QEvent* event) override;

private:
    double valueAt(const QModelIndex& index) const;

    const RowsModel& model_;
    ViewHost& host_;
};

} // namespace neuronlab
