// Worksheets or their key as a PDF, in black and grey. Any thread may draw one.
#pragma once

#include "core/io/files/read_progress.h"
#include "core/teaching/worksheets/worksheet_page.h"

#include <QFont>

namespace neuronlab {

/// Only the font's family is used. Throws ReadCancelled if a stop is requested.
std::string worksheetPdf(std::span<const SheetPage> pages, const QString& title, const QFont& font,
                         const ReadProgress& progress);

/// A page's diagram alone, on white.
QByteArray diagramPng(const Drawing& diagram, const QFont& font);

} // namespace neuronlab
