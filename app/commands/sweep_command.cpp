#include "app/commands/sweep_command.h"

#include "app/cli/console.h"
#include "app/cli/experiment_options.h"
#include "app/cli/full_run.h"
#include "app/reports/run_json.h"
#include "app/reports/summary.h"
#include "app/reports/sweep_text.h"
#include "core/analysis/comparison/theory.h"
#include "core/base/number_text.h"
#include "core/base/thread.h"
#include "core/base/translation.h"
#include "core/training/option.h"
#include "core/training/setting_values.h"

#include <atomic>
#include <cmath>
#include <future>
#include <iterator>

namespace neuronlab {
namespace {

constexpr std::size_t mostRuns = 2000;

void addOptions(Arguments& arguments) {
    arguments.add("rates", "A,B,...", tr("The rates to compare."));
    arguments.add("lane", "\"NAME=VALUE ...\"",
                  tr("A run with these options changed. Repeat it for each."));
    arguments.add("seeds", "N",
                  tr("Runs each lane with this many seeds, counting up from --seed (1). Lanes x "
                     "seeds may be up to %1.",
                     groupedText(mostRuns)));
    addExperimentOptions(arguments);
    arguments.add("json", "", tr("Prints JSON in place of text."));
}

std::vector<double> ratesIn(std::string_view text) {
    std::vector<double> rates;
    for (const std::string& item : listItems(text)) {
        rates.push_back(numberWithin(item, 0, HUGE_VAL) + 0.0);
    }
    return rates;
}

struct Asked {
    std::vector<Changes> lanes;
    std::size_t seeds = 1;
};

Asked askedIn(const Arguments& arguments) {
    if (arguments.has("rate") && !arguments.has("lane")) {
        throw Refusal(Fault::Option, tr("A sweep takes its rates from --rates, not from --rate."));
    }
    std::vector<Changes> lanes =
        comparisonOf(arguments.value("rates", ratesIn).value_or(std::vector<double>{})).lanes;
    std::ranges::copy(lanesFrom(arguments), std::back_inserter(lanes));
    if (lanes.empty()) {
        throw Refusal(Fault::Option,
                      tr("--rates is needed, with a list such as %1, or else --lane.",
                         std::string("0.01,0.1,1")));
    }
    const auto count = [](std::string_view text) { return wholeNumberFrom(text, 1); };
    const auto seeds = static_cast<std::size_t>(arguments.value("seeds", count).value_or(1));
    if (seeds > mostRuns / lanes.size()) {
        throw Refusal(
            Fault::Option,
            tr("A sweep makes up to %1 runs. Your --rates, --lane and --seeds ask for %2 × %3.",
               groupedText(mostRuns), trn("%n lane", "%n lanes", std::ssize(lanes)),
               trn("%n seed", "%n seeds", seeds)));
    }
    return {lanes, seeds};
}

/// What was typed stays, as it does in `train` with another --seed.
Kept keptBy(const Arguments& arguments) {
    return arguments.has("weights")                              ? Kept::Everything
           : arguments.has("threshold") || arguments.has("bias") ? Kept::Thresholds
                                                                 : Kept::Nothing;
}

/// Tells `keep` each run's place in the list by lane and then by seed.
void runWithProgress(const SweepPlan& plan,
                     const std::function<void(std::size_t, const SweepRun&, const State&)>& keep) {
    std::atomic<std::size_t> done = 0;
    std::packaged_task<void()> task([&] {
        runSweep(plan, [&](const SweepRun& run, const State& end) {
            keep(run.id.variant * plan.seeds + run.id.seed, run, end);
            ++done;
        });
    });
    std::future<void> sweep = task.get_future();
    const std::jthread thread = startThread(std::move(task));
    ProgressLine progress;
    while (sweep.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
        if (progress.isDue()) {
            progress.show(tr("%1 of %2 runs done", done.load(), plan.runs()));
        }
    }
    sweep.get();
}

void sweepAsJson(const SweepPlan& plan) {
    // As text, a run takes far less memory than as an object.
    std::vector<std::string> runs(plan.runs());
    const std::optional<double> leastLoss =
        plan.varied == Varied::Rates ? leastLossOf(outlineOf(plan.setup)) : std::nullopt;
    runWithProgress(plan, [&](std::size_t place, const SweepRun& run, const State& end) {
        QJsonObject object = runJson(end, *end.examples,
                                     plan.varied == Varied::Rates ? leastLoss : leastLossOf(end));
        object["lane"] = QString::fromStdString(textOf(plan.variants[run.id.variant].changes));
        object["seed"] = static_cast<qint64>(run.seed);
        object["epochs_to_goal"] =
            run.epochsToGoal ? QJsonValue(static_cast<qint64>(*run.epochsToGoal)) : QJsonValue();
        runs[place] = jsonText(object);
    });
    print("{\"runs\":[");
    std::string_view separator = "\n";
    for (const std::string& run : runs) {
        print(std::exchange(separator, ",\n"));
        print(run);
    }
    const std::optional<double> limit = stableLimit(plan.setup);
    print("\n]," + jsonText({{"stable_below", limit ? *limit : QJsonValue()}}).substr(1) + "\n");
}

void sweepAsText(const SweepPlan& plan) {
    std::vector<SweepRun> runs(plan.runs());
    runWithProgress(
        plan, [&](std::size_t place, const SweepRun& run, const State&) { runs[place] = run; });
    print(sweepText(plan, runs));
}

int run(const Arguments& arguments) {
    const Asked asked = askedIn(arguments);
    const Timeline start = timelineAt(startFrom(requiredSource(arguments), arguments));
    requireTrainable(start);
    const Setup setup = setupInForce(start);
    printDataNotes(setup);
    noteSpentLimit(start);
    for (const Changes& lane : asked.lanes) {
        if (!changesOnlyTheRate(lane)) {
            requireTrainable(Timeline(laneOf(setup, lane)));
        }
    }
    SweepPlan plan = laneSweep(setup, asked.lanes, asked.seeds);
    requireEffect(asked.lanes, setup);
    plan.kept = keptBy(arguments);
    plan.step = start.state().step;
    if (plan.step > 0) {
        if (plan.seeds > 1) {
            throw Refusal(Fault::Option, tr("--seeds draws new starts, and a saved run goes on "
                                            "from its step. Add --seed 1 to begin it again."));
        }
        plan.underWay = start.experiment();
    }
    if (arguments.has("json")) {
        sweepAsJson(plan);
    } else {
        print(summaryOfStart(start.experiment(), start.state(),
                             plan.varied == Varied::Rates ? tr("each rate below")
                                                          : tr("changed as each lane says")));
        sweepAsText(plan);
    }
    return 0;
}

} // namespace

Command sweepCommand() {
    return {
        "sweep", tr("SOURCE --rates A,B,... | --lane \"NAME=VALUE ...\" [--seeds N] [options]"),
        tr("Trains the same start with several rates or other settings, and compares the runs."),
        addOptions, run};
}

} // namespace neuronlab
