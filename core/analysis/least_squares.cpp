#include "core/analysis/least_squares.h"

#include <Eigen/QR>

namespace neuronlab {

std::optional<double> lowestPossibleLoss(const State& state, const Examples& examples) {
    const Network& network = state.network;
    const bool learnsThreshold = state.settings.thresholds == Thresholds::Learned;
    const std::size_t outputs = network.outputs();
    const auto rows = std::ssize(examples.training);
    const auto inputs = std::ssize(examples.features);
    constexpr std::ptrdiff_t mostWork = 200'000'000; // About a tenth of a second.
    if (network.hasHiddenLayers() || network.layers.back().activation != Activation::Linear ||
        rows * inputs * (inputs + static_cast<std::ptrdiff_t>(outputs)) > mostWork) {
        return std::nullopt;
    }
    Eigen::MatrixXd x(rows, inputs + 1);
    for (Eigen::Index i = 0; i < rows; ++i) {
        x.row(i).head(inputs) =
            Eigen::RowVectorXd::Map(examples.row(examples.training[i]).data(), inputs);
        x(i, inputs) = learnsThreshold ? -1 : 0;
    }
    const Eigen::ColPivHouseholderQR<Eigen::MatrixXd> factors(x);
    double total = 0;
    for (std::size_t output = 0; output < outputs; ++output) {
        Eigen::VectorXd wanted(rows);
        for (Eigen::Index i = 0; i < rows; ++i) {
            const std::uint32_t row = examples.training[i];
            wanted(i) = examples.classifies() ? state.settings.conventions.code(standsFor(
                                                    output, outputs, examples.classOf(row)))
                                              : examples.targets[row * outputs + output];
        }
        wanted.array() += learnsThreshold ? 0 : network.neuron({0, output}).threshold;
        const Eigen::VectorXd best = factors.solve(wanted);
        total += (x * best - wanted).squaredNorm();
    }
    return total / static_cast<double>(2 * rows);
}

} // namespace neuronlab
