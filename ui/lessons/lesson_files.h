// A teacher's lesson files in the window: opening one, and starting one.
#pragma once

#include <QString>

class QWidget;

namespace neuronlab {

class Document;
class Session;
class Tutor;

/// If it cannot be read, a message says why and everything stays as it was. `page` is as in a link.
void openLessonFile(const QString& path, Tutor& tutor, QWidget* window, const QString& page = {});

/// Reads the open lesson's file again, and stays on the page if it is still there.
void reloadLessonFile(Tutor& tutor, QWidget* window);
void askForLesson(Tutor& tutor, QWidget* window);

/// Writes a first page from the person's own experiment, and opens it.
void askToDraftLesson(Session& session, const Document& document, Tutor& tutor, QWidget* window);

QString lessonFilter();

} // namespace neuronlab
