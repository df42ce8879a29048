// Turns clicks and drags on the plot into rows that are added, moved or erased.
#pragma once

#include "ui/plots/row_marks.h"

namespace neuronlab {

class Pen {
public:
    enum class Use { Add, Move, Erase };

    /// `kind` is the class of the rows that are added.
    Pen(Use use, std::size_t kind) : use_(use), kind_(kind) {}

    /// The first touch of a stroke acts at the very point. Later ones spray, drag or rub.
    std::optional<RowEdit> touch(const Frame& frame, const Plot& plot,
                                 std::span<const PlottedRow> rows, QPointF position);

private:
    Use use_;
    std::size_t kind_;
    std::optional<QPointF> last_; ///< Where it last acted.
    std::optional<std::uint32_t> carried_;
};

} // namespace neuronlab
