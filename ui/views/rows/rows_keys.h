// The keyboard in the table of rows: the arrows pick a cell, which is ringed, and Enter changes it.
#pragma once

#include <QWidget>

class QTableView;

namespace neuronlab {

/// It acts only after Tab has reached the table. After a click, Left and Right stay the run's.
class RowsKeys : public QWidget {
    Q_OBJECT

public:
    /// `table` must have its RowsModel and its RowsCell.
    explicit RowsKeys(QTableView& table);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool takes(const QKeyEvent& event, bool pressed);
    void changeCell();

    QTableView& table_;
    QPoint cell_; ///< Kept across an edit, which resets the model.
};

} // namespace neuronlab
