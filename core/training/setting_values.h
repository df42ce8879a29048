// The settings in force, as words: for naming what differs between runs.
#pragma once

#include "core/training/changes.h"
#include "core/training/rules/state.h"

#include <span>

namespace neuronlab {

struct SettingValue {
    Change change;      ///< The option that gives it.
    std::string title;  ///< "Momentum"
    std::string brief;  ///< "momentum 0.9"
    bool isOff = false; ///< It is 0, or has no effect, and so goes without saying.
    /// Of a setting that is one of a few: each one's value for the option, and its label.
    std::vector<std::pair<std::string, std::string>> choices;
};

using SettingValues = std::vector<SettingValue>;

/// "unscaled", "standardised", …
std::string scaleText(Scale scale);

/// The hidden layers' activations, by their `name` or their `symbol`. Only one where all are alike.
std::vector<std::string>
hiddenActivationWords(const Network& network,
                      std::string_view ActivationDefinition::* word = &ActivationDefinition::name);

/// The start of a run as far as it takes no scoring: its network, rows and settings.
State outlineOf(const Setup& setup);

/// The same settings, in the same order, for any run.
SettingValues settingValuesOf(const State& state, std::uint64_t seed);

/// What runs are called beside each other.
struct RunNames {
    std::vector<std::string> each; ///< "Adam, rate 0.01". Where only the rates differ, just "0.01".
    std::string shared;            ///< What all were given alike: "batch all, rate 0.2".
    bool onlyRatesDiffer = false;
};

/// Each run is named by its changes, as far as they set it apart, and by its rate wherever the
/// rates differ: a default rate follows the other settings.
RunNames namesFor(std::span<const Changes> changes, std::span<const SettingValues> values);

/// The settings of `run` that differ from those of `other`, but for limits and goals.
std::vector<std::string> differencesOf(const SettingValues& run, const SettingValues& other);

} // namespace neuronlab
