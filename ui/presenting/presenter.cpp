#include "ui/presenting/presenter.h"

#include "ui/lessons/progress.h"
#include "ui/lessons/tutor.h"
#include "ui/presenting/scene_store.h"
#include "ui/presenting/screen_scene.h"
#include "ui/style/text.h"

#include <QScopedValueRollback>
#include <QWidget>

namespace neuronlab {

Presenter::Presenter(Session& session, Tutor& tutor, Screen screen, QWidget* window)
    : QObject(window), session_(session), tutor_(tutor), scenes_(new SceneStore(session, window)),
      screen_(std::move(screen)), turner_(window) {
    connect(scenes_, &SceneStore::lectureChanged, this, [this] {
        if (on_ && lesson_ == nullptr && place_ > 0) {
            show(0, nullptr);
        }
        forgetPlace();
    });
    connect(scenes_, &SceneStore::changed, this, &Presenter::followScenes);
    connect(scenes_, &SceneStore::retitled, this, &Presenter::followTitle);
    connect(&session, &Session::presented, this, &Presenter::followRun);
    connect(&session, &Session::followed, this, &Presenter::followWeight);
    connect(&session, &Session::racingChanged, this, [this] {
        if (on_ && !turning_) {
            detour_.reset();
            choose(screen_.labViews());
        }
    });
    connect(&session, &Session::workspaceChanged, this, [this] {
        if (on_ && !turning_) { // Other work has been opened.
            on_ = false;
            detour_.reset();
            turner_.cancel();
            emit changed();
        }
    });
}

QString Presenter::number() const {
    const int own = lesson_ == nullptr ? 1 : 0;
    return place_ < own ? QString() : tr("%1/%2").arg(place_ + 1 - own).arg(titles_.size() - own);
}

void Presenter::listTitles() {
    titles_.clear();
    if (lesson_ != nullptr) {
        for (const LessonPage& page : lesson_->pages) {
            titles_ << qt(page.title);
        }
        return;
    }
    titles_ << tr("Your experiment");
    for (std::size_t scene = 0; scene < listed_.size(); ++scene) {
        titles_ << qt(listed_.title(scene));
    }
}

QString Presenter::notes() const {
    if (lesson_ == nullptr) {
        return on_ && place_ > 0 ? qt(listed_.script(place_ - 1).notes) : QString();
    }
    return page() == nullptr ? QString() : qt(page_->scene.notes);
}

bool Presenter::hasNotes() const {
    const auto isNoted = [](const PagePtr& page) {
        return page != nullptr && !page->scene.notes.empty();
    };
    return lesson_ == nullptr
               ? listed_.hasNotes()
               : isNoted(page_) || std::ranges::any_of(lesson_->pages, isNoted, &LessonPage::kept);
}

std::vector<ViewKind> Presenter::ownViews() const {
    std::vector<ViewKind> labViews = screen_.labViews();
    return labViews == choice_.labViews &&
                   session_.rows()->data->table->firstTitle() == choice_.data
               ? choice_.viewKinds
               : labViews;
}

void Presenter::keepOwnViews(std::vector<ViewKind> viewKinds) {
    choice_ = {std::move(viewKinds), screen_.labViews(),
               session_.rows()->data->table->firstTitle()};
}

Scene Presenter::shownScene() const {
    return sceneOnScreen(session_,
                         on_                   ? viewKinds_
                         : tutor_.isTeaching() ? tutor_.page().scene.viewKinds
                                               : ownViews(),
                         screen_.look());
}

/// With the own experiment, just as it is on screen.
void Presenter::start() {
    lesson_ = nullptr;
    tutor_.setOpen(false);
    own_ = withOnlyPickedPace(shownScene(), session_);
    look_ = own_.look;
    listed_ = scenes_->list();
    scenes_->read();
    listTitles();
    on_ = true;
    place_ = 0;
    page_ = nullptr;
    hasMoved_ = false;
    keysText_.clear();
    choose(own_.viewKinds);
}

void Presenter::begin() {
    const std::optional<Moment> left = std::exchange(left_, std::nullopt);
    if (tutor_.isTeaching()) {
        beginInLesson(left);
        return;
    }
    const bool wasInScenes = left && lesson_ == nullptr;
    start();
    if (wasInScenes) {
        resumeScene(*left);
    }
}

/// A page with goals begins anew, so that its solution fits.
void Presenter::beginInLesson(const std::optional<Moment>& left) {
    const PagePtr page = tutor_.sharedPage();
    const Scene shown = shownScene();
    const bool isTouched = shown.step != page->scene.step || session_.undoStack().count() > 0;
    lesson_ = tutor_.lesson();
    listTitles();
    on_ = true;
    const auto place = static_cast<int>(tutor_.pageNumber());
    const bool isAsLeft =
        !isTouched || (shown.step == own_.step && shown.experiment == own_.experiment);
    own_ = shown;
    if (left && left->page == page && isAsLeft) {
        resume(*left, place);
    } else {
        show(place, page, page->goals.empty() && isTouched ? &shown : nullptr);
    }
}

void Presenter::resume(const Moment& left, int place) {
    show(place, left.page, &left.scene);
    solutionMoves_ = left.solutionMoves;
    hasMoved_ = left.hasMoved;
}

void Presenter::beginAtOwn() {
    if (on_ && lesson_ == nullptr) {
        turnTo(0);
        return;
    }
    leave();
    left_.reset();
    start();
}

void Presenter::forgetPlace() {
    left_.reset();
    opened_.reset();
}

void Presenter::giveBack() {
    if (session_.isBorrowed()) {
        session_.giveBack();
        restoreLook(session_, own_);
    }
}

void Presenter::leave() {
    if (!on_) {
        return;
    }
    stopFollowing();
    if (lesson_ != nullptr || place_ > 0) {
        left_ = {listed_, place_, page_, shownScene(), solutionMoves_, hasMoved_};
    } else {
        left_.reset();
        keepOwnViews(viewKinds_);
    }
    on_ = false;
    turner_.cancel();
    PagePtr last = std::move(page_);
    if (lesson_ == nullptr) {
        giveBack();
    } else {
        restoreTones(session_, *own_.look);
        std::cmp_equal(place_, tutor_.pageNumber()) ? tutor_.setOpen(true)
                                                    : tutor_.turnTo(place_, std::move(last));
    }
    emit changed();
}

void Presenter::leaveAt(Cursor cursor) {
    if (page_ != nullptr && page_->goals.empty() && cursor.step == page_->scene.step) {
        hasMoved_ = false;
    }
    session_.seek(cursor.step);
    session_.unfold(cursor.unfolding);
    leave();
    if (left_) { // No frame has shown that place yet.
        Look look = *left_->scene.look;
        look.unfolding = cursor.unfolding;
        left_->scene.look = std::make_shared<const Look>(std::move(look));
        left_->scene.step = cursor.step;
    }
}

void Presenter::turnTo(int place) {
    if (place == titles_.size()) {
        tellOfEnd();
    }
    if (place < 0 || place >= titles_.size()) {
        return;
    }
    if (place == place_ && page_ != nullptr) {
        show(place, page_);
    } else if (lesson_ != nullptr) {
        turner_.turnTo(lesson_->pages.at(place),
                       [this, place](const PagePtr& made) { show(place, made); });
    } else if (place > 0) {
        turnToScene(place - 1);
    } else {
        show(0, nullptr);
    }
}

/// `standing` is how far the page has come, if it is not to start anew.
void Presenter::show(int place, PagePtr made, const Scene* standing) {
    turner_.cancel();
    const QScopedValueRollback turning(turning_, true);
    stopFollowing();
    if (lesson_ == nullptr && place_ == 0) {
        keepOwnViews(viewKinds_);
        own_ = withOnlyPickedPace(shownScene(), session_);
    }
    place_ = place;
    page_ = std::move(made);
    solutionMoves_.clear();
    hasMoved_ = hasToldOfEnd_ = false;
    question_ = 0;
    keysText_.clear();
    if (!page_) {
        look_ = own_.look;
        giveBack();
        choose(own_.viewKinds);
        emit turned();
        return;
    }
    const Page& page = *page_;
    for (const PageGoal& goal : page.goals) {
        if (const auto* asked = std::get_if<PredictGoal>(&goal.test);
            asked != nullptr && asked->row) {
            solutionMoves_.emplace_back(
                [row = asked->row](const Frame&) { return Probe{.row = row}; });
        }
    }
    solutionMoves_.insert(solutionMoves_.end(), page.solution.begin(), page.solution.end());
    Controls controls = Controls::ofTheLab();
    if (page.controls.has(Control::Pick)) {
        controls.add(Control::Pick);
    }
    const Scene& scene = standing != nullptr ? *standing : page.scene;
    look_ = scene.look;
    borrowWithLook(session_, scene, controls, page.learns());
    Progress::keepPlace(lesson_.get(), place);
    choose(scene.viewKinds);
    emit turned();
}

void Presenter::choose(std::vector<ViewKind> viewKinds) {
    std::ranges::replace(viewKinds, ViewKind::Network, ViewKind::Neuron); // One place shows either.
    viewKinds_.clear();
    for (const ViewKind viewKind : viewKinds) {
        if (viewKinds_.size() < mostViews && std::ranges::count(viewKinds_, viewKind) == 0) {
            viewKinds_.push_back(viewKind);
        }
    }
    emit changed();
}

void Presenter::toggle(ViewKind viewKind) {
    detour_.reset();
    std::vector<ViewKind> viewKinds = viewKinds_;
    if (std::erase(viewKinds, viewKind) == 0) {
        viewKinds.insert(viewKinds.end(), viewKind);
        viewKinds.erase(viewKinds.begin(),
                        viewKinds.begin() + (viewKinds.size() > mostViews ? 1 : 0));
    }
    choose(viewKinds.empty() ? viewKinds_ : viewKinds);
}

} // namespace neuronlab
