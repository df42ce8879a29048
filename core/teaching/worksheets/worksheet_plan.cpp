#include "core/teaching/worksheets/worksheet_plan.h"

#include "core/analysis/explanation/explanation.h"
#include "core/analysis/explanation/symbols.h"
#include "core/analysis/separability/separability.h"
#include "core/base/decimal.h"
#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/training/training_blocker.h"

#include <cmath>

namespace neuronlab {
namespace {

constexpr std::int64_t mostLines = 32; ///< That a page has room to write in.
constexpr std::int64_t mostTableEpochs = 6;
constexpr std::int64_t fewEpochs = 3;
constexpr std::int64_t mostRows = mostLines / fewEpochs;
constexpr std::size_t mostInputs = 4;
constexpr double tooLarge = 100; ///< For an input or a target.
constexpr double largestRate = 10;
constexpr std::int64_t mostDeltaSteps = 12;
constexpr std::size_t mostParameters = 36;
constexpr std::size_t mostParametersTwice = 24; ///< That leave room for a second step.

[[noreturn]] void refuse(const std::string& why) {
    throw Refusal(Fault::Option, why);
}

void requireSmallData(const Examples& examples) {
    if (std::ssize(examples.training) > mostRows) {
        refuse(tr("A page has room for %1 training rows, and these data have %2. Use a gate such "
                  "as AND, or a smaller table.",
                  mostRows, groupedText(std::ssize(examples.training))));
    }
    if (examples.features.size() > mostInputs) {
        refuse(tr("A page has room for %1 inputs, and these data have %2. Use fewer.", mostInputs,
                  examples.features.size()));
    }
}

void requireHandRule(const State& state) {
    if (state.network.layers.back().combine != Combine::Sum) {
        refuse(
            tr("The learning rules need a neuron that joins its inputs by sum. Join them by sum."));
    }
    if (const std::optional<TrainingBlocker> blocker = trainingBlockerOf(state, *state.examples)) {
        refuse(blocker->why);
    }
    if (state.settings.batch > 1) {
        refuse(tr("A worksheet updates after every row, and a batch here has %1. Use a batch of 1.",
                  state.settings.batch));
    }
}

void requireStepNeuron(const State& state) {
    const Examples& examples = *state.examples;
    if (!examples.classifies()) {
        refuse(tr("This rule's worksheets tell two classes apart, and these data have a number to "
                  "fit. Use a linear neuron and the delta rule, or a table with two classes."));
    }
    if (!hasTwoClasses(examples)) {
        refuse(tr("This rule's worksheets tell two classes apart, and these data have %1. Keep two "
                  "of them, or use the multiclass rule or softmax.",
                  examples.data->classes.size()));
    }
    if (state.network.layers.back().activation != Activation::Step) {
        refuse(tr("This rule's worksheets need a step neuron. Use the step activation, or "
                  "gradient descent."));
    }
    if (state.settings.conventions.band > 0) {
        refuse(tr("A worksheet has no undecided band. Set it to 0."));
    }
}

bool isShort(int decimals, double value) {
    return hasDecimalsUpTo(decimals, value) && std::abs(value) < tooLarge;
}

/// Returns whether all of them are whole.
bool requireShortInputs(const Examples& examples, int decimals) {
    bool whole = true;
    for (const std::uint32_t row : examples.training) {
        for (std::size_t input = 0; input < examples.features.size(); ++input) {
            const double value = examples.row(row)[input];
            whole = whole && hasDecimalsUpTo(0, value);
            if (isShort(decimals, value)) {
                continue;
            }
            refuse(sentences(
                {tr("A worksheet needs inputs below 100 with at most %1, and %2 is %3 in row %4.",
                    decimals == 2 ? tr("two decimals") : tr("one decimal"),
                    inputSymbol(examples, input), numberText(value, 8), row + 1),
                 examples.scale != Scale::None   ? tr("Turn the scaling off.")
                 : input >= examples.ownInputs() ? tr("Leave that derived input out.")
                                                 : tr("Round or rescale the table.")}));
        }
    }
    return whole;
}

/// Returns whether every change, rate × error × x, has at most one decimal.
bool requireShortChanges(const Settings& settings, const Examples& examples) {
    const bool wholeInputs = requireShortInputs(examples, 1);
    if (settings.rate <= 0 || settings.rate > largestRate ||
        !hasDecimalsUpTo(wholeInputs ? 2 : 1, settings.rate)) {
        refuse(tr("A worksheet on these rows needs a rate above 0 and up to %1, with at most %2, "
                  "and the rate is %3. Try 0.1, 0.5 or 1.",
                  numberText(largestRate), wholeInputs ? tr("two decimals") : tr("one decimal"),
                  numberText(settings.rate, 8)));
    }
    const bool doubles = settings.correctsMistakes() && settings.update == Update::Difference &&
                         settings.conventions.outputs == Coding::Bipolar;
    const double stride = settings.rate * (doubles ? 2 : 1);
    const auto staysShort = [&](double input) { return hasDecimalsUpTo(1, stride * input); };
    return staysShort(1) && std::ranges::all_of(examples.training, [&](std::uint32_t row) {
               return std::ranges::all_of(examples.row(row), staysShort);
           });
}

/// Only the pocket rule has a result on rows that no weights get right.
bool canConverge(const WorksheetPlan& plan) {
    const Examples& examples = *plan.setup.examples;
    const bool isPocket = plan.settings.rule == Rule::Pocket;
    if (separabilityOf(examples, examples.training).separable == Answer::No) {
        if (!isPocket) {
            refuse(tr("No %1 separates these rows, so the perceptron rule never converges. Use the "
                      "pocket rule, or rows that can be separated.",
                      boundaryNoun(examples.features.size())));
        }
        return false;
    }
    if (plan.hasNoThreshold() &&
        solvableAt(0, plan.settings.conventions.tie, examples, examples.training) == Answer::No) {
        if (!isPocket) {
            refuse(plan.notation == Notation::Bias
                       ? tr("No weights get these rows right while the bias is fixed at 0. Let it "
                            "learn, or fix it at another value.")
                       : tr("No weights get these rows right while the threshold is fixed at 0. "
                            "Let it learn, or fix it at another value."));
        }
        return false;
    }
    return true;
}

/// Sets the table's room, and returns the most epochs that an exercise may take.
std::int64_t fitEpochs(WorksheetPlan& plan) {
    const Examples& examples = *plan.setup.examples;
    const std::int64_t room = std::min(mostTableEpochs, mostLines / std::ssize(examples.training));
    if (plan.converges) {
        plan.tableEpochs = room;
        return std::max(fewEpochs, room - 1);
    }
    if (plan.settings.rule == Rule::Pocket) {
        plan.tableEpochs = fewEpochs;
        return fewEpochs;
    }
    // Under Hebb's rule a target of 0 changes nothing, and one update is no exercise.
    const auto moving = std::ranges::count_if(examples.training, [&](std::uint32_t row) {
        return plan.settings.conventions.code(examples.classOf(row) != 0) != 0;
    });
    const std::int64_t asked = plan.setup.choices.epochs.value_or(1);
    plan.tableEpochs = std::clamp<std::int64_t>(asked, moving < 2 ? 2 : 1, room);
    if (plan.tableEpochs != asked) {
        plan.notes.push_back(
            asked > room
                ? trn("The exercises take %n epoch, as a page has room for no more.",
                      "The exercises take %n epochs, as a page has room for no more.",
                      plan.tableEpochs)
                : trn("The exercises take %n epoch, so that each has at least two updates.",
                      "The exercises take %n epochs, so that each has at least two updates.",
                      plan.tableEpochs));
    }
    return plan.tableEpochs;
}

void planStepNeuron(WorksheetPlan& plan, const State& state) {
    requireStepNeuron(state);
    if (!requireShortChanges(state.settings, *state.examples)) {
        plan.notes.emplace_back(tr("The weights start with one decimal, and this rate gives them a "
                                   "second. A rate of 1 keeps them at one."));
    }
    if (state.settings.conventions.arithmetic == Arithmetic::Float) {
        plan.notes.emplace_back(tr("The key decides ties as on paper, not as in plain doubles."));
    }
    plan.converges = state.settings.correctsMistakes() && canConverge(plan);

    const std::int64_t epochs = fitEpochs(plan);
    ChosenSettings& choices = plan.setup.choices;
    choices.epochs = epochs;
    choices.steps.reset();
    choices.loss.reset();
    choices.arithmetic = Arithmetic::Pencil;
    choices.stopping = plan.converges ? Stopping::Auto : Stopping::Never;
    plan.settings = resolve(choices, state.network, *state.examples, 0);
}

void requirePlainDescent(const WorksheetPlan& plan) {
    const Settings& settings = plan.settings;
    Network shape = plan.setup.network;
    shape.inputs = 1; // A page has room for one input more than the window's small networks.
    if (!shape.isSmall() || shape.parameters.size() > mostParameters) {
        refuse(tr("A page has room for one hidden layer of 4 neurons or two of 3, for 3 outputs, "
                  "and for %1 weights and thresholds. Use a smaller network.",
                  mostParameters));
    }
    if (settings.optimizer != Optimizer::Sgd || settings.momentum != 0 || settings.isPenalised() ||
        settings.rateChanges()) {
        refuse(tr("A worksheet takes plain steps at one rate. Turn off the optimiser, the "
                  "momentum, the penalties and the schedule."));
    }
    if (shape.layers.back().activation == Activation::Softmax &&
        settings.loss != Loss::CrossEntropy) {
        refuse(tr("A worksheet on softmax needs the cross-entropy loss. Choose that loss."));
    }
    if (settings.rate <= 0 || settings.rate > largestRate ||
        !hasDecimalsUpTo(writtenDecimals, settings.rate)) {
        refuse(tr("A worksheet needs a rate above 0 and up to %1, with at most %2 decimals, and "
                  "the rate is %3. Use a rounder rate, or smaller inputs.",
                  numberText(largestRate), writtenDecimals, numberText(settings.rate, 8)));
    }
}

void requireShortTargets(const WorksheetPlan& plan) {
    for (const std::uint32_t row : plan.setup.examples->training) {
        for (const double target : plan.targetsOf(row)) {
            if (!isShort(2, target)) {
                refuse(tr("A worksheet needs targets below 100 with at most two decimals, and row "
                          "%1 has %2. Round or rescale the table.",
                          row + 1, numberText(target, 8)));
            }
        }
    }
}

/// A limit that is too long for a page was meant for the run, and not for the exercise.
void fitSteps(WorksheetPlan& plan) {
    const Network& network = plan.setup.network;
    const ChosenSettings& choices = plan.setup.choices;
    const std::int64_t rows = std::ssize(plan.setup.examples->training);
    plan.mostSteps = network.isOneNeuron()                              ? mostDeltaSteps
                     : network.parameters.size() <= mostParametersTwice ? 2
                                                                        : 1;
    const std::int64_t usual = network.isOneNeuron() ? rows : plan.hasWinner() ? plan.mostSteps : 1;
    const std::int64_t asked = choices.steps ? *choices.steps
                               : choices.epochs
                                   ? std::min(*choices.epochs, plan.mostSteps + 1) * rows
                                   : usual;
    plan.steps = asked >= 1 && asked <= plan.mostSteps ? asked : usual;
    if (plan.steps != asked) {
        plan.notes.push_back(trn("A page has room for %n step, so the run's own limit is not used.",
                                 "A page has room for up to %n steps, so the run's own limit is "
                                 "not used.",
                                 plan.mostSteps));
    }
}

void planDescent(WorksheetPlan& plan, const State& state, const Writing& writing) {
    requirePlainDescent(plan);
    if (plan.hasWinner()) {
        plan.settings.conventions.outputs = Coding::Binary; // The codes change no weight.
    }
    requireShortInputs(*state.examples, 2);
    requireShortTargets(plan);
    fitSteps(plan);
    plan.writing = writing;
    plan.isUphill =
        Subject{.state = state, .examples = *state.examples, .writing = writing}.pointsUphill();
    Network& network = plan.setup.network;
    bool isRounded = false;
    for (const NeuronId id : network.neurons()) {
        double& threshold = network.parameters[network.thresholdIndex(id)];
        isRounded = isRounded || !hasDecimalsUpTo(2, threshold);
        threshold = roundedToPlace(threshold, -2);
    }
    if (isRounded && !plan.learnsThreshold()) {
        plan.notes.push_back(tr("The fixed values of %1 are rounded to two decimals.",
                                thresholdSymbol(plan.notation)));
    }
}

} // namespace

std::string WorksheetPlan::nameOf(std::size_t parameter) const {
    return parameterName(setup.network, *setup.examples, parameter, notation, writing);
}

std::vector<std::size_t> WorksheetPlan::learned() const {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < setup.network.parameters.size(); ++place) {
        if (learnsThreshold() || !isThreshold(setup.network, place)) {
            places.push_back(place);
        }
    }
    return places;
}

std::vector<double> WorksheetPlan::shown(std::vector<double> parameters) const {
    for (const NeuronId id : setup.network.neurons()) {
        double& threshold = parameters[setup.network.thresholdIndex(id)];
        threshold = shownThreshold(threshold, notation);
    }
    return parameters;
}

std::vector<double> WorksheetPlan::targetsOf(std::uint32_t row) const {
    return outcomeOf(setup.network, settings, *setup.examples, row).targets;
}

bool hasDecimalsUpTo(int decimals, double value) {
    return std::abs(value - roundedToPlace(value, -decimals)) <= 1e-13 * std::abs(value);
}

WorksheetPlan planWorksheets(const State& state, Notation notation, const Writing& writing) {
    requireSmallData(*state.examples);
    requireHandRule(state);
    WorksheetPlan plan{
        .setup = {.examples = state.examples, .network = state.network, .choices = state.choices},
        .settings = state.settings,
        .notation = notation};
    if (plan.descends()) {
        planDescent(plan, state, writing);
    } else {
        planStepNeuron(plan, state);
    }
    if (!state.examples->heldOut.empty()) {
        plan.notes.emplace_back(tr("The held-out rows are not on the sheets."));
    }
    return plan;
}

} // namespace neuronlab
