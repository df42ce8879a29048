#include "core/data/editing/row_edit.h"

#include "core/base/loop_progress.h"
#include "core/base/random.h"
#include "core/data/editing/edited_table.h"
#include "core/data/example_versions.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace neuronlab {

/// How edited rows came about. It holds no table but the one that all its edits started from.
struct Ancestry {
    ExamplesPtr first;
    std::shared_ptr<const Ancestry> earlier; ///< Null if `edits` were the first.
    std::vector<RowEdit> edits;
    std::uint64_t version = 0;
};

namespace {

using Edits = std::span<const RowEdit* const>;

/// Frees a chain link by link, where recursion would overflow the stack on a long one.
void freeAncestry(const Ancestry* ancestry) {
    thread_local bool freeing = false;
    thread_local const Ancestry* next = nullptr;
    next = ancestry;
    if (!std::exchange(freeing, true)) {
        while (next != nullptr) {
            delete std::exchange(next, nullptr);
        }
        freeing = false;
    }
}

std::uint64_t versionAfter(std::uint64_t version, const RowEdit& edit) {
    const auto mix = [&](std::uint64_t bits) { version = scramble(scramble(version + 1) + bits); };
    const auto mixAll = [&](const auto& values) {
        mix(values.size());
        for (const double value : values) {
            mix(std::bit_cast<std::uint64_t>(value + 0.0));
        }
    };
    mix(static_cast<std::uint64_t>(edit.kind));
    mixAll(edit.rows);
    mix(edit.values.size());
    for (const RowContent& content : edit.values) {
        mixAll(content.inputs);
        mixAll(content.targets);
    }
    return version;
}

/// As one by one, but with one copy of the table unless an edit has to be judged on the way.
ExamplesPtr madeAnew(const Examples& start, Edits edits, std::shared_ptr<const Ancestry> ancestry) {
    constexpr std::size_t costOfCell = 50;
    LoopProgress loopProgress(Activity::EditingRows, edits.size(),
                              costOfCell * start.data->values.size());
    std::optional<Examples> made;
    for (std::size_t done = 0; done < edits.size();) {
        loopProgress.reach(done);
        EditedTable table(made ? *made : start);
        do {
            table.make(*edits[done++]);
        } while (done < edits.size() && !table.isDoubtful());
        made = std::move(table).finished();
    }
    made->origin = start.origin;
    made->version = ancestry->version;
    made->ancestry = std::move(ancestry);
    return start.origin->share(std::make_shared<const Examples>(std::move(*made)));
}

/// The latest rows on the way that someone holds, and the edits that are left to make.
std::pair<ExamplesPtr, Edits> furthestKnown(ExamplesPtr examples, Edits edits) {
    std::uint64_t version = examples->version;
    std::size_t made = 0;
    for (std::size_t i = 0; i < edits.size(); ++i) {
        version = versionAfter(version, *edits[i]);
        if (ExamplesPtr known = examples->origin->find(version)) {
            examples = std::move(known);
            made = i + 1;
        }
    }
    return {std::move(examples), edits.subspan(made)};
}

} // namespace

RowContent contentOf(const Examples& examples, std::uint32_t row) {
    const Dataset& data = *examples.data;
    RowContent content;
    for (std::size_t input = 0; input < data.inputs.size(); ++input) {
        content.inputs.push_back(
            examples.features[input].filled(data.values[row * data.inputs.size() + input]));
    }
    const std::size_t width = data.targetColumns.size();
    const auto targets = std::span(data.targets).subspan(row * width, width);
    content.targets.assign(targets.begin(), targets.end());
    return content;
}

ExamplesPtr withRows(ExamplesPtr examples, Edits edits) {
    const auto [start, left] = furthestKnown(std::move(examples), edits);
    if (left.empty()) {
        return start;
    }
    Ancestry ancestry{.first = start->ancestry ? start->ancestry->first : start,
                      .earlier = start->ancestry,
                      .version = start->version};
    ancestry.edits.reserve(left.size());
    for (const RowEdit* edit : left) {
        ancestry.edits.push_back(*edit);
        ancestry.version = versionAfter(ancestry.version, *edit);
    }
    return madeAnew(*start, left, {new Ancestry(std::move(ancestry)), freeAncestry});
}

ExamplesPtr withRows(ExamplesPtr examples, const RowEdit& edit) {
    return withRows(std::move(examples), std::array{&edit});
}

ExamplesPtr withRowsIfMade(ExamplesPtr examples, Edits edits) {
    const auto [known, left] = furthestKnown(std::move(examples), edits);
    return left.empty() ? known : nullptr;
}

PackedRows::PackedRows(const ExamplesPtr& examples)
    : first_(examples->ancestry ? examples->ancestry->first : examples),
      ancestry_(examples->ancestry) {}

ExamplesPtr PackedRows::unpacked() const {
    ExamplesPtr start = first_;
    std::vector<const RowEdit*> edits;
    for (const Ancestry* link = ancestry_.get(); link != nullptr; link = link->earlier.get()) {
        if (ExamplesPtr known = first_->origin->find(link->version)) {
            start = std::move(known);
            break;
        }
        for (std::size_t i = link->edits.size(); i-- > 0;) {
            edits.push_back(&link->edits[i]);
        }
    }
    std::ranges::reverse(edits);
    return edits.empty() ? start : madeAnew(*start, edits, ancestry_);
}

} // namespace neuronlab
