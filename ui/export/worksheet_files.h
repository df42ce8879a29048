// The files of a set of worksheets, for the window and the command alike.
#pragma once

#include "core/io/files/file_set.h"
#include "core/io/files/read_progress.h"
#include "core/teaching/worksheets/worksheet.h"

#include <QFont>

namespace neuronlab {

/// What a set puts into its folder. With a class, the last is the folder of the students' sheets.
QStringList worksheetEntries(const Worksheets& sheets);

/// Those of the entries that would lose something.
QStringList worksheetEntriesTaken(const Worksheets& sheets, const QString& folder);

/// All or none. Throws a Refusal, or ReadCancelled before anything is written. Returns the plan's
/// notes, and one on any older sheets that are left in the folder.
std::vector<std::string> writeWorksheets(const Worksheets& sheets, const QString& folder,
                                         Existing existing, const QFont& font,
                                         const ReadWatch& watch = {});

} // namespace neuronlab
