#include "core/training/rules/history.h"

namespace neuronlab {

void History::add(const EpochRecord& record) {
    const auto offStride = [this](const EpochRecord& kept) { return kept.epoch % stride_ != 0; };
    if (!records_.empty() && offStride(records_.back())) {
        records_.pop_back();
    }
    if (std::ssize(records_) > mostEpochs) {
        stride_ *= 2;
        std::erase_if(records_, offStride);
    }
    records_.push_back(record);
}

} // namespace neuronlab
