#include "core/teaching/lab/past_action.h"

#include <algorithm>

namespace neuronlab {
namespace {

bool overwrites(const Action& later, const Action& earlier) {
    const auto* now = std::get_if<LiveEdit>(std::get_if<Edit>(&later));
    const auto* then = std::get_if<LiveEdit>(std::get_if<Edit>(&earlier));
    if (now == nullptr || then == nullptr || now->index() != then->index()) {
        return std::holds_alternative<Compare>(later) && std::holds_alternative<Compare>(earlier);
    }
    if (const auto* run = std::get_if<Parameters>(now)) {
        const auto& other = std::get<Parameters>(*then);
        return run->first == other.first && run->values.size() == other.values.size();
    }
    if (const auto* rows = std::get_if<RowEdit>(now)) {
        const auto& other = std::get<RowEdit>(*then);
        return rows->kind == RowEdit::Kind::Change && other.kind == rows->kind &&
               other.rows == rows->rows;
    }
    return !std::holds_alternative<Activation>(*now) && !std::holds_alternative<Rule>(*now);
}

} // namespace

std::shared_ptr<const PastAction> followedBy(std::shared_ptr<const PastAction> past,
                                             StampedAction next, bool dragging) {
    if (dragging && past && past->done.step == next.step &&
        overwrites(next.action, past->done.action)) {
        past = past->before;
    }
    return std::make_shared<const PastAction>(PastAction{std::move(next), std::move(past)});
}

std::vector<StampedAction> actionsOf(const PastAction* past) {
    std::vector<StampedAction> actions;
    for (; past != nullptr; past = past->before.get()) {
        actions.push_back(past->done);
    }
    std::ranges::reverse(actions);
    return actions;
}

} // namespace neuronlab
