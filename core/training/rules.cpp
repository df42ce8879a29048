#include "core/training/rules.h"

#include "core/model/pencil.h"

#include <cmath>
#include <numeric>

namespace neuronlab {
namespace {

RowTrace learnFrom(std::uint32_t row, const Neuron& neuron, const Settings& settings,
                   const Examples& examples) {
    RowTrace trace{row, outcomeOf(neuron, settings, examples, row)};
    const double target = trace.outcome.target;
    const double y = trace.outcome.response.output;
    trace.error = target - y;
    switch (settings.rule) {
    case Rule::Perceptron:
    case Rule::Pocket:
        trace.signal =
            settings.update == Update::Sign ? std::clamp(trace.error, -1.0, 1.0) : trace.error;
        break;
    case Rule::Hebb:
        trace.signal = target;
        break;
    case Rule::Gradient:
        // Cross-entropy's own slope cancels the sigmoid's.
        trace.slope = settings.loss == Loss::CrossEntropy ? 1 : slope(neuron.activation, y);
        trace.signal = trace.error * trace.slope;
        break;
    }
    return trace;
}

/// What every weight is a decimal multiple of one over: means of three rows leave thirds.
double commonDenominator(const Settings& settings, const Examples& examples) {
    if (settings.gradient == Gradient::Sum) {
        return 1;
    }
    const std::size_t lastBatch = examples.training.size() % settings.batch;
    std::size_t denominator = std::lcm(settings.batch, std::max<std::size_t>(1, lastBatch));
    while (denominator % 5 == 0) { // Fifths are decimals already. Halves are too, but long ones.
        denominator /= 5;
    }
    return static_cast<double>(denominator);
}

/// A weight that is a decimal over `parts`. Equal weights get equal bits, however they came about.
double weightOnPaper(double value, double size, double parts) {
    const double fraction = onPaper(value * parts, size * parts) / parts;
    if (parts == 1 || !std::isfinite(fraction)) {
        return std::isfinite(fraction) ? fraction : value;
    }
    const double decimal = onPaper(fraction, size); // 0.6 ÷ 3 is a bit short of 0.2.
    constexpr double slack = 2 * std::numeric_limits<double>::epsilon();
    return std::abs(decimal - fraction) <= slack * std::abs(fraction) ? decimal : fraction;
}

} // namespace

void Learner::pull(double signal, std::span<const double> inputs) {
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        pulls_[i] += signal * inputs[i];
        sizes_[i] += std::abs(signal * inputs[i]);
    }
    pulls_.back() -= signal;
    sizes_.back() += std::abs(signal);
}

StepResult Learner::step(const Network& network, const Settings& settings, const Examples& examples,
                         std::span<const std::uint32_t> rows, std::vector<double>& next,
                         StepTrace* trace) {
    const Neuron neuron = network.neuron();
    const std::vector<double>& now = network.parameters;
    pulls_.assign(now.size(), 0);
    sizes_.assign(now.size(), 0);

    StepResult result;
    bool pulled = false;
    for (const std::uint32_t row : rows) {
        const RowTrace asked = learnFrom(row, neuron, settings, examples);
        result.mistakes += asked.outcome.wrong ? 1 : 0;
        result.largestLoss = std::max(result.largestLoss, asked.outcome.loss);
        if (asked.signal != 0) {
            pull(asked.signal, examples.row(row));
            pulled = true;
        }
        if (trace != nullptr && trace->rows.size() < StepTrace::mostRows) {
            trace->rows.push_back(asked);
        }
    }

    if (pulled) {
        const bool pencil = settings.conventions.arithmetic == Arithmetic::Pencil;
        const bool inDecimals = pencil && settings.rule != Rule::Gradient;
        const double parts = inDecimals ? commonDenominator(settings, examples) : 1;
        const double count =
            settings.gradient == Gradient::Mean ? static_cast<double>(rows.size()) : 1;
        const std::size_t learned = now.size() - (settings.thresholds == Thresholds::Fixed ? 1 : 0);
        next = now;
        for (std::size_t i = 0; i < learned; ++i) {
            const double change = settings.rate * (pulls_[i] / count);
            next[i] += change;
            if (pencil && change != 0) {
                const double size = std::abs(now[i]) + settings.rate * (sizes_[i] / count);
                if (inDecimals) {
                    next[i] = weightOnPaper(next[i], size, parts);
                } else if (std::abs(next[i]) < tieBand(size, 1)) {
                    next[i] = 0; // The delta rule's digits grow without end: only zero is tidied.
                }
            }
        }
        result.changed = next != now;
    }
    if (trace != nullptr) {
        trace->batch = rows.size();
        trace->pulls = pulls_;
        for (std::size_t i = 0; i < pulls_.size(); ++i) {
            trace->pulls[i] = onPaper(pulls_[i], sizes_[i]);
        }
        trace->before = now;
        trace->after = result.changed ? next : now;
    }
    return result;
}

} // namespace neuronlab
