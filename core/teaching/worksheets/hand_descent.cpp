#include "core/teaching/worksheets/hand_descent.h"

#include "core/base/decimal.h"
#include "core/base/number_text.h"

#include <fmt/format.h>

#include <cmath>

namespace neuronlab {
namespace {

class Hand {
public:
    Hand(const HandTask& task, Rounding rounding, DescentSlip slip)
        : plan_(task.plan), network_(task.plan.setup.network), rounding_(rounding), slip_(slip),
          start_(task.start), weights_(task.start) {}

    HandStep step(std::uint32_t row) {
        HandStep step{.changes = std::vector<double>(weights_.size())};
        const std::span<const double> x = plan_.setup.examples->row(row);
        inputs_.assign(1, std::vector(x.begin(), x.end()));
        for (std::size_t layer = 0; layer < network_.layers.size(); ++layer) {
            step.layers.push_back(forward(layer));
        }
        compare(step, plan_.targetsOf(row));
        step.after = weights_;
        for (std::size_t layer = network_.layers.size(); layer-- > 0;) {
            if (layer + 1 < network_.layers.size()) {
                passBack(step, layer);
            }
            update(step, layer);
        }
        weights_ = step.after;
        return step;
    }

private:
    bool slips(DescentSlip slip) const { return slip_ == slip; }
    double signIf(DescentSlip slip) const { return slips(slip) ? -1 : 1; }
    double write(double value) const {
        return rounding_ == Rounding::None ? value : written(value);
    }
    double downhill() const { return plan_.isUphill ? -1 : 1; }
    double constantInput() const { return plan_.notation == Notation::Bias ? 1 : -1; }

    /// Its outputs become the next layer's inputs.
    std::vector<HandNeuron> forward(std::size_t layer) {
        const std::vector<double>& w = slips(DescentSlip::OldWeightsKept) ? start_ : weights_;
        const Activation activation = network_.layers[layer].activation;
        std::vector<HandNeuron> neurons(network_.layers[layer].size);
        double softmaxTotal = 0;
        for (std::size_t index = 0; index < neurons.size(); ++index) {
            std::size_t place = network_.weightIndex({layer, index}, 0);
            double net = 0;
            for (const double input : inputs_[layer]) {
                net += w[place++] * input;
            }
            if (!slips(DescentSlip::ThresholdLeftOut)) {
                net += signIf(DescentSlip::ThresholdReversed) * w[place] * constantInput();
            }
            neurons[index].net = write(net);
            softmaxTotal += exponential(neurons[index].net);
        }
        const HandNeuron* winner = &*std::ranges::max_element(neurons, {}, &HandNeuron::net);
        std::vector<double>& outputs = inputs_.emplace_back();
        for (HandNeuron& neuron : neurons) {
            neuron.output =
                write(slips(DescentSlip::ActivationLeftOut) ? neuron.net
                      : plan_.hasWinner() ? plan_.settings.targetFor(&neuron == winner)
                      : activation == Activation::Softmax ? exponential(neuron.net) / softmaxTotal
                                                          : activate(activation, neuron.net));
            outputs.push_back(neuron.output);
        }
        return neurons;
    }

    double slopeAt(std::size_t layer, const HandNeuron& neuron) const {
        if (slips(DescentSlip::SlopeLeftOut) || plan_.hasWinner()) {
            return 1;
        }
        const double whole = slope(network_.layers[layer].activation,
                                   slips(DescentSlip::SlopeOfNet) ? neuron.net : neuron.output);
        return rounding_ == Rounding::SlopesToo ? written(whole) : whole;
    }

    double crossEntropy(double target, double y) const {
        const auto surprise = [](double share, double given) {
            return share == 0 ? 0 : given > 0 ? -share * logarithm(given) : std::nan("");
        };
        const bool isSoftmax = network_.layers.back().activation == Activation::Softmax;
        return surprise(target, y) + (isSoftmax ? 0 : surprise(1 - target, 1 - y));
    }

    void compare(HandStep& step, const std::vector<double>& targets) const {
        const std::size_t last = step.layers.size() - 1;
        const Loss loss = plan_.settings.loss;
        const double times = timesHalfSquare(loss);
        for (std::size_t index = 0; index < targets.size(); ++index) {
            HandNeuron& neuron = step.layers[last][index];
            neuron.error = write(signIf(DescentSlip::ErrorReversed) * downhill() *
                                 (targets[index] - neuron.output));
            if (loss == Loss::CrossEntropy) {
                step.loss += crossEntropy(targets[index], neuron.output);
                neuron.delta =
                    write(neuron.error *
                          (slips(DescentSlip::SlopeWithCrossEntropy) ? slopeAt(last, neuron) : 1));
            } else {
                const bool isHalved = (loss == Loss::Squared) != slips(DescentSlip::HalfMisplaced);
                step.loss += neuron.error * neuron.error * (isHalved ? 0.5 : 1);
                neuron.delta = write((isHalved ? 1 : times) * neuron.error * slopeAt(last, neuron));
            }
        }
        step.loss = write(step.loss);
    }

    void passBack(HandStep& step, std::size_t layer) const {
        const std::vector<double>& w =
            slips(DescentSlip::NewWeightsOnWayBack) ? step.after : weights_;
        const std::vector<HandNeuron>& next = step.layers[layer + 1];
        for (std::size_t index = 0; index < step.layers[layer].size(); ++index) {
            double error = 0;
            for (std::size_t path = 0; path < (slips(DescentSlip::PathsLeftOut) ? 1 : next.size());
                 ++path) {
                error +=
                    next[path].delta * (slips(DescentSlip::WeightsLeftOutOnWayBack)
                                            ? 1
                                            : w[network_.weightIndex({layer + 1, path}, index)]);
            }
            HandNeuron& neuron = step.layers[layer][index];
            neuron.error = write(error);
            neuron.delta = write(neuron.error * slopeAt(layer, neuron));
        }
    }

    void update(HandStep& step, std::size_t layer) const {
        const double rate = slips(DescentSlip::RateLeftOut) ? 1 : plan_.settings.rate;
        for (std::size_t index = 0; index < step.layers[layer].size(); ++index) {
            const double stride = signIf(DescentSlip::ChangeReversed) * downhill() * rate *
                                  step.layers[layer][index].delta;
            std::size_t place = network_.weightIndex({layer, index}, 0);
            const auto change = [&](double input) {
                step.changes[place] = write(stride * input);
                step.after[place] = write(weights_[place] + step.changes[place]);
                ++place;
            };
            for (const double input : inputs_[layer]) {
                change(slips(DescentSlip::InputLeftOut) ? 1 : input);
            }
            if (plan_.learnsThreshold() && !slips(DescentSlip::ThresholdUnchanged)) {
                change(signIf(DescentSlip::ThresholdWrongWay) * constantInput());
            }
        }
    }

    const WorksheetPlan& plan_;
    const Network& network_;
    Rounding rounding_;
    DescentSlip slip_;
    const std::vector<double>& start_;
    std::vector<double> weights_;
    std::vector<std::vector<double>> inputs_; ///< Of each layer, in this step.
};

} // namespace

HandRun descendByHand(const HandTask& task, Rounding rounding, DescentSlip slip) {
    Hand hand(task, rounding, slip);
    HandRun run;
    run.reserve(task.rows.size());
    for (const std::uint32_t row : task.rows) {
        run.push_back(hand.step(row));
    }
    return run;
}

double written(double value) {
    // Larger than a double's noise, and smaller than the last digit of any product on a sheet.
    constexpr double nudge = 2e-13;
    return roundedToPlace(value + std::copysign(nudge * std::max(1.0, std::abs(value)), value),
                          -writtenDecimals);
}

std::string writtenText(double value) {
    return withDecimalMark(
        fmt::format("{}{:.{}f}", value < 0 ? "−" : "", std::abs(value), writtenDecimals));
}

bool writesNet(const WorksheetPlan& plan) {
    const Network& network = plan.setup.network;
    return !network.isOneNeuron() || network.layers.back().activation != Activation::Linear;
}

bool writesDelta(const WorksheetPlan& plan) {
    const Loss loss = plan.settings.loss;
    return plan.setup.network.isOneNeuron()
               ? loss == Loss::Unhalved || (loss == Loss::Squared && writesNet(plan))
               : !plan.hasWinner();
}

bool writesLoss(const WorksheetPlan& plan) {
    return !plan.setup.network.isOneNeuron() && !plan.hasWinner();
}

} // namespace neuronlab
