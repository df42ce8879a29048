#include "core/analysis/frame.h"

#include <cmath>

namespace neuronlab {
namespace {

void chooseFocus(Frame& frame, const std::optional<Probe>& probe) {
    const Examples& examples = *frame.examples;
    frame.probing = probe.has_value();
    if (frame.next && !probe) {
        frame.focus = focusOn(frame.next->rows.front(), examples);
    } else {
        frame.focus =
            focusOn(probe.value_or(Probe{.row = examples.training.front()}), frame.state, examples);
    }
    frame.focus.response = shownResponse(frame.focus.response, frame.state.network.neuron(),
                                         frame.state.settings.conventions.arithmetic);
}

void scoreRows(Frame& frame) {
    const Examples& examples = *frame.examples;
    const Settings& settings = frame.state.settings;
    const Neuron neuron = frame.state.network.neuron();
    frame.rows.resize(examples.data->rows());
    for (std::size_t row = 0; row < frame.rows.size(); ++row) {
        const Outcome outcome = outcomeOf(neuron, settings, examples, row);
        const Response shown =
            shownResponse(outcome.response, neuron, settings.conventions.arithmetic);
        frame.rows[row] = {frame.notation == Notation::Bias ? shown.net : shown.sum, shown.output,
                           outcome.wrong};
    }
    for (const std::uint32_t row : examples.heldOut) {
        frame.rows[row].heldOut = true;
    }
    const Network result = frame.state.result();
    frame.training = scoreOf(result, settings, examples, examples.training);
    frame.heldOut = scoreOf(result, settings, examples, examples.heldOut);
}

void drawBoundaries(Frame& frame, const Look& look) {
    const Examples& examples = *frame.examples;
    const State& state = frame.state;
    const Conventions& conventions = state.settings.conventions;
    const Range outputs =
        examples.classifies() ? Range{conventions.code(false), 1} : examples.targetRange;
    frame.plane = planeOf(look.axes, examples, frame.focus.inputs, outputs);
    frame.boundary = boundaryOf(state.network, conventions, frame.plane, examples, look.resolution);

    const auto outline = [&](const std::vector<double>& parameters) -> std::optional<Boundary> {
        const auto isFinite = [](double parameter) { return std::isfinite(parameter); };
        if (parameters == state.network.parameters || !std::ranges::all_of(parameters, isFinite)) {
            return std::nullopt;
        }
        return boundaryOf({state.network.inputs, state.network.layers, parameters}, conventions,
                          frame.plane, examples, 0);
    };
    if (frame.next) {
        frame.boundaryAfter = outline(frame.next->after);
    }
    if (state.pocket) {
        frame.pocketBoundary = outline(state.pocket->parameters);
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
    chooseFocus(*frame, request.look.probe);
    scoreRows(*frame);
    drawBoundaries(*frame, request.look);
    return frame;
}

} // namespace neuronlab
