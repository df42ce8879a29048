// The four files of a set of worksheets, for the window and the command alike.
#pragma once

#include "core/io/files/file_set.h"
#include "core/io/files/read_progress.h"
#include "core/teaching/worksheets/worksheet.h"

#include <QFont>

namespace neuronlab {

/// The exercises and their key as PDF, and then both as LaTeX.
QStringList worksheetFileNames();

/// All four or none. Throws a Refusal, or ReadCancelled before anything is written.
void writeWorksheets(const Worksheets& sheets, const QString& folder, Existing existing,
                     const QFont& font, const ReadWatch& watch = {});

} // namespace neuronlab
