// Tells an experiment, a lesson and a table apart by what a file holds.
#pragma once

#include <QString>

namespace neuronlab {

inline constexpr QLatin1String experimentSuffix(".neuronlab");
inline constexpr QLatin1String lessonSuffix(".lesson");

/// By its ending, in any letter case.
inline bool isExperimentPath(const QString& path) {
    return path.endsWith(experimentSuffix, Qt::CaseInsensitive);
}

enum class Content { Table, Experiment, Lesson };

/// A file that shows none of the signs goes by its ending, so that a damaged one is called so.
Content contentOf(const QString& path);

} // namespace neuronlab
