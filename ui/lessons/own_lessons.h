// The lessons that a person has written or opened. The list is kept with the user's settings.
#pragma once

#include "core/teaching/lessons/lesson.h"

#include <QObject>

namespace neuronlab {

class Tutor;

struct OwnLesson {
    QString file;
    LessonPtr outline; ///< Enough to list it with its progress. Its pages cannot be made.
    bool hasUnsavedText = false;
    qsizetype refusedLine = 0; ///< Of a fault that is known to keep the file from opening.
};

class OwnLessons : public QObject {
    Q_OBJECT

public:
    /// The one of this tutor's window. From the first call on, it lists each file that is taught.
    static OwnLessons& of(Tutor& tutor);

    /// The newest first. One whose file is gone, as on a stick that is out, waits until it is back.
    static std::vector<OwnLesson> all();

    /// Adds it, or brings its entry up to date.
    void note(const QString& file, const Lesson& lesson, qsizetype refusedLine = 0);

    /// If it is listed, it is marked as one that cannot be opened, until its file changes.
    void noteFault(const QString& file, qsizetype line);

    /// The file and the progress stay.
    void takeOff(const QString& file);

signals:
    void changed();

    /// For the editor, which the list and the messages about files do not know. With line 0, the
    /// cursor stays where it is.
    void editAsked(const QString& file, qsizetype line);

private:
    explicit OwnLessons(Tutor& tutor);
};

} // namespace neuronlab
