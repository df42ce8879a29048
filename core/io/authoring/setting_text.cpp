#include "core/io/authoring/setting_text.h"

#include "core/analysis/explanation/symbols.h"
#include "core/training/names.h"
#include "core/training/settings/learning_settings.h"
#include "core/training/settings/setup_settings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace neuronlab {
namespace {

template <class Kind>
Change writingTextOf(const Kind& kind) {
    const std::string key(settingFor<Kind>(writingSettings).key);
    if constexpr (std::is_enum_v<Kind>) {
        return {key, std::string(nameOf(kind))};
    } else {
        return {key, fmt::to_string(kind.value)};
    }
}

} // namespace

std::optional<Change> settingTextOf(const Edit& edit) {
    if (const auto* notation = std::get_if<Notation>(&edit)) {
        return Change{std::string(notationSetting.key), std::string(nameOf(*notation))};
    }
    if (const auto* writing = std::get_if<WritingEdit>(&edit)) {
        return std::visit([](const auto& kind) { return writingTextOf(kind); }, *writing);
    }
    if (const auto* layers = std::get_if<LayerActivations>(std::get_if<SetupEdit>(&edit))) {
        std::vector<std::string_view> names(layers->value.size());
        std::ranges::transform(layers->value, names.begin(), nameOf<Activation>);
        return Change{std::string(settingFor<HiddenActivation>(setupSettings).key),
                      fmt::to_string(fmt::join(names, ", "))};
    }
    std::optional<Change> change = changeFor(edit);
    if (change) {
        change->name = std::string(lessonKeyFor(change->name));
    }
    return change;
}

std::array<Change, 2> weightTextsOf(const Network& network, Notation notation) {
    std::array<std::vector<double>, 2> parts;
    for (const NeuronId id : network.neurons()) {
        const Neuron neuron = network.neuron(id);
        parts[0].insert(parts[0].end(), neuron.weights.begin(), neuron.weights.end());
        parts[1].push_back(shownThreshold(neuron.threshold, notation));
    }
    return {{{"weights", numbersText(parts[0])},
             {std::string(nameOf(notation)), numbersText(parts[1])}}};
}

std::string rowsText(std::span<const std::uint32_t> rows) {
    std::vector<std::uint32_t> numbers(rows.size());
    std::ranges::transform(rows, numbers.begin(), [](std::uint32_t row) { return row + 1; });
    return fmt::to_string(fmt::join(numbers, ", "));
}

std::string probeText(const Probe& probe, const Examples& examples) {
    const std::span<const double> inputs = probe.row ? examples.row(*probe.row) : probe.inputs;
    return numbersText(inputs.first(examples.ownInputs()));
}

std::string numbersText(std::span<const double> numbers) {
    std::vector<double> shown(numbers.begin(), numbers.end());
    std::ranges::replace(shown, -0.0, 0.0);
    return fmt::to_string(fmt::join(shown, ", "));
}

} // namespace neuronlab
