// The real window at 1920×1080: its frame times, its start, its memory, and its rest. Linux only.
#include "core/data/selection.h"
#include "core/io/source.h"
#include "tests/benchmarks/measuring.h"
#include "tests/support/experiments.h"
#include "ui/style/theme.h"
#include "ui/views/sweep/sweep_view.h"
#include "ui/window/main_window.h"
#include "ui/window/window_figure.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QScreen>
#include <QThread>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <map>
#include <numeric>

extern const char* const programPath;

namespace neuronlab {
namespace {

QString cardOf(const QObject& object) {
    const QString name = QString(object.metaObject()->className()).section("::", -1);
    return object.parent() == nullptr || dynamic_cast<const Card*>(&object) != nullptr
               ? name
               : cardOf(*object.parent());
}

/// Adds up the time that the GUI thread spends on events: presenting, laying out and painting.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    double busy = 0;                    ///< In milliseconds.
    std::map<QString, double> painting; ///< The part of that spent painting, by the card painted.

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread()) {
            return QApplication::notify(receiver, event);
        }
        const bool paints = event->type() == QEvent::Paint;
        QElapsedTimer clock;
        clock.start();
        ++depth_;
        const bool handled = QApplication::notify(receiver, event);
        busy += --depth_ == 0 ? millisecondsOn(clock) : 0;
        if (paints) {
            painting[cardOf(*receiver)] += millisecondsOn(clock);
        }
        return handled;
    }

private:
    int depth_ = 0;
};

DatasetPtr points(const char* source) {
    return select(openSource(source, {.rows = 500}), {});
}

void frames(benchmark::State& state, const std::function<DatasetPtr()>& source,
            const std::string& settings, const std::vector<double>& rates) {
    constexpr std::size_t warmUp = 30;
    constexpr std::size_t measured = 600;
    Session session(experimentWith(source(), settings + " stop=never epochs=1e12"));
    session.setRacing(!rates.empty());
    session.act(Compare{comparisonOf(rates)});
    MainWindow window(session);
    window.resize(1920, 1080);
    window.show();
    waitForRest(session);
    for (SweepView* sweep : window.findChildren<SweepView*>()) {
        sweep->cancel(); // These runs would never end.
    }
    session.setSpeed(Playback::fullSpeed);

    auto& application = *static_cast<TimedApplication*>(qApp);
    std::vector<double> times;
    std::size_t presented = 0;
    QEventLoop loop;
    QObject::connect(&session, &Session::presented, &loop, [&] {
        times.push_back(std::exchange(application.busy, 0));
        if (++presented == warmUp) {
            application.painting.clear();
            times.clear();
        } else if (presented == warmUp + measured) {
            loop.quit();
        }
    });
    QElapsedTimer clock;
    clock.start();
    while (state.KeepRunning()) {
        session.setPlaying(true);
        loop.exec();
    }
    const double seconds = millisecondsOn(clock) / 1000;
    std::ranges::sort(times);
    state.counters["mean_ms"] = std::reduce(times.begin(), times.end()) / measured;
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
    QStringList profile{"painting, mean ms:"};
    for (const auto& [card, total] : application.painting) {
        profile << QString("%1 %2").arg(card).arg(total / measured, 0, 'f', 1);
    }
    state.SetLabel(profile.join(' ').toStdString());
    state.counters["frames_per_s"] = static_cast<double>(presented) / seconds;
    state.counters["steps_per_s"] = static_cast<double>(session.frame()->cursor().step) / seconds;
    state.counters["peak_MB"] = peakMegabytes(QCoreApplication::applicationPid());
}

/// Whether the screen shows the boundary's shading, which comes with the first frame.
bool screenShowsAFrame() {
    const QImage line =
        QGuiApplication::primaryScreen()->grabWindow(0, 1300, 330, 500, 1).toImage();
    for (int x = 0; x < line.width(); ++x) {
        if (line.pixelColor(x, 0).hsvSaturation() > 20) {
            return true;
        }
    }
    return false;
}

void launch(benchmark::State& state) {
    std::vector<double> starts;
    while (state.KeepRunning()) {
        while (screenShowsAFrame()) {
            QCoreApplication::processEvents();
        }
        QElapsedTimer clock;
        clock.start();
        QProcess program;
        program.start(programPath, {"--theme", "light"});
        while (!screenShowsAFrame() && clock.elapsed() < 10000) {
            QThread::msleep(1);
        }
        starts.push_back(millisecondsOn(clock));

        QThread::msleep(500);
        const double before = procNumber(program.processId(), "schedstat", "^");
        QThread::msleep(1000);
        state.counters["paused_cpu_ms"] +=
            (procNumber(program.processId(), "schedstat", "^") - before) / 1e6;
        state.counters["peak_MB"] = peakMegabytes(program.processId());
        program.kill();
        program.waitForFinished();
    }
    std::ranges::sort(starts);
    state.counters["first_frame_ms"] = starts[starts.size() / 2];
}

} // namespace
} // namespace neuronlab

int main(int argc, char** argv) {
    using namespace neuronlab;
    benchmark::Initialize(&argc, argv);
    const TimedApplication application(argc, argv);
    setTheme(ColourScheme::Light, 1);
    const auto once = [](auto* added, int iterations = 1) {
        added->Iterations(iterations)->UseRealTime()->Unit(benchmark::kMillisecond);
    };
    once(benchmark::RegisterBenchmark("launch", launch), 5);
    const auto moons = [] { return points("moons"); };
    const auto spiral = [] { return points("spiral"); };
    const auto large = [] { return clouds(100000, 20, 0.3); };
    const std::vector<double> none;
    const std::vector eight{0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 1e6};
    once(benchmark::RegisterBenchmark("frames/perceptron", frames, moons, "", none));
    once(benchmark::RegisterBenchmark("frames/sigmoid", frames, moons, "activation=sigmoid", none));
    once(benchmark::RegisterBenchmark("frames/network", frames, spiral, "hidden=8,8", none));
    once(benchmark::RegisterBenchmark("frames/race-sigmoid", frames, moons, "activation=sigmoid",
                                      eight));
    once(benchmark::RegisterBenchmark("frames/race-network", frames, spiral, "hidden=8,8", eight));
    once(benchmark::RegisterBenchmark("frames/100000x20", frames, large, "", none));
    benchmark::RunSpecifiedBenchmarks();
}
