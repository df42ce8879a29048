// Does again what a student did on a page, with no window, and within the page's controls.
#pragma once

#include "core/analysis/frames/frame_builder.h"
#include "core/teaching/lessons/attempt.h"
#include "core/teaching/marking/hand_in.h"

namespace neuronlab {

/// A moment comes from a file, so all of this throws a Refusal for one that the page does not
/// allow.
class Replay {
public:
    /// The page must outlive it. `check` is called now and then, and may throw to end the work.
    Replay(const Page& page, std::function<void()> check) : page_(page), check_(std::move(check)) {}

    Scene sceneAt(const Moment& moment) const;

    /// Has the attempt, which is always the same one, judge the page at that moment.
    void show(const Moment& moment, Attempt& attempt);

private:
    LabState labAt(const Moment& moment) const;
    std::optional<Probe> probeAt(const Moment& moment, const LabState& lab) const;
    FramePtr frameOf(const LabState& lab, const std::optional<Probe>& probe, std::size_t followed);

    const Page& page_;
    std::function<void()> check_;
    FrameBuilder frames_;
    bool hasOpened_ = false;
};

} // namespace neuronlab
