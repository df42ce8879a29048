#include "ui/export/run_figure.h"

#include "core/analysis/frames/frame_builder.h"
#include "core/analysis/separability/data_facts.h"

#include <QCoreApplication>

namespace neuronlab {

void addFacts(Request& request) {
    if (request.viewRequest.proof ||
        (request.race && !request.experiment.setup.network.hasHiddenLayers())) {
        request.studied = examplesAt(request.experiment, request.cursor.step);
        request.facts = std::make_shared<const DataFacts>(factsAbout(*request.studied));
    }
}

std::unique_ptr<Figure> runFigure(const FigureLayout& layout, const FigureRun& run,
                                  FigureOptions options) {
    const LabState& lab = run.lab;
    options.scale = layout.scaleFor(options.pixels);
    options.viewRequest.axes =
        defaultAxes(*examplesAt(lab.now.experiment, lab.now.run.cursor.step));
    Request request{.experiment = lab.experimentInPlay(),
                    .race = lab.raceInPlay(),
                    .cursor = lab.here().cursor,
                    .viewRequest = options.viewRequest};
    FrameBuilder builder;
    for (const std::int64_t step : run.stops) {
        request.cursor = {step};
        request.cursor = builder.answer(request)->cursor();
    }

    auto figure = std::make_unique<Figure>(layout.make, options);
    request.viewRequest = figure->viewRequest();
    addFacts(request);
    figure->show(builder.answer(request));
    while (figure->isBusy()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return figure;
}

std::unique_ptr<Figure> runFigure(ViewKind viewKind, const FigureRun& run, FigureOptions options) {
    const Setup& setup = run.lab.now.experiment.setup;
    return runFigure(viewLayout(viewKind, setup.network, *setup.examples), run, std::move(options));
}

} // namespace neuronlab
