#include "core/teaching/marking/carried.h"

#include "core/teaching/lessons/step_questions.h"
#include "core/training/rules/backpropagation.h"
#include "core/training/timeline.h"

#include <cmath>
#include <map>

namespace neuronlab {
namespace {

/// The wrong numbers, by the place of their question in a step. The outputs of each layer come
/// first, then the loss, the δs from the last layer back, the changes, and each gradient.
class Slips {
public:
    Slips(const Page& page, std::size_t goal, const Answers& wrong) {
        const std::size_t own = *std::get<PredictGoal>(page.goals[goal].test).place;
        for (std::size_t earlier = 0; earlier < goal; ++earlier) {
            const auto* asked = std::get_if<PredictGoal>(&page.goals[earlier].test);
            if (asked != nullptr && asked->place.value_or(own) < own && !wrong[earlier].empty()) {
                numbers_[*asked->place] = wrong[earlier];
            }
        }
    }

    double at(std::size_t place, std::size_t neuron, double otherwise) const {
        const auto found = numbers_.find(place);
        return found == numbers_.end() || std::isnan(found->second.at(neuron))
                   ? otherwise
                   : found->second[neuron];
    }

private:
    std::map<std::size_t, std::vector<double>> numbers_;
};

void goForward(RowTrace& row, const Subject& subject, const Slips& slips) {
    const Network& network = subject.state.network;
    const std::span<const double> first = subject.examples.row(row.row);
    std::vector<double> inputs(first.begin(), first.end());
    for (std::size_t layer = 0; layer < row.layers.size(); ++layer) {
        std::vector<NeuronTrace>& neurons = row.layers[layer];
        const bool sharesOne = network.layers[layer].activation == Activation::Softmax;
        double total = 0;
        for (std::size_t i = 0; i < neurons.size(); ++i) {
            Neuron neuron = network.neuron({layer, i});
            neuron.activation = sharesOne ? Activation::Linear : neuron.activation;
            neurons[i] = {respond(neuron, inputs, subject.state.settings.conventions)};
            total += std::exp(neurons[i].response.net);
        }
        inputs.clear();
        for (std::size_t i = 0; i < neurons.size(); ++i) {
            Response& response = neurons[i].response;
            response.output =
                slips.at(layer, i, sharesOne ? std::exp(response.net) / total : response.output);
            inputs.push_back(response.output);
        }
    }
}

double lossOf(const RowTrace& row, const State& state) {
    const bool sharesOne = state.network.layers.back().activation == Activation::Softmax;
    double loss = 0;
    for (std::size_t k = 0; k < row.targets.size(); ++k) {
        const double y = row.layers.back()[k].response.output;
        const double t = row.targets[k];
        loss += state.settings.loss != Loss::CrossEntropy
                    ? timesHalfSquare(state.settings.loss) * (t - y) * (t - y) / 2
                    : -t * std::log(y) - (sharesOne ? 0 : (1 - t) * std::log(1 - y));
    }
    return loss;
}

void goBack(RowTrace& row, const Subject& subject, const Slips& slips) {
    const Network& network = subject.state.network;
    const std::size_t layers = row.layers.size();
    backpropagate(network, subject.state.settings.loss, row); // For the slopes, and the last layer.
    for (std::size_t layer = layers; layer-- > 0;) {
        for (std::size_t i = 0; i < row.layers[layer].size(); ++i) {
            NeuronTrace& neuron = row.layers[layer][i];
            if (layer + 1 < layers) {
                neuron.back = 0;
                for (std::size_t k = 0; k < row.layers[layer + 1].size(); ++k) {
                    neuron.back +=
                        network.neuron({layer + 1, k}).weights[i] * row.layers[layer + 1][k].signal;
                }
            }
            const double shown = subject.writing.delta(neuron.back * neuron.slope);
            neuron.signal = subject.writing.delta(slips.at(2 * layers - layer, i, shown));
        }
    }
}

Question ofStep(std::size_t place, const Subject& subject, StepTrace trace, const Slips& slips) {
    RowTrace& row = trace.rows.front();
    goForward(row, subject, slips);
    row.outcome.loss = lossOf(row, subject.state);
    goBack(row, subject, slips);
    std::vector<double> gradient(trace.before.size());
    addGradient(row, subject.examples.row(row.row), gradient);
    for (std::size_t i = 0; i < gradient.size(); ++i) {
        trace.after[i] = trace.before[i] - trace.rate * gradient[i];
    }
    const ShownRow shownRow = focusOn(row, subject.state, subject.examples);
    const std::size_t layers = row.layers.size();
    return place == layers           ? lossQuestion(subject, shownRow)
           : place >= 2 * layers + 2 ? gradientQuestion(subject, row, place - (2 * layers + 2))
                                     : stepQuestions(subject, shownRow, &trace).at(place).question;
}

/// The output that follows from a wrong sum.
Question ofOutput(const Subject& subject, std::uint32_t row, double sum) {
    ShownRow shownRow = focusOn(Probe{.row = row}, subject.state, subject.examples);
    shownRow.targets.clear();
    Neuron neuron = subject.state.network.neuron();
    const std::array one{1.0};
    const std::array total{sum};
    neuron.weights = one;
    neuron.combine = Combine::Sum;
    neuron.threshold = subject.notation == Notation::Bias ? 0 : neuron.threshold;
    shownRow.layers.front().front() = respond(neuron, total, subject.state.settings.conventions);
    return outputQuestion(subject, shownRow);
}

} // namespace

std::vector<Question> carriedQuestions(const LessonPage& listed, const Page& page, std::size_t goal,
                                       const Answers& wrong) {
    if (std::holds_alternative<NumberGoal>(page.goals[goal].test)) {
        const std::optional<Question> question = listed.rework(page, goal, wrong);
        return question ? std::vector{*question} : std::vector<Question>{};
    }
    const auto& asked = std::get<PredictGoal>(page.goals[goal].test);
    if (!asked.place && (!asked.row || std::isnan(wrong[goal].front()))) {
        return {};
    }
    Timeline timeline(page.scene.experiment);
    timeline.seek(page.scene.step);
    const State& state = timeline.state();
    const Subject subject{.state = state,
                          .examples = *state.examples,
                          .notation = page.scene.experiment.notation,
                          .writing = page.scene.experiment.writing};
    if (asked.row) {
        return {asked.questions.front(), ofOutput(subject, *asked.row, wrong[goal].front())};
    }
    return {ofStep(*asked.place, subject, *timeline.nextStep(), Slips(page, goal, wrong))};
}

} // namespace neuronlab
