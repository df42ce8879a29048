#include "ui/authoring/lesson_editor.h"

#include "ui/lessons/lesson_files.h"

#include <QAction>

namespace neuronlab {

// To record a solution: actionsOf(session.past()), in core/teaching/lab/past_action.h, gives what
// was done on a page and not undone, each with its step.
LessonEditor::LessonEditor(Session& session, Document& document, Tutor& tutor, QWidget* window)
    : QWidget(window), draft_(new QAction(tr("Start a &lesson from this…"), window)) {
    draft_->setToolTip(tr("Writes your experiment as the first page of a lesson file."));
    window->addAction(draft_);
    connect(draft_, &QAction::triggered, this, [&session, &document, &tutor, window] {
        askToDraftLesson(session, document, tutor, window);
    });
}

} // namespace neuronlab
