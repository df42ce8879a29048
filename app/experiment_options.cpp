#include "app/experiment_options.h"

#include "core/data/generators.h"
#include "core/data/selection.h"
#include "core/io/source.h"
#include "core/training/option.h"

#include <fmt/core.h>

namespace neuronlab {
namespace {

constexpr std::string_view dataSeed = "data-seed";

std::vector<std::string> names(std::string_view text) {
    std::vector<std::string> items = listItems(text);
    if (std::ranges::any_of(items, &std::string::empty)) {
        throw Refusal(Fault::Option,
                      fmt::format("expected names between commas, not \"{}\"", text));
    }
    return items;
}

std::size_t sampledRows(std::string_view text) {
    numberWithin(text, minSampledRows, maxSampledRows);
    return static_cast<std::size_t>(wholeNumberFrom(text, minSampledRows));
}

} // namespace

void addDataOptions(Arguments& arguments) {
    arguments.add("target", "COL,...",
                  "The column or columns to learn, by name or by position from 1.");
    arguments.add("inputs", "COL,...", "The columns to learn it from.");
    arguments.add("task", alternatives(namesOf(Task{})), "Tells classes apart, or fits a number.");
    arguments.add("classes", "A,B,...",
                  "The classes to keep, in this order. Of two, the second fires.");
    arguments.add("missing", alternatives(namesOf(Missing{})),
                  "Fills an empty input from the training rows, or leaves its row out.");
    arguments.add("rows", "N", "How many points to generate.");
    arguments.add("noise", "X", "How far generated points stray, from 0 to 1.");
    // This setting also draws generated points, so a command that only reads data has it too.
    const Option& seed = *std::ranges::find(options(), dataSeed, &Option::name);
    arguments.add(seed.name, seed.value, seed.help);
}

void addExperimentOptions(Arguments& arguments) {
    addDataOptions(arguments);
    for (const Option& option : options()) {
        if (option.name != dataSeed) {
            arguments.add(option.name, option.value, option.help);
        }
    }
}

QString requiredSource(const Arguments& arguments) {
    const std::optional<QString> source = arguments.source();
    if (!source) {
        throw Refusal(Fault::Option,
                      "A SOURCE is needed: a data file, or a built-in name such as xor or iris.");
    }
    return *source;
}

std::shared_ptr<const Table> tableFrom(const QString& source, const Arguments& arguments) {
    const auto noise = [](std::string_view text) { return numberWithin(text, 0, 1); };
    const auto seed = [](std::string_view text) {
        return static_cast<std::uint64_t>(wholeNumberFrom(text, 0));
    };
    return openSource(source, {.rows = arguments.value("rows", sampledRows),
                               .noise = arguments.value("noise", noise),
                               .seed = arguments.value(dataSeed, seed)});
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

DatasetPtr datasetFrom(const Arguments& arguments) {
    const Selection selection = selectionFrom(arguments);
    return select(tableFrom(requiredSource(arguments), arguments), selection);
}

Experiment experimentFrom(const DatasetPtr& data, const Arguments& arguments) {
    if (arguments.has("threshold") && arguments.has("bias")) {
        throw Refusal(Fault::Option, "--threshold and --bias set the same number, as the bias is "
                                     "−threshold. Give one of them.");
    }
    Experiment experiment = experimentOn(data);
    if (arguments.has("bias")) {
        experiment.notation = Notation::Bias;
    }
    for (const Option& option : options()) {
        const auto parse = [&](std::string_view text) {
            return option.parse(text, experiment.setup);
        };
        if (const std::optional<Edit> edit = arguments.value(option.name, parse)) {
            experiment = edited(std::move(experiment), 0, *edit);
        }
    }
    return experiment;
}

} // namespace neuronlab
