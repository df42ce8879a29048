// The rows of a frame as a table, with as many inputs as there is room for.
#pragma once

#include "core/analysis/frames/frame.h"

#include <QAbstractTableModel>

namespace neuronlab {

class RowsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Column {
        enum class Kind { Number, Input, Target, Sum, Output };

        Kind kind = Kind::Number;
        std::size_t input = 0;
        double width = 0; ///< The least that it needs.

        bool operator==(const Column&) const = default;
    };

    /// Of a header: "1 = pass", where the column shows two named classes as numbers.
    static constexpr int keyRole = Qt::UserRole;
    static constexpr int symbolRole = Qt::UserRole + 1; ///< An input's, such as x₂.

    using QAbstractTableModel::QAbstractTableModel;

    /// Returns true if the columns have changed.
    bool setFrame(FramePtr frame, double width);

    const Frame& frame() const { return *frame_; }
    const std::vector<Column>& columns() const { return columns_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// Whether a click turns this cell over, as it does a truth table's output.
    bool flips(const QModelIndex& index) const;

    /// Whether the targets are numbers that stand for two named classes.
    bool codesClasses() const;

    /// False for a result of the current row that its phase has not yet reached.
    bool isRevealed(std::uint32_t row, Column::Kind kind) const;

private:
    QString cell(std::uint32_t row, const Column& column) const;
    QString summary(std::uint32_t row) const;

    FramePtr frame_;
    std::vector<Column> columns_;
    qsizetype inputLength_ = 0;
};

} // namespace neuronlab
