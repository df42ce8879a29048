// Writes what a person does on a page as the moves of its solution.
#pragma once

#include "core/teaching/lessons/lesson.h"

namespace neuronlab {

class SolutionRecording {
public:
    explicit SolutionRecording(const Page& page);

    /// The run, the inputs that are tried and the weight that is followed have come to rest here.
    void arriveAt(const Frame& frame, const ViewRequest& asked);

    /// `frame` is on screen as the action is taken, which then leaves the run on `step`.
    void act(const Action& action, const Frame& frame);
    void resumeAt(std::int64_t step);

    /// The frame's coming step was worked out.
    void practise(const Frame& frame);

    /// A goal has been met, so no later move can take the place of one so far.
    void seal() { sealed_ = moves_.size(); }

    /// Each is what follows "solution:".
    std::vector<std::string> moves() const;

    /// Something was done that no move stands for.
    bool hasGap() const { return hasGap_; }

private:
    void edit(const Edit& edit, const Frame& frame);
    void editWeights(const Parameters& parameters, const Frame& frame);
    void editRows(const RowEdit& rows);
    void travelTo(const Frame& frame);
    void goToStep(const Frame& frame);

    bool endsIn(std::string_view word) const;
    void set(const Change& move);
    void repeat(const std::string& word, std::int64_t times);

    Controls controls_;
    bool practises_;
    bool showsChain_;
    std::vector<Change> moves_;
    std::size_t sealed_ = 0;
    bool hasGap_ = false;

    // Where the moves so far lead.
    Cursor cursor_;
    std::optional<Probe> probe_;
    std::size_t followed_;
};

} // namespace neuronlab
