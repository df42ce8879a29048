#include "app/reports/sweep_text.h"

#include "app/cli/console.h"
#include "core/analysis/comparison/finish_line.h"
#include "core/analysis/comparison/sweep_summary.h"
#include "core/analysis/comparison/theory.h"
#include "core/analysis/separability/separability.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/training/names.h"
#include "core/training/trainer.h"

#include <fmt/format.h>

namespace neuronlab {
namespace {

using Cells = std::vector<std::string>;

constexpr const char* none = "–";

std::string aligned(const std::vector<Cells>& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const Cells& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], widthOf(row[i]));
        }
    }
    std::string text;
    for (const Cells& row : rows) {
        for (std::size_t i = 0; i + 1 < row.size(); ++i) {
            text += row[i] + std::string(widths[i] + 2 - widthOf(row[i]), ' ');
        }
        text += row.back() + "\n";
    }
    return text;
}

std::string firstHeading(const SweepPlan& plan) {
    return plan.varied == Varied::Rates ? tr("Rate") : tr("Lane");
}

std::string runTable(const SweepPlan& plan, std::span<const SweepRun> runs) {
    const Examples& examples = *plan.setup.examples;
    const auto addScore = [&](Cells& row, const Score& score, std::string loss, std::string wrong) {
        if (score.rows > 0) {
            row.push_back(std::move(loss));
            if (examples.classifies()) {
                row.push_back(std::move(wrong));
            }
        }
    };
    std::vector<Cells> rows{{firstHeading(plan), tr("Stopped"), tr("Epochs"), tr("To the goal")}};
    addScore(rows[0], runs[0].training, tr("Loss"), tr("Wrong"));
    addScore(rows[0], runs[0].validation, tr("Validation loss"), tr("Validation wrong"));
    for (const SweepRun& run : runs) {
        Cells row{plan.variants[run.id.variant].name,
                  run.stopped ? std::string(nameOf(*run.stopped)) : none, groupedText(run.epochs),
                  run.epochsToGoal ? groupedText(*run.epochsToGoal) : none};
        for (const Score& score : {run.training, run.validation}) {
            addScore(row, score, numberText(score.loss, 4),
                     tr("%1 of %2", groupedText(score.wrong), groupedText(score.rows)));
        }
        rows.push_back(std::move(row));
    }
    return aligned(rows);
}

std::string spreadText(const std::optional<Spread>& spread, int digits) {
    if (!spread) {
        return none;
    }
    const std::string low = numberText(spread->low, digits);
    const std::string high = numberText(spread->high, digits);
    return low == high ? low : tr("%1 (%2 to %3)", numberText(spread->median, digits), low, high);
}

std::string seedTable(const SweepPlan& plan, std::span<const VariantSummary> summaries) {
    const bool heldOut = !plan.setup.examples->heldOut.empty();
    std::vector<Cells> rows{
        {firstHeading(plan), tr("Reached"), tr("Diverged"), tr("Epochs to the goal"), tr("Loss")}};
    if (heldOut) {
        rows[0].emplace_back(tr("Validation loss"));
    }
    for (const VariantSummary& summary : summaries) {
        rows.push_back({plan.variants[rows.size() - 1].name,
                        tr("%1 of %2", summary.reached, summary.runs),
                        std::to_string(summary.diverged), spreadText(summary.epochsToGoal, 9),
                        spreadText(summary.trainingLoss, 3)});
        if (heldOut) {
            rows.back().push_back(spreadText(summary.validationLoss, 3));
        }
    }
    return aligned(rows);
}

std::string whatSeedsDraw(Kept kept, bool shuffled) {
    if (kept == Kept::Everything) {
        return shuffled ? tr("The start was typed, so each draws only the order of the rows.")
                        : tr("The start was typed and the rows are in the given order, so all are "
                             "alike.");
    }
    if (kept == Kept::Thresholds) {
        return shuffled ? tr("Each draws the starting weights and the order of the rows.")
                        : tr("Each draws the starting weights.");
    }
    return shuffled ? tr("Each draws the start and the order of the rows.")
                    : tr("Each draws the start.");
}

std::string seedsText(const SweepPlan& plan, const Settings& settings) {
    return sentences({tr("%1 to %2.", plan.setup.seed, plan.setup.seed + plan.seeds - 1),
                      whatSeedsDraw(plan.kept, settings.order == Order::Shuffled),
                      tr("The table has medians, with the quartiles in brackets.")});
}

} // namespace

std::string sweepText(const SweepPlan& plan, std::span<const SweepRun> runs) {
    const Examples& examples = *plan.setup.examples;
    const State start = Trainer(plan.setup).state();
    const std::vector<VariantSummary> summaries = summariesOf(plan, runs);
    const bool noneReached = std::ranges::none_of(
        runs, [](const SweepRun& run) { return run.epochsToGoal.has_value(); });
    const Answer separable =
        noneReached && !start.network.hasHiddenLayers()
            ? separabilityOf(examples, examples.training,
                             {.deadline = Deadline::Clock::now() + std::chrono::seconds(5)})
                  .separable
            : Answer::Undecided;
    const SweepConclusion conclusion = conclusionOf(plan, summaries, separable);
    std::string text =
        labelled(Heading::Goal, finishLineText(finishLineOf(start, examples), examples));
    text += plan.seeds == 1 ? "\n" + runTable(plan, runs)
                            : labelled(Heading::Seeds, seedsText(plan, start.settings)) + "\n" +
                                  seedTable(plan, summaries);
    text +=
        "\n" + wrapped(sentences({conclusion.headline,
                                  conclusion.best ? finalTestText(summaries[*conclusion.best]) : "",
                                  conclusion.detail}),
                       0);
    // Later seeds may draw other starts, which a claim about this one does not cover.
    const bool oneStart = plan.seeds == 1 || plan.kept == Kept::Everything;
    if (const auto theory = rateTheoryOf(plan.setup);
        theory && plan.varied == Varied::Rates && (theory->stableBelow || oneStart)) {
        text +=
            wrapped(sentences({theory->statement,
                               theory->remedy ? tr("From other weights the rate matters.") : ""}),
                    0);
    }
    return text;
}

} // namespace neuronlab
