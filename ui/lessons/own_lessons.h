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
};

class OwnLessons : public QObject {
    Q_OBJECT

public:
    /// The one of this tutor's window. From the first call on, it lists each file that is taught.
    static OwnLessons& of(Tutor& tutor);

    /// The newest first. One whose file is gone, as on a stick that is out, waits until it is back.
    static std::vector<OwnLesson> all();

    /// Adds it, or brings its entry up to date.
    void note(const QString& file, const Lesson& lesson);

    /// The file and the progress stay.
    void takeOff(const QString& file);

signals:
    void changed();

    /// For the editor, which the list and the messages about files do not know.
    void editAsked(const QString& file);

private:
    explicit OwnLessons(Tutor& tutor);
};

} // namespace neuronlab
