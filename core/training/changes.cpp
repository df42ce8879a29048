#include "core/training/changes.h"

#include "core/base/overloaded.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/training/names.h"
#include "core/training/option.h"
#include "core/training/settings/learning_settings.h"
#include "core/training/settings/setup_settings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace neuronlab {

namespace {

std::ptrdiff_t placeOf(std::string_view name) {
    return std::ranges::find(options(), name, &Option::name) - options().begin();
}

template <class Kind>
std::string optionText(const Kind& edit) {
    const auto& value = valueOf(edit);
    if constexpr (std::is_enum_v<std::remove_cvref_t<decltype(value)>>) {
        return std::string(nameOf(value));
    } else if constexpr (std::is_same_v<Kind, Batch>) {
        return value == allRows ? "all" : fmt::to_string(value);
    } else if constexpr (std::is_same_v<Kind, DerivedInputs>) {
        std::vector<std::string_view> names(value.size());
        std::ranges::transform(value, names.begin(), nameOf<Derived>);
        return names.empty() ? "none" : fmt::to_string(fmt::join(names, ","));
    } else if constexpr (std::is_same_v<Kind, Hidden>) {
        return value.empty() ? "none" : fmt::to_string(fmt::join(value, ","));
    } else {
        return fmt::to_string(value);
    }
}

} // namespace

bool canDiffer(std::string_view name) {
    bool isWriting = false;
    forEachWritingSetting(
        [&](const SettingDescription& setting) { isWriting |= setting.key == name; });
    return placeOf(name) < std::ssize(options()) && !options()[placeOf(name)].value.empty() &&
           name != settingFor<DataSeed>(setupSettings).key &&
           name != settingFor<HeldOut>(setupSettings).key && name != notationSetting.key &&
           !isWriting;
}

Changes changesIn(std::string_view text) {
    Changes changes;
    for (std::size_t from = text.find_first_not_of(" \t"); from != std::string_view::npos;
         from = text.find_first_not_of(" \t", from)) {
        const std::string_view word = text.substr(from, text.find_first_of(" \t", from) - from);
        from += word.size();
        const std::size_t mark = word.find('=');
        if (mark == std::string_view::npos) {
            throw Refusal(Fault::Option,
                          tr("expected NAME=VALUE, such as %2, not \"%1\"", word, "rate=0.1"));
        }
        std::string name = lowerCase(word.substr(0, mark));
        if (!canDiffer(name)) {
            throw Refusal(
                Fault::Option,
                tr("lanes can differ in the model and in how it learns, but not in \"%1\"", name));
        }
        changes =
            withChange(std::move(changes), {std::move(name), std::string(word.substr(mark + 1))});
    }
    return changes;
}

std::string textOf(const Changes& changes) {
    std::string text;
    for (const auto& [name, value] : changes) {
        text += fmt::format("{}{}={}", text.empty() ? "" : " ", name, value);
    }
    return text;
}

const std::string* valueIn(const Changes& changes, std::string_view name) {
    const auto found = std::ranges::find(changes, name, &Change::name);
    return found == changes.end() ? nullptr : &found->value;
}

Changes withChange(Changes changes, Change change) {
    std::erase_if(changes, [&](const Change& old) { return old.name == change.name; });
    const auto later = std::ranges::find_if(
        changes, [&](const Change& other) { return placeOf(other.name) > placeOf(change.name); });
    changes.insert(later, std::move(change));
    return changes;
}

Change rateChange(double rate) {
    return changeFor(Rate{rate}).value();
}

bool changesOnlyTheRate(const Changes& changes) {
    return changes.size() == 1 && changes.front().name == settingFor<Rate>(learningSettings).key;
}

Experiment changed(Experiment experiment, std::int64_t step, const Changes& changes) {
    for (const auto& [name, value] : changes) {
        try {
            const Edit edit = options()[placeOf(name)].parse(value, experiment.setup);
            experiment = edited(std::move(experiment), step, edit);
            step = std::holds_alternative<SetupEdit>(edit) ? 0 : step;
        } catch (const Refusal& refusal) {
            throw Refusal(refusal.fault(), name + ": " + refusal.what());
        }
    }
    return experiment;
}

std::optional<Change> changeFor(const Edit& edit) {
    const auto changeOf = []<class Kind>(const Kind& kind) {
        std::optional<Change> change;
        const auto match = [&]<class Setting>(const Setting& setting) {
            if constexpr (std::is_same_v<typename Setting::Kind, Kind>) {
                change = {std::string(setting.key), optionText(kind)};
            }
        };
        forEachSetupSetting(match);
        forEachLearningSetting(match);
        return change;
    };
    return std::visit(Overloaded{[](Notation) { return std::optional<Change>(); },
                                 [&](const auto& group) { return std::visit(changeOf, group); }},
                      edit);
}

} // namespace neuronlab
