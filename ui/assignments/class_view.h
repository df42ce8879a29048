// Shows how a class did, goal by goal, and saves its marks.
#pragma once

#include "core/io/assignments/class_marks.h"

class QWidget;

namespace neuronlab {

/// It returns at once.
void showClassView(const std::shared_ptr<const ClassMarks>& marks, QWidget* window);

} // namespace neuronlab
