#include "core/analysis/frames/hand_rows.h"

#include "core/data/editing/by_hand.h"

#include <algorithm>

namespace neuronlab {
namespace {

constexpr std::size_t gateRows = 4;

const StampedEdit* lastRowEdit(const Experiment& experiment) {
    const auto last = std::find_if(
        experiment.edits.rbegin(), experiment.edits.rend(),
        [](const StampedEdit& stamped) { return std::holds_alternative<RowEdit>(stamped.edit); });
    return last == experiment.edits.rend() ? nullptr : &*last;
}

bool isBlankDrawing(const Examples& examples) {
    const ExamplesPtr blank = prepare(blankData(), {});
    bool same = examples.data->rows() == blank->data->rows();
    for (std::uint32_t row = 0; same && row < blank->data->rows(); ++row) {
        same = contentOf(examples, row) == contentOf(*blank, row);
    }
    return same;
}

bool areHandMade(const Examples& examples) {
    const Dataset& data = *examples.data;
    const bool isGate = data.isTruthTable && data.rows() <= gateRows;
    return data.table->unedited && !isGate && !isBlankDrawing(examples);
}

} // namespace

bool hasHandRows(const Experiment& experiment) {
    return areHandMade(*experiment.setup.examples) ||
           (lastRowEdit(experiment) != nullptr && areHandMade(*examplesAt(experiment, unlimited)));
}

bool dropsHandRows(const Experiment& before, std::int64_t step, const Experiment& after) {
    const StampedEdit* last = lastRowEdit(before);
    const bool dropsLaterEdit =
        last != nullptr && last->step > step && std::ranges::count(after.edits, *last) == 0;
    const bool hasFreshData =
        !after.setup.examples->data->table->unedited && lastRowEdit(after) == nullptr;
    return (dropsLaterEdit || hasFreshData) && hasHandRows(before);
}

} // namespace neuronlab
