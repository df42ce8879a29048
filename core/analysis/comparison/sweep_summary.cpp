#include "core/analysis/comparison/sweep_summary.h"

#include "core/analysis/separability/separability.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/training/setting_values.h"
#include "core/training/trainer.h"

#include <cmath>

namespace neuronlab {
namespace {

using Summaries = std::span<const VariantSummary>;
using Measure = std::optional<Spread> VariantSummary::*;

struct Scores {
    std::vector<double> losses;
    std::vector<double> wrongShares;

    void add(const Score& score, bool classifies) {
        if (score.rows == 0 || !std::isfinite(score.loss)) {
            return;
        }
        losses.push_back(score.loss);
        if (classifies) {
            wrongShares.push_back(static_cast<double>(score.wrong) /
                                  static_cast<double>(score.rows));
        }
    }
};

struct Values {
    std::vector<double> epochs;
    Scores training;
    Scores validation;
    Scores finalTest;
};

/// The first variant with the lowest median, among those that succeed often enough.
std::optional<std::size_t> lowestIn(Summaries summaries, Measure measure, double leastSuccess = 0) {
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < summaries.size(); ++i) {
        const std::optional<Spread>& spread = summaries[i].*measure;
        if (spread && summaries[i].successRate() >= leastSuccess &&
            (!best || spread->median < (summaries[*best].*measure)->median)) {
            best = i;
        }
    }
    return best;
}

std::string epochsText(const VariantSummary& summary) {
    return trn("%n epoch", "%n epochs", std::llround(summary.epochsToGoal->median));
}

std::string placeText(const SweepPlan& plan, std::size_t index) {
    const Variant& variant = plan.variants[index];
    switch (plan.varied) {
    case Varied::Lanes:
    case Varied::TrainingRows:
        return tr("with %1", inQuotes(variant.name));
    case Varied::Rates:
        return tr("near %1", numberText(variant.x));
    case Varied::RatesAndMomenta:
        return tr("near rate %1 with momentum %2", numberText(variant.x), numberText(variant.y));
    case Varied::HiddenSizes:
        return plan.setup.network.layers.size() > 2
                   ? trn("with %n hidden neuron in each layer",
                         "with %n hidden neurons in each layer", std::llround(variant.x))
                   : trn("with %n hidden neuron", "with %n hidden neurons",
                         std::llround(variant.x));
    }
    return {};
}

/// Only where it holds for every higher rate too.
std::string divergenceText(Summaries summaries) {
    const auto mostDiverge = [](const VariantSummary& one) { return one.divergedShare() > 0.5; };
    double highestCalm = -1;
    for (const VariantSummary& summary : summaries) {
        if (summary.runs > 0 && !mostDiverge(summary)) {
            highestCalm = std::max(highestCalm, summary.x);
        }
    }
    Range rates;
    bool all = true;
    for (const VariantSummary& summary : summaries) {
        if (summary.runs > 0 && summary.x > highestCalm) {
            rates.include(summary.x);
            all = all && summary.diverged == summary.runs;
        }
    }
    return rates.low > rates.high ? ""
           : all                  ? tr("From %1 up, every run diverged.", numberText(rates.low))
                                  : tr("From %1 up, most runs diverged.", numberText(rates.low));
}

bool allTakeAsLong(Summaries summaries, const VariantSummary& best) {
    return summaries.size() > 1 && std::ranges::all_of(summaries, [&](const VariantSummary& one) {
               return one.reached == one.runs && one.epochsToGoal == best.epochsToGoal;
           });
}

SweepConclusion onSpeed(const SweepPlan& plan, Summaries summaries, Answer separable) {
    double topSuccess = 0;
    for (const VariantSummary& summary : summaries) {
        topSuccess = std::max(topSuccess, summary.successRate());
    }
    const std::string divergence = plan.varied == Varied::Rates ? divergenceText(summaries) : "";
    // One lucky seed must not beat a setting that works for most.
    if (const auto index =
            lowestIn(summaries, &VariantSummary::epochsToGoal, std::min(0.5, topSuccess))) {
        const VariantSummary& best = summaries[*index];
        if (allTakeAsLong(summaries, best)) {
            return {tr("All are equally fast: %1.", epochsText(best))};
        }
        return {tr("Fastest %1: %2.", placeText(plan, *index), epochsText(best)),
                best.reached == best.runs
                    ? divergence
                    : trn("There %1 of %n seed reached the goal.",
                          "There %1 of %n seeds reached the goal.", best.runs, best.reached),
                index};
    }
    if (const auto index = lowestIn(summaries, &VariantSummary::trainingLoss)) {
        const bool keepsModel =
            plan.varied == Varied::Rates || plan.varied == Varied::RatesAndMomenta;
        const State start = outlineOf(plan.setup);
        if (separable == Answer::No && keepsModel && !start.network.hasHiddenLayers() &&
            start.network.layers.back().activation != Activation::Linear) {
            return {tr("No rate can reach the goal."),
                    tr("No %1 separates the two classes.", boundaryNoun(start.network.inputs))};
        }
        if (plan.varied == Varied::Lanes && !plan.hasOneLoss) {
            return {tr("No run reached the goal."),
                    tr("Their losses are measured in different ways.")};
        }
        const VariantSummary& best = summaries[*index];
        const auto isLevel = [&](const VariantSummary& one) {
            return one.trainingLoss &&
                   one.trainingLoss->median <= 1.001 * best.trainingLoss->median;
        };
        if (std::ranges::all_of(summaries, isLevel)) {
            return {tr("No run reached the goal."), tr("The loss ended at %1 throughout.",
                                                       numberText(best.trainingLoss->median, 3))};
        }
        return {tr("No run reached the goal."),
                tr("The loss ended lowest %1, at %2.", placeText(plan, *index),
                   numberText(best.trainingLoss->median, 3)),
                index};
    }
    const double startLoss = Trainer(plan.setup).state().history.records().front().training.loss;
    return {tr("Every run diverged."),
            std::isfinite(startLoss) ? tr("Try lower rates.")
                                     : tr("The starting weights are too large for any rate.")};
}

SweepConclusion onMemorising(const SweepPlan& plan, Summaries summaries, std::size_t index) {
    const VariantSummary& best = summaries[index];
    const VariantSummary& largest = *std::ranges::max_element(summaries, {}, &VariantSummary::x);
    const bool memorises = largest.validationLoss && largest.trainingLoss && best.trainingLoss &&
                           largest.validationLoss->median > 1.1 * best.validationLoss->median &&
                           largest.trainingLoss->median < best.trainingLoss->median;
    return {tr("The validation loss is lowest %1: %2.", placeText(plan, index),
               numberText(best.validationLoss->median, 3)),
            memorises ? tr("The largest network memorises: it does better on the training rows, "
                           "and worse in validation.")
                      : "",
            index};
}

SweepConclusion onRows(Summaries summaries) {
    const VariantSummary& all = summaries.back();
    const VariantSummary& fewer =
        summaries[summaries.size() - std::min<std::size_t>(2, summaries.size())];
    if (&all == &fewer || !all.validationLoss || !fewer.validationLoss) {
        return {};
    }
    const double now = all.validationLoss->median;
    const double before = fewer.validationLoss->median;
    return {now < 0.9 * before ? tr("More rows still help.") : tr("The last rows helped little."),
            tr("From %1 rows to %2, the validation loss went from %3 to %4.", numberText(fewer.x),
               numberText(all.x), numberText(before, 3), numberText(now, 3))};
}

} // namespace

std::optional<Spread> spreadOf(std::vector<double> values) {
    if (values.empty()) {
        return std::nullopt;
    }
    std::ranges::sort(values);
    const auto quantile = [&](double share) {
        const double place = share * static_cast<double>(values.size() - 1);
        const auto below = static_cast<std::size_t>(place);
        return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)],
                         place - static_cast<double>(below));
    };
    return Spread{quantile(0.25), quantile(0.5), quantile(0.75)};
}

std::vector<VariantSummary> summariesOf(const SweepPlan& plan, std::span<const SweepRun> runs) {
    const bool classifies = plan.setup.examples->classifies();
    std::vector<VariantSummary> summaries(plan.variants.size());
    std::vector<Values> values(summaries.size());
    for (const SweepRun& run : runs) {
        VariantSummary& summary = summaries.at(run.id.variant);
        Values& own = values[run.id.variant];
        ++summary.runs;
        if (run.stopped == Reason::Diverged) {
            ++summary.diverged;
            continue;
        }
        if (run.epochsToGoal) {
            ++summary.reached;
            own.epochs.push_back(static_cast<double>(*run.epochsToGoal));
        }
        own.training.add(run.training, classifies);
        own.validation.add(run.validation, classifies);
        own.finalTest.add(run.finalTest, classifies);
    }
    for (std::size_t i = 0; i < summaries.size(); ++i) {
        VariantSummary& summary = summaries[i];
        summary.x = plan.variants[i].x;
        summary.y = plan.variants[i].y;
        summary.epochsToGoal = spreadOf(values[i].epochs);
        summary.trainingLoss = spreadOf(values[i].training.losses);
        summary.validationLoss = spreadOf(values[i].validation.losses);
        summary.finalTestLoss = spreadOf(values[i].finalTest.losses);
        summary.trainingWrong = spreadOf(values[i].training.wrongShares);
        summary.validationWrong = spreadOf(values[i].validation.wrongShares);
        summary.finalTestWrong = spreadOf(values[i].finalTest.wrongShares);
    }
    return summaries;
}

SweepConclusion conclusionOf(const SweepPlan& plan, std::span<const VariantSummary> summaries,
                             Answer separable) {
    if (plan.varied == Varied::TrainingRows) {
        return onRows(summaries);
    }
    if (std::ranges::all_of(summaries, [](const VariantSummary& one) { return one.runs == 0; })) {
        return {};
    }
    const auto generalises = lowestIn(summaries, &VariantSummary::validationLoss);
    return plan.varied == Varied::HiddenSizes && generalises
               ? onMemorising(plan, summaries, *generalises)
               : onSpeed(plan, summaries, separable);
}

std::string finalTestText(const VariantSummary& winner) {
    return winner.finalTestWrong  ? tr("That setting gets %1% right in the final test.",
                                       numberText(100 * (1 - winner.finalTestWrong->median), 3))
           : winner.finalTestLoss ? tr("That setting's loss in the final test is %1.",
                                       numberText(winner.finalTestLoss->median, 3))
                                  : "";
}

} // namespace neuronlab
