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

// These give the path that the lesson goes by, which leads to it at the next start too. Where the
// platform keeps no paths, it is of a copy in storage(). They wait, and may throw a Refusal.
QString lastingPathOf(const QString& path);
QString writeLesson(const QString& path, std::string_view text);

} // namespace neuronlab
