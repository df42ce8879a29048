#include "core/analysis/frame.h"

#include "core/analysis/plane_picture.h"
#include "core/analysis/threshold_network.h"

#include <cmath>

namespace neuronlab {
namespace {

void chooseFocus(Frame& frame, const Look& look) {
    const Examples& examples = *frame.examples;
    const Network& network = frame.state.network;
    frame.probing = look.probe.has_value();
    if (frame.next && !look.probe) {
        frame.focus = focusOn(frame.next->rows.front(), frame.state, examples);
    } else {
        frame.focus = focusOn(look.probe.value_or(Probe{.row = examples.training.front()}),
                              frame.state, examples);
    }
    if (const std::optional<NeuronId> id = look.opened; id && holds(network, *id)) {
        frame.opened = id;
        frame.output =
            id->layer + 1 == network.layers.size() && !examples.classifies() ? id->index : 0;
    }
}

void scoreRows(Frame& frame) {
    const Examples& examples = *frame.examples;
    frame.rows = rowResultsOf(frame.state, examples, frame.notation, frame.output);
    const Network result = frame.state.result();
    frame.training = scoreOf(result, frame.state.settings, examples, examples.training);
    frame.heldOut = scoreOf(result, frame.state.settings, examples, examples.heldOut);
}

/// As many samples each way as are wanted, or as a large network leaves time for.
int affordable(int wanted, const Network& network, bool inMotion) {
    const double multiplications = inMotion ? 4e7 : 1e9;
    const double most = std::sqrt(multiplications / static_cast<double>(network.parameters.size()));
    return std::min(wanted, std::max(12, static_cast<int>(std::min(most, inMotion ? 128.0 : 1e4))));
}

Plane planeFor(const Frame& frame, const Axes& axes) {
    const Examples& examples = *frame.examples;
    const Network& network = frame.state.network;
    const bool coded = examples.classifies() && network.outputs() == 1;
    return planeOf(suitedTo(network, examples, axes), examples, frame.focus.inputs,
                   coded ? Range{frame.state.settings.conventions.code(false), 1}
                         : examples.targetFeatures[frame.output].range);
}

void drawBoundaries(Frame& frame, const Look& look) {
    const State& state = frame.state;
    const auto draw = [&](const Network& network, int resolution) {
        return boundaryOf(network, state.settings.conventions, frame.plane, *frame.examples,
                          affordable(resolution, network, look.inMotion), frame.output);
    };
    frame.boundary = draw(state.network, look.resolution);

    const auto outline = [&](const std::vector<double>& parameters) -> std::optional<Boundary> {
        const auto isFinite = [](double parameter) { return std::isfinite(parameter); };
        if (parameters == state.network.parameters || !std::ranges::all_of(parameters, isFinite)) {
            return std::nullopt;
        }
        const bool traced = !frame.boundary.line && frame.examples->classifies();
        return draw({state.network.inputs, state.network.layers, parameters},
                    traced ? std::min(look.resolution, 128) : 0);
    };
    if (frame.next && (frame.boundary.line || !look.inMotion)) {
        frame.boundaryAfter = outline(frame.next->after);
    }
    if (state.pocket) {
        frame.pocketBoundary = outline(state.pocket->parameters);
    }
}

void drawNetwork(Frame& frame, const Look& look) {
    const Network& network = frame.state.network;
    const Conventions& conventions = frame.state.settings.conventions;
    if (look.portraits > 0) {
        const int resolution = look.inMotion || network.neurons().size() > 100 ? 24 : 64;
        frame.portraits = portraitsOf(network, conventions, frame.plane, *frame.examples,
                                      affordable(resolution, network, look.inMotion));
        frame.formulas = neuronFormulas(network, *frame.examples, conventions);
    }
    if (look.hiddenSpace && network.hasHiddenLayers()) {
        frame.hiddenSpace = hiddenSpaceOf(network, conventions, *frame.examples,
                                          std::min(*look.hiddenSpace, network.layers.size() - 2));
    }
}

} // namespace

FramePtr answer(const Request& request, Timeline& timeline, const Timeline::Interrupt& cancelled) {
    const auto isCancelled = [&] { return cancelled && cancelled(); };
    timeline.follow(request.experiment);
    timeline.seek(request.cursor.step, cancelled);
    Phase phase = request.cursor.phase;
    for (const Move how : request.moves) {
        phase = move(timeline, phase, how, cancelled);
    }
    if (const std::int64_t step = timeline.state().step; request.playSteps > 0) {
        const auto deadline = std::chrono::steady_clock::now() + request.playTime;
        timeline.seek(step + std::min(request.playSteps, unlimited - step), [&] {
            return isCancelled() || std::chrono::steady_clock::now() >= deadline;
        });
        phase = Phase::Whole;
    }
    if (isCancelled()) {
        return nullptr;
    }

    auto frame = std::make_shared<Frame>();
    frame->ticket = request.ticket;
    frame->examples = request.experiment.setup.examples;
    frame->seed = request.experiment.setup.seed;
    frame->notation = request.experiment.notation;
    frame->state = timeline.state();
    frame->next = timeline.nextStep();
    frame->phase = frame->next ? phase : Phase::Whole;
    for (const EpochRecord& record : timeline.furthestHistory().records()) {
        if (record.epoch > frame->state.epoch) {
            frame->ahead.push_back(record);
        }
    }
    frame->verdict = verdictOn(frame->state, *frame->examples);
    chooseFocus(*frame, request.look);
    scoreRows(*frame);
    frame->plane = planeFor(*frame, request.look.axes);
    drawBoundaries(*frame, request.look);
    drawNetwork(*frame, request.look);
    return frame;
}

} // namespace neuronlab
