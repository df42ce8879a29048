#include "core/teaching/lessons/solution_move.h"

#include "core/analysis/pictures/handwriting.h"
#include "core/base/overloaded.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/data/selection.h"
#include "core/teaching/lessons/lesson_syntax.h"
#include "core/training/settings/learning_settings.h"

namespace neuronlab {
namespace {

PlannedMove always(const SolutionMove& solutionMove) {
    return [solutionMove](const Frame&) { return solutionMove; };
}

std::vector<PlannedMove> repeated(const SolutionMove& solutionMove, const std::string& times) {
    const std::int64_t count = times.empty() ? 1 : wholeNumberWithin(times, 1, mostRepeats);
    std::vector<PlannedMove> solutionMoves(static_cast<std::size_t>(count), always(solutionMove));
    return solutionMoves;
}

PlannedMove setting(const Option& option, const std::string& text) {
    return [&option, text](const Frame& now) -> SolutionMove {
        Setup setup = now.experiment.setup;
        setup.network = now.state.network;
        Edit edit = option.parse(text, setup);
        // On a command line, weights come with thresholds of 0. A hand leaves those as they are.
        if (option.name == "weights") {
            std::vector<double>& values = std::get<Parameters>(std::get<LiveEdit>(edit)).values;
            for (const NeuronId id : setup.network.neurons()) {
                values[setup.network.thresholdIndex(id)] = setup.network.neuron(id).threshold;
            }
        }
        return edit;
    };
}

/// One stroke through these points, each as its share of the pad's width and height.
Probe drawingFrom(const std::string& text, const Examples& examples) {
    const std::vector<double> numbers = numbersIn(text);
    const auto isOnPad = [](double share) { return share >= 0 && share <= 1; };
    if (!examples.data->table->image || numbers.size() % 2 != 0 ||
        !std::ranges::all_of(numbers, isOnPad)) {
        throw Refusal(Fault::File,
                      tr("a drawing needs data that are images, and pairs of numbers from 0 to 1"));
    }
    std::vector<Stroke> strokes(1);
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
        strokes.front().push_back({numbers[i], numbers[i + 1]});
    }
    return {inputsOfStrokes(strokes, examples)};
}

} // namespace

const Option* settingNamed(std::string_view name) {
    static const Option thresholds{"thresholds", "", {}, [](std::string_view text, const Setup&) {
                                       return Edit(choiceNamed<Thresholds>(text));
                                   }};
    const auto found = std::ranges::find_if(options(), [&](const Option& option) {
        return name == option.name || name == lessonKeyFor(option.name);
    });
    return name == thresholds.name                             ? &thresholds
           : found != options().end() && !found->value.empty() ? &*found
                                                               : nullptr;
}

Probe probeFrom(std::string_view text, const Examples& examples) {
    std::vector<double> inputs = numbersIn(text);
    if (inputs.size() != examples.ownInputs()) {
        throw Refusal(Fault::File, trn("expected %n number, one for each input, but got %1",
                                       "expected %n numbers, one for each input, but got %1",
                                       std::ssize(examples.data->inputs), inputs.size()));
    }
    inputs.resize(examples.features.size());
    return {std::move(inputs)};
}

std::vector<PlannedMove> solutionMovesFrom(std::string_view text, const Examples& examples) {
    const auto [word, rest] = firstWordOf(text);
    if (const Option* option = settingNamed(word)) {
        return {setting(*option, rest)};
    }
    if (word == "step") {
        return repeated(Move::StepOn, rest);
    }
    if (word == "phase") {
        return repeated(Move::PhaseOn, rest);
    }
    if (word == "follow") {
        return {always(Follow{placeIn(rest, 1'000'000'000)})};
    }
    if (word == "epoch") {
        return repeated(Move::Epoch, rest);
    }
    if (word == "practise" || word == "practice") {
        return repeated(Practise{}, rest);
    }
    if (word == "seek") {
        return {always(SeekTo{wholeNumberWithin(rest, 0, latestStep)})};
    }
    if (word == "try") {
        return {[text = rest](const Frame& now) -> SolutionMove {
            return probeFrom(text, *now.examples);
        }};
    }
    if (word == "draw") {
        return {always(drawingFrom(rest, examples))};
    }
    if (word == "gate") {
        return {always(Edit(select(gateNamed(rest).table, {})))};
    }
    if (word == "pick") {
        std::vector<PlannedMove> solutionMoves;
        std::ranges::transform(rowsIn(rest, examples), std::back_inserter(solutionMoves),
                               [](std::uint32_t row) { return always(PickRow{row}); });
        return solutionMoves;
    }
    if (word == "add") {
        std::vector<double> cells = numbersIn(rest);
        const RowContent row{{cells.begin(), cells.end() - 1}, {cells.back()}};
        return {always(Edit(RowEdit{RowEdit::Kind::Add, {}, {row}}))};
    }
    if (word == "erase") {
        return {[text = rest](const Frame& now) -> SolutionMove {
            return Edit(RowEdit{RowEdit::Kind::Erase, rowsIn(text, *now.examples)});
        }};
    }
    if (rest.empty() && word == "new-start") {
        return {[](const Frame& now) -> SolutionMove { return Edit(Seed{now.seed + 1}); }};
    }
    if (rest.empty() && isAmong(word, {"play", "restart", "zero-start"})) {
        return {always(word == "play"      ? SolutionMove(PlayOn{})
                       : word == "restart" ? SolutionMove(Restart{})
                                           : SolutionMove(ZeroStart{}))};
    }
    throw Refusal(
        Fault::File,
        tr("%1 is nothing that a solution can do. Use a setting, as in “%2”, or one of: %3",
           inQuotes(text), "rate 0.5",
           "play, step, phase, epoch, follow, seek, restart, new-start, zero-start, try, draw, "
           "gate, pick, add, erase, practise"));
}

bool isPermitted(const SolutionMove& solutionMove, const LabState& lab) {
    return std::visit(Overloaded{
                          [&](const Action& action) { return lab.permits(action); },
                          [&](const Probe&) { return lab.permits(Control::Inputs); },
                          [&](Move) { return lab.permits(Control::Step); },
                          [&](PlayOn) { return lab.controls.train(); },
                          [&](SeekTo) { return lab.controls.train(); },
                          [](Practise) { return true; },
                          [](Follow) { return true; },
                      },
                      solutionMove);
}

} // namespace neuronlab
