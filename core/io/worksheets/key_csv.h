// The answer key as a table: a line for each exercise, with its student, its start and its answers.
#pragma once

#include "core/teaching/worksheets/worksheet.h"

#include <QStringList>

namespace neuronlab {

/// `files` has the name of each student's sheet.
std::string keyCsv(const Worksheets& sheets, const QStringList& files);

} // namespace neuronlab
