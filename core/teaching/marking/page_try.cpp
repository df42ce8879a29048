#include "core/teaching/marking/page_try.h"

#include "core/base/finite.h"
#include "core/teaching/marking/replay.h"

#include <utility>

namespace neuronlab {

PageTry::PageTry(PagePtr page, Attempt::Answers answers, std::int64_t number)
    : page_(std::move(page)), attempt_(*page_, answers), work_(PageWork::on(*page_)) {
    work_.tries = number;
}

bool PageTry::resume(const PageWork& earlier, const std::function<void()>& check) {
    if (earlier.numbers != work_.numbers) {
        return false;
    }
    work_.tries = earlier.tries;
    work_.counted = earlier.counted;
    for (std::size_t goal = 0; goal < page_->goals.size(); ++goal) {
        if (const GoalWork* done = earlier.workOn(page_->goals[goal])) {
            work_.goals[goal] = *done;
            std::erase_if(work_.goals[goal].answers, [&](const GivenAnswer& answer) {
                return !fits(answer, page_->goals[goal]);
            });
        }
    }
    Replay replay(*page_, check);
    for (const Moment& moment : work_.counted) {
        replay.show(moment, attempt_);
    }
    for (std::size_t goal = 0; goal < page_->goals.size(); ++goal) {
        const GoalWork& done = work_.goals[goal];
        if (done.moment && done.tries > 0) {
            replay.show(*done.moment, attempt_);
            attempt_.leave(goal);
        }
        const auto* asked = std::get_if<MultipleChoice>(&page_->goals[goal].test);
        for (const GivenAnswer& answer : done.answers) {
            if (asked != nullptr) {
                attempt_.choose(goal, answer.among(*asked).value());
            } else {
                attempt_.predict(goal, answer.numbers);
            }
        }
    }
    return true;
}

bool PageTry::hasWork() const {
    return std::ranges::any_of(work_.goals, &GoalWork::isAnswered);
}

void PageTry::count(std::size_t before, const Moment& moment) {
    if (attempt_.counted() > before && work_.counted.size() < PageWork::mostCounted) {
        work_.counted.push_back(moment);
    }
}

bool PageTry::observe(const Frame& frame, const Moment& moment) {
    const std::size_t before = attempt_.counted();
    const bool advanced = attempt_.observe(frame);
    count(before, moment);
    for (std::size_t goal = 0; goal < page_->goals.size(); ++goal) {
        if (attempt_.isMet(goal) && !work_.goals[goal].moment &&
            std::holds_alternative<Conditions>(page_->goals[goal].test)) {
            leave(goal, moment);
        }
    }
    return advanced;
}

void PageTry::notePractice(const Frame& frame, Moment moment) {
    const std::size_t before = attempt_.counted();
    attempt_.notePractice(frame);
    moment.isPractice = true;
    count(before, moment);
}

/// Gives false for the same answer again.
bool PageTry::add(std::size_t goal, GivenAnswer answer) {
    GoalWork& done = work_.goals.at(goal);
    const bool wasHalfDone = !done.answers.empty() && !allFinite(done.answers.back().numbers);
    if (std::exchange(drafted_, std::nullopt) == goal || wasHalfDone) {
        done.answers.pop_back();
        --done.tries;
    }
    const std::int64_t before = done.tries;
    done.add(std::move(answer));
    return done.tries > before;
}

bool PageTry::choose(std::size_t goal, std::size_t choice) {
    if (attempt_.takesAnswer(goal)) {
        add(goal, GivenAnswer::choosing(page_->goals[goal], choice));
    }
    return attempt_.choose(goal, choice);
}

Mark PageTry::predict(std::size_t goal, std::span<const double> numbers) {
    if (attempt_.takesAnswer(goal)) {
        add(goal, {{numbers.begin(), numbers.end()}});
    }
    return attempt_.predict(goal, numbers);
}

void PageTry::draft(std::size_t goal, std::span<const double> numbers) {
    if (attempt_.takesAnswer(goal) && add(goal, {{numbers.begin(), numbers.end()}})) {
        drafted_ = goal;
    }
}

void PageTry::leave(std::size_t goal, const Moment& moment) {
    work_.goals.at(goal).moment = moment;
    ++work_.goals[goal].tries;
    attempt_.leave(goal);
}

void PageTry::leaveTheRest(const Moment& moment) {
    for (std::size_t goal = 0; goal < page_->goals.size(); ++goal) {
        if (attempt_.isOpen(goal) && std::holds_alternative<Conditions>(page_->goals[goal].test)) {
            work_.goals[goal].moment = moment;
        }
    }
}

} // namespace neuronlab
