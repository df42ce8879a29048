// A history that is kept for later, in pieces that the checkpoints of one run share.
#pragma once

#include "core/training/rules/history.h"

#include <memory>

namespace neuronlab {

class SharedHistory {
public:
    SharedHistory() = default;

    /// It takes over each piece of `earlier` that is the same.
    SharedHistory(const History& history, const SharedHistory& earlier);

    History whole() const;

    /// What it adds to the memory of `earlier`.
    std::size_t bytesBeyond(const SharedHistory& earlier) const;

private:
    using Piece = std::shared_ptr<const std::vector<EpochRecord>>;

    std::vector<Piece> pieces_;
    std::int64_t stride_ = 1;
};

} // namespace neuronlab
