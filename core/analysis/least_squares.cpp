#include "core/analysis/least_squares.h"

#include <Eigen/QR>

namespace neuronlab {

std::optional<double> lowestPossibleLoss(const State& state, const Examples& examples) {
    const Neuron neuron = state.network.neuron();
    const bool learnsThreshold = state.settings.thresholds == Thresholds::Learned;
    const auto rows = std::ssize(examples.training);
    const auto inputs = std::ssize(examples.features);
    constexpr std::ptrdiff_t mostWork = 200'000'000; // About a tenth of a second.
    if (!state.network.isOneNeuron() || neuron.activation != Activation::Linear ||
        rows * inputs * inputs > mostWork) {
        return std::nullopt;
    }
    Eigen::MatrixXd x(rows, inputs + 1);
    Eigen::VectorXd wanted(rows);
    for (Eigen::Index i = 0; i < rows; ++i) {
        const std::uint32_t row = examples.training[i];
        x.row(i).head(inputs) = Eigen::RowVectorXd::Map(examples.row(row).data(), inputs);
        x(i, inputs) = learnsThreshold ? -1 : 0;
        wanted(i) = outcomeOf(neuron, state.settings, examples, row).target +
                    (learnsThreshold ? 0 : neuron.threshold);
    }
    const Eigen::VectorXd best = x.colPivHouseholderQr().solve(wanted);
    return (x * best - wanted).squaredNorm() / static_cast<double>(2 * rows);
}

} // namespace neuronlab
