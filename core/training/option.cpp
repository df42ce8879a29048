#include "core/training/option.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/training/settings/learning_settings.h"
#include "core/training/settings/setup_settings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace neuronlab {
namespace {

[[noreturn]] void refuse(std::string_view expected, std::string_view text) {
    std::string pointed(text);
    std::ranges::replace(pointed, ',', '.');
    if (hasDecimalComma() && pointed != text && parseNumber(pointed)) {
        throw Refusal(Fault::Option, tr("here a number takes a point: %1", pointed));
    }
    throw Refusal(Fault::Option, tr("expected %1, not \"%2\"", expected, text));
}

template <class Choice>
Option choice(std::string_view name, LaterText help) {
    return {name, alternatives(namesOf(Choice{})), help,
            [](std::string_view text, const Setup&) -> Edit { return choiceNamed<Choice>(text); }};
}

template <class Quantity>
Option number(std::string_view name, LaterText help, double most) {
    return {name, "X", help, [most](std::string_view text, const Setup&) -> Edit {
                return Quantity{numberWithin(text, 0, most)};
            }};
}

template <class Count>
Option count(std::string_view name, LaterText help, std::int64_t fewest, double most) {
    return {name, "N", help, [fewest, most](std::string_view text, const Setup&) -> Edit {
                const std::int64_t value = wholeNumberFrom(text, fewest);
                numberWithin(text, static_cast<double>(fewest), most);
                return Count{static_cast<decltype(Count::value)>(value)};
            }};
}

std::vector<double> numbers(std::string_view text, std::size_t wanted,
                            const std::string& expected) {
    std::vector<double> values;
    for (const std::string& item : listItems(text)) {
        values.push_back(numberWithin(item, -HUGE_VAL, HUGE_VAL));
    }
    if (values.size() != wanted) {
        throw Refusal(Fault::Option, tr("expected %1, but got %2", expected, values.size()));
    }
    return values;
}

/// Typed weights come with thresholds of 0, so that nothing in the start is left to chance.
Edit typedWeights(std::string_view text, const Setup& setup) {
    const Network& network = setup.network;
    const std::vector<NeuronId> neurons = network.neurons();
    const std::size_t wanted = network.parameters.size() - neurons.size();
    const auto weights =
        numbers(text, wanted,
                network.isOneNeuron()
                    ? trn("%n weight, one for each input", "%n weights, one for each input", wanted)
                    : trn("%n weight, one for each input of each neuron",
                          "%n weights, one for each input of each neuron", wanted));
    Parameters all{0, std::vector<double>(network.parameters.size())};
    auto next = weights.begin();
    for (const NeuronId id : neurons) {
        for (std::size_t input = 0; input < network.fanIn(id.layer); ++input) {
            all.values[network.weightIndex(id, input)] = *next++;
        }
    }
    return all;
}

Option thresholds(std::string_view name, LaterText help, double sign) {
    return {name, "X,...", help, [sign](std::string_view text, const Setup& setup) -> Edit {
                const std::vector<NeuronId> neurons = setup.network.neurons();
                const auto values = numbers(text, neurons.size(),
                                            trn("%n number, one for each neuron",
                                                "%n numbers, one for each neuron", neurons.size()));
                Parameters all{0, setup.network.parameters};
                for (std::size_t i = 0; i < neurons.size(); ++i) {
                    all.values[setup.network.thresholdIndex(neurons[i])] = sign * values[i];
                }
                return all;
            }};
}

Edit batch(std::string_view text, const Setup& /*setup*/) {
    if (text == "all") {
        return Batch{allRows};
    }
    if (parseNumber(text).value_or(0) < 1) {
        refuse(tr("a number of rows from 1, or all"), text);
    }
    // No table has more rows, and a browser counts no further.
    return Batch{
        static_cast<std::size_t>(std::min<std::int64_t>(wholeNumberFrom(text, 1), UINT32_MAX))};
}

Edit hidden(std::string_view text, const Setup& /*setup*/) {
    Hidden sizes;
    if (text != "none") {
        for (const std::string& item : listItems(text)) {
            const double size = parseNumber(item).value_or(0);
            if (size != std::floor(size) || size < 1 || size > maxHiddenNeurons) {
                refuse(tr("layers of 1 to %1 neurons, or none", maxHiddenNeurons), item);
            }
            sizes.value.push_back(static_cast<std::size_t>(size));
        }
    }
    if (sizes.value.size() > maxHiddenLayers) {
        throw Refusal(Fault::Option, tr("expected at most %1 hidden layers, but got %2",
                                        maxHiddenLayers, sizes.value.size()));
    }
    return sizes;
}

Option hiddenActivation(std::string_view name, LaterText help) {
    static constexpr auto all = namesOf(Activation{});
    static constexpr auto names = std::span(all).first(all.size() - 1);
    return {name, alternatives(names), help, [](std::string_view text, const Setup&) -> Edit {
                LayerActivations each;
                for (const std::string& item : listItems(text)) {
                    each.value.push_back(static_cast<Activation>(indexAmong(item, names)));
                }
                return each.value.size() == 1 ? Edit(HiddenActivation{each.value.front()}) : each;
            }};
}

Edit derived(std::string_view text, const Setup& setup) {
    DerivedInputs inputs;
    if (text != "none") {
        for (const std::string& item : listItems(text)) {
            inputs.value.push_back(choiceNamed<Derived>(item));
            if (setup.examples->ownInputs() < 2 && usesSecondInput(inputs.value.back())) {
                refuse(tr("x1^2 or sinx1, as the data have one input"), item);
            }
        }
    }
    return inputs;
}

template <class Setting>
Option optionFor(const Setting& setting) {
    using Kind = typename Setting::Kind;
    if constexpr (std::is_enum_v<Kind>) {
        return choice<Kind>(setting.key, setting.help);
    } else if constexpr (std::is_same_v<Kind, Batch>) {
        return {setting.key, "N|all", setting.help, batch};
    } else if constexpr (std::is_same_v<Kind, DerivedInputs>) {
        return {setting.key, "NAME,...", setting.help, derived};
    } else if constexpr (std::is_same_v<Kind, Hidden>) {
        return {setting.key, "N,...", setting.help, hidden};
    } else if constexpr (std::is_same_v<Kind, HiddenActivation>) {
        return hiddenActivation(setting.key, setting.help);
    } else if constexpr (std::is_integral_v<typename Setting::Value>) {
        return count<Kind>(setting.key, setting.help, setting.fewest, setting.most);
    } else {
        return number<Kind>(setting.key, setting.help, setting.most);
    }
}

std::vector<Option> allOptions() {
    std::vector<Option> all;
    const auto add = [&](const auto& setting) {
        if (!setting.help.empty()) {
            all.push_back(optionFor(setting));
        }
    };
    forEachSetupSetting(add);
    forEachWritingSetting(add);
    all.insert(
        all.end(),
        {
            {"weights", "W,...",
             trLater("The starting weights, by layer, then neuron, then input."), typedWeights},
            thresholds("threshold", trLater("The starting thresholds, one for each neuron."), 1),
            thresholds("bias", trLater("The starting biases. A bias is -threshold."), -1),
            {"fixed-threshold", "", trLater("The thresholds do not learn."),
             [](std::string_view, const Setup&) -> Edit { return Thresholds::Fixed; }},
        });
    add(notationSetting);
    forEachLearningSetting(add);
    return all;
}

} // namespace

std::span<const Option> options() {
    static const std::vector<Option> all = allOptions();
    return all;
}

std::vector<std::string> listItems(std::string_view text) {
    std::vector<std::string> items;
    for (std::size_t from = 0; from <= text.size();) {
        const std::size_t comma = std::min(text.find(',', from), text.size());
        std::string item(text.substr(from, comma - from));
        item.erase(item.find_last_not_of(' ') + 1);
        item.erase(0, item.find_first_not_of(' '));
        items.push_back(std::move(item));
        from = comma + 1;
    }
    return items;
}

double numberWithin(std::string_view text, double low, double high) {
    const std::optional<double> value = parseNumber(text);
    if (!value || *value < low || *value > high) {
        refuse(std::isinf(low)    ? tr("a number")
               : std::isinf(high) ? tr("a number of %1 or more", plainText(low))
                                  : tr("a number from %1 to %2", plainText(low), plainText(high)),
               text);
    }
    return *value;
}

std::int64_t wholeNumberFrom(std::string_view text, std::int64_t low) {
    const std::optional<double> value = parseNumber(text);
    if (!value || *value != std::floor(*value) || *value < static_cast<double>(low) ||
        *value > 1e15) {
        refuse(tr("a whole number from %1 to 1e15", low), text);
    }
    return static_cast<std::int64_t>(*value);
}

std::size_t indexAmong(std::string_view text, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, lowerCase(text));
    if (found == names.end()) {
        refuse(tr("one of %1", fmt::to_string(fmt::join(names, ", "))), text);
    }
    return found - names.begin();
}

std::string alternatives(std::span<const std::string_view> names) {
    return fmt::format("{}", fmt::join(names, "|"));
}

} // namespace neuronlab
