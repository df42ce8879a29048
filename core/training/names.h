// The word for each choice, as options and JSON spell it. Saved files hold these: change none.
#pragma once

#include "core/training/rules/state.h"
#include "core/training/settings/edit.h"

#include <array>
#include <string_view>

namespace neuronlab {

// Each list is in the order of its enum.
template <class... Words>
constexpr std::array<std::string_view, sizeof...(Words)> words(Words... all) {
    return {all...};
}

template <class Choice>
constexpr auto definedNames() {
    return mapValues<Choice>([](Choice choice) { return define(choice).name; });
}

// clang-format off
constexpr auto namesOf(Combine) { return words("sum", "product", "min", "max", "and", "or"); }
constexpr auto namesOf(Activation) { return definedNames<Activation>(); }
constexpr auto namesOf(Rule) { return words("perceptron", "pocket", "hebb", "gradient"); }
constexpr auto namesOf(Tie) { return words("fire", "rest", "wrong"); }
constexpr auto namesOf(Coding) { return words("binary", "bipolar"); }
constexpr auto namesOf(Logic) { return words("written", "binary", "bipolar"); }
constexpr auto namesOf(Arithmetic) { return words("pencil", "float"); }
constexpr auto namesOf(Update) { return words("difference", "sign"); }
constexpr auto namesOf(Loss) { return words("squared", "cross-entropy"); }
constexpr auto namesOf(BatchReduction) { return words("mean", "sum"); }
constexpr auto namesOf(Optimizer) { return definedNames<Optimizer>(); }
constexpr auto namesOf(Derived) { return words("x1^2", "x2^2", "x1x2", "sinx1", "sinx2"); }
constexpr auto namesOf(Order) { return words("given", "shuffled"); }
constexpr auto namesOf(Scale) { return words("none", "standard"); }
constexpr auto namesOf(Thresholds) { return words("learned", "fixed"); }
constexpr auto namesOf(Stopping) { return words("auto", "never"); }
constexpr auto namesOf(Notation) { return words("threshold", "bias"); }
constexpr auto namesOf(Task) { return words("classify", "regress"); }
constexpr auto namesOf(Missing) { return words("fill", "drop"); }
constexpr auto namesOf(Separator) { return words("comma", "semicolon", "tab", "bar", "space"); }
constexpr auto namesOf(DecimalMark) { return words("point", "comma"); }
constexpr auto namesOf(FileKind) { return words("text", "arff", "workbook"); }
constexpr auto namesOf(Purpose) { return words("unstated", "target", "remark", "date", "joined-classes"); }
constexpr auto namesOf(RowEdit::Kind) { return words("add", "change", "erase"); }
constexpr auto namesOf(Reason) { return words("converged", "cycling", "stalled", "diverged", "limit"); }
// clang-format on

template <class Choice>
constexpr std::string_view nameOf(Choice choice) {
    return namesOf(choice).at(static_cast<std::size_t>(choice));
}

} // namespace neuronlab
