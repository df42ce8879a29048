// The host of what is presented. It passes all on to the session, but for edits made by pointing.
#pragma once

#include "ui/session/session.h"

namespace neuronlab {

/// A drag, the wheel or a click changes nothing. Keys and a choice from a list still do.
class GuardedHost final : public ViewHost {
    Q_OBJECT

public:
    explicit GuardedHost(Session& session);

    void setGuarding(bool guarding);

    const FramePtr& frame() const override { return session_.frame(); }
    const ViewRequest& viewRequest() const override { return session_.viewRequest(); }
    void changeViewRequest(const std::function<void(ViewRequest&)>& alter) override {
        session_.changeViewRequest(alter);
    }
    const Controls& controls() const override { return session_.controls(); }
    const Experiment& experiment() const override { return session_.experiment(); }
    Hover hover() const override { return session_.hover(); }
    bool isPlaying() const override { return session_.isPlaying(); }
    bool isBlur() const override { return session_.isBlur(); }
    bool isOn(const ExamplesPtr& shown) const override { return session_.isOn(shown); }
    void move(Move how) override { session_.move(how); }
    void unfold(Unfolding unfolding) override { session_.unfold(unfolding); }
    void openRun(const Experiment& run, std::int64_t step) override;
    void setHeld(bool held) override { session_.setHeld(held && !isPointing_); }
    void setProbe(const std::optional<Probe>& probe) override { session_.setProbe(probe); }
    void setAxes(const Axes& axes) override { session_.setAxes(axes); }
    void point(const Hover& hover) override { session_.point(hover); }

signals:
    /// An edit was not passed on.
    void heldBack();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void onAction(const Action& action, const QString& what, Gesture gesture) override;
    void onSeek(std::int64_t step, Gesture gesture) override { session_.seek(step, gesture); }
    bool passes();

    Session& session_;
    bool isPointing_ = false; ///< Such an event is being handled.
    bool isRelaying_ = false;
};

} // namespace neuronlab
