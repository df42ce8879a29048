#include "core/analysis/frames/frame.h"

#include "core/analysis/frames/request_checks.h"
#include "core/analysis/logic/threshold_network.h"
#include "core/analysis/pictures/plane_picture.h"
#include "core/analysis/separability/mistake_bound.h"
#include "core/base/finite.h"
#include "core/base/loop_progress.h"
#include "core/training/rules/backpropagation.h"

#include <cmath>

namespace neuronlab {
namespace {

void chooseShownRow(Frame& frame, const ViewRequest& viewRequest) {
    const Examples& examples = *frame.examples;
    const Network& network = frame.state.network;
    // The moves that led here may have passed an edit that erased the row.
    frame.probing = viewRequest.probe && fits(*viewRequest.probe, examples);
    if (frame.next && !frame.probing) {
        frame.shownRow = focusOn(frame.next->rows.front(), frame.state, examples);
    } else {
        frame.shownRow =
            focusOn(frame.probing ? *viewRequest.probe : Probe{.row = examples.training.front()},
                    frame.state, examples);
    }
    if (viewRequest.awaitsPrediction || (viewRequest.conceals && (frame.probing || !frame.next))) {
        frame.concealed =
            viewRequest.awaitsPrediction ? viewRequest.givenAway : Unfolding{Phase::Pick};
    }
    if (viewRequest.hidesTargets) {
        frame.shownRow.targets.clear();
    }
    // A neuron on its own shows its inputs, which may be the very numbers that are asked for.
    const auto givesAway = [&](NeuronId id) {
        return (viewRequest.awaitsPrediction || viewRequest.conceals) && id.layer > 0 &&
               !frame.showsOutputsOf(id.layer - 1);
    };
    if (const std::optional<NeuronId> id = viewRequest.opened;
        id && holds(network, *id) && !givesAway(*id)) {
        frame.opened = id;
        frame.output =
            id->layer + 1 == network.layers.size() && !examples.classifies() ? id->index : 0;
    }
}

void followBack(Frame& frame, const ViewRequest& viewRequest) {
    const State& state = frame.state;
    const std::optional<std::size_t> followed = followedIn(viewRequest, state);
    const bool isWanted = followed || (state.network.isSmall() && !viewRequest.answersOnly);
    if (!isWanted || !hasChainRule(state) || !frame.shownRow.row ||
        frame.shownRow.targets.empty() || frame.race) {
        return;
    }
    frame.backward =
        traceForward(state.network, state.settings, *frame.examples, *frame.shownRow.row);
    backpropagate(state.network, state.settings.loss, *frame.backward);
    if (followed) {
        constexpr std::size_t mostPaths = 4;
        frame.chain = chainOf(frame.subject(mostPaths), *frame.backward,
                              frame.next && !frame.probing ? &*frame.next : nullptr, *followed);
    }
}

bool haveSameScores(const Frame& a, const Frame& b) {
    return a.examples == b.examples && a.notation == b.notation && a.output == b.output &&
           a.state.settings.conventions == b.state.settings.conventions &&
           a.state.settings.loss == b.state.settings.loss && a.state.network == b.state.network &&
           a.state.pocket == b.state.pocket;
}

Showing showingOn(std::span<const std::uint32_t> rows, const Score& score, const Frame& frame) {
    const Examples& examples = *frame.examples;
    Showing showing{{score}, baselineOf(examples, rows, frame.output)};
    if (!examples.classifies() && !rows.empty()) {
        showing.own.fit = fitOf(examples, rows, frame.output,
                                [&](std::uint32_t row) { return frame.rows[row].output; });
    }
    return showing;
}

void scoreRows(Frame& frame, const Frame* earlier) {
    if (earlier != nullptr && haveSameScores(frame, *earlier)) {
        for (const auto score : {&Frame::training, &Frame::heldOut, &Frame::validation}) {
            frame.*score = earlier->*score;
        }
        for (const auto showing :
             {&Frame::onTraining, &Frame::onHeldOut, &Frame::onValidation, &Frame::onFinalTest}) {
            frame.*showing = earlier->*showing;
        }
        frame.rows = earlier->rows;
        return;
    }
    const Examples& examples = *frame.examples;
    const State& state = frame.state;
    const bool isStart = state.step == 0 && (examples.heldOut.empty() ||
                                             state.history.choosesBy() == &EpochRecord::validation);
    LoopProgress loopProgress(Activity::Scoring, isStart ? 1 : 2);
    frame.rows = rowResultsOf(state, examples, frame.notation, frame.output);
    HeldOutScores heldOut;
    if (isStart) { // Its scores are in the history.
        const EpochRecord& start = state.history.records().front();
        frame.training = start.training;
        heldOut = {start.heldOut, start.validation, state.best ? state.best->finalTest : Score{}};
    } else {
        loopProgress.reach(1);
        const Network result = state.result();
        frame.training = scoreOf(result, state.settings, examples, examples.training);
        heldOut = heldOutScoresOf(result, state.settings, examples);
    }
    frame.heldOut = heldOut.all;
    frame.validation = heldOut.validation;
    frame.onTraining = showingOn(examples.training, frame.training, frame);
    frame.onHeldOut = showingOn(examples.heldOut, heldOut.all, frame);
    frame.onValidation = showingOn(examples.validation, heldOut.validation, frame);
    frame.onFinalTest = showingOn(examples.finalTest, heldOut.finalTest, frame);
}

/// As many samples each way as are wanted, or as a large network leaves time and room for.
int affordable(int wanted, const Network& network, bool inMotion) {
    constexpr double mostOutputs = 16e6; // A picture has a float for each output at each sample.
    const double multiplications = inMotion ? 4e7 : 1e9;
    const double most =
        std::sqrt(std::min(multiplications / static_cast<double>(network.parameters.size()),
                           mostOutputs / static_cast<double>(network.outputs())));
    return std::min(wanted, std::max(12, static_cast<int>(std::min(most, inMotion ? 128.0 : 1e4))));
}

Plane planeFor(const Frame& frame, const Axes& axes) {
    const Examples& examples = *frame.examples;
    const Network& network = frame.state.network;
    const bool coded = examples.classifies() && network.outputs() == 1;
    return planeOf(suitedTo(network, examples, axes), examples, frame.shownRow.inputs,
                   coded ? Range{frame.state.settings.conventions.code(false), 1}
                         : examples.targetFeatures[frame.output].range);
}

void drawBoundaries(Frame& frame, const ViewRequest& viewRequest) {
    const State& state = frame.state;
    const auto draw = [&](const Network& network, int resolution) {
        return boundaryOf(network, state.settings.conventions, frame.plane, *frame.examples,
                          affordable(resolution, network, viewRequest.inMotion), frame.output);
    };
    frame.boundary = draw(state.network, viewRequest.resolution);

    const auto outline = [&](const std::vector<double>& parameters) -> std::optional<Boundary> {
        if (parameters == state.network.parameters || !allFinite(parameters)) {
            return std::nullopt;
        }
        const bool traced = !frame.boundary.line && frame.examples->classifies();
        return draw({state.network.inputs, state.network.layers, parameters},
                    traced ? std::min(viewRequest.resolution, 128) : 0);
    };
    if (frame.next && (frame.boundary.line || !viewRequest.inMotion)) {
        frame.boundaryAfter = outline(frame.next->after);
    }
    if (state.pocket) {
        frame.pocketBoundary = outline(state.pocket->parameters);
    }
}

void drawLanes(Frame& frame, const ViewRequest& viewRequest) {
    for (const Lane& lane : frame.race->lanes) {
        const int resolution = affordable(viewRequest.inMotion ? 40 : 96, lane.state.network, true);
        // A lane may see the same rows in other units, or with more inputs.
        const Examples& examples = *lane.state.examples;
        const Plane plane =
            lane.state.examples == frame.examples
                ? frame.plane
                : planeOf(frame.plane.axes, examples, examples.row(frame.shownRow.row.value_or(0)),
                          frame.plane.up);
        frame.race->boundaries.push_back(boundaryOf(
            lane.state.result(), lane.state.settings.conventions, plane, examples, resolution));
    }
}

/// The network as far as one neuron, which becomes its only output.
Network upTo(const Network& network, NeuronId id) {
    const auto first = network.parameters.begin();
    const auto at = [&](std::size_t index) { return first + static_cast<std::ptrdiff_t>(index); };
    Network part{
        network.inputs, network.layers, {first, at(network.weightIndex({id.layer, 0}, 0))}};
    part.layers.resize(id.layer + 1);
    part.layers.back().size = 1;
    part.parameters.insert(part.parameters.end(), at(network.weightIndex(id, 0)),
                           at(network.thresholdIndex(id) + 1));
    return part;
}

void drawNetwork(Frame& frame, const ViewRequest& viewRequest) {
    const Network& network = frame.state.network;
    const Conventions& conventions = frame.state.settings.conventions;
    if (viewRequest.thumbnails > 0) {
        const int resolution = viewRequest.inMotion || network.neurons().size() > 100 ? 24 : 64;
        frame.thumbnails = thumbnailsOf(network, conventions, frame.plane, *frame.examples,
                                        affordable(resolution, network, viewRequest.inMotion));
        frame.formulas = neuronFormulas(network, *frame.examples, conventions);
    }
    if (frame.opened && frame.opened->layer + 1 < network.layers.size() &&
        viewRequest.resolution > 0 && frame.plane.axes.up && !frame.examples->data->table->image) {
        const int side =
            affordable(std::min(viewRequest.resolution, 192), network, viewRequest.inMotion);
        NeuronThumbnails own = thumbnailsOf(upTo(network, *frame.opened), conventions, frame.plane,
                                            *frame.examples, side);
        frame.openedField = Field{side, side, std::move(own.neurons.layers.back())};
    }
    if (viewRequest.hiddenSpace && network.hasHiddenLayers()) {
        frame.hiddenSpace =
            hiddenSpaceOf(network, conventions, *frame.examples,
                          std::min(*viewRequest.hiddenSpace, network.layers.size() - 2));
    }
}

} // namespace

bool Frame::showsSignalsOf(std::size_t layer) const {
    const std::size_t last = state.network.layers.size() - 1;
    if (!chain) {
        return unfolded() >= (last == 0
                                  ? Unfolding{Phase::Compare}
                                  : Unfolding{Phase::Backward, static_cast<int>(last - layer)});
    }
    // The followed neuron's own δ is the product of all its factors but the input.
    return layer > chain->neuron.layer ? shows(Phase::Compare)
                                       : showsFactor(chain->factors.size() - 2);
}

void fillFrame(Frame& frame, const Request& request, const Frame* earlier) {
    const Setup& setup = request.experiment.setup;
    frame.ticket = request.ticket;
    frame.examples = frame.state.examples;
    frame.experiment = request.experiment;
    frame.seed = setup.seed;
    frame.notation = request.experiment.notation;
    frame.facts = request.studied == frame.examples ? request.facts : nullptr;
    frame.whyNoMistakeBound = whyNoMistakeBound(request.experiment);
    if (!request.viewRequest.answersOnly) {
        const bool isAdvised =
            request.advice && request.advice->isAbout(request.experiment, frame.state.step);
        frame.verdict =
            isAdvised ? request.advice->verdict : verdictOn(frame.state, setup, frame.facts.get());
    }
    chooseShownRow(frame, request.viewRequest);
    followBack(frame, request.viewRequest);
    frame.testRows = request.viewRequest.testRows;
    scoreRows(frame, earlier);
    const Axes& axes = request.viewRequest.axes;
    frame.plane =
        planeFor(frame, fits(axes, *frame.examples) ? axes : defaultAxes(*frame.examples));
    if (frame.race) {
        drawLanes(frame, request.viewRequest);
    } else {
        drawBoundaries(frame, request.viewRequest);
        drawNetwork(frame, request.viewRequest);
    }
}

} // namespace neuronlab
