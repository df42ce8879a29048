// Tells an experiment, a lesson and a table apart by what a file holds.
#pragma once

#include <QString>

namespace neuronlab {

enum class Content { Table, Experiment, Lesson };

/// A file that shows none of the signs goes by its ending, so that a damaged one is called so.
Content contentOf(const QString& path);

} // namespace neuronlab
