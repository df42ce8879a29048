// The optimisers, and all that other code asks about each.
// A new one needs a value, a case in define(), its step in rules/optimizer-inl.h, and that step
// written out in analysis/explanation/update_lines.cpp.
#pragma once

#include "core/base/every_value.h"
#include "core/base/translation.h"

#include <string_view>

namespace neuronlab {

/// Sgd is plain descent, with momentum if that is above 0.
enum class Optimizer { Sgd, Adam };

struct OptimizerDefinition {
    std::string_view name{}; ///< In options and saved files, so it never changes.
    LaterText label{};       ///< In the window's list, and in summaries.
    LaterText momentumName = trLater("momentum"); ///< What it calls that setting.
    double usualMomentum = 0;
    /// How many of OptimizerState's lists it keeps: none, `first`, or `first` and `second`.
    /// Momentum above 0 always keeps `first`.
    int lists = 0;
    bool isAdaptive = false; ///< Its steps are about as long as the rate, however steep the loss.
};

/// Other code reads these through definitionOf(), and lists them with everyValue<Optimizer>.
constexpr OptimizerDefinition define(Optimizer optimizer) {
    switch (optimizer) {
    case Optimizer::Sgd:
        return {.name = "sgd", .label = trLater("Plain descent")};
    case Optimizer::Adam:
        return {.name = "adam",
                .label = trLater("Adam"),
                .momentumName = trLater("β₁"),
                .usualMomentum = 0.9,
                .lists = 2,
                .isAdaptive = true};
    }
    return {};
}

inline constexpr double adamBeta2 = 0.999;
inline constexpr double adamEpsilon = 1e-8;

} // namespace neuronlab
