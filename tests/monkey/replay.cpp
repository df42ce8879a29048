#include "tests/monkey/replay.h"

#include "core/analysis/comparison/race.h"
#include "core/analysis/comparison/suggested_lanes.h"
#include "core/analysis/explanation/explanation.h"
#include "core/analysis/explanation/symbols.h"
#include "core/analysis/frames/frame.h"
#include "core/analysis/frames/hidden_answers.h"
#include "core/base/number_text.h"
#include "core/training/trainer.h"
#include "tests/monkey/aims.h"
#include "ui/status/run_words.h"
#include "ui/style/text.h"
#include "ui/views/arithmetic/arithmetic_sheet.h"
#include "ui/views/network/network_view.h"
#include "ui/views/rows/rows_model.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_field.h"

#include <QTableView>

#include <gtest/gtest.h>

#include <cmath>

namespace neuronlab {
namespace {

/// From step 0, with no anchor and no checkpoint. It ends early where the run does.
Trainer replayed(const Experiment& experiment, std::int64_t step) {
    constexpr std::int64_t takenSingly = 300;
    Trainer trainer(experiment.setup);
    const auto goTo = [&](std::int64_t end) {
        while (trainer.state().step < end && trainer.canStep()) {
            trainer.advance(std::max<std::int64_t>(1, end - trainer.state().step - takenSingly));
        }
    };
    for (const StampedEdit& edit : experiment.edits) {
        goTo(std::min(edit.step, step));
        if (trainer.state().step == edit.step) {
            trainer.apply(edit.edit);
        }
    }
    goTo(step);
    return trainer;
}

bool same(double a, double b) {
    return a == b || (std::isnan(a) && std::isnan(b));
}

Score scoreOf(const State& state, const std::vector<std::uint32_t>& rows) {
    return scoreOf(state.result(), state.settings, *state.examples, rows);
}

void expectState(const State& shown, const Score& score, const State& wanted) {
    EXPECT_EQ(shown.step, wanted.step);
    EXPECT_EQ(shown.network.parameters, wanted.network.parameters);
    EXPECT_EQ(shown.examples->inputs, wanted.examples->inputs);
    EXPECT_TRUE(shown.choices == wanted.choices && shown.settings == wanted.settings);
    EXPECT_EQ(shown.stop.has_value(), wanted.stop.has_value());

    State onTheSameRows = wanted; // A lane that scales its own way has its own copy of them.
    onTheSameRows.examples = shown.examples;
    const bool holdsNan = State(wanted) != wanted;
    EXPECT_TRUE(holdsNan || shown == onTheSameRows) << "at step " << wanted.step;
    const Score fresh = scoreOf(wanted, wanted.examples->training);
    EXPECT_EQ(score.wrong, fresh.wrong);
    EXPECT_PRED2(same, score.loss, fresh.loss);
}

/// What a field should show, if it is one of those that follow the run.
std::optional<double> numberFor(const NumberField& field, const Frame& frame, const State& state) {
    const Network& network = state.network;
    const NeuronId opened = frame.opened.value_or(NeuronId{});
    const auto shown = [&](std::size_t parameter) {
        const bool isThreshold = std::ranges::any_of(network.neurons(), [&](NeuronId id) {
            return network.thresholdIndex(id) == parameter;
        });
        const double value = network.parameters.at(parameter);
        return isThreshold ? shownThreshold(value, frame.experiment.notation) : value;
    };
    if (field.objectName() == "threshold") {
        return shown(network.thresholdIndex(opened));
    }
    if (field.objectName().startsWith("weight")) {
        return shown(network.weightIndex(opened, field.objectName().mid(6).toUInt() - 1));
    }
    if (dynamic_cast<const NetworkView*>(field.parentWidget()) != nullptr) {
        for (std::size_t i = 0; i < network.parameters.size(); ++i) {
            if (qt(frame.nameOf(i)) == field.accessibleName()) {
                return shown(i);
            }
        }
        ADD_FAILURE() << "The network has no " << field.accessibleName().toStdString();
    }
    const std::map<QString, double> settings{
        {said("Learning rate"),
         (frame.race ? frame.race->lanes.front().state : state).settings.rate},
        {said("Momentum"), state.settings.momentum},
        {said("L2 penalty"), state.settings.l2},
        {said("Share of rows held out"), state.examples->heldOutShare}};
    const auto setting = settings.find(field.accessibleName());
    return setting != settings.end() ? std::optional(setting->second) : std::nullopt;
}

void expectRows(const RowsModel& model, const Frame& frame, const State& state) {
    EXPECT_TRUE(std::ranges::equal(
        model.frame().rows, rowResultsOf(state, *state.examples, frame.notation, frame.output),
        [](const RowResult& a, const RowResult& b) {
            return same(a.sum, b.sum) && same(a.output, b.output) && a.wrong == b.wrong;
        }));
}

/// Each score that the bar may lead with. A lesson or a single row has others than the lab.
QStringList scoresOf(const State& state, const Frame& frame) {
    const Examples& examples = *state.examples;
    const auto textOn = [&](const std::vector<std::uint32_t>& rows) {
        Grade grade = gradeOf(state.result(), state.settings, examples, rows);
        if (grade.fit) { // Of several numbers to fit, the bar scores the one that is plotted.
            const std::vector<RowResult> results =
                rowResultsOf(state, examples, frame.notation, frame.output);
            grade.fit = fitOf(examples, rows, frame.output,
                              [&](std::uint32_t row) { return results[row].output; });
        }
        return scoreText(grade);
    };
    if (frame.testRows != TestRows::Usual && !examples.finalTest.empty()) {
        return {frame.testRows == TestRows::Validation
                    ? said("validation: %1").arg(textOn(examples.validation))
                    : said("final test: %1").arg(textOn(examples.finalTest))};
    }
    const Score score = scoreOf(state, examples.training);
    return {textOn(examples.training), lossText(score, state.settings.goal),
            said("loss %1").arg(qt(numberText(score.loss)))};
}

/// Gives false for a widget that shows no number of the run.
bool compare(const QWidget& widget, const Session& session, const Trainer& trainer) {
    const Frame& frame = *session.frame();
    const State& state = trainer.state();
    if (const auto* field = qobject_cast<const NumberField*>(&widget)) {
        const std::optional<double> wanted = numberFor(*field, frame, state);
        EXPECT_PRED2(same, field->value(), wanted.value_or(field->value()))
            << field->accessibleName().toStdString();
        return wanted.has_value();
    }
    if (const auto* label = dynamic_cast<const Label*>(&widget);
        label != nullptr && (label->objectName() == "score" || label->objectName() == "place")) {
        QStringList wanted{""};
        if (label->objectName() == "place") {
            wanted = QStringList{placeText(frame)};
        } else if (!awaitsAnswer(frame, session.viewRequest())) {
            wanted = scoresOf(state, frame);
        }
        EXPECT_TRUE(wanted.contains(label->text()))
            << label->text().toStdString() << " is none of " << wanted.join(" | ").toStdString();
        return true;
    }
    if (const auto* table = qobject_cast<const QTableView*>(&widget)) {
        if (const auto* model = qobject_cast<const RowsModel*>(table->model())) {
            expectRows(*model, frame, state);
            return true;
        }
    }
    if (const auto* sheet = qobject_cast<const ArithmeticSheet*>(&widget);
        sheet != nullptr && frame.next && !frame.probing && state.network.isOneNeuron()) {
        StepTrace trace;
        Trainer(trainer).step(&trace);
        constexpr std::size_t everyInput = 200;
        EXPECT_EQ(
            sheet->explanation().text(),
            explainStep(
                {state, *state.examples, frame.notation, everyInput, {}, frame.experiment.writing},
                trace)
                .text());
        return true;
    }
    return false;
}

} // namespace

int expectAsReplayed(const Session& session, const QWidget& window) {
    const Frame& frame = *session.frame();
    const Scene scene = session.scene(); // Of a race, its experiment is the common start.
    EXPECT_EQ(frame.race.has_value(), session.isRacing());
    EXPECT_EQ(frame.cursor().step, scene.step);
    const Trainer trainer = replayed(scene.experiment, frame.race ? 0 : scene.step);
    if (frame.race) {
        std::vector<Changes> lanes;
        for (const Lane& lane : frame.race->lanes) {
            lanes.push_back(lane.changes);
            // The race counts the steps of the lane that has the most in an epoch.
            const std::int64_t own = stepsPerEpoch(lane.state.settings, *lane.state.examples);
            const std::int64_t most = frame.race->stepsPerEpoch;
            expectState(
                lane.state, lane.training,
                replayed(laneOf(scene.experiment.setup, lane.changes), scene.step * own / most)
                    .state());
        }
        EXPECT_TRUE(lanes == (frame.race->isSuggested
                                  ? suggestedLanes(frame.race->topic, scene.experiment.setup)
                                  : scene.race.value().lanes));
    } else {
        expectState(frame.state, frame.training, trainer.state());
        EXPECT_EQ(session.rows()->inputs, trainer.state().examples->inputs);
    }
    return static_cast<int>(
        std::ranges::count_if(window.findChildren<QWidget*>(), [&](const QWidget* widget) {
            return widget->isVisible() && widget->window() == &window &&
                   compare(*widget, session, trainer);
        }));
}

} // namespace neuronlab
