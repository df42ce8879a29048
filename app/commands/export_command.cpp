#include "app/commands/export_command.h"

#include "app/cli/console.h"
#include "app/cli/experiment_options.h"
#include "app/cli/full_run.h"
#include "core/base/translation.h"
#include "core/io/exports/exports.h"
#include "core/io/exports/torch_script.h"
#include "core/io/files/same_file.h"
#include "core/training/option.h"

namespace neuronlab {
namespace {

enum class Export { Steps, Curves, Script, Torch };

constexpr auto namesOf(Export) {
    return words("steps", "curves", "script", "torch");
}

void addOptions(Arguments& arguments) {
    arguments.add("what", alternatives(namesOf(Export{})),
                  tr("The step-by-step table, the scores of each epoch, the model for numpy, or "
                     "its training for PyTorch."));
    arguments.add("out", "FILE",
                  tr("Where to write it: .csv, .md or .tex for the steps, .csv for the curves, and "
                     ".py for the scripts."));
    addExperimentOptions(arguments);
}

void requireEnding(Export what, const QString& path) {
    const bool suits = what >= Export::Script   ? path.endsWith(".py", Qt::CaseInsensitive)
                       : what == Export::Curves ? tableFormatOf(path) == TableFormat::Csv
                                                : tableFormatOf(path).has_value();
    if (!suits) {
        const std::array<std::string, 4> endings{tr(".csv, .md or .tex"), ".csv", ".py", ".py"};
        throw Refusal(Fault::Option,
                      tr("--out: expected a name that ends in %1, not \"%2\"",
                         endings.at(static_cast<std::size_t>(what)), path.toStdString()));
    }
}

std::string torchTextOf(Timeline& timeline) {
    requireFitForTorch(setupInForce(timeline));
    trainToEnd(timeline);
    TorchScript script = torchScript(timeline.experiment(), timeline.state());
    if (!script.note.empty()) {
        printNotes(std::array{script.note});
    }
    return std::move(script.text);
}

std::string textOf(Export what, const QString& path, Timeline& timeline) {
    if (what == Export::Torch) {
        return torchTextOf(timeline);
    }
    if (what == Export::Steps) { // The table replays as much of the run as it can hold.
        requireTrainable(timeline);
        return stepTableText(timeline.experiment(), unlimited, *tableFormatOf(path));
    }
    trainToEnd(timeline);
    const State& end = timeline.state();
    return what == Export::Curves ? curvesCsv(end.history, end.examples->data->task)
                                  : numpyScript(Predictor(end));
}

int run(const Arguments& arguments) {
    const std::optional<Export> what = arguments.value("what", choiceNamed<Export>);
    if (!what || !arguments.has("out")) {
        throw Refusal(Fault::Option,
                      tr("--what and --out are needed, as in --what steps --out steps.csv."));
    }
    const QString path = QString::fromStdString(arguments.text("out"));
    const QString source = requiredSource(arguments);
    requireEnding(*what, path);
    if (isSameFile(path, source)) {
        throw Refusal(Fault::Option, tr("--out names the source, which it would replace."));
    }
    Timeline timeline = timelineAt(startFrom(source, arguments));
    printDataNotes(setupInForce(timeline));
    writeTextFile(path, textOf(*what, path, timeline));
    return 0;
}

} // namespace

Command exportCommand() {
    return {"export", tr("SOURCE [options] --what steps|curves|script|torch --out FILE"),
            tr("Trains as train does, then writes its steps, its curves or a Python script."),
            addOptions, run};
}

} // namespace neuronlab
