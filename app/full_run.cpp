#include "app/full_run.h"

#include "app/console.h"
#include "core/base/number_text.h"
#include "core/base/overloaded.h"
#include "core/base/refusal.h"
#include "core/training/names.h"

#include <fmt/core.h>

namespace neuronlab {
namespace {

std::string progressOf(const State& state) {
    const std::int64_t limit = state.settings.epochs;
    return fmt::format("Epoch {}{}, loss {}", groupedText(state.epoch + 1),
                       limit == unlimited ? "" : " of at most " + groupedText(limit),
                       numberText(state.history.records().back().training.loss, 4));
}

} // namespace

void requireTrainable(const Timeline& timeline) {
    const State& state = timeline.state();
    const auto obstacle = obstacleTo(state, *timeline.experiment().setup.examples);
    if (obstacle && !state.stop) {
        const std::string option = optionFor(obstacle->remedy);
        throw Refusal(Fault::Option,
                      fmt::format("{} Use {}--epochs 0 to evaluate without training.",
                                  obstacle->why, option.empty() ? "" : option + ", or "));
    }
}

void trainToEnd(Timeline& timeline, const StepObserver& observe) {
    requireTrainable(timeline);
    if (observe) {
        while (const std::optional<StepTrace> trace = timeline.nextStep()) {
            observe(timeline.state(), *trace);
            timeline.seek(timeline.state().step + 1);
        }
        return;
    }
    ProgressLine progress;
    timeline.seek(unlimited, [&] {
        if (progress.isDue()) {
            progress.show(progressOf(timeline.state()));
        }
        return false;
    });
}

std::string optionFor(const Remedy& remedy) {
    if (remedy.edit == Edit(SetupEdit(Scale::Standard))) {
        return "--scale standard";
    }
    if (const auto* change = std::get_if<SetupEdit>(&remedy.edit)) {
        const auto* hidden = std::get_if<HiddenActivation>(change);
        return hidden == nullptr ? ""
                                 : fmt::format("--hidden-activation {}", nameOf(hidden->value));
    }
    const auto* edit = std::get_if<LiveEdit>(&remedy.edit);
    if (edit == nullptr) {
        return {};
    }
    return std::visit(
        Overloaded{
            [](Combine combine) { return fmt::format("--combine {}", nameOf(combine)); },
            [](Activation activation) {
                return fmt::format("--activation {}", nameOf(activation));
            },
            [](Rule rule) { return fmt::format("--rule {}", nameOf(rule)); },
            [](Loss loss) { return fmt::format("--loss {}", nameOf(loss)); },
            [](Coding outputs) { return fmt::format("--outputs {}", nameOf(outputs)); },
            [](Rate rate) { return fmt::format("--rate {}", plainText(rate.value)); },
            [](const auto&) { return std::string(); },
        },
        *edit);
}

} // namespace neuronlab
