// Opens lessons: a teacher's file, and the course that is built in.
#pragma once

#include "core/data/size_limits.h"
#include "core/io/files/file_content.h"
#include "core/io/files/read_progress.h"
#include "core/teaching/lessons/lesson.h"

#include <QStringList>

namespace neuronlab {

inline constexpr int lessonFormat = 2;
inline constexpr std::size_t mostLessonPages = 200;
inline constexpr auto mostLessonBytes = limit<qint64>(100'000'000, 20'000'000);

/// Every page is made once, so that a fault in any is found now. Throws a Refusal that names
/// `name`, the line and the cause, or ReadCancelled.
Lesson readLesson(const QByteArray& bytes, const std::string& name, const ReadWatch& watch = {});

/// Likewise. Any thread may call it.
Lesson openLesson(const QString& path, const ReadWatch& watch = {});

/// Likewise, of the first page alone.
PagePtr readFirstPage(const QByteArray& bytes, const std::string& name,
                      const ReadWatch& watch = {});

/// The files of the course, in their order, and in the language in use where it has them.
QStringList courseFiles();

/// Their lessons. They are read on the first call.
const std::vector<LessonPtr>& course();

} // namespace neuronlab
