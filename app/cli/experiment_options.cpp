#include "app/cli/experiment_options.h"

#include "app/cli/console.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/data/generated/generators.h"
#include "core/data/selection.h"
#include "core/io/files/file_content.h"
#include "core/io/source.h"
#include "core/teaching/lessons/lesson_syntax.h"
#include "core/training/option.h"
#include "core/training/settings/class_targets.h"

#include <iterator>
#include <utility>

namespace neuronlab {
namespace {

constexpr std::string_view dataSeed = "data-seed";

std::vector<std::string> names(std::string_view text) {
    std::vector<std::string> items = listItems(text);
    if (std::ranges::any_of(items, &std::string::empty)) {
        throw Refusal(Fault::Option, tr("expected names between commas, not \"%1\"", text));
    }
    return items;
}

std::size_t sampledRows(std::string_view text) {
    return static_cast<std::size_t>(wholeNumberWithin(text, minSampledRows, maxSampledRows));
}

Setup setupAt(Setup setup, const State& state) {
    setup.examples = state.examples;
    setup.network = state.network;
    setup.choices = state.choices;
    return setup;
}

/// `now` is the setup in force at the start's step. Both follow the edit.
void makeEdit(SavedExperiment& start, Setup& now, const Edit& edit) {
    start.experiment = edited(std::move(start.experiment), start.step, edit);
    if (!start.experiment.savedCheckpoint) {
        start.step = 0;
        now = start.experiment.setup;
    } else if (const auto* live = std::get_if<LiveEdit>(&edit)) {
        applyEdit(*live, now.network, now.choices);
    }
}

void applyOptions(SavedExperiment& start, Setup now, const Arguments& arguments,
                  std::string_view except) {
    if (arguments.has("threshold") && arguments.has("bias")) {
        throw Refusal(Fault::Option, tr("--threshold and --bias set the same number, as the bias "
                                        "is −threshold. Give one of them."));
    }
    if (arguments.has("bias")) {
        start.experiment.notation = Notation::Bias;
    }
    // The limit that a saved run stopped at would hold against a new one of the other kind.
    if (arguments.has("epochs") && !arguments.has("steps") && now.choices.steps) {
        makeEdit(start, now, StepLimit{unlimited});
    } else if (arguments.has("steps") && !arguments.has("epochs") && now.choices.epochs) {
        makeEdit(start, now, EpochLimit{unlimited});
    }
    for (const Option& option : options()) {
        const auto parse = [&](std::string_view text) { return option.parse(text, now); };
        if (const std::optional<Edit> edit = arguments.value(option.name, parse);
            edit && option.name != except) {
            makeEdit(start, now, *edit);
        }
    }
}

/// Nothing if no option changes it. What was chosen for one target does not pass to another.
std::optional<Selection> changedSelection(Selection saved, const Arguments& arguments) {
    const Selection asked = selectionFrom(arguments);
    if (arguments.has("target")) {
        saved = {.missing = saved.missing};
    } else if (arguments.has("task")) {
        saved.classes.clear();
    }
    bool isChanged = false;
    const auto take = [&](std::string_view option, auto part) {
        if (arguments.has(option)) {
            saved.*part = asked.*part;
            isChanged = true;
        }
    };
    take("target", &Selection::targets);
    take("inputs", &Selection::inputs);
    take("task", &Selection::task);
    take("classes", &Selection::classes);
    take("missing", &Selection::missing);
    return isChanged ? std::optional(saved) : std::nullopt;
}

void noteEffects(const SavedExperiment& saved, const SavedExperiment& start) {
    const std::vector<StampedEdit>& edits = saved.experiment.edits;
    const std::string step = groupedText(saved.step);
    if (start.step < saved.step) {
        printNotes(std::vector{tr("These options change what the run is made from, so it begins "
                                  "again and does not go on from step %1.",
                                  step)});
    } else if (edits != start.experiment.edits &&
               saved.experiment.savedCheckpoint->edits < edits.size()) {
        printNotes(std::vector{
            tr("These options replace the edits that were saved after step %1.", step)});
    }
}

} // namespace

void addReadingOptions(Arguments& arguments) {
    arguments.add("sheet", "NAME|N",
                  tr("A workbook's sheet, in place of the first that holds a table."));
    arguments.add("separator", alternatives(namesOf(Separator{})),
                  tr("What stands between the cells of a text, in place of what is found."));
    arguments.add("encoding", "NAME", tr("Of a text that is not UTF-8, such as windows-1252."));
}

ReadOptions readOptionsFrom(const Arguments& arguments) {
    return {.separator = arguments.value("separator", choiceNamed<Separator>),
            .encoding = arguments.has("encoding") ? arguments.text("encoding") : "",
            .sheet = arguments.has("sheet") ? arguments.text("sheet") : ""};
}

void addDataOptions(Arguments& arguments) {
    addReadingOptions(arguments);
    arguments.add("target", "COL,...",
                  tr("The column or columns to learn, by name or by position from 1."));
    arguments.add("inputs", "COL,...", tr("The columns to learn it from."));
    arguments.add("task", alternatives(namesOf(Task{})),
                  tr("Tells classes apart, or fits a number."));
    arguments.add("classes", "A,B,...",
                  tr("The classes to keep, in this order. Of two, the second fires."));
    arguments.add("missing", alternatives(namesOf(Missing{})),
                  tr("Fills an empty input from the training rows, or leaves its row out."));
    arguments.add("rows", "N", tr("How many points to generate."));
    arguments.add("noise", "X", tr("How far generated points stray, from 0 to 1."));
    // This setting also draws generated points, so a command that only reads data has it too.
    const Option& seed = *std::ranges::find(options(), dataSeed, &Option::name);
    arguments.add(seed.name, seed.value, seed.help.translated());
}

void addExperimentOptions(Arguments& arguments) {
    addDataOptions(arguments);
    for (const Option& option : options()) {
        if (option.name != dataSeed) {
            arguments.add(option.name, option.value, option.help.translated());
        }
    }
    arguments.add("restart", "",
                  tr("Begins a saved run again, with the settings of its saved step."));
}

QString requiredSource(const Arguments& arguments) {
    const std::optional<QString> source = arguments.source();
    if (!source) {
        throw Refusal(
            Fault::Option,
            tr("A SOURCE is needed: a data file, or a built-in name such as xor or iris."));
    }
    return *source;
}

Content contentOfSource(const QString& source) {
    return isBuiltInName(source) ? Content::Table : contentOf(source);
}

std::shared_ptr<const Table> tableFrom(const QString& source, const Arguments& arguments) {
    const auto noise = [](std::string_view text) { return numberWithin(text, 0, 1); };
    const auto seed = [](std::string_view text) {
        return static_cast<std::uint64_t>(wholeNumberFrom(text, 0));
    };
    return openSource(source,
                      {.rows = arguments.value("rows", sampledRows),
                       .noise = arguments.value("noise", noise),
                       .seed = arguments.value(dataSeed, seed)},
                      readOptionsFrom(arguments));
}

Selection selectionFrom(const Arguments& arguments) {
    const auto list = [&](std::string_view name) {
        return arguments.value(name, names).value_or(std::vector<std::string>{});
    };
    return {.targets = list("target"),
            .inputs = list("inputs"),
            .task = arguments.value("task", choiceNamed<Task>),
            .classes = list("classes"),
            .missing = arguments.value("missing", choiceNamed<Missing>).value_or(Missing::Fill)};
}

Experiment experimentFrom(const DatasetPtr& data, const Arguments& arguments,
                          std::string_view except) {
    SavedExperiment start{experimentOn(data)};
    applyOptions(start, start.experiment.setup, arguments, except);
    return start.experiment;
}

SavedExperiment resumed(const SavedExperiment& saved, const Arguments& arguments,
                        std::string_view except) {
    if (arguments.has("rows") || arguments.has("noise")) {
        throw Refusal(
            Fault::Option,
            tr("--rows and --noise draw new data, and a saved experiment holds its own."));
    }
    if (readOptionsFrom(arguments) != ReadOptions{}) {
        throw Refusal(Fault::Option, tr("--sheet, --separator and --encoding say how to read a "
                                        "table, and a saved experiment holds its own."));
    }
    SavedExperiment start = saved;
    Setup now = setupAt(saved.experiment.setup, saved.experiment.savedCheckpoint->state);
    if (arguments.has("restart")) {
        start.experiment = restarted(saved.experiment, std::exchange(start.step, 0));
        start.experiment.savedCheckpoint.reset();
        now = start.experiment.setup;
    }
    const DatasetPtr data = now.examples->data;
    if (const auto selection = changedSelection(data->selection, arguments)) {
        makeEdit(start, now, select(data->table, *selection));
    }
    applyOptions(start, now, arguments, except);
    return start;
}

std::vector<Changes> lanesFrom(const Arguments& arguments) {
    const auto all = [&](const std::string& /*last*/) {
        std::vector<Changes> lanes;
        std::ranges::transform(arguments.texts("lane"), std::back_inserter(lanes), changesIn);
        return lanes;
    };
    return arguments.value("lane", all).value_or(std::vector<Changes>{});
}

SavedExperiment startFrom(const QString& source, const Arguments& arguments,
                          std::string_view except) {
    switch (contentOfSource(source)) {
    case Content::Experiment: {
        const SavedExperiment saved = openExperiment(source);
        SavedExperiment start = resumed(saved, arguments, except);
        if (!arguments.has("restart")) {
            noteEffects(saved, start);
        }
        return start;
    }
    case Content::Lesson:
        throw Refusal(Fault::File,
                      tr("“%1” is a lesson. Open it in the window, or give it to “lesson check”.",
                         source.toStdString()));
    case Content::Table:
        break;
    }
    const Selection selection = selectionFrom(arguments);
    return {experimentFrom(select(tableFrom(source, arguments), selection), arguments, except)};
}

Timeline timelineAt(const SavedExperiment& start) {
    Timeline timeline(start.experiment);
    timeline.seek(start.step);
    return timeline;
}

void printDataNotes(const Setup& setup) {
    const Dataset& data = *setup.examples->data;
    std::vector<std::string> notes = data.notes;
    if (auto recoded =
            recodingNote(data, resolve(setup.choices, setup.network, *setup.examples, 0))) {
        notes.push_back(std::move(*recoded));
    }
    printNotes(notes);
}

Setup setupInForce(const Timeline& timeline) {
    return setupAt(timeline.experiment().setup, timeline.state());
}

} // namespace neuronlab
