// A table's first rows as they were read, with each column's role.
#pragma once

#include "core/data/dataset.h"

#include <QTableWidget>

namespace neuronlab {

class TablePreview : public QTableWidget {
    Q_OBJECT

public:
    TablePreview();

    /// `dataset` is null where no selection holds.
    void display(const Table& table, const Dataset* dataset);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showTarget();

    int target_ = 0;
};

} // namespace neuronlab
