#include "ui/status/narration.h"

#include "core/analysis/explanation/signal_terms.h"
#include "core/analysis/frames/frame.h"
#include "core/analysis/separability/separability.h"
#include "core/base/translation.h"
#include "core/training/settings/class_targets.h"
#include "ui/session/session.h"
#include "ui/style/text.h"

#include <QCoreApplication>

#include <algorithm>

namespace neuronlab {
namespace {

using Mood = Verdict::Mood;

class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    explicit Narrator(const Frame& frame)
        : frame_(frame), settings_(frame.state.settings), classifies_(frame.examples->classifies()),
          lone_(frame.state.network.isOneNeuron()),
          row_(shownCount(frame.shownRow.row.value_or(0) + 1)) {}

    Verdict training() const {
        switch (settings_.rule) {
        case Rule::Perceptron:
            return say(tr("Training."),
                       tr("Each wrong row moves the boundary, to get onto the right side of it."));
        case Rule::Pocket:
            return say(tr("Training."),
                       tr("The pocket keeps the weights that got the most rows right."));
        case Rule::Multiclass:
            return say(tr("Training."),
                       tr("On a mistake, the right class gains the row and the winner loses it."));
        case Rule::Hebb:
            return say(tr("Training."), tr("Each row is added to the weights, times its target."));
        case Rule::Gradient:
            break;
        }
        return say(tr("Training."), tr("Each step aims downhill on the loss."));
    }

    Verdict opening() const {
        if (frame_.examples->data->table->columns.front().canvas) {
            return say(tr("Draw your data."),
                       tr("Click the plot to add a point, or drag to spray. The list above the "
                          "plot picks the "
                          "class, or moves and erases. Play works meanwhile."));
        }
        const Dataset& data = *frame_.examples->data;
        QStringList notes;
        if (!data.isTruthTable) {
            std::ranges::transform(data.notes, std::back_inserter(notes), qt);
        }
        if (const auto recoded = recodingNote(data, settings_)) {
            notes << qt(*recoded);
        }
        if (!notes.isEmpty()) {
            return say(tr("About these data."), sentences(notes));
        }
        if (classifies_ && frame_.training.wrong == 0) {
            return say(tr("Every row is right."),
                       tr("These weights already solve it. Click a row to follow it through the "
                          "neuron, or take a new random start to watch it learn."),
                       Mood::Success);
        }
        if (!classifies_) {
            return say(tr("Ready."), tr("Change a weight, or press Play to fit the target."));
        }
        return say(
            qt(trn("%n row is wrong.", "%n rows are wrong.", frame_.training.wrong)),
            frame_.boundary.line
                ? tr("Drag the line to put that right, or press Step and watch the neuron learn.")
                : tr("Press Play and watch it learn, or Phase to follow one step."));
    }

    Verdict racing() const {
        const RaceFrame& race = *frame_.race;
        if (std::ranges::count(race.lanes, LaneVerdict::NoLineFits, &Lane::laneVerdict) > 0) {
            return say(tr("The model is the limit."),
                       tr("No %1 separates these classes, so no rate gets every row right. That "
                          "takes a hidden layer.")
                           .arg(qt(boundaryNoun(frame_.examples->features.size()))));
        }
        if (!race.onlyRatesDiffer) {
            return say(
                tr("Side by side."),
                sentences(
                    {race.hasOneStart
                         ? tr("Every lane has the same start, and differs only as its name says.")
                         : tr("Each lane draws the start that suits it, and differs only as its "
                              "name says."),
                     tr("Restart and Play to watch.")}));
        }
        if (const std::optional<RateTheory>& theory = race.course->theory) {
            Verdict verdict = say(tr("What theory says."), qt(theory->statement));
            verdict.remedies.assign(theory->remedy ? 1 : 0, theory->remedy.value_or(Remedy{}));
            return verdict;
        }
        return say(
            tr("A fair race."),
            tr("Every rate has the same start and the same order of rows. Restart and Play to "
               "watch it, or click a small picture to open that run."));
    }

    Verdict trying() const {
        return say(frame_.shownRow.row ? tr("Trying row %1.").arg(row_)
                                       : tr("Trying your own inputs."),
                   tr("Nothing is learned from this."));
    }

    /// Where a lesson shows no coming step, or no target.
    Verdict answering() const {
        const Response& response = frame_.shownRow.layers.back()[frame_.output];
        return !frame_.shows(Phase::Compare)
                   ? say(tr("Your turn."), tr("What will come out?"))
                   : say(tr("The output is %1.").arg(shownNumber(response.output)), {});
    }

    Verdict step() const {
        const bool batch = frame_.next->batch > 1;
        if (frame_.chain && frame_.unfolding.phase != Phase::Whole) {
            return following(*frame_.chain);
        }
        switch (frame_.unfolding.phase) {
        case Phase::Pick:
            return batch ? say(tr("1. Pick the rows."),
                               tr("The diagram follows the first of them, row %1.").arg(row_))
                         : say(tr("1. Pick a row."),
                               tr("Row %1 goes in. What will come out?").arg(row_));
        case Phase::Sum:
            if (!lone_) {
                return say(
                    tr("2. Forward."),
                    tr("Layer %1 of %2: each neuron sums its inputs, and hands its output on.")
                        .arg(frame_.unfolding.part + 1)
                        .arg(frame_.state.network.layers.size()));
            }
            return say(
                tr("2. Sum."),
                tr("Each input is multiplied by its weight, and the products are added up."));
        case Phase::Compare:
            return say(lone_ ? tr("3. Compare.") : tr("3. Loss."), answer());
        case Phase::Backward:
            return say(tr("4. Backward."), (frame_.unfolding.part == 0
                                                ? tr("It starts at the outputs: each one's %1 says "
                                                     "how its sum bears on the loss.")
                                                : tr("A layer back: each neuron's %1 is what comes "
                                                     "back along its wires, times its slope."))
                                               .arg(qt(frame_.subject().delta())));
        case Phase::Update:
            return say(frame_.state.network.hasHiddenLayers() ? tr("5. Update.") : tr("4. Update."),
                       update());
        case Phase::Whole:
            break;
        }
        if (batch) {
            return say(
                qt(trn("Next: %n row at once.", "Next: %n rows at once.", frame_.next->batch)),
                update());
        }
        return say(tr("Next: row %1.").arg(row_), sentences({answer(), update()}));
    }

private:
    static Verdict say(const QString& headline, const QString& reason, Mood mood = Mood::Neutral) {
        return {mood, headline.toStdString(), reason.toStdString()};
    }

    Verdict following(const Chain& chain) const {
        const QString name = qt(chain.name);
        const auto factor = static_cast<std::size_t>(frame_.unfolding.part);
        if (!frame_.showsFactor(0)) {
            return say(
                tr("How does %1 change the loss?").arg(name),
                tr("Its effect travels along the coloured paths. Each phase brings one factor."));
        }
        if (frame_.shows(Phase::Update)) {
            return say(tr("Step against the slope."),
                       tr("Every other weight takes its own step at the same time."));
        }
        if (factor >= chain.factors.size()) {
            const double slope = chain.product.value;
            return say(
                tr("Multiply the slopes along the way."),
                (slope < 0 ? tr("The result is negative, so a slightly larger %1 lowers the loss.")
                 : slope > 0
                     ? tr("The result is positive, so a slightly smaller %1 lowers the loss.")
                     : tr("The result is 0, so the loss is level here as %1 moves."))
                    .arg(name));
        }
        const QString neuron = qt(neuronName(frame_.state.network, chain.neuron));
        switch (chain.factors[factor].part) {
        case ChainFactor::Part::Onward:
            return say(tr("From %1 to the loss.").arg(neuron),
                       tr("How much the loss moves when this neuron does, by every path."));
        case ChainFactor::Part::Slope:
            return say(tr("Through %1.").arg(neuron),
                       tr("How much its output moves when its sum does: the activation's slope."));
        case ChainFactor::Part::Input:
            break;
        }
        return say(tr("Into %1.").arg(neuron),
                   tr("How much what goes into its activation moves when %1 does.").arg(name));
    }

    QString answer() const {
        const ShownRow& shownRow = frame_.shownRow;
        const Response& response = shownRow.layers.back()[frame_.output];
        if (!classifies_ && shownRow.layers.back().size() > 1) {
            return tr("Over all its outputs, the loss is %1.").arg(shownNumber(shownRow.loss));
        }
        if (!classifies_) {
            return (frame_.examples->targetsAreScaled()
                        ? tr("In standard units, it answers %1, and the target is %2.")
                        : tr("It answers %1, and the target is %2."))
                .arg(shownNumber(response.output), shownNumber(shownRow.targets[frame_.output]));
        }
        if (shownRow.layers.back().size() > 1) {
            const std::vector<std::string>& classes = frame_.examples->data->classes;
            return shownRow.wrong
                       ? tr("It answers %1, but the class is %2.")
                             .arg(qt(classes[shownRow.predicted]),
                                  qt(classes[frame_.examples->classOf(*shownRow.row)]))
                       : tr("It answers %1, which is right.").arg(qt(classes[shownRow.predicted]));
        }
        if (response.tie && settings_.conventions.tie == Tie::Wrong) {
            return settings_.conventions.band > 0
                       ? tr("It is undecided, which counts as a mistake.")
                       : tr("It is a tie, which counts as a mistake.");
        }

        if (shownRow.wrong) {
            return lone_            ? (response.fires ? tr("The neuron fires, but it should rest.")
                                                      : tr("The neuron rests, but it should fire."))
                   : response.fires ? tr("The output fires, but it should rest.")
                                    : tr("The output rests, but it should fire.");
        }
        return lone_            ? (response.fires ? tr("The neuron fires, as it should.")
                                                  : tr("The neuron rests, as it should."))
               : response.fires ? tr("The output fires, as it should.")
                                : tr("The output rests, as it should.");
    }

    QString update() const {
        const StepTrace& trace = *frame_.next;
        if (trace.after == trace.before) {
            return settings_.rate == 0 ? tr("At a rate of 0, nothing changes.")
                                       : tr("Nothing changes.");
        }
        if (!lone_ && trace.penalties.empty() && trace.optimizerAfter.isEmpty()) {
            return tr("Each weight moves in proportion to its neuron's %1 times its input.")
                .arg(qt(frame_.subject().delta()));
        }
        if (!isPlainStep(trace)) {
            return trace.batch > 1
                       ? tr("Every row asks for its own change, and the step makes them together.")
                       : tr("The weights move as the arithmetic shows.");
        }
        if (classifies_) {
            return trace.rows.front().signal > 0 ? tr("The update moves this row towards firing.")
                                                 : tr("The update moves this row towards resting.");
        }
        return trace.rows.front().signal > 0 ? tr("The update moves this row's output up.")
                                             : tr("The update moves this row's output down.");
    }

    const Frame& frame_;
    const Settings& settings_;
    bool classifies_;
    bool lone_;
    QString row_;
};

/// `blur` is true while steps pass too fast to be read.
Verdict narrationOf(const Frame& frame, bool blur) {
    const Narrator narrator(frame);
    if (frame.race) {
        return narrator.racing();
    }
    if (blur) {
        return narrator.training();
    }
    if (!frame.next || (frame.shownRow.targets.empty() && !frame.probing)) {
        return narrator.answering();
    }
    if (frame.probing) {
        return narrator.trying();
    }
    return frame.cursor() == Cursor{} ? narrator.opening() : narrator.step();
}

} // namespace

Verdict messageOf(const Session& session) {
    const Frame& frame = *session.frame();
    Verdict message =
        frame.verdict ? *frame.verdict : narrationOf(frame, session.playback().isBlur());
    if (frame.verdict && !frame.state.stop && !frame.race && frame.examples->classifies() &&
        frame.training.wrong == 0) {
        message.mood = Mood::Success; // No rule can train it, and none is needed.
        message.headline = Narrator::tr("Every row is right, with no training.").toStdString();
    }
    if (message.awaitsTrials && session.allows(Control::Others)) {
        message.reason =
            sentences({message.reason, Narrator::tr("Trying remedies…").toStdString()});
    }
    // The student is to say why. And a lesson says in its own words what held-out rows show.
    if (frame.verdict &&
        (session.viewRequest().hidesProofs ||
         (message.cause == Cause::Memorising && !session.allows(Control::Others)))) {
        message = {Mood::Neutral, message.headline};
    }
    if (!session.allows(Control::Others)) { // A lesson's page says what to do.
        message.remedies.clear();
        if (!frame.verdict && frame.next && frame.cursor() == Cursor{}) {
            message = {Mood::Neutral, Narrator::tr("Ready.").toStdString()};
        }
    }
    return message;
}

} // namespace neuronlab
