#include "core/teaching/lessons/lesson_check.h"

#include "core/analysis/frames/frame_builder.h"
#include "core/analysis/frames/request_checks.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/teaching/lessons/attempt.h"
#include "core/teaching/lessons/page_request.h"

#include <utility>

namespace neuronlab {
namespace {

/// A student who does as the solution says.
class Player {
public:
    explicit Player(const Page& page)
        : page_(page), attempt_(page), lab_(LabState::of(page.scene, page.controls)) {
        followTheRows();
        setPage(viewRequest_, page);
        observe();
    }

    Attempt& attempt() { return attempt_; }

    void perform(const PlannedMove& plan) {
        const SolutionMove solutionMove = plan(*frame_);
        if (!isPermitted(solutionMove, lab_)) {
            throw Refusal(Fault::File, tr("it needs a control that the page does not list"));
        }
        std::visit([this](const auto& what) { act(what); }, solutionMove);
        observe();
    }

private:
    void act(const Action& action) {
        lab_.now = lab_.after(action);
        if (std::holds_alternative<Restart>(action)) {
            viewRequest_.probe.reset();
        }
    }

    void act(const Probe& probe) { viewRequest_.probe = probe; }

    void act(Move how) {
        viewRequest_.probe.reset();
        moves_ = {how};
    }

    void act(PlayOn /*move*/) {
        const Experiment experiment = lab_.experimentInPlay();
        if (frame_->race) {
            for (const Lane& lane : frame_->race->lanes) {
                Timeline timeline(laneOf(experiment.setup, lane.changes));
                playToEnd(timeline);
            }
        } else {
            Timeline timeline(experiment);
            timeline.seek(lab_.here().cursor.step);
            playToEnd(timeline);
        }
        act(SeekTo{unlimited});
    }

    void act(SeekTo place) {
        viewRequest_.probe.reset();
        lab_.here().cursor = {place.step};
    }

    void act(Follow follow) {
        viewRequest_.followed = follow.parameter;
        if (page_.shows(ViewKind::Chain) && lab_.permits(Control::Step)) {
            lab_.here().cursor.unfolding = {Phase::Compare};
        }
    }

    void act(Practise /*move*/) {
        if (frame_->unfolding.phase == Phase::Update) {
            act(Move::StepOn);
            observe();
        }
        if (!page_.shows(ViewKind::Practice) || !frame_->next) {
            throw Refusal(Fault::File,
                          tr("there is no practice view, or no step left to practise"));
        }
        attempt_.notePractice(*frame_);
        lab_.here().cursor.unfolding = {Phase::Update};
    }

    void followTheRows() {
        const ExamplesPtr before =
            std::exchange(rows_, examplesAt(lab_.now.experiment, lab_.now.run.cursor.step));
        followRows(viewRequest_, before.get(), *rows_);
    }

    void observe() {
        followTheRows();
        frame_ = frameBuilder_.answer({.experiment = lab_.experimentInPlay(),
                                       .race = lab_.raceInPlay(),
                                       .cursor = lab_.here().cursor,
                                       .moves = std::exchange(moves_, {}),
                                       .viewRequest = viewRequest_},
                                      {});
        lab_.arriveAt(frame_->cursor());
        followTheRows();
        attempt_.observe(*frame_);
    }

    const Page& page_;
    Attempt attempt_;
    LabState lab_;
    ViewRequest viewRequest_;
    std::vector<Move> moves_;
    ExamplesPtr rows_;
    FrameBuilder frameBuilder_;
    FramePtr frame_;
};

std::vector<PageFault> faultsOfDraw(const Page& page, std::uint64_t seed) {
    std::vector<PageFault> faults;
    Player player(page);
    const auto report = [&](bool met, LaterText fault) {
        for (std::size_t goal = 0; goal < page.goals.size(); ++goal) {
            if (player.attempt().isMet(goal) == met) {
                faults.push_back(
                    {fault.translated(inQuotes(page.goals[goal].text)), goal, {}, seed});
            }
        }
    };
    report(true, trLater("The goal %1 is met before the student does anything."));
    player.attempt().answerQuestions();
    for (std::size_t move = 0; move < page.solution.size(); ++move) {
        try {
            player.perform(page.solution[move]);
        } catch (const Refusal& refusal) {
            faults.push_back({tr("Move %1 of the solution fails: %2.", move + 1, refusal.what()),
                              {},
                              move,
                              seed});
            return faults;
        }
    }
    report(false, page.solution.empty()
                      ? trLater("The goal %1 has no solution yet. Press “Record a solution” in the "
                                "editor, or write “solution:” lines.")
                      : trLater("The goal %1 is not met by the solution."));
    return faults;
}

std::vector<std::string> textsOf(const std::vector<PageFault>& faults) {
    std::vector<std::string> texts(faults.size());
    std::ranges::transform(faults, texts.begin(), &PageFault::text);
    return texts;
}

} // namespace

std::vector<std::string> faultsOf(const Page& page) {
    return textsOf(faultsOfDraw(page, 0));
}

std::vector<std::string> faultsOf(const LessonPage& listed) {
    return textsOf(placedFaultsOf(listed, {}));
}

std::vector<PageFault> placedFaultsOf(const LessonPage& listed, const std::stop_token& stop) {
    constexpr std::uint64_t draws = 50;
    for (std::uint64_t seed = 0; seed < (listed.isDrawn ? draws : 1); ++seed) {
        try {
            if (std::vector<PageFault> faults = faultsOfDraw(*listed.made(stop, seed), seed);
                !faults.empty()) {
                return faults;
            }
        } catch (const Refusal& refusal) {
            return {{.text = tr("Some of its drawn numbers are refused at %1", refusal.what()),
                     .seed = seed}};
        }
    }
    return {};
}

} // namespace neuronlab
