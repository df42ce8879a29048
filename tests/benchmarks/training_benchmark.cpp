// Training and pictures beside FANN's, on one thread, with the ratios at the end.
#include "core/analysis/pictures/picture.h"
#include "core/data/selection.h"
#include "core/io/source.h"
#include "core/training/timeline.h"

#include <benchmark/benchmark.h>
#include <doublefann.h>
#include <fmt/format.h>
#include <hwy/targets.h>

#include <array>
#include <chrono>
#include <map>

namespace neuronlab {
namespace {

constexpr std::size_t side = 512;

struct Case {
    std::string name;
    const char* source;
    std::vector<std::size_t> hidden;
    std::size_t batch; ///< 0 for the picture.
    std::int64_t epochs;
};

Experiment experimentFor(const Case& test) {
    Experiment experiment = experimentOn(select(openSource(test.source), {}));
    for (const Edit& edit : std::initializer_list<Edit>{Hidden{test.hidden},
                                                        Batch{std::max<std::size_t>(1, test.batch)},
                                                        EpochLimit{test.epochs}, Stopping::Never}) {
        experiment = edited(std::move(experiment), 0, edit);
    }
    return experiment;
}

std::int64_t rowsIn(const Case& test, const Experiment& experiment) {
    return test.batch == 0 ? std::int64_t{side * side}
                           : test.epochs * std::ssize(experiment.setup.examples->training);
}

/// As the window runs it: shuffled, scored after each epoch, with checkpoints and a deadline.
State trained(const Experiment& experiment) {
    using Clock = std::chrono::steady_clock;
    Timeline timeline(experiment);
    timeline.seek(unlimited, [] { return Clock::now() == Clock::time_point::max(); });
    return timeline.state();
}

void ours(benchmark::State& timer, const Case& test, std::int64_t target) {
    const Experiment experiment = experimentFor(test);
    const State state = trained(experiment);
    const PictureGrid grid{{0, -2, 2, side}, GridAxis{1, 2, -2, side}, {0, 0}};
    hwy::SetSupportedTargetsForTest(target);
    while (timer.KeepRunning()) {
        if (test.batch == 0) {
            benchmark::DoNotOptimize(
                pictureOf(state.network, {}, *experiment.setup.examples, grid));
        } else {
            benchmark::DoNotOptimize(trained(experiment));
        }
    }
    hwy::SetSupportedTargetsForTest(0);
    timer.SetItemsProcessed(timer.iterations() * rowsIn(test, experiment));
}

using Fann = std::unique_ptr<fann, decltype(&fann_destroy)>;
using FannRows = std::unique_ptr<fann_train_data, decltype(&fann_destroy_train)>;

/// The same shape and loss, but with sigmoid outputs throughout: FANN has no softmax.
Fann fannLike(const State& state) {
    std::vector<unsigned> sizes{static_cast<unsigned>(state.network.inputs)};
    for (const Layer& layer : state.network.layers) {
        sizes.push_back(static_cast<unsigned>(layer.size));
    }
    Fann net(fann_create_standard_array(static_cast<unsigned>(sizes.size()), sizes.data()),
             fann_destroy);
    fann_set_activation_function_hidden(net.get(), FANN_SIGMOID_SYMMETRIC);
    fann_set_activation_steepness_hidden(net.get(), 1);
    fann_set_activation_function_output(net.get(), FANN_SIGMOID);
    fann_set_train_error_function(net.get(), FANN_ERRORFUNC_LINEAR);
    fann_set_learning_rate(net.get(), static_cast<float>(state.settings.rate));
    fann_set_training_algorithm(net.get(), state.settings.batch == 1 ? FANN_TRAIN_INCREMENTAL
                                                                     : FANN_TRAIN_BATCH);
    fann_randomize_weights(net.get(), -0.5, 0.5);
    return net;
}

/// FANN has no batches of its own, so each is a data set. They are cut once, outside the timing.
std::vector<FannRows> fannBatches(const State& state, const Examples& examples) {
    const std::size_t rows = examples.training.size();
    const std::size_t batch = state.settings.batch == 1 ? rows : state.settings.batch;
    const std::size_t outputs = state.network.outputs();
    std::vector<FannRows> batches;
    for (std::size_t first = 0; first < rows; first += batch) {
        const std::size_t count = std::min(batch, rows - first);
        batches.emplace_back(fann_create_train(static_cast<unsigned>(count),
                                               static_cast<unsigned>(state.network.inputs),
                                               static_cast<unsigned>(outputs)),
                             fann_destroy_train);
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint32_t row = examples.training[first + i];
            std::ranges::copy(examples.row(row), batches.back()->input[i]);
            for (std::size_t j = 0; j < outputs; ++j) {
                batches.back()->output[i][j] = standsFor(j, outputs, examples.classOf(row)) ? 1 : 0;
            }
        }
    }
    return batches;
}

void fannPicture(fann* net) {
    std::vector<float> picture(side * side);
    for (std::size_t y = 0; y < side; ++y) {
        for (std::size_t x = 0; x < side; ++x) {
            std::array point{static_cast<double>(x) * 4 / side - 2,
                             2 - static_cast<double>(y) * 4 / side};
            picture[y * side + x] = static_cast<float>(*fann_run(net, point.data()));
        }
    }
    benchmark::DoNotOptimize(picture);
}

void theirs(benchmark::State& timer, const Case& test) {
    const Experiment experiment = experimentFor(test);
    const State start = Trainer(experiment.setup).state();
    const std::vector<FannRows> batches = fannBatches(start, *experiment.setup.examples);
    const auto train = [&] {
        Fann net = fannLike(start);
        for (std::int64_t epoch = 0; epoch < test.epochs; ++epoch) {
            for (const FannRows& batch : batches) {
                fann_train_epoch(net.get(), batch.get());
            }
        }
        return net;
    };
    const Fann net = train();
    while (timer.KeepRunning()) {
        if (test.batch == 0) {
            fannPicture(net.get());
        } else {
            train();
        }
    }
    timer.SetItemsProcessed(timer.iterations() * rowsIn(test, experiment));
}

/// Keeps each benchmark's best repetition: a busy machine only ever slows one down.
class BestSpeeds : public benchmark::ConsoleReporter {
public:
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration) {
                double& best = speeds_[run.run_name.function_name];
                best = std::max(best, run.counters.at("items_per_second").value);
            }
        }
    }

    double of(const std::string& name) { return speeds_[name]; }

private:
    std::map<std::string, double> speeds_;
};

int run() {
    const std::array cases{Case{"Spiral 2-8-8-1, batch 1", "spiral", {8, 8}, 1, 200},
                           Case{"Spiral 2-8-8-1, batch 10", "spiral", {8, 8}, 10, 200},
                           Case{"Digits 64-32-10, batch 32", "digits", {32}, 32, 30},
                           Case{"Picture of the spiral, 512 x 512", "spiral", {8, 8}, 0, 200}};
    const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    const auto nameOf = [](const Case& test, std::int64_t target) {
        return test.name + "/" + (target == HWY_AVX3 ? "AVX-512" : hwy::TargetName(target));
    };
    const auto repeat = [](benchmark::internal::Benchmark* one) {
        one->Repetitions(7)->MinTime(0.05);
    };
    for (const Case& test : cases) {
        repeat(benchmark::RegisterBenchmark((test.name + "/FANN").c_str(), theirs, test));
        for (const std::int64_t target : targets) {
            repeat(benchmark::RegisterBenchmark(nameOf(test, target).c_str(), ours, test, target));
        }
    }
    BestSpeeds speeds;
    benchmark::RunSpecifiedBenchmarks(&speeds);

    fmt::print("{:<44}{:>10}{:>10}{:>9}\n", "Million rows a second of CPU time", "ours", "FANN",
               "ratio");
    for (const Case& test : cases) {
        const double peer = speeds.of(test.name + "/FANN");
        for (const std::int64_t target : targets) {
            if (const double speed = speeds.of(nameOf(test, target)); speed > 0) {
                fmt::print("{:<44}{:>10.2f}{:>10.2f}{:>8.1f}x\n", nameOf(test, target), speed / 1e6,
                           peer / 1e6, peer > 0 ? speed / peer : 0);
            }
        }
    }
    return 0;
}

} // namespace
} // namespace neuronlab

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    return benchmark::ReportUnrecognizedArguments(argc, argv) ? 2 : neuronlab::run();
}
