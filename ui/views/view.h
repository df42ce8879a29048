// What every view is: a card that presents frames, and tells only the session what a person
// intends.
#pragma once

#include "ui/session/session.h"
#include "ui/widgets/card.h"

#include <QElapsedTimer>

namespace neuronlab {

/// What a view's tab says, and its tip. Each kind of view gives its own, from a static tabWords().
struct ViewWords {
    QString name;
    QString idea;
};

class View : public Card {
public:
    /// While steps pass in a blur, the least time from one presented frame to the next, in
    /// milliseconds. Digits that change sixty times a second cannot be read, and cost time to draw.
    enum class Refresh { Full = 0, Half = 32, Reading = 100, Still = 1000 };

    View(const QString& title, Session& session, Refresh refresh = Refresh::Full);

    /// For a change of the theme, or of one of the view's own switches.
    void presentAgain() {
        if (frame_ != nullptr) {
            present(*frame_);
        }
    }

    /// For the back row and a clicker. Call it before the view is shown.
    virtual void setPresented() { setBare(); }

    /// What it draws, for a screen reader. It must tell no result that Frame::shows() still hides.
    virtual QString spoken(const Frame& /*frame*/) const { return {}; }

protected:
    /// Called with new frames while the view is visible. It must tell the session nothing.
    virtual void present(const Frame& frame) = 0;

    /// Adds to the request the pictures that this view needs, or takes them out when it is hidden.
    virtual void ask(ViewRequest& /*viewRequest*/, bool /*visible*/) const {}

    virtual void followHover() { update(); }

    Session& session() const { return session_; }

    /// As when the view was made. A lesson makes its views anew for each page.
    bool allows(Control control) const { return controls_.has(control); }

    /// The frame that was last presented; null before the first.
    const FramePtr& frame() const { return frame_; }

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void catchUp();
    void askFor(bool visible);

    Session& session_;
    FramePtr frame_;
    Controls controls_;
    Refresh refresh_;
    QElapsedTimer sincePresented_;
    bool asking_ = false;
};

} // namespace neuronlab
