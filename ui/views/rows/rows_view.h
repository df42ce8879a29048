// The table of rows, with what the neuron makes of each.
#pragma once

#include "ui/views/view.h"

class QTableView;

namespace neuronlab {

class Label;
class RowsModel;

class RowsView : public View {
    Q_OBJECT

public:
    explicit RowsView(ViewHost& host);

    static ViewWords tabWords();
    void takeAfter(const View& other) override;
    QString spoken(const Frame& frame) const override;

protected:
    void present(const Frame& frame) override;
    void followHover() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addMenu();
    void fitColumns(bool always);
    void showRange();
    void reveal(std::uint32_t row);

    RowsModel* model_;
    QTableView* table_;
    Label* note_;
    std::optional<std::uint32_t> followed_;
};

} // namespace neuronlab
