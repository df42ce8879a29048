// Trains one neuron from zero to tell two species of iris apart, and prints its parameters.
#include <core/data/selection.h>
#include <core/io/source.h>
#include <core/training/timeline.h>
#include <fmt/format.h>

int main() {
    using namespace neuronlab;
    const Selection petals{.inputs = {"3", "4"}, .classes = {"setosa", "versicolor"}};
    Experiment experiment = experimentOn(select(openSource("iris"), petals));
    experiment = edited(experiment, 0, Parameters{0, {0, 0, 0}}); // Two weights and a threshold.
    experiment = edited(experiment, 0, Rate{0.1});

    Timeline timeline(experiment);
    timeline.seek(10'000); // Or as far as the run goes.
    for (const double parameter : timeline.state().network.parameters) {
        fmt::print("{}\n", parameter);
    }
}
