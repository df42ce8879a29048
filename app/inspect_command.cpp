#include "app/inspect_command.h"

#include "app/console.h"
#include "app/experiment_options.h"
#include "app/run_json.h"
#include "core/base/number_text.h"
#include "core/io/dataset_json.h"

#include <fmt/format.h>

#include <cmath>

namespace neuronlab {
namespace {

void addOptions(Arguments& arguments) {
    addDataOptions(arguments);
    arguments.add("json", "", "Prints JSON in place of text.");
}

/// One column of a table that is `width` wide.
std::string rangeText(std::span<const double> table, std::size_t width, std::size_t column) {
    Range range;
    std::int64_t empty = 0;
    for (std::size_t cell = column; cell < table.size(); cell += width) {
        range.include(table[cell]);
        empty += std::isnan(table[cell]) ? 1 : 0;
    }
    return fmt::format("from {} to {}{}", numberText(range.low, 6), numberText(range.high, 6),
                       empty == 0 ? "" : ", " + countText(empty, "empty cell"));
}

std::string inputLines(const Dataset& data) {
    std::string lines;
    for (std::size_t i = 0; i < data.inputs.size(); ++i) {
        const Input& input = data.inputs[i];
        lines +=
            labelled(i == 0 ? "Inputs" : "",
                     fmt::format("{}: {}", input.name,
                                 input.word.empty() ? rangeText(data.values, data.inputs.size(), i)
                                                    : fmt::format("1 for {}, else 0", input.word)));
    }
    return lines;
}

std::string targetLines(const Dataset& data) {
    std::string lines;
    const std::size_t width = data.targetColumns.size();
    for (std::size_t i = 0; i < width; ++i) {
        lines += labelled(i == 0 ? "Target" : "",
                          fmt::format("{}: {}", data.table->columns[data.targetColumns[i]].name,
                                      data.task == Task::Classify
                                          ? countText(std::ssize(data.classes), "class", "classes")
                                          : "a number " + rangeText(data.targets, width, i)));
    }
    for (std::size_t i = 0; i < data.classes.size(); ++i) {
        const auto rows = std::ranges::count(data.targets, static_cast<double>(i));
        lines += labelled(i == 0 ? "Classes" : "",
                          fmt::format("{}: {}", data.classes[i], countText(rows, "row")));
    }
    return lines;
}

std::string description(const Dataset& data) {
    const Table& table = *data.table;
    std::string text =
        labelled("Data", fmt::format("{}: {}{}{}", table.title,
                                     countText(static_cast<std::int64_t>(data.rows()), "row"),
                                     table.hasHeader ? "" : ", no header",
                                     data.isTruthTable ? ", a complete truth table" : ""));
    if (!table.credit.empty()) {
        text += labelled("Credit", table.credit);
    }
    text += inputLines(data) + targetLines(data);
    for (std::size_t i = 0; i < data.ignored.size(); ++i) {
        text +=
            labelled(i == 0 ? "Left out" : "", data.ignored[i].column + ": " + data.ignored[i].why);
    }
    const std::string scaling =
        table.image ? "divided by " + numberText(table.image->fullInk) : "standardised";
    return text + labelled("Defaults", data.isHandExercise()
                                           ? "rows in the given order, not scaled, none held out"
                                           : "rows shuffled, " + scaling + ", a quarter held out");
}

int run(const Arguments& arguments) {
    const DatasetPtr data = datasetFrom(arguments);
    printNotes(data->notes);
    print(arguments.has("json") ? jsonText(toJson(*data)) + "\n" : description(*data));
    return 0;
}

} // namespace

Command inspectCommand() {
    return {"inspect", "SOURCE [options]", "Says how the data were read.", addOptions, run};
}

} // namespace neuronlab
