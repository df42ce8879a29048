#include "core/teaching/lessons/lesson.h"

#include "core/analysis/explanation/symbols.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/teaching/lessons/lesson_syntax.h"
#include "core/training/timeline.h"

namespace neuronlab {
namespace {

constexpr std::int64_t mostWork = 2'000'000'000; // Rows × parameters: a few seconds.
constexpr std::int64_t leastWorkInAStep = 200;

PredictGoal ofOutput(std::string_view rowText, const Timeline& timeline) {
    const State& state = timeline.state();
    const std::vector<std::uint32_t> rows = rowsIn(rowText, *state.examples);
    if (rows.size() > 1) {
        throw Refusal(Fault::File, tr("expected one row, as in “output 3”"));
    }
    const Subject subject{state, *state.examples, timeline.experiment().notation};
    ShownRow shownRow = focusOn(Probe{.row = rows.front()}, state, *state.examples);
    shownRow.targets.clear();
    return {{sumQuestion(subject, shownRow), outputQuestion(subject, shownRow)}, rows.front()};
}

std::vector<Blank> blanksAtEnd(const std::string& what, const State& end, Notation notation) {
    if (what != "weights") {
        return {what == "epochs" ? Blank{tr("epochs"), static_cast<double>(end.epoch)}
                                 : Blank{tr("updates"), static_cast<double>(end.updates)}};
    }
    const Network result = end.result();
    std::vector<Blank> blanks;
    for (const std::size_t i : parametersAsked(end)) {
        const double value = result.parameters[i];
        blanks.push_back(blankFor(parameterName(result, *end.examples, i, notation),
                                  i == result.inputs ? shownThreshold(value, notation) : value, 0,
                                  true));
    }
    return blanks;
}

} // namespace

void playToEnd(Timeline& timeline, const Timeline::Interrupt& interrupted) {
    const State& start = timeline.state();
    const auto work =
        static_cast<std::int64_t>(start.settings.batch * start.network.parameters.size());
    const std::int64_t steps = mostWork / std::max(work, leastWorkInAStep);
    timeline.seek(start.step + steps, interrupted);
    if (timeline.canStep()) {
        throw Refusal(
            Fault::File,
            trn("the run has not stopped after %n step. Give it a limit, as in “epochs: 200”",
                "the run has not stopped after %n steps. Give it a limit, as in “epochs: 200”",
                steps));
    }
}

PredictGoal predictGoalFrom(std::string_view text, const Scene& scene,
                            const std::function<void()>& check) {
    const auto [word, rest] = firstWordOf(text);
    if (word != "output" && (!isAmong(word, {"epochs", "updates", "weights"}) || !rest.empty())) {
        throw Refusal(Fault::File,
                      tr("expected output and a row's number, epochs, updates or weights, not %1",
                         inQuotes(text)));
    }
    if (scene.race) {
        throw Refusal(Fault::File, tr("a race has no one run to predict"));
    }
    if (isAmong(word, {"output", "weights"}) && !scene.experiment.setup.network.isOneNeuron()) {
        throw Refusal(Fault::File, word == "output"
                                       ? tr("only a single neuron's output can be predicted")
                                       : tr("only a single neuron's weights can be predicted"));
    }
    const Timeline::Interrupt checked = [&] {
        check();
        return false;
    };
    Timeline timeline(scene.experiment);
    timeline.seek(scene.step, checked);
    if (word == "output") {
        return ofOutput(rest, timeline);
    }
    playToEnd(timeline, checked);
    return {{{.blanks = blanksAtEnd(word, timeline.state(), scene.experiment.notation),
              .method = tr("Not quite. Think again, take a hint, or run it and see.")}}};
}

} // namespace neuronlab
