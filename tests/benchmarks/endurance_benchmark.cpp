// The real window at full speed for --seconds, with its memory at each tenth of that. Linux only.
#include "core/analysis/frames/frame.h"
#include "core/data/selection.h"
#include "core/io/source.h"
#include "tests/benchmarks/measuring.h"
#include "tests/support/experiments.h"
#include "ui/documents/document.h"
#include "ui/style/theme.h"
#include "ui/window/main_window.h"
#include "ui/window/window_figure.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTemporaryDir>
#include <QTimer>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <ctime>

namespace neuronlab {
namespace {

constexpr int readings = 10;

void endure(benchmark::State& timer, std::chrono::milliseconds length) {
    const QTemporaryDir unsaved;
    Session session(experimentWith(select(openSource("spiral", {.rows = 500}), {}),
                                   "hidden=8,8 stop=never epochs=1e12"));
    MainWindow window(session);
    window.document().recoverFrom(unsaved.path());
    window.resize(1920, 1080);
    window.show();
    waitForRest(session);
    session.setSpeed(Playback::fullSpeed);

    QEventLoop loop;
    std::int64_t frames = 0;
    QObject::connect(&session, &Session::presented, &loop, [&] { ++frames; });
    const qint64 process = QCoreApplication::applicationPid();
    QElapsedTimer clock;
    clock.start();
    session.setPlaying(true);
    fmt::print("{:>8}{:>8}{:>10}{:>14}{:>13}\n", "wall s", "CPU s", "frames", "steps",
               "resident MB");
    while (timer.KeepRunning()) {
        QTimer::singleShot(length / readings, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
        fmt::print("{:>8.0f}{:>8.0f}{:>10}{:>14}{:>13.1f}\n", millisecondsOn(clock) / 1000,
                   static_cast<double>(std::clock()) / CLOCKS_PER_SEC, frames,
                   session.frame()->state.step, procNumber(process, "status", "VmRSS:") / 1024);
        std::fflush(stdout);
    }
    if (!session.playback().isPlaying()) {
        timer.SkipWithError("The run stopped before the time was up");
    }
    timer.counters["peak_MB"] = peakMegabytes(process);
}

} // namespace
} // namespace neuronlab

int main(int argc, char** argv) {
    using namespace neuronlab;
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    QCommandLineParser options;
    options.addOption({"seconds", "How long to play.", "N", "10"});
    options.process(application);
    const int seconds = options.value("seconds").toInt();
    if (seconds <= 0) {
        fmt::print(stderr, "--seconds takes a whole number above 0.\n");
        return 2;
    }
    setTheme(ColourScheme::Light, 1);
    benchmark::RegisterBenchmark("endurance", endure, std::chrono::seconds(seconds))
        ->Iterations(readings)
        ->MeasureProcessCPUTime()
        ->UseRealTime()
        ->Unit(benchmark::kSecond);
    benchmark::RunSpecifiedBenchmarks();
}
