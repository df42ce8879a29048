// What the presenter's keys do, and what it says that they do.
#include "core/analysis/explanation/chain_rule.h"
#include "core/base/refusal.h"
#include "ui/presenting/presenter.h"
#include "ui/session/scene_drawing.h"
#include "ui/session/solution_moves.h"
#include "ui/style/text.h"

namespace neuronlab {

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

QString Presenter::keysText() const {
    const FramePtr frame = session_.frame();
    const bool goesOn = frame == nullptr || frame->canGoOn();
    const bool hasNext = place_ + 1 < titles_.size();
    QString playing = session_.isPlaying() ? tr("F5 or Space pauses.")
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

/// The last scene has none to turn to, so it goes on as far as its run does.
Advance Presenter::advance() const {
    const Advance wanted = page() == nullptr    ? Advance::Phases
                           : lesson_ == nullptr ? listed_.script(place_ - 1).advance
                                                : page_->scene.advance;
    return wanted != Advance::Play && place_ + 1 == titles_.size() ? Advance::Phases : wanted;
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
    // A race opens far enough in for its lanes to have parted, which a class should see happen.
    const bool isRaceToShow = page_ != nullptr && page_->goals.empty() && session_.isRacing() &&
                              !hasMoved_ && advance() == Advance::Play;
    if (plays && (canPlayAgain() || isRaceToShow)) {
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

} // namespace neuronlab
