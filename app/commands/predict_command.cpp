#include "app/commands/predict_command.h"

#include "app/cli/console.h"
#include "app/cli/experiment_options.h"
#include "core/base/translation.h"
#include "core/data/size_limits.h"
#include "core/io/exports/prediction_table.h"
#include "core/io/files/file_bytes.h"

namespace neuronlab {
namespace {

void addOptions(Arguments& arguments) {
    arguments.allowSecondSource();
    addReadingOptions(arguments);
}

int run(const Arguments& arguments) {
    const std::optional<QString> experiment = arguments.source();
    const std::optional<QString> data = arguments.source(1);
    if (!experiment || !data) {
        throw Refusal(Fault::Option, tr("Two files are needed: an EXPERIMENT, which train --save "
                                        "writes, and then the DATA to predict."));
    }
    const Predictor predictor(timelineAt(openExperiment(*experiment)).state());
    const PredictionTable table =
        predictionTable(predictor, fileBytes(*data, maxFileBytes), readOptionsFrom(arguments));
    printNotes(table.notes);
    print(table.csv);
    return 0;
}

} // namespace

Command predictCommand() {
    return {"predict", tr("EXPERIMENT DATA [options]"),
            tr("Prints the rows of the file DATA as CSV, with a saved experiment's predictions."),
            addOptions, run};
}

} // namespace neuronlab
