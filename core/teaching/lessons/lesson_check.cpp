#include "core/teaching/lessons/lesson_check.h"

#include "core/analysis/frames/frame_builder.h"
#include "core/analysis/frames/undo_state.h"
#include "core/base/refusal.h"
#include "core/data/names.h"
#include "core/teaching/lessons/attempt.h"
#include "core/training/restarts.h"

#include <fmt/format.h>

namespace neuronlab {
namespace {

/// A student who does as the solution says.
class Player {
public:
    explicit Player(const Page& page) : page_(page), attempt_(page) {
        const Scene& scene = page.scene;
        request_ = {.experiment = scene.experiment, .race = scene.race, .cursor = {scene.step}};
        request_.viewRequest.axes = defaultAxes(*scene.experiment.setup.examples);
        request_.viewRequest.probe = scene.probe;
        request_.viewRequest.answersOnly = !page.learns();
        request_.viewRequest.conceals = page.shows(ViewKind::Practice);
        observe();
    }

    Attempt& attempt() { return attempt_; }

    void perform(const PlannedMove& plan) {
        const SolutionMove solutionMove = plan(*frame_);
        if (!allows(page_.controls, solutionMove)) {
            throw Refusal(Fault::File, "it needs a control that the page does not list");
        }
        std::visit([this](const auto& what) { act(what); }, solutionMove);
        observe();
    }

private:
    /// In a race, an edit goes to the common start.
    std::int64_t step() const { return request_.race ? 0 : request_.cursor.step; }

    void switchTo(Experiment experiment, bool restarts = true) {
        const bool racing = request_.race.has_value();
        const UndoState after = withExperiment({request_.experiment,
                                                {racing ? Cursor{} : request_.cursor},
                                                request_.race.value_or(std::vector<double>{}),
                                                {request_.cursor}},
                                               std::move(experiment), {restarts, racing});
        request_.experiment = after.experiment;
        request_.cursor = (racing ? after.race : after.run).cursor;
        request_.race = racing ? std::optional(after.rates) : std::nullopt;
        request_.viewRequest.axes = defaultAxes(*after.experiment.setup.examples);
    }

    void act(const Edit& edit) {
        switchTo(edited(request_.experiment, step(), edit),
                 std::holds_alternative<SetupEdit>(edit));
        if (controlFor(edit) == Control::Gate || controlFor(edit) == Control::Rows) {
            request_.viewRequest.probe.reset();
        }
    }

    void act(const Probe& probe) { request_.viewRequest.probe = probe; }

    void act(Move how) {
        request_.viewRequest.probe.reset();
        request_.moves = {how};
    }

    void act(PlayOn /*move*/) {
        request_.viewRequest.probe.reset();
        for (const double rate : ratesInPlay()) {
            Timeline timeline(request_.race ? experimentAtRate(request_.experiment.setup, rate)
                                            : request_.experiment);
            timeline.seek(step());
            playToEnd(timeline);
        }
        request_.cursor = {unlimited};
    }

    void act(SeekTo place) {
        request_.viewRequest.probe.reset();
        request_.cursor = {place.step};
    }

    void act(Restart /*move*/) {
        switchTo(restarted(request_.experiment, step()));
        act(SeekTo{0});
    }

    void act(ZeroStart /*move*/) { switchTo(startedFromZero(request_.experiment, step())); }

    void act(PickRow pick) { switchTo(withRowPicked(request_.experiment, step(), pick.row)); }

    void act(Practise /*move*/) {
        if (frame_->phase == Phase::Update) {
            act(Move::StepOn);
            observe();
        }
        if (!page_.shows(ViewKind::Practice) || !frame_->next) {
            throw Refusal(Fault::File, "there is no practice view, or no step left to practise");
        }
        attempt_.notePractice(*frame_);
        request_.cursor.phase = Phase::Update;
    }

    std::vector<double> ratesInPlay() const {
        std::vector<double> rates;
        if (!frame_->race) {
            return {frame_->state.settings.rate};
        }
        std::ranges::transform(frame_->race->lanes, std::back_inserter(rates), &Lane::rate);
        return rates;
    }

    void observe() {
        frame_ = frameBuilder_.answer(request_, {});
        request_.cursor = frame_->cursor();
        request_.moves.clear();
        attempt_.observe(*frame_);
    }

    const Page& page_;
    Attempt attempt_;
    FrameBuilder frameBuilder_;
    Request request_;
    FramePtr frame_;
};

} // namespace

std::vector<std::string> faultsOf(const Page& page) {
    std::vector<std::string> faults;
    Player player(page);
    const auto report = [&](bool met, std::string_view fault) {
        for (std::size_t goal = 0; goal < page.goals.size(); ++goal) {
            if (player.attempt().isMet(goal) == met) {
                faults.push_back(
                    fmt::format("The goal {} {}.", inQuotes(page.goals[goal].text), fault));
            }
        }
    };
    report(true, "is met before the student does anything");
    player.attempt().answerQuestions();
    for (std::size_t move = 0; move < page.solution.size(); ++move) {
        try {
            player.perform(page.solution[move]);
        } catch (const Refusal& refusal) {
            faults.push_back(
                fmt::format("Move {} of the solution fails: {}.", move + 1, refusal.what()));
            return faults;
        }
    }
    report(false, "is not met by the solution");
    return faults;
}

} // namespace neuronlab
