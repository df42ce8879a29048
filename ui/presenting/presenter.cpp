#include "ui/presenting/presenter.h"

#include "core/analysis/explanation/chain_rule.h"
#include "core/base/refusal.h"
#include "ui/lessons/tutor.h"
#include "ui/presenting/scene_store.h"
#include "ui/presenting/screen_scene.h"
#include "ui/session/scene_drawing.h"
#include "ui/session/solution_moves.h"
#include "ui/style/text.h"

#include <QScopedValueRollback>
#include <QWidget>

namespace neuronlab {

namespace {

std::optional<std::size_t> placeOfTitle(const SceneList& scenes, const std::string& title) {
    std::optional<std::size_t> found;
    for (std::size_t scene = 0; scene < scenes.size(); ++scene) {
        if (scenes.title(scene) == title && std::exchange(found, scene)) {
            return std::nullopt;
        }
    }
    return found;
}

/// A scene that was updated is known by its title alone.
std::optional<std::size_t> placeNow(const SceneList& scenes, const SceneList& earlier,
                                    std::size_t scene) {
    const std::optional<std::size_t> place = scenes.placeOf(earlier, scene);
    return place ? place : placeOfTitle(scenes, earlier.title(scene));
}

/// One that is gone is put back.
std::size_t retained(SceneList& scenes, const SceneList& earlier, std::size_t scene) {
    const std::optional<std::size_t> place = placeNow(scenes, earlier, scene);
    return place ? *place : scenes.retain(earlier, scene);
}

} // namespace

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

/// As in the lab, a click on a network's weight opens the chain rule.
void Presenter::followWeight() {
    const FramePtr frame = session_.frame();
    if (on_ && (page_ == nullptr || page_->goals.empty()) && frame != nullptr && !frame->race &&
        hasChainRule(frame->state) && !frame->state.network.isOneNeuron() && !frame->chain &&
        !session_.isPlaying()) {
        if (!detour_) {
            detour_ = {viewKinds_, frame->cursor()};
        }
        choose({ViewKind::Neuron, ViewKind::Slope, ViewKind::Chain});
        session_.unfold({Phase::Compare});
        emit session_.remarked(tr("PageUp or Esc brings your views back."));
    }
}

bool Presenter::stopFollowing() {
    const std::optional<Detour> detour = std::exchange(detour_, std::nullopt);
    if (detour) {
        choose(detour->viewKinds);
        const bool isThatStep = session_.frame()->cursor().step == detour->cursor.step;
        session_.unfold(isThatStep ? detour->cursor.unfolding : Unfolding{});
    }
    return detour.has_value();
}

/// What the keys do depends on how far the run is.
void Presenter::followRun() {
    const bool playsOn = std::exchange(wasPlaying_, session_.isPlaying()) && session_.isPlaying();
    if (!on_ || playsOn) {
        return;
    }
    if (const QString keys = keysText(); std::exchange(keysText_, keys) != keys) {
        emit changed();
    }
}

void Presenter::followTitle(const std::string& before, const std::string& now) {
    if (const std::optional<std::size_t> scene = placeOfTitle(listed_, before)) {
        listed_.rename(*scene, now);
    }
    if (opened_ == before) {
        opened_ = now;
    }
}

QString Presenter::number() const {
    const int own = lesson_ == nullptr ? 1 : 0;
    return place_ < own ? QString() : tr("%1/%2").arg(place_ + 1 - own).arg(titles_.size() - own);
}

QString Presenter::keysText() const {
    const FramePtr frame = session_.frame();
    const bool goesOn = frame == nullptr || frame->canGoOn();
    const bool hasNext = place_ + 1 < titles_.size();
    const QString playing = session_.isPlaying() ? tr("F5 or Space pauses.")
                            : goesOn             ? tr("F5 or Space plays.")
                            : canPlayAgain()     ? tr("F5 or Space plays the run from its start.")
                                                 : QString();
    switch (forward()) {
    case Forward::Unfold:
        return sentences(
            {hasNext ? tr("PageDown goes on a little at a time. Hold it for the next scene.")
                     : tr("PageDown goes on a little at a time."),
             playing});
    case Forward::Play:
        return session_.isPlaying()
                   ? playing
                   : sentences({goesOn ? tr("PageDown plays the run.")
                                       : tr("PageDown plays the run from its start."),
                                hasNext ? tr("Another press goes to the next scene.") : QString()});
    case Forward::Turn:
        return sentences({tr("PageDown goes to the next scene."), playing});
    case Forward::EndDetour:
    case Forward::Nothing:
        break;
    }
    return playing;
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

void Presenter::followScenes() {
    if (!on_ || lesson_ != nullptr) {
        return;
    }
    const SceneList earlier = std::exchange(listed_, scenes_->list());
    if (place_ > 0) {
        place_ = static_cast<int>(retained(listed_, earlier, place_ - 1)) + 1;
    }
    listTitles();
    emit changed();
}

std::optional<Verdict> Presenter::task() const {
    if (!on_) {
        return std::nullopt;
    }
    if (page() == nullptr || page()->goals.empty()) {
        const QString headline = page() != nullptr ? titles_[place_] : tr("Ready.");
        return Verdict{Verdict::Mood::Neutral, headline.toStdString(), keysText().toStdString()};
    }
    QStringList goals;
    std::ranges::transform(page()->goals, std::back_inserter(goals),
                           [](const PageGoal& goal) { return qt(goal.text); });
    return Verdict{Verdict::Mood::Neutral, tr("To do:").toStdString(),
                   goals.join("  ·  ").toStdString()};
}

QString Presenter::notes() const {
    if (lesson_ == nullptr) {
        return on_ && place_ > 0 ? qt(listed_.script(place_ - 1).notes) : QString();
    }
    return page() == nullptr ? QString()
                             : qt(page_->scene.notes.empty() ? page_->text : page_->scene.notes);
}

bool Presenter::hasNotes() const {
    const auto isNoted = [](const PagePtr& page) {
        return page != nullptr && !page->scene.notes.empty();
    };
    return lesson_ == nullptr
               ? listed_.hasNotes()
               : isNoted(page_) || std::ranges::any_of(lesson_->pages, isNoted, &LessonPage::kept);
}

/// The last scene has none to turn to, so it goes on as far as its run does.
Advance Presenter::advance() const {
    const Advance wanted = page() == nullptr    ? Advance::Phases
                           : lesson_ == nullptr ? listed_.script(place_ - 1).advance
                                                : page_->scene.advance;
    return wanted != Advance::Play && place_ + 1 == titles_.size() ? Advance::Phases : wanted;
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

/// If the scene has been changed or removed meanwhile, what stands in its place is shown.
void Presenter::resumeScene(const Moment& left) {
    const auto scene = static_cast<std::size_t>(left.place - 1);
    if (const std::optional<std::size_t> place = listed_.placeOf(left.listed, scene);
        place && left.page) {
        resume(left, static_cast<int>(*place) + 1);
    } else if (listed_.size() > 0) {
        turnToScene(
            placeNow(listed_, left.listed, scene).value_or(std::min(scene, listed_.size() - 1)));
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

void Presenter::beginAtScene(const SceneList& scenes, std::size_t scene) {
    beginAtOwn();
    turnToScene(retained(listed_, scenes, scene));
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

/// A scene that cannot be opened is turned to all the same, so that those after it can be reached.
void Presenter::turnToScene(std::size_t scene) {
    const auto fault = std::make_shared<QString>();
    turner_.turnTo(
        listed_.title(scene),
        [scenes = listed_, scene, fault](const ReadWatch& watch) -> PagePtr {
            try {
                return scenes.page(scene, watch);
            } catch (const Refusal& refusal) {
                *fault = refusal.what();
                return nullptr;
            }
        },
        [this, scenes = listed_, scene, fault](const PagePtr& made) {
            const std::size_t place =
                retained(listed_, scenes, scene); // The list may have changed.
            listTitles();
            show(static_cast<int>(place) + 1, made);
            if (made == nullptr) {
                emit session_.refused(tr("This scene cannot be shown. %1").arg(*fault));
            }
        });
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
    hasMoved_ = false;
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

void Presenter::showNextMove() {
    const Frame& frame = *session_.frame();
    hasMoved_ = true;
    const SolutionMove solutionMove = solutionMoves_.front()(frame);
    const bool practises = std::holds_alternative<Practise>(solutionMove);
    const Move* move = std::get_if<Move>(&solutionMove);
    const bool unfolds = frame.next && (practises || (move != nullptr && *move == Move::StepOn));
    const bool isLast = frame.unfolding.phase == Phase::Update;
    if (unfolds && (practises || !isLast)) {
        // A step that is practised ends on its update, and any other is then taken.
        if (practises && frame.unfolding == unfoldingsOf(frame.state.network).end()[-2]) {
            solutionMoves_.erase(solutionMoves_.begin());
        }
        session_.phase(true);
    } else {
        solutionMoves_.erase(solutionMoves_.begin());
        perform(solutionMove, session_);
    }
}

void Presenter::onward() {
    if (page() != nullptr && !page()->goals.empty()) {
        try {
            if (session_.playback().isPlaying()) {
                session_.setSpeed(session_.playback().speed() + 2); // The room has seen enough.
            } else if (session_.isAnswered()) {
                solutionMoves_.empty() ? turnTo(place_ + 1) : showNextMove();
            }
        } catch (const Refusal& refusal) {
            solutionMoves_.clear();
            emit session_.refused(refusal.what());
        }
    } else {
        advanceThroughRun();
    }
}

bool Presenter::canPlayAgain() const {
    const FramePtr frame = session_.frame();
    return on_ && (page_ == nullptr || page_->goals.empty()) && frame != nullptr &&
           !frame->canGoOn() && frame->cursor().step > 0;
}

void Presenter::play() {
    const bool plays = !session_.isPlaying();
    if (plays && canPlayAgain()) {
        session_.seek(0);
    }
    hasMoved_ |= plays && page_ != nullptr && page_->goals.empty();
    session_.setPlaying(plays);
}

Presenter::Forward Presenter::forward() const {
    const FramePtr frame = session_.frame();
    const Advance how = advance();
    const bool hasNext = place_ + 1 < titles_.size();
    const Forward turn = hasNext ? Forward::Turn : Forward::Nothing;
    if (frame == nullptr) {
        return Forward::Unfold;
    }
    if (session_.isPlaying() && hasNext) {
        return turn;
    }
    if (detour_ && how != Advance::Phases) { // The chain rule is gone through once.
        return frame->canGoOn() && frame->unfolding.phase < Phase::Update ? Forward::Unfold
                                                                          : Forward::EndDetour;
    }
    if (how == Advance::Phases) {
        return frame->canGoOn() ? Forward::Unfold : turn;
    }
    const std::int64_t start = page_->scene.step;
    const bool hasRun = hasMoved_ || (start != openingStep && frame->cursor().step > start);
    if (how == Advance::Turn || (hasRun && hasNext)) {
        return turn;
    }
    if (how == Advance::Play) {
        return frame->canGoOn() || (canPlayAgain() && !hasRun) ? Forward::Play : turn;
    }
    return frame->canGoOn() ? Forward::Unfold : turn;
}

void Presenter::advanceThroughRun() {
    // Until the window has answered, its frame can be that of the scene before.
    const bool isSure = session_.isAnswered() || session_.isPlaying();
    switch (forward()) {
    case Forward::Unfold: // A drawing stands in place of the row whose phases would be shown.
        keepsDrawing(session_) ? session_.move(Move::StepOn) : session_.phase(true);
        break;
    case Forward::Play:
        if (isSure || !canPlayAgain()) {
            play();
        }
        break;
    case Forward::Turn:
        if (isSure || advance() == Advance::Turn) {
            turnTo(place_ + 1);
        }
        break;
    case Forward::EndDetour:
        stopFollowing();
        break;
    case Forward::Nothing:
        break;
    }
}

void Presenter::backward() {
    if (page() != nullptr &&
        !page()->goals.empty()) { // Back to its start, and from there a page back.
        turnTo(place_ - (std::exchange(hasMoved_, false) ? 0 : 1));
        return;
    }
    const std::int64_t start = page() != nullptr ? page()->scene.step : 0;
    const FramePtr frame = session_.frame();
    const bool hasBegun = frame != nullptr && frame->unfolding.phase != Phase::Whole;
    const bool isFirst =
        hasBegun && frame->unfolding <= Unfolding{frame->chain ? Phase::Compare : Phase::Pick};
    const std::int64_t step = frame != nullptr ? frame->cursor().step : start;
    const bool hasRun = step != start && step > 0; // One that is played again can be short of it.
    const bool unfolds = advance() != Advance::Turn && advance() != Advance::Play;
    hasMoved_ = false;
    if (detour_) {
        if (hasBegun && !isFirst) {
            session_.phase(false);
        } else {
            stopFollowing();
        }
    } else if (hasRun && advance() == Advance::Play) {
        session_.seek(start);
    } else if (hasRun && keepsDrawing(session_)) {
        session_.move(Move::StepBack);
    } else if (frame == nullptr || hasRun || (unfolds && hasBegun && !isFirst)) {
        session_.phase(false);
    } else if (unfolds && isFirst && !session_.viewRequest().conceals) {
        session_.seek(frame->cursor().step); // Shows the step whole again.
    } else if (session_.isAnswered()) {
        turnTo(place_ - 1);
    }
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

void Presenter::addScene() {
    left_.reset(); // A scene is being prepared, and F5 is to show that.
    session_.setPlaying(false);
    scenes_->add(shownScene());
}

void Presenter::openScene(const SceneList& scenes, std::size_t scene) {
    const auto settle = [this, title = scenes.title(scene)](Scene opened) {
        opened.hidesTargets = opened.hidesProofs = false; // The lab hides nothing.
        opened.testRows = TestRows::Usual;
        opened_ = title;
        session_.setRacing(opened.race.has_value());
        if (opened.race && opened.step >= 0) {
            session_.seek(opened.step);
        }
        restoreLook(session_, opened);
        const auto arrange = [this, opened] {
            screen_.arrangeLab(opened);
            keepOwnViews(opened.viewKinds);
        };
        connect(&session_, &Session::presented, this, arrange, Qt::SingleShotConnection);
        emit session_.remarked(
            tr("This is a copy of “%1”. Ctrl+Shift+K updates the scene from it.").arg(qt(title)));
        emit changed();
    };
    leave();
    turner_.turnTo(
        scenes.title(scene),
        [scenes, scene](const ReadWatch& watch) { return scenes.page(scene, watch); },
        [this, settle](const PagePtr& page) {
            screen_.open(page->scene, [settle, page] { settle(page->scene); });
        });
}

std::optional<std::size_t> Presenter::sceneInHand() const {
    if (on_ && lesson_ == nullptr && place_ > 0) {
        return placeNow(scenes_->list(), listed_, place_ - 1);
    }
    return opened_ && !session_.isBorrowed() ? placeOfTitle(scenes_->list(), *opened_)
                                             : std::nullopt;
}

void Presenter::updateScene(const SceneList& scenes, std::size_t scene) {
    session_.setPlaying(false);
    detour_.reset();
    const Scene shown = shownScene();
    if (page() != nullptr && lesson_ == nullptr && placeNow(scenes, listed_, place_ - 1) == scene) {
        Page updated = *page_;
        updated.scene = shown;
        hasMoved_ = false;
        page_ = std::make_shared<const Page>(std::move(updated));
    }
    scenes_->update(scenes, scene, shown);
}

} // namespace neuronlab
