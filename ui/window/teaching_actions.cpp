// The actions of the three tabs, of lessons and of presenting.
#include "core/io/experiments/experiment_file.h"
#include "ui/documents/document.h"
#include "ui/export/exporter.h"
#include "ui/lessons/lesson_files.h"
#include "ui/lessons/link_copying.h"
#include "ui/lessons/tutor.h"
#include "ui/presenting/presenter.h"
#include "ui/presenting/scene_questions.h"
#include "ui/presenting/scenes_dialog.h"
#include "ui/window/actions.h"

#include <QActionGroup>
#include <QMenu>

namespace neuronlab {

void Actions::makeTabActions() {
    const auto inTheLab = [this](bool racing) {
        return [this, racing] {
            tutor_.setOpen(false);
            session_.setRacing(racing);
        };
    };
    experiment = make(tr("&Experiment"), tr("One run, with all its numbers."),
                      {Qt::CTRL | Qt::Key_1}, inTheLab(false));
    compare = make(tr("Compa&re"), tr("Several rates, optimisers or networks, side by side."),
                   {Qt::CTRL | Qt::Key_2}, inTheLab(true));
    lessons =
        make(tr("&Lessons"), tr("A course that checks your work."), {Qt::CTRL | Qt::Key_3}, [this] {
            presenter_.leave();
            tutor_.setOpen(true);
        });
    auto* tabs = new QActionGroup(this);
    for (QAction* tab : {experiment, compare, lessons}) {
        tab->setCheckable(true);
        tabs->addAction(tab);
    }
}

void Actions::makeLessonActions(Document& document) {
    openLesson = make(tr("&Open a lesson…"), tr("Opens a lesson that a teacher has handed out."),
                      {}, [this] { askForLesson(tutor_, window_); });

    copyLink = make(tr("Copy a lin&k"),
                    tr("Copies an address that opens this experiment, or this page of a lesson."),
                    {}, [this] { copyLinkTo(session_, tutor_, window_); });
    reloadLesson = make(tr("Reload the lesson"), tr("Reads the lesson's file again."), {},
                        [this] { reloadLessonFile(tutor_, window_); });
    openPage = make(
        tr("Open this page as an &experiment"),
        tr("Takes the page as it stands to the Experiment tab, where everything can be changed."),
        {}, [this, &document] {
            const SessionSnapshot page = session_.snapshot();
            const bool races = session_.isRacing();
            tutor_.noteHelp();
            document.open({page.experiment, page.step, page.comparison},
                          [this, races] { session_.setRacing(races); });
        });

    const auto turner = [this](int by) {
        return [this, by] {
            if (presenter_.isOn()) {
                presenter_.turnTo(presenter_.place() + by);
            } else if (const std::size_t page = tutor_.pageNumber() + by;
                       page < tutor_.lesson()->pages.size()) {
                tutor_.turnTo(page);
            } else {
                tutor_.showList();
            }
        };
    };
    nextPage = make(tr("&Next page or scene"), tr("Turns to the next page or scene."),
                    {Qt::CTRL | Qt::Key_PageDown, Qt::CTRL | Qt::Key_Right}, turner(1));
    previousPage = make(tr("Pre&vious page or scene"), tr("Turns back a page or a scene."),
                        {Qt::CTRL | Qt::Key_PageUp, Qt::CTRL | Qt::Key_Left}, turner(-1));
}

void Actions::makePresentingActions() {
    present =
        make(tr("&Present"),
             tr("Fills the screen with a few views, in large type. Again, it plays or pauses."),
             {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5}, [this] {
                 if (presenter_.isOn()) {
                     play->trigger();
                 } else {
                     presenter_.begin();
                 }
             });
    present->setAutoRepeat(false);
    presentOwn = make(tr("Present &your experiment"),
                      tr("Presents your own experiment, wherever you left the scenes."),
                      {Qt::CTRL | Qt::Key_Home}, [this] { presenter_.beginAtOwn(); });
    leave = make(tr("Leave"), tr("Ends presenting. So does Esc, pressed twice."), {},
                 [this] { presenter_.leave(); });
    chooseViews = make(tr("Views"), tr("While presenting, chooses the views."), {Qt::Key_V}, [] {});
    blankScreen =
        make(tr("Blank the screen"), tr("While presenting, blanks the screen until a key."),
             {Qt::Key_B, Qt::Key_Period}, [this] { session_.setPlaying(false); });
    addScene =
        make(tr("&Add this as a scene"), tr("Keeps what is on screen as a scene to present."),
             {Qt::CTRL | Qt::Key_K}, [this] { presenter_.addScene(); });
    updateScene = make(tr("&Update the scene…"),
                       tr("Puts what is on screen in place of the scene that it came from."),
                       {Qt::CTRL | Qt::SHIFT | Qt::Key_K}, [this] {
                           if (const std::optional<std::size_t> scene = presenter_.sceneInHand()) {
                               askToUpdate(window_, presenter_, presenter_.scenes().list(), *scene);
                           }
                       });
    scenes = make(tr("&Scenes…"), tr("Your lectures, with their scenes and notes."), {}, [this] {
        auto* dialog = new ScenesDialog(presenter_, window_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
}

/// The parts that they belong to listen to these.
void Actions::makePointerActions() {
    pen = make(tr("Pen"), tr("While presenting, draws over the views."), {Qt::Key_D}, [] {});
    spotlight =
        make(tr("Spotlight"), tr("While presenting, dims all but a circle round the mouse."),
             {Qt::Key_S}, [] {});
    zoom = make(tr("Zoom"), tr("While presenting, magnifies what is under the mouse."), {Qt::Key_Z},
                [] {});
    wipe = make(tr("Wipe the ink"), tr("While presenting, clears what the pen has drawn."),
                {Qt::Key_C}, [] {});
    mouseEdits = make(tr("Let the mouse edit"),
                      tr("While presenting, lets drags and the wheel change the model."),
                      {Qt::Key_U}, [] {});
    swapScreens =
        make(tr("Swap the screens"), tr("While presenting, puts the notes on the other screen."),
             {Qt::Key_X}, [] {});
}

/// A way to begin each job is always there. What goes on with one is shown only while it can.
void Actions::fillTeachMenu(QMenu& menu) const {
    const QList<QAction*> beginnings{present, addScene, scenes, writing.front(), assign, mark};
    menu.clear();
    for (const QList<QAction*>& job :
         {QList{present, presentOwn, addScene, updateScene, scenes},
          QList{nextPage, previousPage, openPage, handIn}, writing, QList{assign, mark}}) {
        for (QAction* action : job) {
            if (action->isEnabled() || beginnings.contains(action)) {
                menu.addAction(action);
            }
        }
        menu.addSeparator();
    }
}

void Actions::enableTeaching() {
    const bool presents = presenter_.isOn();
    (tutor_.isOpen() ? lessons : session_.isRacing() ? compare : experiment)->setChecked(true);
    nextPage->setEnabled(presents ? presenter_.place() + 1 < presenter_.titles().size()
                                  : tutor_.isTeaching());
    previousPage->setEnabled(presents ? presenter_.place() > 0
                                      : tutor_.isTeaching() && tutor_.pageNumber() > 0);
    // All that takes a students' copy elsewhere would show its answers.
    const bool mayLeave = !tutor_.isAssigned();
    present->setEnabled(mayLeave);
    scenes->setEnabled(mayLeave);
    exporter->menu()->menuAction()->setEnabled(mayLeave);
    handIn->setEnabled(tutor_.isTeaching() && !tutor_.isPreviewing());
    openPage->setEnabled(mayLeave && tutor_.isTeaching() && !presents &&
                         !tutor_.page().scene.viewKinds.empty());
    for (QAction* action :
         {leave, chooseViews, blankScreen, pen, spotlight, zoom, wipe, mouseEdits}) {
        action->setEnabled(presents);
    }
    updateScene->setEnabled(mayLeave && presenter_.sceneInHand().has_value());
    for (QAction* action : {addScene, copyLink}) {
        action->setEnabled(mayLeave && (!tutor_.isOpen() || tutor_.isTeaching()));
    }
}

} // namespace neuronlab
