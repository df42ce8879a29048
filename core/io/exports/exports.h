// A run's results as UTF-8 text for other programs: its steps, its curves and its model.
#pragma once

#include "core/training/experiment.h"
#include "core/training/prediction.h"

#include <QString>

namespace neuronlab {

enum class TableFormat { Csv, Markdown, Latex };

/// By the ending .csv, .md or .tex, in any letter case.
std::optional<TableFormat> tableFormatOf(const QString& path);

/// The step-by-step table, from the start to `lastStep`. It replays the run, but no further than
/// its limits (docs/exporting.md), and says where it cuts. LaTeX is a whole document.
std::string stepTableText(const Experiment& experiment, std::int64_t lastStep, TableFormat format);

/// A line for each epoch that the history holds.
std::string curvesCsv(const History& history, Task task);

/// A Python program that needs only numpy and gives the same predictions.
std::string numpyScript(const Predictor& predictor);

/// Replaces the file whole or not at all. Throws a Refusal.
void writeTextFile(const QString& path, std::string_view text);

} // namespace neuronlab
