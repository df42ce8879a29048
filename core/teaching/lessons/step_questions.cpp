#include "core/teaching/lessons/step_questions.h"

#include "core/analysis/explanation/forward_lines.h"
#include "core/analysis/explanation/signal_terms.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/model/forward.h"

#include <fmt/format.h>

#include <cmath>

namespace neuronlab {
namespace {

/// Each number on screen is rounded, so an answer may be out by a share of what went into it.
Blank roughly(std::string name, double value, double size = 0) {
    return blankFor(std::move(name), value, std::max(2 * std::abs(value), size), false);
}

/// A slip that is made alike in every blank.
void addSlip(Question& question, const std::function<double(std::size_t)>& gives,
             std::string remark) {
    CommonMistake slip{{}, std::move(remark)};
    for (std::size_t blank = 0; blank < question.blanks.size(); ++blank) {
        slip.values.push_back(gives(blank));
    }
    question.commonMistakes.push_back(std::move(slip));
}

double inputTo(const Subject& subject, const RowTrace& row, std::size_t parameter) {
    const Network& network = subject.state.network;
    const NeuronId id = ownerOf(network, parameter);
    const std::size_t input = parameter - network.weightIndex(id, 0);
    return isThreshold(network, parameter) ? subject.shown(parameter, -1)
           : id.layer == 0                 ? subject.examples.row(row.row)[input]
                                           : row.layers[id.layer - 1][input].response.output;
}

StepQuestion outputsOf(const Subject& subject, const ShownRow& shownRow, std::size_t layer) {
    const Network& network = subject.state.network;
    const Activation activation = network.layers[layer].activation;
    const std::vector<Response>& responses = shownRow.layers[layer];
    const bool bias = subject.notation == Notation::Bias;
    const std::string symbol(definitionOf(activation).symbol);
    Question question{
        .method =
            bias ? tr("For each neuron, add up weight × input, add the bias, and put that into %1.",
                      symbol)
                 : tr("For each neuron, add up weight × input, subtract the threshold, and put "
                      "that into %1.",
                      symbol)};
    for (std::size_t i = 0; i < responses.size(); ++i) {
        question.blanks.push_back(
            blankFor(neuronName(network, {layer, i}), responses[i].output,
                     definitionOf(activation).isBounded() ? 0.3 : responses[i].size / 4, false));
    }
    if (activation != Activation::Softmax) {
        addSlip(
            question, [&](std::size_t i) { return activate(activation, responses[i].sum); },
            bias ? tr("You left out the bias. Add it to the sum.")
                 : tr("You left out the threshold. Subtract it from the sum."));
        addSlip(
            question,
            [&](std::size_t i) {
                return activate(activation, 2 * responses[i].sum - responses[i].net);
            },
            bias ? tr("You subtracted the bias. Add it instead.")
                 : tr("You added the threshold. Subtract it instead."));
    }
    addSlip(
        question, [&](std::size_t i) { return responses[i].net; },
        tr("You left out the activation. Put that number into %1.", symbol));
    std::string prompt = question.method;
    return {std::move(question), std::move(prompt), {Phase::Sum, static_cast<int>(layer)}};
}

std::string signalMethod(const Subject& subject, NeuronId id) {
    const State& state = subject.state;
    const std::string delta = subject.delta();
    if (id.layer + 1 < state.network.layers.size()) {
        return tr("Add up w × %1 over every wire that leaves the neuron, and multiply by the "
                  "neuron's slope.",
                  delta);
    }
    const std::string error =
        subject.writing.deltaSign == DeltaSign::Downhill ? tr("(target − y)") : tr("(y − target)");
    return state.settings.loss == Loss::CrossEntropy
               ? tr("With cross-entropy, %1 = %2.", delta, error)
           : hasNoOwnSlope(state, id)
               ? tr("The outputs of a softmax share one total. The arithmetic shows how.")
               : tr("%1 = %2%3 × slope.", delta,
                    state.settings.loss == Loss::Unhalved ? "2 × " : "", error);
}

void addSlipsOnTheWayBack(Question& question, const Subject& subject, const StepTrace& trace,
                          std::size_t layer) {
    const Network& network = subject.state.network;
    const RowTrace& row = trace.rows.front();
    const std::vector<NeuronTrace>& next = row.layers[layer + 1];
    const auto with =
        [&](const std::function<double(std::size_t path, std::size_t parameter)>& weight,
            std::string remark) {
            addSlip(
                question,
                [&](std::size_t i) {
                    double back = 0;
                    for (std::size_t k = 0; k < next.size(); ++k) {
                        back += weight(k, network.weightIndex({layer + 1, k}, i)) * next[k].signal;
                    }
                    return subject.writing.delta(back * row.layers[layer][i].slope);
                },
                std::move(remark));
        };
    with([&](std::size_t, std::size_t parameter) { return trace.after[parameter]; },
         tr("That uses the weights after their update. The way back uses the old ones: nothing "
            "changes until every %1 is known.",
            subject.delta()));
    for (std::size_t path = 0; next.size() > 1 && path < next.size(); ++path) {
        const std::string name = neuronName(network, {layer + 1, path});
        with([&](std::size_t k,
                 std::size_t parameter) { return k == path ? 0 : trace.before[parameter]; },
             tr("You left out the path through %1.", name));
        if (next.size() > 2) {
            with([&](std::size_t k,
                     std::size_t parameter) { return k == path ? trace.before[parameter] : 0; },
                 tr("You took only the path through %1.", name));
        }
    }
    with([](std::size_t, std::size_t) { return 1.0; },
         tr("You left out the weights. Each %1 comes back through the weight of its wire.",
            subject.delta()));
}

StepQuestion signalsOf(const Subject& subject, const StepTrace& trace, std::size_t layer) {
    const Network& network = subject.state.network;
    const RowTrace& row = trace.rows.front();
    const std::vector<NeuronTrace>& neurons = row.layers[layer];
    const std::size_t last = network.layers.size() - 1;
    const ActivationDefinition& activation = definitionOf(network.layers[layer].activation);
    Question question{.method = signalMethod(subject, {layer, 0})};
    if (!activation.slopeFormula.empty() && !hasNoOwnSlope(subject.state, {layer, 0})) {
        question.method =
            sentences({question.method,
                       tr("The slope is %1.", fmt::format(fmt::runtime(activation.slopeFormula),
                                                          layer == last ? "y" : "h"))});
    }
    for (std::size_t i = 0; i < neurons.size(); ++i) {
        double size = layer == last ? 0.02 : 0;
        for (std::size_t k = 0; layer < last && k < row.layers[layer + 1].size(); ++k) {
            size += std::abs(trace.before[network.weightIndex({layer + 1, k}, i)] *
                             row.layers[layer + 1][k].signal);
        }
        question.blanks.push_back(
            roughly(network.isOneNeuron()
                        ? subject.delta()
                        : fmt::format("{}({})", subject.delta(), neuronName(network, {layer, i})),
                    subject.writing.delta(neurons[i].signal), size * neurons[i].slope));
    }
    const auto slip = [&](const std::function<double(const NeuronTrace&)>& gives,
                          std::string remark) {
        addSlip(
            question, [&](std::size_t i) { return subject.writing.delta(gives(neurons[i])); },
            std::move(remark));
    };
    slip([](const NeuronTrace& neuron) { return neuron.back; },
         sentences({tr("You left out the slope."), question.method}));
    slip([](const NeuronTrace& neuron) { return -neuron.signal; },
         sentences({tr("You reversed the sign."), question.method}));
    slip([](const NeuronTrace& neuron) { return neuron.back * neuron.response.output; },
         sentences({tr("That multiplies by the output, not by the slope."), question.method}));
    if (layer < last) {
        addSlipsOnTheWayBack(question, subject, trace, layer);
    }
    std::string prompt = question.method;
    return {std::move(question), std::move(prompt),
            last == 0 ? Unfolding{Phase::Compare}
                      : Unfolding{Phase::Backward, static_cast<int>(last - layer)}};
}

/// Of the first weight at each end of the network, and of a threshold that learns.
StepQuestion changesOf(const Subject& subject, const StepTrace& trace) {
    const Network& network = subject.state.network;
    const RowTrace& row = trace.rows.front();
    const NeuronId output{network.layers.size() - 1, 0};
    std::vector<std::size_t> asked{network.weightIndex(output, 0), 0};
    if (subject.state.settings.thresholds == Thresholds::Learned) {
        asked.push_back(network.thresholdIndex(output));
    }
    const auto change = [&](std::size_t i) {
        return subject.shown(asked[i], trace.after[asked[i]] - trace.before[asked[i]]);
    };
    const bool bias = subject.notation == Notation::Bias;
    Question question{.method = tr("Each changes by %1 × %2 × its input. A %3 has the input %4.",
                                   numberText(subject.writing.delta(trace.rate)), subject.delta(),
                                   bias ? tr("bias") : tr("threshold"), numberText(bias ? 1 : -1))};
    for (std::size_t i = 0; i < asked.size(); ++i) {
        question.blanks.push_back(roughly("Δ" + subject.nameOf(asked[i]), change(i)));
    }
    const auto slip = [&](const std::function<double(std::size_t)>& gives,
                          const std::string& remark) {
        addSlip(question, gives, sentences({remark, question.method}));
    };
    slip([&](std::size_t i) { return -change(i); }, tr("You reversed the sign."));
    slip([&](std::size_t i) { return change(i) / trace.rate; }, tr("You left out the rate."));
    slip([&](std::size_t i) { return change(i) / inputTo(subject, row, asked[i]); },
         tr("You left out the input."));
    slip([&](std::size_t i) { return subject.shown(asked[i], trace.after[asked[i]]); },
         tr("That is the new value. Give only the change, Δ."));
    std::string prompt = question.method;
    return {std::move(question), std::move(prompt), {Phase::Update}};
}

std::vector<StepQuestion> ofNeuron(const Subject& subject, const ShownRow& shownRow,
                                   const StepTrace* next) {
    std::vector<StepQuestion> all{
        {sumQuestion(subject, shownRow),
         subject.notation == Notation::Bias
             ? tr("Work out the sum, with the bias. Type it, and press Enter.")
             : tr("Work out the sum. Type it, and press Enter."),
         {Phase::Sum}},
        {outputQuestion(subject, shownRow), tr("So what is the output y?"), {Phase::Compare}}};
    if (next == nullptr) {
        return all;
    }
    if (subject.descends() && next->batch == 1) {
        all.push_back(signalsOf(subject, *next, 0));
    }
    Question weights = weightsQuestion(subject, *next);
    weights.blanks.front().name = tr("new %1", weights.blanks.front().name);
    const bool isPlain = subject.state.settings.correctsMistakes() && next->batch == 1;
    std::string prompt =
        sentences({tr("Now the new weights."),
                   isPlain ? tr("The rate is %1.", numberText(next->rate)) : weights.method});
    all.push_back({std::move(weights), std::move(prompt), {Phase::Update}});
    return all;
}

} // namespace

std::vector<StepQuestion> stepQuestions(const Subject& subject, const ShownRow& shownRow,
                                        const StepTrace* next) {
    const Network& network = subject.state.network;
    if (network.isOneNeuron()) {
        return ofNeuron(subject, shownRow, next);
    }
    std::vector<StepQuestion> all;
    all.reserve(2 * network.layers.size() + 2);
    for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
        all.push_back(outputsOf(subject, shownRow, layer));
    }
    if (next == nullptr) {
        return all;
    }
    const Question loss = lossQuestion(subject, shownRow);
    all.push_back({loss, loss.method, {Phase::Compare}});
    for (std::size_t layer = network.layers.size(); layer-- > 0;) {
        all.push_back(signalsOf(subject, *next, layer));
    }
    // Any other update takes more than this row's numbers.
    if (next->batch == 1 && next->optimizerAfter.isEmpty() && next->penalties.empty()) {
        all.push_back(changesOf(subject, *next));
    }
    all.back().reveals = {Phase::Update};
    return all;
}

Question lossQuestion(const Subject& subject, const ShownRow& shownRow) {
    const Loss loss = subject.state.settings.loss;
    Question question{
        {roughly(tr("loss"), shownRow.loss,
                 loss == Loss::CrossEntropy ? 0.05 : 0.05 * std::sqrt(shownRow.loss))}};
    if (loss == Loss::CrossEntropy) {
        question.method =
            tr("Cross-entropy is −ln of the share that the outputs give the right answer.");
        return question;
    }
    const bool halved = loss == Loss::Squared;
    question.method = halved ? tr("The loss is ½ × (target − y)², added up over the outputs.")
                             : tr("The loss is (target − y)², added up over the outputs.");
    question.commonMistakes.push_back(
        {{shownRow.loss * (halved ? 2 : 0.5)},
         halved ? tr("You left out the ½.") : tr("This loss has no ½.")});
    const std::vector<Response>& outputs = shownRow.layers.back();
    for (std::size_t k = 0; outputs.size() > 1 && k < outputs.size(); ++k) {
        const double error = shownRow.targets[k] - outputs[k].output;
        question.commonMistakes.push_back({{error * error * (halved ? 0.5 : 1)},
                                           tr("That is one output's share. Add those of all.")});
    }
    return question;
}

Question gradientQuestion(const Subject& subject, const RowTrace& row, std::size_t parameter) {
    const NeuronId id = ownerOf(subject.state.network, parameter);
    const NeuronTrace& neuron = row.layers[id.layer][id.index];
    const double input = inputTo(subject, row, parameter);
    const std::string method = tr("Multiply the slopes along the way: from the neuron on to the "
                                  "loss, through the neuron, and into it.");
    return {
        {roughly(tr("slope"), 0 - neuron.signal * input)},
        {{{neuron.signal * input},
          tr("You reversed the sign. The slope says how the loss changes as the weight grows.")},
         {{-neuron.back * input}, tr("You left out the activation's slope.")},
         {{-neuron.signal}, tr("You left out the input.")}},
        method};
}

} // namespace neuronlab
