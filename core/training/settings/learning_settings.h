// Each setting of how a model learns, described once. Options, the form, lesson lines, the saved
// file, the summary and the range checks all loop over this table.
#pragma once

#include "core/base/translation.h"
#include "core/training/settings/setting_description.h"

#include <tuple>

namespace neuronlab {

/// `EditKind` is its alternative of LiveEdit. `Holder` is Settings, or its Conventions.
template <class EditKind, class Chosen, class InForce, class Holder>
struct LearningSetting : SettingDescription {
    using Kind = EditKind;
    using Value = InForce;

    /// One that may be left unset has a default that follows the model: see resolve().
    static constexpr bool hasFixedDefault = std::is_same_v<Chosen, Value>;

    Chosen ChosenSettings::* chosen;
    Value Holder::* inForce;

    auto& inForceIn(auto& settings) const {
        if constexpr (std::is_same_v<Holder, Conventions>) {
            return settings.conventions.*inForce;
        } else {
            return settings.*inForce;
        }
    }

    void choose(Kind edit, ChosenSettings& choices) const {
        if constexpr (std::is_enum_v<Kind>) {
            choices.*chosen = edit;
        } else if constexpr (std::is_floating_point_v<Value>) {
            choices.*chosen = std::min(edit.value, most);
        } else {
            choices.*chosen = edit.value;
        }
    }
};

template <class Kind, class Chosen, class Value, class Holder>
constexpr LearningSetting<Kind, Chosen, Value, Holder>
learningSetting(Chosen ChosenSettings::* chosen, Value Holder::* inForce,
                const SettingDescription& description) {
    return {description, chosen, inForce};
}

/// In the order of the form and the help. Options are applied in this order too.
inline constexpr std::tuple learningSettings{
    learningSetting<Thresholds>(
        &ChosenSettings::thresholds, &Settings::thresholds,
        {.key = "thresholds",
         .group = SettingGroup::Threshold,
         .label = trLater("The threshold or bias"),
         .idea =
             trLater("It can learn, as the weight of a constant input, or stay as you set it.")}),
    learningSetting<Tie>(
        &ChosenSettings::tie, &Conventions::tie,
        {.key = "tie",
         .help = trLater("A sum equal to the threshold fires, rests, or is always a mistake."),
         .group = SettingGroup::Threshold,
         .label = trLater("When the sum ties"),
         .idea = trLater("What the neuron does on a tie."),
         .matters =
             [](const SettingContext& run) {
                 return run.examples.classifies() && run.settings.conventions.band == 0;
             }}),
    learningSetting<Band>(
        &ChosenSettings::band, &Conventions::band,
        {.key = "band",
         .help =
             trLater("A step's net from -X to X is undecided, and a mistake for either class (0)."),
         .group = SettingGroup::Threshold,
         .label = trLater("Undecided within ±"),
         .idea = trLater("A sum this near to the threshold is a mistake for either class, so the "
                         "rule has to leave a margin."),
         .matters =
             [](const SettingContext& run) {
                 return mayHaveBand(run.network, run.settings.rule, run.examples);
             },
         .brief = trLater("band %1"),
         .since = 2}),
    learningSetting<Coding>(&ChosenSettings::outputs, &Conventions::outputs,
                            {.key = "outputs",
                             .help = trLater("The classes and the step are coded 0/1 or -1/+1."),
                             .group = SettingGroup::Outputs,
                             .label = trLater("Outputs are"),
                             .idea = trLater("The numbers that stand for resting and firing."),
                             .matters =
                                 [](const SettingContext& run) {
                                     return run.examples.classifies() && !run.settings.softTargets;
                                 }}),
    learningSetting<Update>(
        &ChosenSettings::update, &Settings::update,
        {.key = "update",
         .help = trLater("The perceptron moves by target - y, or by its sign."),
         .group = SettingGroup::Outputs,
         .label = trLater("A mistake adds"),
         .idea =
             trLater("With outputs of −1 and +1, target − y is ±2. Some books use only its sign."),
         .matters =
             [](const SettingContext& run) {
                 return run.settings.correctsMistakes() &&
                        run.settings.conventions.outputs == Coding::Bipolar;
             }}),
    learningSetting<Arithmetic>(
        &ChosenSettings::arithmetic, &Conventions::arithmetic,
        {.key = "arithmetic",
         .help = trLater("Ties fall as on paper, or as in plain doubles."),
         .group = SettingGroup::Outputs,
         .label = trLater("Arithmetic"),
         .idea = trLater("On paper 0.3 − 0.1 is 0.2. In a program it is a hair less, which can "
                         "decide a tie the other way."),
         .matters = [](const SettingContext& run) { return run.examples.classifies(); }}),
    learningSetting<Rule>(
        &ChosenSettings::rule, &Settings::rule,
        {.key = "rule",
         .help = trLater("The learning rule. gradient is the delta rule, or backpropagation."),
         .group = SettingGroup::Rule,
         .label = trLater("Rule"),
         .idea = trLater("The perceptron rule corrects mistakes; the pocket also keeps its best "
                         "weights. Hebb adds up the rows. The delta rule goes downhill on the "
                         "loss. Multiclass lets only the largest sum fire."),
         .matters = [](const SettingContext& run) { return !run.network.hasHiddenLayers(); }}),
    learningSetting<Loss>(
        &ChosenSettings::loss, &Settings::loss,
        {.key = "loss",
         .help = trLater("What the gradient rule lowers."),
         .group = SettingGroup::Loss,
         .label = trLater("Loss"),
         .idea = trLater("Squared is ½ (target − y)², and some books leave the ½ out. "
                         "Cross-entropy keeps a confidently wrong sigmoid learning."),
         .matters = [](const SettingContext& run) { return run.descends(); }}),
    learningSetting<Rate>(&ChosenSettings::rate, &Settings::rate,
                          {.key = "rate",
                           .help = trLater("The learning rate."),
                           .label = trLater("Learning rate"),
                           .brief = trLater("rate %1")}),
    learningSetting<Optimizer>(
        &ChosenSettings::optimizer, &Settings::optimizer,
        {.key = "optimizer",
         .help = trLater("How a step is made from the gradient. sgd is plain descent."),
         .group = SettingGroup::Descent,
         .label = trLater("Optimiser"),
         .idea = trLater("Nesterov is momentum that looks a step ahead. AdaGrad, RMSProp and Adam "
                         "give each weight a step size of its own."),
         .brief = trLater("%1", "an optimiser, beside a curve"),
         .onlyForGradient = true}),
    learningSetting<Momentum>(
        &ChosenSettings::momentum, &Settings::momentum,
        {.key = "momentum",
         .help = trLater("The share of the last change that is added (0; 0.9 for Nesterov), or "
                         "Adam's beta1 (0.9)."),
         .group = SettingGroup::Descent,
         .label = trLater("Momentum"),
         .idea = trLater("The share of each step that carries on into the next."),
         .matters =
             [](const SettingContext& run) {
                 return definitionOf(run.settings.optimizer).takesMomentum;
             },
         .brief = trLater("momentum %1"),
         .most = mostMomentum,
         .onlyForGradient = true}),
    learningSetting<Schedule>(
        &ChosenSettings::schedule, &Settings::schedule,
        {.key = "schedule",
         .help = trLater("How the rate falls from epoch to epoch."),
         .group = SettingGroup::Schedule,
         .label = trLater("The rate falls"),
         .idea =
             trLater("Long steps cover ground early, and short ones settle at the end. Inverse "
                     "divides the rate by 1 + decay × epochs. Cosine brings it to 0 at the limit."),
         .inSummary = trLater("%1 schedule"),
         .brief = trLater("%1", "a schedule, beside a curve"),
         .onlyForGradient = true,
         .since = 2}),
    learningSetting<Decay>(
        &ChosenSettings::decay, &Settings::decay,
        {.key = "decay",
         .help = trLater("How fast it falls (0; 0.01 for exponential, 0.5 for step)."),
         .group = SettingGroup::Schedule,
         .label = trLater("Rate decay"),
         .idea = trLater("Exponential takes this share off the rate after each epoch, and steps at "
                         "each drop. Inverse divides the rate by 1 + decay × epochs."),
         .matters =
             [](const SettingContext& run) { return run.settings.schedule != Schedule::Cosine; },
         .isShort = true,
         .inSummary = trLater("decay %1"),
         .brief = trLater("decay %1"),
         .onlyForGradient = true}),
    learningSetting<Every>(
        &ChosenSettings::every, &Settings::every,
        {.key = "every",
         .help = trLater("The epochs between the drops of the step schedule (100)."),
         .group = SettingGroup::Schedule,
         .label = trLater("Every"),
         .idea = trLater("The epochs from one drop of the rate to the next."),
         .matters =
             [](const SettingContext& run) { return run.settings.schedule == Schedule::Step; },
         .isShort = true,
         .inSummary = trLater("every %1"),
         .brief = trLater("every %1"),
         .fewest = 1,
         .onlyForGradient = true,
         .since = 2}),
    learningSetting<Warmup>(&ChosenSettings::warmup, &Settings::warmup,
                            {.key = "warmup",
                             .help = trLater("The rate first rises over this many epochs (0)."),
                             .group = SettingGroup::Schedule,
                             .label = trLater("Warm-up, in epochs"),
                             .idea = trLater("The rate rises to its full size over these epochs, "
                                             "so that the first steps do not overshoot."),
                             .inSummary = trLater("warm-up %1"),
                             .brief = trLater("warm-up %1"),
                             .onlyForGradient = true,
                             .since = 2}),
    learningSetting<L1>(
        &ChosenSettings::l1, &Settings::l1,
        {.key = "l1",
         .help = trLater("Pulls each weight towards 0 by this much (0)."),
         .group = SettingGroup::Descent,
         .label = trLater("L1 penalty"),
         .idea = trLater("Pulls every weight to 0 equally, so that the idle ones vanish."),
         .isShort = true,
         .inSummary = trLater("L1 %1"),
         .brief = trLater("L1 %1"),
         .onlyForGradient = true}),
    learningSetting<L2>(
        &ChosenSettings::l2, &Settings::l2,
        {.key = "l2",
         .help = trLater("Pulls each weight towards 0 by this share of it (0)."),
         .group = SettingGroup::Descent,
         .label = trLater("L2 penalty"),
         .idea = trLater("Pulls large weights back most, which keeps a boundary smooth."),
         .isShort = true,
         .inSummary = trLater("L2 %1"),
         .brief = trLater("L2 %1"),
         .onlyForGradient = true}),
    learningSetting<Order>(
        &ChosenSettings::order, &Settings::order,
        {.key = "order",
         .help = trLater("The order of the rows in each epoch."),
         .group = SettingGroup::Order,
         .label = trLater("Rows come"),
         .idea = trLater("An epoch uses every training row once, in this order."),
         .matters =
             [](const SettingContext& run) {
                 return run.settings.batch < run.examples.training.size();
             }}),
    learningSetting<Batch>(&ChosenSettings::batch, &Settings::batch,
                           {.key = "batch",
                            .help = trLater("Rows for each step (1)."),
                            .label = trLater("Rows in a batch"),
                            .brief = trLater("batch %1")}),
    learningSetting<BatchReduction>(
        &ChosenSettings::gradient, &Settings::gradient,
        {.key = "gradient",
         .help = trLater("How the changes from a batch's rows are joined."),
         .group = SettingGroup::Loss,
         .label = trLater("A batch's changes join as"),
         .idea = trLater("A sum makes the step larger with the batch."),
         .matters = [](const SettingContext& run) { return run.settings.batch > 1; }}),
    learningSetting<Stopping>(
        &ChosenSettings::stopping, &Settings::stopping,
        {.key = "stop",
         .help = trLater("With never, it goes on after converging, cycling or stalling."),
         .group = SettingGroup::Stopping,
         .label = trLater("Training stops"),
         .idea = trLater("It has settled when it has converged, is cycling or has stalled.")}),
    learningSetting<EpochLimit>(
        &ChosenSettings::epochs, &Settings::epochs,
        {.key = "epochs",
         .help = trLater("Stops after this many epochs. 0 only evaluates."),
         .group = SettingGroup::Stopping,
         .label = trLater("Limit, in epochs"),
         .idea = trLater("Training stops here at the latest."),
         .matters = [](const SettingContext& run) { return run.settings.epochs != unlimited; },
         .brief = trLater("up to epoch %1")}),
    learningSetting<StepLimit>(&ChosenSettings::steps, &Settings::steps,
                               {.key = "steps",
                                .help = trLater("Stops after this many steps."),
                                .label = trLater("Limit, in steps")}),
    learningSetting<LossGoal>(
        &ChosenSettings::goal, &Settings::goal,
        {.key = "goal",
         .help = trLater("The loss below which the gradient rule has converged."),
         .group = SettingGroup::Stopping,
         .label = trLater("Goal for the loss"),
         .idea = trLater("Below this, training has converged."),
         .matters =
             [](const SettingContext& run) {
                 return run.descends() && run.settings.stopping == Stopping::Auto;
             },
         .brief = trLater("goal %1"),
         .lessonKey = "loss-goal"}),
};

/// `visit` is called with each LearningSetting, and so must be a template.
constexpr void forEachLearningSetting(const auto& visit) {
    std::apply([&](const auto&... setting) { (visit(setting), ...); }, learningSettings);
}

/// What a lesson's line calls the option or setting with this key.
constexpr std::string_view lessonKeyFor(std::string_view key) {
    std::string_view inLessons = key;
    forEachLearningSetting([&](const SettingDescription& setting) {
        if (setting.key == key && !setting.lessonKey.empty()) {
            inLessons = setting.lessonKey;
        }
    });
    return inLessons;
}

} // namespace neuronlab
