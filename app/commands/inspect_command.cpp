#include "app/commands/inspect_command.h"

#include "app/cli/console.h"
#include "app/cli/experiment_options.h"
#include "app/reports/run_json.h"
#include "core/analysis/separability/contradiction.h"
#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/io/exports/dataset_json.h"

#include <fmt/format.h>

#include <cmath>

namespace neuronlab {
namespace {

void addOptions(Arguments& arguments) {
    addDataOptions(arguments);
    arguments.add("separable", "", tr("Says whether one neuron can tell the two classes apart."));
    arguments.add("json", "", tr("Prints JSON in place of text."));
}

/// One column of a table that is `width` wide.
std::string rangeText(std::span<const double> table, std::size_t width, std::size_t column) {
    Range range;
    std::int64_t empty = 0;
    for (std::size_t cell = column; cell < table.size(); cell += width) {
        range.include(table[cell]);
        empty += std::isnan(table[cell]) ? 1 : 0;
    }
    const std::string ends =
        tr("from %1 to %2", numberText(range.low, 6), numberText(range.high, 6));
    return empty == 0 ? ends : trn("%1, %n empty cell", "%1, %n empty cells", empty, ends);
}

std::string inputLines(const Dataset& data) {
    std::string lines;
    for (std::size_t i = 0; i < data.inputs.size(); ++i) {
        const Input& input = data.inputs[i];
        lines += labelled(i == 0 ? Heading::Inputs : Heading::None,
                          tr("%1: %2", input.name,
                             input.word.empty() ? rangeText(data.values, data.inputs.size(), i)
                                                : tr("1 for %1, else 0", input.word)));
    }
    return lines;
}

std::string targetLines(const Dataset& data) {
    std::string lines;
    const std::size_t width = data.targetColumns.size();
    for (std::size_t i = 0; i < width; ++i) {
        lines += labelled(i == 0 ? Heading::Target : Heading::None,
                          tr("%1: %2", data.table->columns[data.targetColumns[i]].name,
                             data.task == Task::Classify
                                 ? trn("%n class", "%n classes", std::ssize(data.classes))
                                 : tr("a number %1", rangeText(data.targets, width, i))));
    }
    for (std::size_t i = 0; i < data.classes.size(); ++i) {
        const auto rows = std::ranges::count(data.targets, static_cast<double>(i));
        lines += labelled(i == 0 ? Heading::Classes : Heading::None,
                          tr("%1: %2", data.classes[i], trn("%n row", "%n rows", rows)));
    }
    return lines;
}

std::string description(const Dataset& data) {
    const Table& table = *data.table;
    std::vector facts{trn("%n row", "%n rows", data.rows())};
    if (!table.hasHeader) {
        facts.push_back(tr("no header"));
    }
    if (data.isTruthTable) {
        facts.push_back(tr("a complete truth table"));
    }
    std::string text = labelled(Heading::Data, tr("%1: %2", table.title, clauses(facts)));
    if (!table.credit.empty()) {
        text += labelled(Heading::Credit, table.credit);
    }
    text += inputLines(data) + targetLines(data);
    for (std::size_t i = 0; i < data.ignored.size(); ++i) {
        text += labelled(i == 0 ? Heading::LeftOut : Heading::None,
                         tr("%1: %2", data.ignored[i].column, data.ignored[i].why));
    }

    return text + labelled(Heading::Defaults,
                           data.isHandExercise()
                               ? tr("rows in the given order, not scaled, none held out")
                           : table.image ? tr("rows shuffled, divided by %1, a quarter held out",
                                              numberText(table.image->fullInk))
                                         : tr("rows shuffled, standardised, a quarter held out"));
}

std::string neuronText(std::span<const double> parameters) {
    std::string text;
    for (std::size_t i = 0; i + 1 < parameters.size(); ++i) {
        text += fmt::format("{} = {}, ", subscripted("w", i), parameters[i]);
    }
    return fmt::format("{}θ = {}", text, parameters.back()); // Fewer digits might not separate.
}

std::string mixtureText(std::span<const WeightedRow> rows) {
    std::string text;
    for (const auto& [row, weight] : rows) {
        text += fmt::format("{}{}{}", text.empty() ? "" : " + ",
                            rows.size() == 1 ? "" : numberText(weight, 4) + " × ",
                            tr("row %1", row + 1));
    }
    return text;
}

std::string overlapLines(const Overlap& overlap, const Examples& examples) {
    std::string lines;
    if (const auto proof = contradictionIn(overlap, examples, Notation::Threshold, Tie::Fire)) {
        for (const auto& [row, text] : proof->demands) {
            lines += labelled(lines.empty() ? Heading::Proof : Heading::None,
                              tr("row %1 needs %2", row + 1, text));
        }
        return lines + labelled(Heading::None, proof->conclusion);
    }
    for (const double input : overlap.point) {
        lines.append(lines.empty() ? "" : numberSeparator()).append(numberText(input, 6));
    }
    const std::vector<std::string>& classes = examples.data->classes;
    return labelled(Heading::Proof,
                    tr("the point (%1) is a weighted mean of either class", lines)) +
           labelled(Heading::None, tr("%1: %2", classes[0], mixtureText(overlap.resting))) +
           labelled(Heading::None, tr("%1: %2", classes[1], mixtureText(overlap.firing)));
}

std::string separabilityLines(const Separability& found, const Examples& examples) {
    const std::string boundary = boundaryNoun(examples.features.size());
    if (found.separable == Answer::Yes) {
        return labelled(Heading::Separable, tr("yes: a %1 separates the two classes", boundary)) +
               labelled(Heading::Neuron,
                        tr("%1, on the unscaled inputs", neuronText(found.parameters)));
    }
    if (found.separable == Answer::No) {
        return labelled(Heading::Separable, tr("no: no %1 separates the two classes", boundary)) +
               overlapLines(found.overlap, examples);
    }
    return labelled(Heading::Separable, tr("undecided: no answer could be verified within %1 s",
                                           Deadline::usual.count()));
}

void requireTwoClasses(const Dataset& data) {
    if (data.task != Task::Classify) {
        throw Refusal(Fault::Option, tr("--separable needs two classes, but the target is a number "
                                        "to fit. Choose another --target, or --task classify."));
    }
    if (data.classes.size() != 2) {
        throw Refusal(
            Fault::Option,
            tr("--separable needs two classes, but there are %1. Keep two with --classes A,B.",
               data.classes.size()));
    }
}

int run(const Arguments& arguments) {
    const SavedExperiment start = startFrom(requiredSource(arguments), arguments);
    const DatasetPtr data = examplesAt(start.experiment, start.step)->data;
    QJsonObject json = toJson(*data);
    std::string text = description(*data);
    if (arguments.has("separable")) {
        requireTwoClasses(*data);
        // Scaling changes no answer, and without it the evidence is in the file's own units.
        const ExamplesPtr all = prepare(data, {.scale = Scale::None, .heldOut = 0});
        const Separability found = separabilityOf(*all, all->training);
        json["separable"] = found.separable == Answer::Undecided
                                ? QJsonValue()
                                : QJsonValue(found.separable == Answer::Yes);
        text += separabilityLines(found, *all);
    }
    printNotes(data->notes);
    print(arguments.has("json") ? jsonText(json) + "\n" : text);
    return 0;
}

} // namespace

Command inspectCommand() {
    return {"inspect", tr("SOURCE [options]"), tr("Says how the data were read."), addOptions, run};
}

} // namespace neuronlab
