// What every view is: a card that presents frames, and tells only the session what a person
// intends.
#pragma once

#include "ui/session/session.h"
#include "ui/widgets/card.h"

namespace neuronlab {

class View : public Card {
public:
    View(const QString& title, Session& session) : Card(title), session_(session) {
        connect(&session, &Session::presented, this, [this] { catchUp(); });
        connect(&session, &Session::pointerMoved, this, [this] { followPointer(); });
    }

protected:
    /// Called with each new frame while the view is visible. It must tell the session nothing.
    virtual void present(const Frame& frame) = 0;

    virtual void followPointer() { update(); }

    Session& session() const { return session_; }

    /// The frame that was last presented; null before the first.
    const FramePtr& frame() const { return frame_; }

    void showEvent(QShowEvent* /*event*/) override { catchUp(); }

private:
    void catchUp() {
        if (isVisible() && session_.frame() != frame_) {
            frame_ = session_.frame();
            present(*frame_);
        }
    }

    Session& session_;
    FramePtr frame_;
};

} // namespace neuronlab
