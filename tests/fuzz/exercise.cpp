#include "tests/fuzz/exercise.h"

#include "core/data/selection.h"
#include "core/io/experiments/experiment_file.h"
#include "core/training/timeline.h"

namespace neuronlab {
namespace {

/// Whatever is reached must be fit to save, so a Refusal here is a fault of ours.
void saveAndOpen(const Timeline& timeline) {
    try {
        readExperiment(experimentBytes(timeline.experiment(), timeline.state()), "saved");
    } catch (const Refusal& refusal) {
        throw std::logic_error(refusal.what());
    }
}

} // namespace

void exerciseTable(Table table) {
    saveAndOpen(
        Timeline(experimentOn(select(std::make_shared<const Table>(std::move(table)), {}))));
}

void exerciseExperiment(const QByteArray& bytes) {
    constexpr std::int64_t steps = 12;
    const SavedExperiment saved = readExperiment(bytes, "input");
    Timeline timeline(saved.experiment);
    timeline.seek(saved.step);
    timeline.nextStep();
    timeline.seek(saved.step + steps);
    timeline.seek(steps);
    saveAndOpen(timeline);
}

} // namespace neuronlab
