// The actions of the three tabs, of lessons and of presenting.
#include "core/io/experiments/experiment_file.h"
#include "ui/documents/document.h"
#include "ui/lessons/lesson_files.h"
#include "ui/lessons/link_copying.h"
#include "ui/lessons/tutor.h"
#include "ui/presenting/presenter.h"
#include "ui/presenting/scenes_dialog.h"
#include "ui/window/actions.h"

#include <QActionGroup>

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
    leave = make(tr("Leave"), tr("Ends presenting."), {}, [this] { presenter_.leave(); });
    chooseViews = make(tr("Views"), tr("While presenting, chooses the views."), {Qt::Key_V}, [] {});
    blankScreen =
        make(tr("Blank the screen"), tr("While presenting, blanks the screen until a key."),
             {Qt::Key_B, Qt::Key_Period}, [this] { session_.setPlaying(false); });
    addScene =
        make(tr("&Add this as a scene"), tr("Keeps what is on screen as a scene to present."),
             {Qt::CTRL | Qt::Key_K}, [this] { presenter_.addScene(); });
    scenes = make(tr("&Scenes…"), tr("Orders, renames and saves the scenes."), {}, [this] {
        auto* dialog = new ScenesDialog(presenter_, window_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
}

void Actions::enableTeaching() {
    const bool presents = presenter_.isOn();
    (tutor_.isOpen() ? lessons : session_.isRacing() ? compare : experiment)->setChecked(true);
    nextPage->setEnabled(presents ? presenter_.place() + 1 < presenter_.titles().size()
                                  : tutor_.isTeaching());
    previousPage->setEnabled(presents ? presenter_.place() > 0
                                      : tutor_.isTeaching() && tutor_.pageNumber() > 0);
    openPage->setEnabled(tutor_.isTeaching() && !presents &&
                         !tutor_.page().scene.viewKinds.empty());
    for (QAction* action : {leave, chooseViews, blankScreen}) {
        action->setEnabled(presents);
    }
    for (QAction* action : {addScene, copyLink}) {
        action->setEnabled(!tutor_.isOpen() || tutor_.isTeaching());
    }
}

} // namespace neuronlab
