// What every view is: a card that presents frames, and tells only its host what a person
// intends.
#pragma once

#include "core/analysis/frames/frame.h"
#include "core/teaching/lab/view_kind.h"
#include "ui/session/view_host.h"
#include "ui/widgets/card.h"

#include <QElapsedTimer>

namespace neuronlab {

struct Look;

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

    View(const QString& title, ViewHost& host, Refresh refresh = Refresh::Full);

    ViewHost& host() const { return host_; }

    /// The frame that was last presented; null before the first.
    const FramePtr& frame() const { return frame_; }

    /// None for the panels at the side, which present frames but make no figure.
    std::optional<ViewKind> kind() const { return kind_; }
    void setKind(ViewKind kind) { kind_ = kind; }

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

    /// The room that a figure of it is laid out in, given how it stands in the window.
    virtual QSize figureSize() const;

    /// Writes what a person has set in this view into its parts of the look, and sets it so again.
    /// A look is taken while the host's frame is the one that it goes with.
    virtual void noteLook(Look& /*look*/) const {}
    virtual void takeLook(const Look& /*look*/) {}

    /// Takes over the look of a view of its own kind, and any results or typing that it holds.
    virtual void takeAfter(const View& other);

    /// Whether it is still working out something of its own, besides the frame.
    virtual bool isBusy() const { return false; }

protected:
    /// Called with new frames while the view is visible. It must tell its host nothing.
    virtual void present(const Frame& frame) = 0;

    /// Adds to the request the pictures that this view needs, or takes them out when it is hidden.
    virtual void ask(ViewRequest& /*viewRequest*/, bool /*visible*/) const {}

    virtual void followHover() { update(); }

    /// As when the view was made. A lesson makes its views anew for each page.
    bool allows(Control control) const { return controls_.has(control); }

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void catchUp();
    void askFor(bool visible);

    ViewHost& host_;
    std::optional<ViewKind> kind_;
    FramePtr frame_;
    Controls controls_;
    Refresh refresh_;
    QElapsedTimer sincePresented_;
    bool asking_ = false;
};

} // namespace neuronlab
