// The memory and the waits of the largest tables and networks in the real window. Linux only.
#include "core/analysis/frames/frame.h"
#include "core/io/experiments/experiment_file.h"
#include "tests/benchmarks/measuring.h"
#include "tests/support/experiments.h"
#include "ui/style/theme.h"
#include "ui/window/guarded_application.h"
#include "ui/window/main_window.h"
#include "ui/window/window_figure.h"

#include <QEventLoop>
#include <QTimer>

#include <benchmark/benchmark.h>
#include <malloc.h>

namespace neuronlab {
namespace {

constexpr std::string_view endless = "stop=never epochs=1e12";

double megabytes(const QString& which) {
    return procNumber(QCoreApplication::applicationPid(), "status", which) / 1024;
}

/// So that a line's figures do not cover the lines before it.
void forgetPeak() {
    malloc_trim(0);
    QFile refs("/proc/self/clear_refs");
    if (!refs.open(QIODevice::WriteOnly) || refs.write("5") < 0) {
        throw std::runtime_error("Cannot reset the peak of memory");
    }
}

/// A window, and the longest that its event loop stood still.
class Bench {
public:
    explicit Bench(const SessionSnapshot& work) : session(work) {
        window_.resize(1366, 768);
        window_.show();
        QObject::connect(&pulse_, &QTimer::timeout, [this] {
            longestStall = std::max(longestStall, millisecondsOn(sincePulse_));
            sincePulse_.start();
        });
        sincePulse_.start();
        pulse_.start(5);
    }

    void until(const std::function<bool()>& done) const {
        while (!done()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    /// In milliseconds.
    double untilAnswered(const std::function<void()>& act = [] {}) const {
        QElapsedTimer clock;
        clock.start();
        act();
        until([this] { return session.isAnswered(); });
        return millisecondsOn(clock);
    }

    Session session;
    double longestStall = 0;

private:
    MainWindow window_{session};
    QTimer pulse_;
    QElapsedTimer sincePulse_;
};

void erasing(benchmark::State& timer, std::size_t rows, std::size_t inputs, int stepsApart) {
    constexpr std::uint32_t edits = 500;
    Bench bench({experimentWith(clouds(rows, inputs, 1), endless)});
    Session& session = bench.session;
    waitForRest(session);
    const double peakBefore = megabytes("VmHWM:");
    forgetPeak();
    const double before = megabytes("VmRSS:");
    bench.longestStall = 0;
    std::uint32_t made = 0;
    for ([[maybe_unused]] auto each : timer) {
        bench.untilAnswered([&] {
            session.seek(std::int64_t{stepsApart} * ++made);
            session.edit(RowEdit{RowEdit::Kind::Erase, {made * 7}}, "Erase");
        });
    }
    waitForRest(session);
    timer.counters["before_MB"] = before;
    timer.counters["added_MB"] = megabytes("VmRSS:") - before;
    timer.counters["peak_before_MB"] = peakBefore;
    timer.counters["peak_MB"] = megabytes("VmHWM:");
    timer.counters["undo_ms"] = bench.untilAnswered([&] { session.undo(); });
    timer.counters["rewind_ms"] =
        bench.untilAnswered([&] { session.seek(stepsApart * edits / 2); });
    timer.counters["stall_ms"] = bench.longestStall;
}

void opening(benchmark::State& timer, std::size_t rows, int stepsApart) {
    Experiment experiment = experimentWith(clouds(rows, 2, 1), endless);
    for (std::uint32_t i = 0; i < 10'000; ++i) {
        const RowContent content{{i / 5000.0, 0.5}, {static_cast<double>(i % 2)}};
        const auto row = static_cast<std::uint32_t>(i % rows);
        experiment.edits.push_back({1 + std::int64_t{stepsApart} * i,
                                    i % 3 == 0   ? RowEdit{RowEdit::Kind::Add, {}, {content}}
                                    : i % 3 == 1 ? RowEdit{RowEdit::Kind::Change, {row}, {content}}
                                                 : RowEdit{RowEdit::Kind::Erase, {row}}});
    }
    const QByteArray bytes = experimentBytes(
        experiment, SessionSnapshot{experiment, experiment.edits.back().step}.state());
    Bench bench({experimentWith(gate(andGate))});
    for ([[maybe_unused]] auto each : timer) {
        bench.untilAnswered([&] {
            const SavedExperiment saved = readExperiment(bytes, "edits");
            bench.session.replace({saved.experiment, saved.step});
        });
    }
}

void manyClasses(benchmark::State& timer, std::size_t rows) {
    const Experiment experiment = experimentWith(classesInARing(rows, 1000));
    forgetPeak();
    for ([[maybe_unused]] auto each : timer) {
        Bench bench({experiment});
        bench.untilAnswered();
        timer.counters["stall_ms"] = bench.longestStall;
    }
    timer.counters["peak_MB"] = megabytes("VmHWM:");
}

void wideRace(benchmark::State& timer) {
    const Experiment experiment =
        experimentWith(clouds(2000, 2000, 0.1), "hidden=256,256,256,256,256,256,256,256");
    forgetPeak();
    for ([[maybe_unused]] auto each : timer) {
        Bench bench({experiment});
        Session& session = bench.session;
        timer.counters["first_frame_ms"] = bench.untilAnswered([&] { session.setRacing(true); });
        const std::int64_t shown = session.frame()->cursor().step;
        session.seek(1'000'000);
        bench.until([&] { return session.delay().has_value(); });
        timer.counters["stall_ms"] = bench.longestStall;
        timer.counters["after_cancel_ms"] = bench.untilAnswered([&] {
            session.stop();
            session.seek(shown);
        });
    }
    timer.counters["peak_MB"] = megabytes("VmHWM:");
}

} // namespace
} // namespace neuronlab

int main(int argc, char** argv) {
    using namespace neuronlab;
    using benchmark::RegisterBenchmark;
    benchmark::Initialize(&argc, argv);
    const GuardedApplication application(argc, argv, GuardedApplication::OnShortage::Throw);
    setTheme(ColourScheme::Light, 1);
    for (auto* added :
         {RegisterBenchmark("erase/1000000x2/start", erasing, 1'000'000, 2, 0)->Iterations(500),
          RegisterBenchmark("erase/1000000x2/later", erasing, 1'000'000, 2, 10)->Iterations(500),
          RegisterBenchmark("erase/100000x20/start", erasing, 100'000, 20, 0)->Iterations(500),
          RegisterBenchmark("erase/100000x20/later", erasing, 100'000, 20, 10)->Iterations(500),
          RegisterBenchmark("open/500/one-step", opening, 500, 0)->Iterations(3),
          RegisterBenchmark("open/500/many-steps", opening, 500, 1)->Iterations(3),
          RegisterBenchmark("open/100000/one-step", opening, 100'000, 0)->Iterations(3),
          RegisterBenchmark("classes/100000", manyClasses, 100'000)->Iterations(1),
          RegisterBenchmark("classes/1000000", manyClasses, 1'000'000)->Iterations(1),
          RegisterBenchmark("race/2000-inputs", wideRace)->Iterations(1)}) {
        added->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
    }
    benchmark::RunSpecifiedBenchmarks();
}
