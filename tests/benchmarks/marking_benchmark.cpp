// Marks a folder of 500 hand-ins, from the files to the gradebook's table.
#include "core/data/selection.h"
#include "core/io/assignments/mark_reports.h"
#include "core/io/assignments/ready_made.h"
#include "core/io/exports/exports.h"
#include "core/io/source.h"
#include "tests/core/io/assignments/students.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace neuronlab {
namespace {

constexpr int students = 500;

void markEach(benchmark::State& timer, const Lesson& lesson,
              const std::function<HandIn(const Student&)>& handInBy) {
    const QTemporaryDir folder;
    for (int id = 1; id <= students; ++id) {
        writeTextFile(folder.filePath(QString::number(id)),
                      handInBytes(handInBy({"Student", std::to_string(id)})).toStdString());
    }
    while (timer.KeepRunning()) {
        const ClassMarks all = markFolder(lesson, folder.path(), {});
        benchmark::DoNotOptimize(marksCsv(all));
        timer.counters["marked"] = static_cast<double>(all.students.size());
        timer.counters["points"] = all.students.back().marks.points();
    }
}

/// Every answer is wrong, so that each is also worked out from the student's own numbers.
void backpropagation(benchmark::State& timer) {
    const std::string text = readyMadeLesson(ReadyMade::Backpropagation, "T",
                                             experimentOn(select(openSource("xor"), {})));
    const Lesson lesson = readLesson(QByteArray::fromStdString(text), "");
    markEach(timer, lesson, [&](const Student& student) {
        Answers answers = keyOf(*pageFor(lesson, student));
        for (std::vector<double>& numbers : answers) {
            numbers.front() *= 0.9;
        }
        return handInOf(lesson, student, answers);
    });
}

/// Each student's run is trained again.
void trainedNetwork(benchmark::State& timer) {
    const Lesson lesson = readLesson(
        lessonWith("data: moons\nhidden: 8\nepochs: 200\nstop: never\ncontrols: new-start, play\n"
                   "goal: Train it.\nwhen: right >= 80\n"),
        "");
    markEach(timer, lesson, [&](const Student& student) {
        HandIn handIn = handInOf(lesson, student, {});
        handIn.pages[0].goals[0].moment = {{{0, Edit(Seed{std::stoul(student.id)})}}, {unlimited}};
        return handIn;
    });
}

BENCHMARK(backpropagation)->Unit(benchmark::kSecond)->Iterations(3);
BENCHMARK(trainedNetwork)->Unit(benchmark::kSecond)->Iterations(3);

} // namespace
} // namespace neuronlab

BENCHMARK_MAIN();
