#include "core/training/shared_history.h"

#include <algorithm>
#include <span>

namespace neuronlab {

SharedHistory::SharedHistory(const History& history, const SharedHistory& earlier)
    : stride_(history.stride()) {
    constexpr std::size_t recordsInAPiece = 32;
    for (std::span rest(history.records()); !rest.empty();) {
        const auto piece = rest.first(std::min(rest.size(), recordsInAPiece));
        const std::size_t place = pieces_.size();
        const bool isSame =
            place < earlier.pieces_.size() && std::ranges::equal(piece, *earlier.pieces_[place]);
        pieces_.push_back(
            isSame ? earlier.pieces_[place]
                   : std::make_shared<const std::vector<EpochRecord>>(piece.begin(), piece.end()));
        rest = rest.subspan(piece.size());
    }
}

History SharedHistory::whole() const {
    std::vector<EpochRecord> records;
    for (const Piece& piece : pieces_) {
        records.insert(records.end(), piece->begin(), piece->end());
    }
    return {std::move(records), stride_};
}

std::size_t SharedHistory::bytesBeyond(const SharedHistory& earlier) const {
    std::size_t bytes = pieces_.size() * sizeof(Piece);
    for (std::size_t place = 0; place < pieces_.size(); ++place) {
        if (place >= earlier.pieces_.size() || pieces_[place] != earlier.pieces_[place]) {
            bytes += pieces_[place]->size() * sizeof(EpochRecord);
        }
    }
    return bytes;
}

} // namespace neuronlab
