#include "core/teaching/lessons/lesson.h"

#include "core/analysis/explanation/chain_rule.h"
#include "core/analysis/explanation/symbols.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/teaching/lessons/lesson_syntax.h"
#include "core/teaching/lessons/step_questions.h"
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
    return {{sumQuestion(subject, shownRow), outputQuestion(subject, shownRow)},
            rows.front(),
            Unfolding{Phase::Pick}};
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

PredictGoal ofStep(const std::string& what, const std::string& which, const Scene& scene,
                   Timeline& timeline) {
    const State& state = timeline.state();
    const Network& network = state.network;
    const std::optional<StepTrace> next = timeline.nextStep();
    if (!next || !hasChainRule(state)) {
        throw Refusal(Fault::File,
                      tr("%1 needs a coming step of gradient descent", inQuotes(what)));
    }
    const Subject subject{.state = state,
                          .examples = *state.examples,
                          .notation = scene.experiment.notation,
                          .writing = scene.experiment.writing};
    const ShownRow shownRow = focusOn(next->rows.front(), state, *state.examples);
    const std::size_t layers = network.layers.size();
    if (what == "loss") {
        return {{lossQuestion(subject, shownRow)},
                {},
                Unfolding{Phase::Sum, static_cast<int>(layers) - 1},
                layers};
    }
    if (what == "gradient") {
        const std::size_t parameter = placeIn(which, network.parameters.size());
        const bool hasFactors = std::ranges::count(scene.viewKinds, ViewKind::Chain) > 0;
        return {{gradientQuestion(subject, next->rows.front(), parameter)},
                {},
                hasFactors ? Unfolding{Phase::Backward, factorsOf(state, parameter) - 1}
                           : Unfolding{Phase::Compare},
                2 * layers + 2 + parameter};
    }
    if (network.isOneNeuron() || !suits(ViewKind::Practice, network, *state.examples, false)) {
        throw Refusal(Fault::File,
                      tr("%1 needs a small network with a hidden layer", inQuotes(what)));
    }
    const std::vector<StepQuestion> all = stepQuestions(subject, shownRow, &*next);
    const std::size_t place = what == "layer"    ? placeIn(which, layers)
                              : what == "deltas" ? 2 * layers - placeIn(which, layers)
                                                 : 2 * layers + 1;
    if (place >= all.size()) {
        throw Refusal(Fault::File, tr("%1 needs plain descent on one row", inQuotes(what)));
    }
    return {{all[place].question},
            {},
            place == 0 ? Unfolding{Phase::Pick} : all[place - 1].reveals,
            place};
}

} // namespace

std::span<const Question> PageGoal::questions() const {
    if (const auto* number = std::get_if<NumberGoal>(&test)) {
        return {&number->question, 1};
    }
    const auto* prediction = std::get_if<PredictGoal>(&test);
    return prediction != nullptr ? std::span(prediction->questions) : std::span<const Question>();
}

bool Page::learns() const {
    const auto isAboutTheStep = [](const PageGoal& goal) {
        const auto* prediction = std::get_if<PredictGoal>(&goal.test);
        return prediction != nullptr && prediction->shown && !prediction->row;
    };
    return controls.train() || shows(ViewKind::Practice) ||
           std::ranges::any_of(goals, isAboutTheStep);
}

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
    if (!isAmong(word, {"output", "layer", "deltas", "gradient"}) &&
        (!isAmong(word, {"loss", "changes", "epochs", "updates", "weights"}) || !rest.empty())) {
        throw Refusal(Fault::File, tr("expected one of %1, not %2",
                                      std::string("output ROW, layer N, loss, deltas N, gradient "
                                                  "N, changes, epochs, updates, weights"),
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
    if (!isAmong(word, {"epochs", "updates", "weights"})) {
        return ofStep(word, rest, scene, timeline);
    }
    playToEnd(timeline, checked);
    return {{{.blanks = blanksAtEnd(word, timeline.state(), scene.experiment.notation),
              .method = tr("Not quite. Think again, take a hint, or run it and see.")}}};
}

} // namespace neuronlab
