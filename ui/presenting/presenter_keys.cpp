// What the presenter's keys do, and what it says that they do.
#include "core/analysis/explanation/chain_rule.h"
#include "core/base/refusal.h"
#include "core/io/exports/escaping.h"
#include "ui/presenting/presenter.h"
#include "ui/session/scene_drawing.h"
#include "ui/session/solution_moves.h"
#include "ui/style/text.h"

namespace neuronlab {
namespace {

/// At a line's start, “1.” would begin a list.
std::string asMarkdown(const std::string& text) {
    return "\u200b" + markdownText(text);
}

} // namespace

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

/// One that the scene was kept with is part of the scene.
bool Presenter::hasOpenedNeuron() const {
    const std::optional<NeuronId>& opened = session_.viewRequest().opened;
    return opened && (look_ == nullptr || opened != look_->opened);
}

bool Presenter::closeNeuron() {
    if (!hasOpenedNeuron()) {
        return false;
    }
    session_.changeViewRequest([](ViewRequest& viewRequest) { viewRequest.opened.reset(); });
    return true;
}

void Presenter::tellOfEnd() {
    if (lesson_ != nullptr || place_ > 0) {
        hasToldOfEnd_ = true;
        emit session_.remarked(lesson_ != nullptr ? tr("That was the last page.")
                                                  : tr("That was the last scene."));
    }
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
    if (hasOpenedNeuron()) {
        return tr("PageUp or Esc brings your views back.");
    }
    const FramePtr frame = session_.frame();
    const bool goesOn = frame == nullptr || frame->canGoOn();
    QString playing = session_.isPlaying() ? tr("F5 or Space pauses.")
                      : goesOn             ? tr("F5 or Space plays.")
                      : canPlayAgain()     ? tr("F5 or Space plays the run from its start.")
                                           : QString();
    switch (forward(hasNext())) {
    case Forward::Unfold:
        return sentences(
            {hasNext() ? tr("PageDown goes on a little at a time. Hold it for the next scene.")
                       : tr("PageDown goes on a little at a time."),
             playing});
    case Forward::Play:
        return session_.isPlaying()
                   ? playing
                   : sentences(
                         {goesOn ? tr("PageDown plays the run.")
                                 : tr("PageDown plays the run from its start."),
                          hasNext() ? tr("Another press goes to the next scene.") : QString()});
    case Forward::Turn:
        return sentences({tr("PageDown goes to the next scene."), playing});
    case Forward::EndDetour:
    case Forward::Nothing:
        break;
    }
    return playing;
}

QString Presenter::text() const {
    if (!isOnlyText()) {
        return {};
    }
    std::string text = page_->text;
    if (question_ < page_->goals.size()) {
        const PageGoal& goal = page_->goals[question_];
        // A question for a number often goes on from the givens of those before it.
        constexpr std::size_t mostEarlier = 2;
        std::size_t first = question_;
        while (first > 0 && question_ - first < mostEarlier && !goal.questions().empty() &&
               !page_->goals[first - 1].questions().empty()) {
            --first;
        }
        for (; first < question_; ++first) {
            text += "\n\n" + asMarkdown(page_->goals[first].text);
        }
        text += "\n\n### " + markdownText(goal.text) + "\n";
        if (const auto* asked = std::get_if<MultipleChoice>(&goal.test)) {
            for (const std::string& choice : asked->choices) {
                text += "\n- " + asMarkdown(choice);
            }
        }
    }
    return qt(text);
}

std::optional<Verdict> Presenter::task() const {
    if (!on_) {
        return std::nullopt;
    }
    if (isOnlyText() && !page_->goals.empty()) {
        return Verdict{
            Verdict::Mood::Neutral,
            tr("Question %1 of %2.").arg(question_ + 1).arg(page_->goals.size()).toStdString()};
    }
    if (page() == nullptr || page()->goals.empty()) {
        const QString headline = page() != nullptr      ? titles_[place_]
                                 : session_.isPlaying() ? tr("Training.")
                                                        : tr("Ready.");
        return Verdict{Verdict::Mood::Neutral, headline.toStdString(), keysText().toStdString()};
    }
    QStringList goals;
    std::ranges::transform(page()->goals, std::back_inserter(goals),
                           [](const PageGoal& goal) { return qt(goal.text); });
    return Verdict{Verdict::Mood::Neutral, tr("To do:").toStdString(),
                   goals.join("  ·  ").toStdString()};
}

/// The last scene has none to turn to, so it goes on as far as its run does.
Advance Presenter::advance(bool mayTurn) const {
    const Advance wanted = page() == nullptr    ? Advance::Phases
                           : lesson_ == nullptr ? listed_.script(place_ - 1).advance
                                                : page_->scene.advance;
    return wanted != Advance::Play && !mayTurn ? Advance::Phases : wanted;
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
    if (isOnlyText() && question_ + 1 < page_->goals.size()) {
        ++question_;
        emit changed();
    } else if (page() != nullptr && !page()->goals.empty()) {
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
                              !hasMoved_ && advance(hasNext()) == Advance::Play;
    if (plays && (canPlayAgain() || isRaceToShow)) {
        session_.seek(0);
    }
    hasMoved_ |= plays && page_ != nullptr && page_->goals.empty();
    session_.setPlaying(plays);
}

Presenter::Forward Presenter::forward(bool mayTurn) const {
    const FramePtr frame = session_.frame();
    const Advance how = advance(mayTurn);
    const Forward turn = mayTurn ? Forward::Turn : Forward::Nothing;
    if (frame == nullptr) {
        return Forward::Unfold;
    }
    if (session_.isPlaying() && mayTurn) {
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
    if (how == Advance::Turn || (hasRun && mayTurn)) {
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
    const Forward next = forward(hasNext());
    // It is said once where another scene would have come, and again when nothing else is left.
    if (isSure && !hasNext() &&
        (next == Forward::Nothing || (!hasToldOfEnd_ && forward(true) == Forward::Turn))) {
        tellOfEnd();
    }
    switch (next) {
    case Forward::Unfold: // A drawing stands in place of the row whose phases would be shown.
        keepsDrawing(session_) ? session_.move(Move::StepOn) : session_.phase(true);
        break;
    case Forward::Play:
        if (isSure || !canPlayAgain()) {
            play();
        }
        break;
    case Forward::Turn:
        if (isSure || advance(hasNext()) == Advance::Turn) {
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
    if (!detour_ && closeNeuron()) {
        return;
    }
    if (isOnlyText() && question_ > 0) {
        --question_;
        emit changed();
        return;
    }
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
    const bool unfolds = advance(hasNext()) != Advance::Turn && advance(hasNext()) != Advance::Play;
    hasMoved_ = false;
    if (detour_) {
        if (hasBegun && !isFirst) {
            session_.phase(false);
        } else {
            stopFollowing();
        }
    } else if (hasRun && advance(hasNext()) == Advance::Play) {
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
