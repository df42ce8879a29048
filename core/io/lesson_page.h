// Makes a lesson's page from its section. docs/lessons.md describes each line.
#pragma once

#include "core/analysis/lesson.h"
#include "core/io/lesson_outline.h"

namespace neuronlab {

/// Throws a Refusal that names the line.
Page pageFrom(const Section& section);

} // namespace neuronlab
