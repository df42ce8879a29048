// The actions of assignments: making one, handing work in, and marking it.
#include "ui/assignments/assign_dialog.h"
#include "ui/assignments/hand_in_dialog.h"
#include "ui/assignments/mark_dialog.h"
#include "ui/export/exporter.h"
#include "ui/lessons/tutor.h"
#include "ui/window/actions.h"

#include <QMenu>

namespace neuronlab {

void Actions::makeClassActions(Document& /*document*/) {
    const auto ownLesson = [this] {
        session_.setPlaying(false);
        return tutor_.isTeaching() && !tutor_.isAssigned() ? tutor_.file() : QString();
    };
    handIn = make(tr("&Hand in…"),
                  tr("Saves your answers and your work on this lesson, for your lecturer."), {},
                  [this] { askToHandIn(tutor_, window_); });
    classwork = {
        make(tr("Make an ass&ignment…"),
             tr("Homework with numbers of each student's own, which marks itself."), {},
             [=, this] {
                 (new AssignDialog(session_.ownWork().experiment, ownLesson(), window_))->open();
             }),
        handIn,
        make(tr("&Mark a folder…"), tr("Marks the students' hand-ins, for the gradebook."), {},
             [=, this] { (new MarkDialog(ownLesson(), window_))->open(); })};

    const auto follow = [this] {
        handIn->setEnabled(tutor_.isTeaching() && !tutor_.isPreviewing());
        // Each of these would show the answers.
        for (QAction* action :
             {present, addScene, openPage, copyLink, exporter->menu()->menuAction()}) {
            action->setVisible(!tutor_.isAssigned());
        }
    };
    connect(&tutor_, &Tutor::turned, this, follow);
    handIn->setEnabled(false);
}

} // namespace neuronlab
