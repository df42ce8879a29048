// Each setting once, as a name, a line of help and a way from text to an edit.
#pragma once

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/training/experiment.h"
#include "core/training/names.h"

#include <functional>

namespace neuronlab {

struct Option {
    std::string_view name;
    std::string value; ///< What stands for the value in the help. Empty for a switch.
    LaterText help;
    /// Throws a Refusal that says what was expected. `setup` has had the earlier options applied.
    std::function<Edit(std::string_view text, const Setup& setup)> parse;
};

/// In the order in which they must be applied: the seed before the weights, and so on.
std::span<const Option> options();

/// The parts between commas, without the spaces around them.
std::vector<std::string> listItems(std::string_view text);

/// These throw a Refusal that says what was expected.
double numberWithin(std::string_view text, double low, double high);
std::int64_t wholeNumberFrom(std::string_view text, std::int64_t low);
std::size_t indexAmong(std::string_view text, std::span<const std::string_view> names);

std::string alternatives(std::span<const std::string_view> names);

template <class Choice>
Choice choiceNamed(std::string_view text) {
    return static_cast<Choice>(indexAmong(text, namesOf(Choice{})));
}

} // namespace neuronlab
