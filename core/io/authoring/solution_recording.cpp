#include "core/io/authoring/solution_recording.h"

#include "core/analysis/logic/boolean_functions.h"
#include "core/base/overloaded.h"
#include "core/data/names.h"
#include "core/io/authoring/setting_text.h"

namespace neuronlab {
namespace {

/// Beyond this, Show me would take too long over single steps.
constexpr std::int64_t mostStepsShown = 12;

bool isOfWeights(const Change& move) {
    return isAmong(move.name, {"weights", "threshold", "bias"});
}

/// How many presses of Phase lead here from the step as a whole.
std::int64_t pressesTo(Unfolding unfolding, const Frame& frame) {
    const std::vector<Unfolding> stops = unfoldingsOf(
        frame.state.network, frame.chain ? factorsOf(frame.state, frame.chain->parameter) : 0);
    return unfolding.phase == Phase::Whole
               ? 0
               : std::ranges::upper_bound(stops, unfolding) - stops.begin();
}

} // namespace

SolutionRecording::SolutionRecording(const Page& page)
    : controls_(page.controls), practises_(page.shows(ViewKind::Practice)),
      showsChain_(page.shows(ViewKind::Chain)), cursor_{page.scene.step}, probe_(page.scene.probe),
      followed_(page.scene.followed) {}

std::vector<std::string> SolutionRecording::moves() const {
    std::vector<std::string> texts(moves_.size());
    std::ranges::transform(moves_, texts.begin(), [](const Change& move) {
        return move.value.empty() ? move.name : move.name + " " + move.value;
    });
    return texts;
}

bool SolutionRecording::endsIn(std::string_view word) const {
    return !moves_.empty() && moves_.back().name == word;
}

/// It takes the place of the last move if that set the same thing. Weights and thresholds leave
/// each other alone, so either can be passed on the way.
void SolutionRecording::set(const Change& move) {
    for (std::size_t i = moves_.size(); i-- > sealed_;) {
        if (moves_[i].name == move.name) {
            moves_[i] = move;
            return;
        }
        if (!isOfWeights(move) || !isOfWeights(moves_[i])) {
            break;
        }
    }
    moves_.push_back(move);
}

/// Goals are judged after each of these, so they can be added up across a seal.
void SolutionRecording::repeat(const std::string& word, std::int64_t times) {
    if (endsIn(word) && std::stoll(moves_.back().value) + times <= mostRepeats) {
        moves_.back().value = std::to_string(std::stoll(moves_.back().value) + times);
    } else if (times > 0) {
        moves_.push_back({word, std::to_string(times)});
    }
}

void SolutionRecording::arriveAt(const Frame& frame, const ViewRequest& asked) {
    // A click on a weight follows it, even where no view shows that.
    if (frame.chain && asked.followed != followed_) {
        followed_ = asked.followed;
        set({"follow", std::to_string(followed_ + 1)});
        if (showsChain_ && controls_.has(Control::Step)) {
            cursor_.unfolding = {Phase::Compare};
        }
    }
    travelTo(frame);
    if (asked.probe && asked.probe != probe_ && controls_.has(Control::Inputs)) {
        set({"try", probeText(*asked.probe, *frame.examples)});
    }
    probe_ = asked.probe;
}

void SolutionRecording::travelTo(const Frame& frame) {
    const Cursor to = frame.cursor();
    const bool turnsOver = cursor_.unfolding.phase == Phase::Update && to.step == cursor_.step + 1;
    if (cursor_.step == openingStep && frame.canGoOn()) {
        cursor_ = to;
    }
    // Practice moves on to the next step by itself.
    if (to == cursor_ || !controls_.train() || (practises_ && turnsOver && frame.canGoOn())) {
        return;
    }
    const bool unfolds = controls_.has(Control::Step) && !practises_ && !frame.race;
    const std::int64_t presses = unfolds ? pressesTo(to.unfolding, frame) : 0;
    const std::int64_t before = unfolds ? pressesTo(cursor_.unfolding, frame) : 0;
    if (to.step == cursor_.step && presses >= before) {
        repeat("phase", presses - before);
    } else {
        if (!turnsOver || presses == 0) {
            goToStep(frame);
        }
        repeat("phase", presses);
    }
    cursor_ = to;
}

void SolutionRecording::goToStep(const Frame& frame) {
    const std::int64_t step = frame.cursor().step;
    const std::int64_t onward = step - cursor_.step;
    const bool isByHand = controls_.has(Control::Step) && onward > 0 && onward <= mostStepsShown;
    const bool endsRun = onward > 0 && !frame.canGoOn() && (!isByHand || onward > 1);
    if (isByHand && !endsRun) {
        repeat("step", onward);
        return;
    }
    while (!isByHand && moves_.size() > sealed_ &&
           (endsIn("seek") || endsIn("step") || endsIn("phase"))) {
        moves_.pop_back();
    }
    moves_.push_back(endsRun ? Change{"play"} : Change{"seek", std::to_string(step)});
}

void SolutionRecording::practise(const Frame& frame) {
    repeat("practise", 1);
    cursor_ = {frame.state.step, {Phase::Update}};
}

void SolutionRecording::act(const Action& action, const Frame& frame) {
    const auto restart = [this](const char* word) {
        moves_.push_back({word});
        cursor_.unfolding = {};
    };
    std::visit(Overloaded{
                   [&](const Edit& made) { edit(made, frame); },
                   [&](const Remedy& remedy) { edit(remedy.edit, frame); },
                   [&](Restart) { restart("restart"); },
                   [&](ZeroStart) { restart("zero-start"); },
                   [&](PickRow pick) {
                       if (!endsIn("pick")) {
                           moves_.push_back({"pick"});
                       }
                       std::string& rows = moves_.back().value;
                       rows += (rows.empty() ? "" : ", ") + std::to_string(pick.row + 1);
                   },
                   [&](const auto&) { hasGap_ = true; },
               },
               action);
}

void SolutionRecording::resumeAt(std::int64_t step) {
    if (step != cursor_.step) {
        cursor_ = {step};
    }
}

void SolutionRecording::edit(const Edit& edit, const Frame& frame) {
    const auto* live = std::get_if<LiveEdit>(&edit);
    const auto* setup = std::get_if<SetupEdit>(&edit);
    if (const auto* parameters = std::get_if<Parameters>(live)) {
        editWeights(*parameters, frame);
    } else if (const auto* rows = std::get_if<RowEdit>(live)) {
        editRows(*rows);
    } else if (const auto* data = std::get_if<DatasetPtr>(setup)) {
        const auto gate =
            std::ranges::find(booleanFunctions(), (*data)->table, &BooleanFunction::table);
        if (gate == booleanFunctions().end()) {
            hasGap_ = true;
        } else {
            set({"gate", gate->table->builtIn.empty() ? gate->outputs : gate->table->builtIn});
        }
    } else if (const auto* seed = std::get_if<Seed>(setup); seed && seed->value == frame.seed + 1) {
        moves_.push_back({"new-start"});
    } else if (const std::optional<Change> setting = settingTextOf(edit)) {
        set(*setting);
    } else {
        hasGap_ = true;
    }
}

void SolutionRecording::editWeights(const Parameters& parameters, const Frame& frame) {
    Network network = frame.state.network;
    if (network.parameters.size() > mostNumbersInALine ||
        parameters.first + parameters.values.size() > network.parameters.size()) {
        hasGap_ = true;
        return;
    }
    const std::array before = weightTextsOf(network, frame.notation);
    std::ranges::copy(parameters.values, &network.parameters[parameters.first]);
    const std::array after = weightTextsOf(network, frame.notation);
    for (std::size_t part = 0; part < after.size(); ++part) {
        if (after[part] != before[part]) {
            set(after[part]);
        }
    }
}

void SolutionRecording::editRows(const RowEdit& rows) {
    if (rows.kind == RowEdit::Kind::Erase && !rows.rows.empty()) {
        moves_.push_back({"erase", rowsText(rows.rows)});
    }
    for (const RowContent& row : rows.values) {
        if (rows.kind == RowEdit::Kind::Add && row.targets.size() == 1) {
            moves_.push_back({"add", numbersText(row.inputs) + ", " + numbersText(row.targets)});
        } else {
            hasGap_ = true;
        }
    }
}

} // namespace neuronlab
