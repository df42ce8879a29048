// Opens lessons: a teacher's file, and the course that is built in.
#pragma once

#include "core/analysis/lesson.h"

#include <QString>

namespace neuronlab {

inline constexpr int lessonFormat = 1;
inline constexpr QLatin1String lessonSuffix(".lesson");
inline constexpr std::size_t mostLessonPages = 200;
inline constexpr qint64 mostLessonBytes = 100'000'000;

/// By its suffix, in any letter case.
bool isLessonPath(const QString& path);

/// Throws a Refusal that names `name`, the line and the cause.
Lesson readLesson(const QByteArray& bytes, const std::string& name);

/// Likewise. Any thread may call it.
Lesson openLesson(const QString& path);

/// In their order. They are read on the first call.
const std::vector<LessonPtr>& course();

} // namespace neuronlab
