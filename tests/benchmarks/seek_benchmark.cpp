// Seeking in a million steps of the spiral network, from request to painted frame. Linux only.
#include "core/analysis/frames/frame.h"
#include "core/base/random.h"
#include "core/data/selection.h"
#include "core/io/experiments/experiment_file.h"
#include "core/io/source.h"
#include "tests/benchmarks/measuring.h"
#include "tests/support/experiments.h"
#include "ui/style/theme.h"
#include "ui/window/main_window.h"
#include "ui/window/window_figure.h"

#include <QAbstractButton>
#include <QApplication>
#include <QThread>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>

namespace neuronlab {
namespace {

constexpr std::int64_t million = 1'000'000;
constexpr int seeks = 200;

Experiment spiral(const std::string& settings) {
    return experimentWith(select(openSource("spiral", {.rows = 500}), {}),
                          "hidden=8,8 stop=never epochs=1e12 " + settings);
}

double cpuMilliseconds(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

double cpuOfOtherThreads() {
    return cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID) - cpuMilliseconds(CLOCK_THREAD_CPUTIME_ID);
}

/// In milliseconds. The CPU time is the GUI thread's, and the worker's until it gave the frame.
struct Wait {
    double wall = 0;
    double cpu = 0;
};

class Bench {
public:
    Bench(benchmark::State& timer, const Experiment& experiment)
        : session(experiment), timer_(timer) {
        window_.resize(1920, 1080);
        window_.show();
        waitForRest(session);
    }

    Session session;

    /// Until the window has painted what `act` waited for.
    Wait timed(const std::function<void()>& act) const {
        QElapsedTimer clock;
        clock.start();
        const double before = cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID);
        act();
        QApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
        return {millisecondsOn(clock),
                cpuMilliseconds(CLOCK_THREAD_CPUTIME_ID) + othersAtFrame_ - before};
    }

    Wait untilRest(const std::function<void()>& act) {
        return timed([&] {
            act();
            waitForRest(session);
        });
    }

    /// Until the first frame of that step. A sharper one may follow.
    Wait seek(std::int64_t step) {
        QEventLoop loop;
        QObject::connect(&session, &Session::presented, &loop, &QEventLoop::quit);
        const Wait wait = timed([&] {
            session.seek(step);
            loop.exec();
        });
        if (session.frame()->state.step != step) {
            throw std::runtime_error("The run stopped short of step " + std::to_string(step));
        }
        waitForRest(session);
        QApplication::processEvents();
        return wait;
    }

    Wait openWeightSpace() {
        const auto buttons = window_.findChildren<QAbstractButton*>();
        const auto tab = std::ranges::find_if(buttons, [](const QAbstractButton* button) {
            return button->isVisible() && button->text() == "Weight space";
        });
        if (tab == buttons.end()) {
            throw std::runtime_error("The window has no tab for weight space");
        }
        return untilRest([&] { (*tab)->click(); });
    }

    void report(const std::string& name, Wait wait) {
        timer_.counters[name + "_ms"] = wait.wall;
        timer_.counters[name + "_cpu_ms"] = wait.cpu;
    }

    /// Checkpoints lie at multiples of a power of two, so the step before one of a high power is as
    /// far from the last checkpoint as any. Every other seek goes to such a step.
    void seekAbout() {
        constexpr std::int64_t power = 1 << 15;
        Random random(1, Stream::Order);
        std::vector<double> wall;
        std::vector<double> cpu;
        while (timer_.KeepRunning()) {
            const auto step = static_cast<std::int64_t>(random.below(million));
            const Wait wait =
                seek(wall.size() % 2 == 0 || step < power ? step : step / power * power - 1);
            wall.push_back(wait.wall);
            cpu.push_back(wait.cpu);
        }
        std::ranges::sort(wall);
        std::ranges::sort(cpu);
        report("median", {wall[wall.size() / 2], cpu[cpu.size() / 2]});
        report("worst", {wall.back(), cpu.back()});
    }

private:
    double othersAtFrame_ = 0;
    // Before the window's views connect, as the worker is on the next frame while they present.
    QMetaObject::Connection reading_ = QObject::connect(
        &session, &Session::presented, [this] { othersAtFrame_ = cpuOfOtherThreads(); });
    MainWindow window_{session};
    benchmark::State& timer_;
};

void afterTraining(benchmark::State& timer, const std::string& settings) {
    Bench bench(timer, spiral(settings));
    bench.report("training", bench.seek(million));
    bench.seekAbout();
}

void inWeightSpace(benchmark::State& timer) {
    Bench bench(timer, spiral(""));
    bench.seek(million);
    bench.report("opening", bench.openWeightSpace());
    bench.seekAbout();
}

/// The edit drops the steps after it, so those are trained again before the seeks.
void afterAnEdit(benchmark::State& timer) {
    Bench bench(timer, spiral(""));
    bench.seek(million);
    bench.seek(million / 2);
    bench.report("edit",
                 bench.untilRest([&] { bench.session.edit(Parameters{0, {0.5}}, "Edit"); }));
    bench.report("training", bench.seek(million));
    bench.seekAbout();
}

/// A file holds the state at its cursor, and no checkpoints.
void afterOpening(benchmark::State& timer) {
    const SessionSnapshot work{spiral(""), million};
    const QByteArray file = experimentBytes(work.experiment, work.state());
    Bench bench(timer, work.experiment);
    bench.report("opening", bench.untilRest([&] {
        const SavedExperiment saved = readExperiment(file, "spiral");
        bench.session.replace({saved.experiment, saved.step});
    }));
    QThread::sleep(1); // About as long as a hand takes to reach the timeline.
    bench.report("first_back", bench.seek(million - 1));
    bench.seekAbout();
}

} // namespace
} // namespace neuronlab

int main(int argc, char** argv) {
    using namespace neuronlab;
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    setTheme(ColourScheme::Light, 1);
    for (auto* added : {benchmark::RegisterBenchmark("seek/trained", afterTraining, ""),
                        benchmark::RegisterBenchmark("seek/batch-32", afterTraining, "batch=32"),
                        benchmark::RegisterBenchmark("seek/weight-space", inWeightSpace),
                        benchmark::RegisterBenchmark("seek/edited", afterAnEdit),
                        benchmark::RegisterBenchmark("seek/opened", afterOpening)}) {
        added->Iterations(seeks)->MeasureProcessCPUTime()->UseRealTime()->Unit(
            benchmark::kMillisecond);
    }
    benchmark::RunSpecifiedBenchmarks();
}
