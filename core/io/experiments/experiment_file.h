// Saves and opens an experiment as one self-contained file. docs/file-format.md describes it.
#pragma once

#include "core/data/size_limits.h"
#include "core/io/experiments/handout.h"
#include "core/io/files/file_content.h"
#include "core/training/comparison.h"
#include "core/training/experiment.h"
#include "core/training/rules/state.h"

#include <QByteArray>
#include <QString>

namespace neuronlab {

inline constexpr int experimentFormat = 2;

/// It leaves room for the largest table with the largest network.
inline constexpr auto mostExperimentBytes = limit<qint64>(1'000'000'000, 200'000'000);

struct SavedExperiment {
    Experiment experiment; ///< With an anchor, so a Timeline reaches `step` with no replay.
    std::int64_t step = 0;
    Comparison comparison;
};

/// `state` is the experiment's at the cursor, with the edits made at that step, as a Timeline or a
/// Frame has it. Throws a Refusal for an experiment too large to be opened again.
QByteArray experimentBytes(const Experiment& experiment, const State& state,
                           const Comparison& comparison = {});

/// Likewise, with only the rows and columns in use, and with built-in data only named.
QByteArray handoutBytes(const Handout& handout);

/// Likewise, but as short as can be: at step 0.
QByteArray linkBytes(const Handout& handout, const Comparison& comparison);

/// Throws a Refusal for a damaged file, or one of a newer format. `name` is for its message.
SavedExperiment readExperiment(const QByteArray& bytes, const std::string& name);

/// Throws the Refusal that saveExperiment() would for what is at `path` now: a file of a newer
/// format or a damaged one, which may be someone's only copy.
void requireReplaceable(const QString& path);

/// Replaces the file whole or not at all, and throws a Refusal if not. Any thread may call it.
void saveExperiment(const QString& path, const Experiment& experiment, const State& state,
                    const Comparison& comparison = {});

/// Throws a Refusal. Any thread may call it.
SavedExperiment openExperiment(const QString& path);

} // namespace neuronlab
