// A set of exercises as Moodle XML: one category, with an embedded-answers question for each.
#pragma once

#include "core/teaching/worksheets/worksheet_drawing.h"

#include <QByteArray>

#include <functional>

namespace neuronlab {

/// Gives a PNG file of exercise n's diagram.
using DiagramPainter = std::function<QByteArray(std::size_t exercise, const Drawing& diagram)>;

/// It names no student.
std::string moodleXml(const Worksheets& sheets, const DiagramPainter& paint);

} // namespace neuronlab
