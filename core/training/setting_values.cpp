#include "core/training/setting_values.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/training/names.h"
#include "core/training/settings/learning_settings.h"
#include "core/training/settings/setup_settings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace neuronlab {

namespace {

template <class Setting>
SettingValue valueFor(const Setting& setting, const typename Setting::Value& value) {
    using Value = typename Setting::Value;
    SettingValue made{changeFor(typename Setting::Kind{value}).value(), setting.label.translated()};
    std::string shown = made.change.value;
    if constexpr (std::is_enum_v<Value>) {
        for (std::size_t i = 0; i < namesOf(value).size(); ++i) {
            made.choices.emplace_back(namesOf(value).at(i), labelsOf(value).at(i).translated());
        }
        shown = made.choices.at(static_cast<std::size_t>(value)).second;
    } else if constexpr (std::is_arithmetic_v<Value>) {
        shown = numberText(static_cast<double>(value), 12);
        made.isOff = value == 0 && setting.onlyForGradient;
    } else if (value.empty()) {
        shown = tr("none");
    }
    made.brief =
        setting.brief.empty() ? tr("%1: %2", made.title, shown) : setting.brief.translated(shown);
    return made;
}

template <class Kind>
SettingValue& entryFor(SettingValues& values) {
    return *std::ranges::find(values, changeFor(Kind{})->name,
                              [](const SettingValue& value) { return value.change.name; });
}

std::string shapeText(const std::vector<std::size_t>& sizes) {
    if (sizes.size() <= 1) {
        return sizes.empty() ? tr("no hidden layer")
                             : trn("%n hidden neuron", "%n hidden neurons", sizes.front());
    }
    return std::ranges::count(sizes, sizes.front()) == std::ssize(sizes)
               ? trn("%n layer of %1", "%n layers of %1", sizes.size(), sizes.front())
               : tr("layers of %1", fmt::to_string(fmt::join(sizes, ", ")));
}

/// Where a value reads better in other words than its own, or adds nothing.
void polish(SettingValues& values, const State& state) {
    const Settings& settings = state.settings;
    entryFor<Optimizer>(values).isOff =
        settings.optimizer == Optimizer::Sgd && settings.momentum != 0;
    entryFor<HiddenActivation>(values).title = tr("Hidden activation");
    entryFor<Activation>(values).title = tr("Output activation");
    entryFor<Hidden>(values).title = tr("Hidden neurons");
    entryFor<Hidden>(values).brief = shapeText(hiddenSizesOf(state.network));
    entryFor<Schedule>(values).title = tr("Schedule");
    entryFor<Every>(values).title = tr("Epochs between drops");
    entryFor<Every>(values).isOff = settings.schedule != Schedule::Step;
    entryFor<HiddenActivation>(values).isOff = !state.network.hasHiddenLayers();
    entryFor<HiddenActivation>(values).choices.pop_back(); // Softmax
    if (settings.schedule == Schedule::Inverse) {
        entryFor<Schedule>(values).brief = settings.decay == 0 ? tr("Constant") : tr("Inverse");
    }
    if (settings.batch == state.examples->training.size()) {
        entryFor<Batch>(values).change = changeFor(Batch{allRows}).value();
        entryFor<Batch>(values).brief = tr("all rows a step");
    }
    entryFor<Scale>(values).brief = scaleText(state.examples->scale);
    if (const auto names = hiddenActivationWords(state.network); names.size() > 1) {
        SettingValue& hidden = entryFor<HiddenActivation>(values);
        hidden.change.value = fmt::to_string(fmt::join(names, ","));
        hidden.brief = tr("hidden %1", listWithAnd(names));
    }
}

bool isRate(const SettingValue& value) {
    return value.change.name == settingFor<Rate>(learningSettings).key;
}

bool endsTheRun(const SettingValue& value) {
    return value.change.name == settingFor<EpochLimit>(learningSettings).key ||
           value.change.name == settingFor<StepLimit>(learningSettings).key ||
           value.change.name == settingFor<Stopping>(learningSettings).key ||
           value.change.name == settingFor<LossGoal>(learningSettings).key;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text;
}

/// Where every run has a schedule of its own, the plot of the rates tells its details.
bool isDetailOfSchedule(const SettingValue& value, std::span<const SettingValues> runs) {
    std::set<std::string> schedules;
    for (SettingValues run : runs) {
        schedules.insert(entryFor<Schedule>(run).change.value);
    }
    return schedules.size() == runs.size() &&
           (value.change.name == settingFor<Decay>(learningSettings).key ||
            value.change.name == settingFor<Every>(learningSettings).key);
}

/// The rate comes last. What is off is named only where there is nothing else to say.
std::string nameFrom(std::vector<const SettingValue*> named) {
    std::ranges::stable_partition(named, [](const SettingValue* value) { return !isRate(*value); });
    const bool saysEnough = std::ranges::any_of(
        named, [](const SettingValue* value) { return !value->isOff && !isRate(*value); });
    std::vector<std::string> parts;
    for (const SettingValue* value : named) {
        if (!value->isOff || !saysEnough) {
            parts.push_back(value->brief);
        }
    }
    return listWithCommas(parts);
}

} // namespace

std::string scaleText(Scale scale) {
    return scale == Scale::None       ? tr("unscaled")
           : scale == Scale::Standard ? tr("standardised")
                                      : tr("scaled from 0 to 1");
}

std::vector<std::string> hiddenActivationWords(const Network& network,
                                               std::string_view ActivationDefinition::* word) {
    std::vector<std::string> words;
    for (const Activation activation : hiddenActivationsOf(network)) {
        words.emplace_back(definitionOf(activation).*word);
    }
    if (!words.empty() && !hasMixedHiddenLayers(network)) {
        words.resize(1);
    }
    return words;
}

State outlineOf(const Setup& setup) {
    return {setup.network, setup.choices, resolve(setup.choices, setup.network, *setup.examples, 0),
            setup.examples};
}

SettingValues settingValuesOf(const State& state, std::uint64_t seed) {
    SettingValues values;
    forEachSetupSetting([&](const auto& setting) {
        values.push_back(valueFor(
            setting, setting.inForce({state.settings, state.network, *state.examples, seed})));
    });
    forEachLearningSetting([&](const auto& setting) {
        values.push_back(valueFor(setting, setting.inForceIn(state.settings)));
    });
    polish(values, state);
    return values;
}

RunNames namesFor(std::span<const Changes> changes, std::span<const SettingValues> values) {
    RunNames names{.onlyRatesDiffer = std::ranges::all_of(changes, changesOnlyTheRate)};
    std::vector<std::vector<const SettingValue*>> own(values.size());
    std::vector<const SettingValue*> shared;
    for (std::size_t i = 0; i < values.front().size(); ++i) {
        const SettingValue& first = values.front()[i];
        const auto gives = [&](const Changes& one) {
            return valueIn(one, first.change.name) != nullptr;
        };
        const bool differs = std::ranges::any_of(
            values, [&](const SettingValues& other) { return other[i].change != first.change; });
        if (names.onlyRatesDiffer && isRate(first)) {
            for (const Changes& one : changes) {
                names.each.push_back(numberText(parseNumber(one.front().value).value(), 12));
            }
            return names;
        }
        // A run without changes is named by the settings that the others change.
        const bool isNamed = differs && !isDetailOfSchedule(first, values);
        for (std::size_t run = 0; isNamed && run < values.size(); ++run) {
            if (gives(changes[run]) || isRate(first) ||
                (changes[run].empty() && std::ranges::any_of(changes, gives))) {
                own[run].push_back(&values[run][i]);
            }
        }
        const bool isOff =
            std::ranges::any_of(values, [&](const SettingValues& run) { return run[i].isOff; });
        if (!differs && !isOff && !endsTheRun(first) &&
            (isRate(first) || std::ranges::any_of(changes, gives))) {
            shared.push_back(&first);
        }
    }
    for (std::size_t run = 0; run < values.size(); ++run) {
        names.each.push_back(own[run].empty() ? tr("Lane %1", run + 1)
                                              : capitalised(nameFrom(own[run])));
    }
    names.shared = nameFrom(shared);
    return names;
}

std::vector<std::string> differencesOf(const SettingValues& run, const SettingValues& other) {
    std::vector<std::string> differences;
    for (std::size_t i = 0; i < run.size(); ++i) {
        if (run[i].change != other[i].change && !endsTheRun(run[i]) &&
            (!run[i].isOff || run[i].choices.empty())) {
            differences.push_back(run[i].brief);
        }
    }
    return differences;
}

} // namespace neuronlab
