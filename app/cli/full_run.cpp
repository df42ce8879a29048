#include "app/cli/full_run.h"

#include "app/cli/console.h"
#include "core/base/number_text.h"
#include "core/base/overloaded.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/training/names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace neuronlab {
namespace {

std::string progressOf(const State& state) {
    const std::int64_t limit = state.settings.epochs;
    const std::string epoch = groupedText(state.epoch + 1);
    const std::string loss = numberText(state.history.records().back().training.loss, 4);
    return limit == unlimited
               ? tr("Epoch %1, loss %2", epoch, loss)
               : tr("Epoch %1 of at most %2, loss %3", epoch, groupedText(limit), loss);
}

std::string option(std::string_view name, const auto& value) {
    return fmt::format("--{} {}", name, value);
}

std::string derivedOption(const DerivedInputs& inputs) {
    std::vector<std::string_view> names(inputs.value.size());
    std::ranges::transform(inputs.value, names.begin(), nameOf<Derived>);
    return option("derived", fmt::to_string(fmt::join(names, ",")));
}

/// For the edits that remedies make.
constexpr auto optionOf = Overloaded{
    [](Combine combine) { return option("combine", nameOf(combine)); },
    [](Activation activation) { return option("activation", nameOf(activation)); },
    [](Rule rule) { return option("rule", nameOf(rule)); },
    [](Loss loss) { return option("loss", nameOf(loss)); },
    [](Coding outputs) { return option("outputs", nameOf(outputs)); },
    [](Scale scale) { return option("scale", nameOf(scale)); },
    [](HiddenActivation kind) { return option("hidden-activation", nameOf(kind.value)); },
    [](Rate rate) { return option("rate", plainText(rate.value)); },
    [](Decay decay) { return option("decay", plainText(decay.value)); },
    [](L1 penalty) { return option("l1", plainText(penalty.value)); },
    [](L2 penalty) { return option("l2", plainText(penalty.value)); },
    [](Seed seed) { return option("seed", seed.value); },
    [](EpochLimit limit) { return option("epochs", limit.value); },
    [](const DerivedInputs& inputs) { return derivedOption(inputs); },
    [](const Hidden& sizes) {
        return option("hidden",
                      sizes.value.empty() ? "none" : fmt::to_string(fmt::join(sizes.value, ",")));
    },
    [](Thresholds kind) {
        const std::string name = "--fixed-threshold";
        return kind == Thresholds::Fixed ? name : tr("without %1", name);
    },
    [](const auto&) { return std::string(); },
};

} // namespace

void requireTrainable(const Timeline& timeline) {
    const State& state = timeline.state();
    const auto blocker = trainingBlockerOf(state, *state.examples);
    if (blocker && !state.stop) {
        const std::string way = optionFor(blocker->remedy);
        throw Refusal(
            Fault::Option,
            sentences({blocker->why,
                       way.empty()
                           ? tr("Use --epochs 0 to evaluate without training.")
                           : tr("Use %1, or --epochs 0 to evaluate without training.", way)}));
    }
}

void noteSpentLimit(const Timeline& start) {
    const State& state = start.state();
    if (state.stop && state.stop->reason == Reason::Limit && state.settings.epochs > 0 &&
        state.settings.steps > 0) {
        printNotes(std::vector{
            tr("The saved run has had %1 and %2, and is at its limit. To go on, give a higher "
               "--epochs or --steps: they count from the start of the run.",
               trn("%n epoch", "%n epochs", state.epoch), trn("%n step", "%n steps", state.step))});
    }
}

void trainToEnd(Timeline& timeline, const StepObserver& observe) {
    requireTrainable(timeline);
    if (observe) {
        for (std::optional<StepTrace> trace; isOutputOpen() && (trace = timeline.nextStep());) {
            observe(timeline.state(), *trace);
            timeline.seek(timeline.state().step + 1);
        }
    }
    if (!observe || !isOutputOpen()) { // A trace that nobody reads is not worth its time.
        ProgressLine progress;
        timeline.seek(unlimited, [&] {
            if (progress.isDue()) {
                progress.show(progressOf(timeline.state()));
            }
            return false;
        });
    }
    requireTrainable(timeline); // A saved run's later edits can put an obstacle in its way.
}

std::string optionFor(const Remedy& remedy) {
    std::vector<Edit> edits{remedy.edit};
    edits.insert(edits.end(), remedy.more.begin(), remedy.more.end());
    const auto ofEdit = Overloaded{
        [](Notation) { return std::string(); },
        [](const auto& edit) { return std::visit(optionOf, edit); },
    };
    std::vector<std::string> parts;
    for (const Edit& edit : edits) {
        if (std::string part = std::visit(ofEdit, edit); !part.empty()) {
            parts.push_back(std::move(part));
        } else if (parts.empty()) {
            return {};
        }
    }
    return fmt::format("{}", fmt::join(parts, " "));
}

} // namespace neuronlab
