#include "ui/shell/presenter.h"

#include "core/base/refusal.h"
#include "core/io/lesson_file.h"
#include "core/io/scene_list.h"
#include "ui/shell/tutor.h"
#include "ui/widgets/text.h"

#include <QDir>
#include <QLockFile>
#include <QScopedValueRollback>
#include <QStandardPaths>

namespace neuronlab {

Presenter::Presenter(Session& session, Tutor& tutor, std::function<std::vector<Sight>()> inTheLab,
                     QObject* parent)
    : QObject(parent), session_(session), tutor_(tutor), inTheLab_(std::move(inTheLab)) {
    connect(&session, &Session::racingChanged, this, [this] {
        if (on_ && !turning_) {
            choose(usualSights(session_.isRacing()));
        }
    });
    connect(&session, &Session::deskChanged, this, [this] {
        if (on_ && !turning_) { // Other work has been opened.
            on_ = false;
            emit changed();
        }
    });
}

QString Presenter::scenesPath() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/scenes" +
           lessonSuffix;
}

void Presenter::loadScenes() {
    if (!ofLesson_) {
        pages_ = std::make_shared<const Lesson>();
        try {
            if (SceneList(scenesPath()).size() > 0) {
                pages_ = std::make_shared<const Lesson>(openLesson(scenesPath()));
            }
        } catch (const Refusal& refusal) {
            emit session_.refused(tr("Your scenes cannot be shown. %1").arg(refusal.what()));
        }
    }
    titles_ = ofLesson_ ? QStringList{} : QStringList{tr("Your experiment")};
    for (const Page& page : pages_->pages) {
        titles_ << qt(page.title);
    }
}

void Presenter::begin() {
    ofLesson_ = tutor_.isTeaching();
    pages_ = tutor_.lesson();
    if (!ofLesson_) {
        tutor_.setOpen(false);
        ownSights_ = sights_ = inTheLab_();
    }
    loadScenes();
    on_ = true;
    place_ = 0;
    turnTo(ofLesson_ ? static_cast<int>(tutor_.pageNumber()) : 0);
}

void Presenter::beginAtScene(int scene) {
    leave();
    tutor_.setOpen(false);
    begin();
    turnTo(scene + 1);
}

void Presenter::leave() {
    if (!std::exchange(on_, false)) {
        return;
    }
    if (!ofLesson_) {
        session_.giveBack();
    } else if (std::cmp_equal(place_, tutor_.pageNumber())) {
        tutor_.setOpen(true);
    } else {
        tutor_.turnTo(place_);
    }
    emit changed();
}

void Presenter::turnTo(int place) {
    if (place < 0 || place >= titles_.size()) {
        return;
    }
    const QScopedValueRollback turning(turning_, true);
    if (!ofLesson_ && place_ == 0) {
        ownSights_ = sights_;
    }
    place_ = place;
    if (!ofLesson_ && place == 0) {
        session_.giveBack();
        choose(ownSights_);
        return;
    }
    const Page& page = pages_->pages[place - (ofLesson_ ? 0 : 1)];
    Controls controls = Controls::ofTheLab();
    if (page.controls.has(Control::Pick)) {
        controls.add(Control::Pick);
    }
    session_.borrow(page.scene, controls, page.learns());
    choose(page.scene.sights);
}

void Presenter::choose(std::vector<Sight> sights) {
    std::ranges::replace(sights, Sight::Network, Sight::Neuron); // One place shows either.
    sights_.clear();
    for (const Sight sight : sights) {
        if (sights_.size() < mostSights && std::ranges::count(sights_, sight) == 0) {
            sights_.push_back(sight);
        }
    }
    emit changed();
}

void Presenter::onward() {
    if (session_.frame() == nullptr || session_.frame()->canGoOn()) {
        session_.move(Move::PhaseOn);
    } else if (session_.isAnswered()) {
        turnTo(place_ + 1);
    }
}

void Presenter::backward() {
    const int page = place_ - (ofLesson_ ? 0 : 1);
    const std::int64_t start = page < 0 ? 0 : pages_->pages[page].scene.step;
    const FramePtr frame = session_.frame();
    if (frame == nullptr || frame->cursor().step > start ||
        (frame->phase > Phase::Pick && frame->phase < Phase::Whole)) {
        session_.move(Move::PhaseBack);
    } else if (frame->phase == Phase::Pick && !session_.look().conceals) {
        session_.seek(frame->cursor().step); // Shows the step whole again.
    } else if (session_.isAnswered()) {
        turnTo(place_ - 1);
    }
}

void Presenter::toggle(Sight sight) {
    std::vector<Sight> sights = sights_;
    if (std::erase(sights, sight) == 0) {
        sights.insert(sights.end(), sight);
        sights.erase(sights.begin(), sights.begin() + (sights.size() > mostSights ? 1 : 0));
    }
    choose(sights.empty() ? sights_ : sights);
}

void Presenter::addScene() {
    session_.setPlaying(false);
    Scene scene = session_.scene();
    const State state = (scene.race ? Keepsake{scene.experiment} : session_.keepsake()).state();
    scene.sights = on_ ? sights_ : tutor_.isTeaching() ? tutor_.page().scene.sights : inTheLab_();
    std::erase_if(scene.sights, [&](Sight sight) {
        return !suits(sight, state.network, *state.examples, scene.race.has_value());
    });
    if (scene.sights.empty()) {
        scene.sights = usualSights(scene.race.has_value());
    }
    const QString title =
        (scene.race ? tr("%1: rates compared") : tr("%1, step ") + shownCount(scene.step))
            .arg(qt(state.examples->data->table->title));
    std::size_t count = 0;
    if (changeScenes([&](SceneList& scenes) {
            scenes.add(title.toStdString(), scene, state);
            count = scenes.size();
        })) {
        emit sceneAdded(static_cast<int>(count));
    }
}

bool Presenter::changeScenes(const std::function<void(SceneList&)>& alter) {
    QDir().mkpath(QFileInfo(scenesPath()).path());
    QLockFile lock(scenesPath() + ".lock"); // Against another window.
    try {
        if (!lock.tryLock(2000) && lock.error() == QLockFile::LockFailedError) {
            throw Refusal(Fault::File, tr("Another window is changing them.").toStdString());
        }
        SceneList scenes(scenesPath());
        alter(scenes);
        scenes.save(scenesPath(), "Scenes");
    } catch (const Refusal& refusal) {
        emit session_.refused(tr("The scenes stay as they were. %1").arg(refusal.what()));
        return false;
    } catch (const std::out_of_range&) {
        emit session_.refused(tr("Another window has removed that scene."));
        return false;
    }
    if (on_) {
        loadScenes();
        place_ = std::min(place_, static_cast<int>(titles_.size()) - 1);
        emit changed();
    }
    return true;
}

} // namespace neuronlab
