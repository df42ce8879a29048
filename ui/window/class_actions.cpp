// The actions of assignments: making one, handing work in, and marking it.
#include "ui/assignments/assign_dialog.h"
#include "ui/assignments/hand_in_dialog.h"
#include "ui/assignments/mark_dialog.h"
#include "ui/authoring/lesson_editor.h"
#include "ui/lessons/tutor.h"
#include "ui/window/actions.h"

namespace neuronlab {

void Actions::makeClassActions(LessonEditor& editor) {
    // These dialogs read the open lesson from its file, so any text in writing is saved first.
    const auto onOwnLesson = [this,
                              &editor](const std::function<QDialog*(const QString& file)>& dialog) {
        return [=, this, &editor] {
            session_.setPlaying(false);
            const QString file = tutor_.isTeaching() && !tutor_.isAssigned() ? tutor_.file() : "";
            const auto show = [=] { dialog(file)->open(); };
            tutor_.isPreviewing() ? editor.whenSafe(show) : show();
        };
    };
    handIn = make(tr("&Hand in…"),
                  tr("Saves your answers and your work on this lesson, for your lecturer."), {},
                  [this] { askToHandIn(tutor_, window_); });
    assign = make(tr("Make an ass&ignment…"),
                  tr("Homework with numbers of each student's own, which marks itself."), {},
                  onOwnLesson([this](const QString& file) {
                      return new AssignDialog(session_.ownWork().experiment, file, window_);
                  }));
    mark = make(tr("&Mark a folder…"), tr("Marks the students' hand-ins, for the gradebook."), {},
                onOwnLesson([this](const QString& file) { return new MarkDialog(file, window_); }));
}

} // namespace neuronlab
