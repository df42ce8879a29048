// A teacher's lesson files in the window: opening one, and writing one.
#pragma once

#include <QString>

class QWidget;

namespace neuronlab {

class Tutor;

/// If it cannot be read, a message says why and everything stays as it was. `page` is as in a link.
void openLessonFile(const QString& path, Tutor& tutor, QWidget* window, const QString& page = {});

/// Reads the open lesson's file again, and stays on the page if it is still there.
void reloadLessonFile(Tutor& tutor, QWidget* window);
void askForLesson(Tutor& tutor, QWidget* window);

QString lessonFilter();

/// The path that leads to a lesson at the next start too. Where the platform keeps no paths, it is
/// of a copy in storage().
QString lastingPathOf(const QString& path);

// These make that path hold the lesson, and give it. They wait, and may throw a Refusal.
QString bringInLesson(const QString& path);
QString writeLesson(const QString& path, std::string_view text);

/// Empties such a copy. A person's own file is left alone.
void dropLessonCopy(const QString& path, QWidget* window);

} // namespace neuronlab
