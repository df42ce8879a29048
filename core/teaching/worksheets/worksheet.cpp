#include "core/teaching/worksheets/worksheet.h"

#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/teaching/worksheets/descent_exercises.h"
#include "core/teaching/worksheets/step_exercises.h"
#include "core/training/trainer.h"

#include <set>

namespace neuronlab {
namespace {

/// The first starts that are found settle the set's work, whatever the count.
constexpr std::size_t pilotStarts = 100;
constexpr std::int64_t ampleUpdates = 4;

/// It depends on the seed alone, so every exercise has the same.
std::vector<std::uint32_t> trainersOrder(const WorksheetPlan& plan, std::int64_t steps) {
    Setup setup = plan.setup;
    std::ranges::fill(setup.network.parameters, 0);
    setup.choices.rate = 0;
    setup.choices.epochs.reset();
    setup.choices.steps = steps;
    setup.choices.stopping = Stopping::Never;
    std::vector<std::uint32_t> order;
    for (Trainer trainer(setup); trainer.canStep();) {
        StepTrace trace;
        trainer.step(&trace);
        order.push_back(trace.rows.front().row);
    }
    return order;
}

/// A network takes only a step or two, and a weight whose input is 0 would sit them out.
std::vector<std::uint32_t> rowOrderOf(const WorksheetPlan& plan) {
    const Examples& examples = *plan.setup.examples;
    const std::int64_t rows = std::ssize(examples.training);
    if (plan.setup.network.isOneNeuron()) {
        return trainersOrder(plan, plan.descends() ? plan.steps : plan.tableEpochs * rows);
    }
    std::vector<std::uint32_t> order = examples.training;
    std::ranges::stable_sort(
        order, {}, [&](std::uint32_t row) { return std::ranges::count(examples.row(row), 0.0); });
    order.resize(static_cast<std::size_t>(plan.steps), order.front());
    return order;
}

/// 0 for work that counts as the same: as many epochs, and as many updates but for the leeway.
std::int64_t distanceFrom(const Workload& aim, const Workload& work) {
    return 2 * std::abs(work.epochs - aim.epochs) +
           std::max({aim.updates - work.updates, work.updates - aim.updates - aim.leeway,
                     std::int64_t{0}});
}

std::size_t countNear(const Workload& aim, const std::vector<Start>& starts) {
    return static_cast<std::size_t>(std::ranges::count_if(
        starts, [&](const Start& start) { return distanceFrom(aim, start.work) == 0; }));
}

/// Work that many starts share, and that is not over at once.
Workload aimAmong(const std::vector<Start>& starts) {
    const auto merit = [&](const Start& start) {
        return static_cast<std::int64_t>(countNear(start.work, starts)) *
               std::min(start.work.updates, ampleUpdates);
    };
    return std::ranges::max_element(starts, {}, merit)->work;
}

/// Up to `count` of them. If too few have the same work, the nearest others follow with a note.
std::vector<Start> evenStarts(Worksheets& sheets, std::size_t count) {
    std::vector<Start> starts;
    std::set<std::vector<double>> taken;
    std::optional<Workload> aim;
    std::size_t even = 0;
    const StartTaker take = [&](const Start& start) {
        if (taken.insert(start.parameters).second) {
            starts.push_back(start);
            if (aim) {
                even += distanceFrom(*aim, start.work) == 0 ? 1 : 0;
            } else if (starts.size() == pilotStarts) {
                aim = aimAmong(starts);
                even = countNear(*aim, starts);
            }
        }
        return even < count;
    };
    if (sheets.plan.descends()) {
        findDescentStarts(sheets.plan, sheets.order, take);
    } else {
        findStepStarts(sheets.plan, take);
    }
    if (starts.size() < count) {
        return starts;
    }
    const Workload work = aim ? *aim : aimAmong(starts);
    even = countNear(work, starts);
    if (even < count) {
        sheets.plan.notes.push_back(
            trn("Only %n exercise takes the same work. The later ones take more or less.",
                "Only the first %n exercises take the same work. The later ones take more or less.",
                even));
    }
    std::ranges::stable_sort(starts, {},
                             [&](const Start& start) { return distanceFrom(work, start.work); });
    starts.resize(count);
    return starts;
}

[[noreturn]] void refuseTooFew(const WorksheetPlan& plan, std::size_t found) {
    const std::string aim =
        plan.descends() ? tr("move the weights by enough to show in %1 decimals, and keep the "
                             "numbers short",
                             writtenDecimals)
        : plan.converges
            ? trn("take two updates or more and converge within %n epoch",
                  "take two updates or more and converge within %n epochs", plan.settings.epochs)
            : tr("take two updates or more and end with the line among the rows");
    const std::string remedy =
        plan.descends()         ? tr("try another rate, fewer steps or smaller inputs")
        : plan.hasNoThreshold() ? (plan.notation == Notation::Bias ? tr("let the bias learn")
                                                                   : tr("let the threshold learn"))
        : plan.converges        ? tr("try another rate, or rows whose classes lie further apart")
                                : tr("try another rate or other rows");
    //: %1 is what the weights should do, such as "take two updates or more and …". %2 is advice.
    throw Refusal(Fault::Option,
                  found == 0
                      ? tr("No starting weights were found that %1. To get some, %2.", aim, remedy)
                      : trn("The search found only %n set of starting weights that %1. Ask for no "
                            "more than %n, or %2.",
                            "The search found only %n sets of starting weights that %1. Ask for no "
                            "more than %n, or %2.",
                            found, aim, remedy));
}

void noteOtherThresholds(Worksheets& sheets) {
    WorksheetPlan& plan = sheets.plan;
    const double own = plan.setup.network.parameters.back();
    const auto others = std::ranges::count_if(
        sheets.exercises, [&](const Exercise& exercise) { return exercise.start.back() != own; });
    if (!plan.learnsThreshold() && others > 0) {
        const bool isAll = others == std::ssize(sheets.exercises);
        const std::string_view symbol = thresholdSymbol(plan.notation);
        const std::string fixed = numberText(shownThreshold(own, plan.notation));
        plan.notes.push_back(
            isAll ? tr("No exercise was found with %1 fixed at %2, so each sheet has it fixed at "
                       "another value.",
                       symbol, fixed)
                  : trn("Too few exercises of the same work were found with %1 fixed at %2, so %n "
                        "sheet has it fixed at another value.",
                        "Too few exercises of the same work were found with %1 fixed at %2, so %n "
                        "sheets have it fixed at another value.",
                        others, symbol, fixed));
    }
}

} // namespace

Worksheets makeWorksheets(WorksheetPlan plan, std::size_t count, std::uint64_t seed) {
    plan.setup.seed = seed;
    Worksheets sheets{.plan = plan, .order = rowOrderOf(plan)};
    const std::vector<Start> starts = evenStarts(sheets, count);
    if (starts.size() < count) {
        refuseTooFew(plan, starts.size());
    }
    for (const Start& start : starts) {
        sheets.exercises.push_back(plan.descends()
                                       ? solvedDescentExercise(plan, sheets.order, start.parameters)
                                       : solvedStepExercise(plan, start.parameters));
    }
    noteOtherThresholds(sheets);
    return sheets;
}

std::size_t countFor(std::size_t students, std::optional<std::size_t> asked) {
    if (students > mostExercises) {
        throw Refusal(Fault::Option, tr("A set has up to %1 exercises, and the class has %2 "
                                        "students. Split the list.",
                                        mostExercises, students));
    }
    if (asked.value_or(students) < students) {
        throw Refusal(Fault::Option, tr("Each of the %1 students needs an exercise. Ask for at "
                                        "least that many.",
                                        students));
    }
    return asked.value_or(students > 0 ? students : usualExercises);
}

} // namespace neuronlab
