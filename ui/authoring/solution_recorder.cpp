#include "ui/authoring/solution_recorder.h"

#include "ui/lessons/tutor.h"

namespace neuronlab {

SolutionRecorder::SolutionRecorder(Session& session, const Tutor& tutor)
    : session_(session), recording_(tutor.page()) {
    connect(&session, &Session::presented, this, &SolutionRecorder::noteRest);
    connect(&session, &Session::acting, this, &SolutionRecorder::noteAction);
    connect(&session, &Session::changedFrom, this, &SolutionRecorder::noteEffect);
    connect(&session.undoStack(), &QUndoStack::indexChanged, this, &SolutionRecorder::retrace);
    connect(&session, &Session::practised, this, [this] {
        recording_.practise(*session_.frame());
        emit changed();
    });
    connect(&tutor, &Tutor::advanced, this, [this, &tutor] {
        if (const std::size_t met = tutor.attempt().metGoals();
            std::exchange(metGoals_, met) != met) {
            noteRest();
            recording_.seal();
            emit changed();
        }
    });
}

void SolutionRecorder::catchUp() {
    if (const FramePtr& frame = session_.frame();
        frame && frame->experiment == session_.scene().experiment) {
        recording_.arriveAt(*frame, session_.viewRequest());
    }
}

void SolutionRecorder::noteRest() {
    if (session_.isAnswered() && !session_.isHeld()) {
        recording_.arriveAt(*session_.frame(), session_.viewRequest());
        emit changed();
    }
}

void SolutionRecorder::noteAction(const Action& action) {
    catchUp();
    beforeAction_ = recording_;
    recording_.act(action, *session_.frame());
}

void SolutionRecorder::noteEffect() {
    const int index = session_.undoStack().index();
    if (index > undoIndex_) {
        others_.erase(others_.begin() + undoIndex_, others_.end());
        others_.push_back(*beforeAction_);
    }
    undoIndex_ = index;
    beforeAction_.reset();
    recording_.resumeAt(session_.scene().step);
    emit changed();
}

void SolutionRecorder::retrace(int index) {
    // A stack that is emptied leaps.
    if (!beforeAction_ && std::abs(index - undoIndex_) == 1) {
        std::swap(recording_, others_.at(static_cast<std::size_t>(std::min(index, undoIndex_))));
        undoIndex_ = index;
    }
}

} // namespace neuronlab
