#include "core/teaching/marking/marks.h"

#include "core/base/loop_progress.h"
#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/teaching/marking/carried.h"
#include "core/teaching/marking/replay.h"

#include <cmath>

namespace neuronlab {
namespace {

using Verdict = GoalMark::Verdict;

void addSlip(GoalMark& mark, NamedSlip slip) {
    if (std::ranges::count(mark.slips, slip.kind, &NamedSlip::kind) == 0) {
        mark.slips.push_back(std::move(slip));
    }
}

class PageMarker {
public:
    PageMarker(const LessonPage& listed, const Page& page, const PageWork& work)
        : listed_(listed), page_(page), work_(work), digest_(digestOf(page)),
          wrong_(page.goals.size()) {}

    bool hasOwnNumbers() const { return work_.id.empty() || work_.numbers == digest_; }

    void markQuestions(std::span<GoalMark> marks) {
        for (GoalMark& mark : marks) {
            const PageGoal& goal = page_.goals[mark.goal];
            const GoalWork* done = work_.workOn(goal);
            std::vector<GivenAnswer> answers =
                done != nullptr ? done->answers : std::vector<GivenAnswer>{};
            std::erase_if(answers, [&](const GivenAnswer& answer) { return !fits(answer, goal); });
            mark.tries = done != nullptr ? done->tries : 0;
            if (const auto* asked = std::get_if<MultipleChoice>(&goal.test)) {
                markChoice(mark, *asked, answers);
            } else if (!goal.questions().empty()) {
                markNumbers(mark, goal, answers);
            }
        }
    }

    /// `check` throws WorkCancelled, and then the goals that are left stay unchecked.
    void markWork(std::span<GoalMark> marks, const std::function<void()>& check) const {
        for (GoalMark& mark : marks) {
            mark.verdict = momentOf(mark) != nullptr ? Verdict::Unchecked : mark.verdict;
        }
        if (std::ranges::count(marks, Verdict::Unchecked, &GoalMark::verdict) == 0) {
            return;
        }
        Attempt attempt(page_);
        Replay replay(page_, check);
        const auto faultIn = [&](const Moment& moment) {
            try {
                replay.show(moment, attempt);
                return std::string();
            } catch (const Refusal& refusal) {
                return withFullStop(refusal.what());
            }
        };
        std::ranges::for_each(work_.counted, faultIn);
        for (GoalMark& mark : marks) {
            if (const Moment* moment = momentOf(mark)) {
                const std::string fault = faultIn(*moment);
                const bool isMet = attempt.isMet(mark.goal);
                mark.verdict = isMet ? Verdict::Right : Verdict::Wrong;
                mark.points = isMet ? mark.most : 0;
                mark.remark = isMet            ? ""
                              : !fault.empty() ? fault
                                               : sentences({tr("The work does not meet the goal."),
                                                            attempt.remarkOn(mark.goal)});
            }
        }
    }

private:
    const Moment* momentOf(const GoalMark& mark) const {
        const PageGoal& goal = page_.goals[mark.goal];
        const GoalWork* done = work_.workOn(goal);
        return std::holds_alternative<Conditions>(goal.test) && done != nullptr && done->moment
                   ? &*done->moment
                   : nullptr;
    }

    static void markChoice(GoalMark& mark, const MultipleChoice& asked,
                           std::span<const GivenAnswer> answers) {
        mark.expected = asked.choices[asked.right];
        for (const GivenAnswer& answer : answers) {
            const std::size_t picked = answer.among(asked).value();
            const bool isRight = picked == asked.right;
            mark.given = asked.choices[picked];
            mark.verdict = isRight ? Verdict::Right : Verdict::Wrong;
            mark.points = isRight ? mark.most : 0;
            mark.remark = asked.reasons[picked];
            if (!isRight) {
                addSlip(mark, {mark.given, tr("“%1” is chosen.", mark.given)});
            }
        }
    }

    void markNumbers(GoalMark& mark, const PageGoal& goal, std::span<const GivenAnswer> answers) {
        const std::vector<double> key = answersTo(goal.questions());
        mark.expected = answerText({key}, goal);
        if (answers.empty() || answers.back().isEmpty()) {
            return;
        }
        for (const GivenAnswer& earlier : answers.first(answers.size() - 1)) {
            noteSlip(mark, marked(goal.questions(), earlier.numbers));
        }
        const std::vector<double>& given = answers.back().numbers;
        mark.given = answerText(answers.back(), goal);
        const Mark strict = marked(goal.questions(), given);
        if (strict.isRight()) {
            mark.verdict = Verdict::Right;
            mark.points = mark.most;
            return;
        }
        for (std::size_t i = 0; i < given.size(); ++i) {
            wrong_[mark.goal].push_back(strict.blanks[i] ? std::nan("") : given[i]);
        }
        // Answers to other numbers follow from each other too, but not from a slip.
        const std::vector<Question> carried =
            hasOwnNumbers() ? carriedQuestions(listed_, page_, mark.goal, wrong_)
                            : std::vector<Question>{};
        const Mark lenient = carried.empty() ? strict : marked(carried, given);
        const std::vector<double> follows = carried.empty() ? key : answersTo(carried);
        double right = 0;
        for (std::size_t i = 0; i < given.size(); ++i) {
            // A slip that turns all that follows into 0 leaves no work to be credited for. A step
            // neuron's 0, which has no tolerance, is an answer like any other.
            const bool vanishes = std::abs(follows[i]) < 1e-9 && !isChoiceOfTwo(goal, i);
            right += strict.blanks[i] || (lenient.blanks[i] && !vanishes) ? 1 : 0;
        }
        const double share = right / static_cast<double>(given.size());
        mark.points = mark.most * share;
        mark.verdict = share == 1 ? Verdict::Carried : Verdict::Wrong;
        if (mark.verdict == Verdict::Wrong) {
            const Mark& named =
                lenient.slip || (!strict.slip && !lenient.isRight()) ? lenient : strict;
            const auto firstWrong = std::ranges::find(named.blanks, false) - named.blanks.begin();
            mark.remark = std::isnan(given.at(firstWrong)) ? tr("A blank is empty.") : named.remark;
            noteSlip(mark, named);
        }
    }

    static bool isChoiceOfTwo(const PageGoal& goal, std::size_t blank) {
        const auto* asked = std::get_if<PredictGoal>(&goal.test);
        return asked != nullptr && asked->row && blank == 1;
    }

    static void noteSlip(GoalMark& mark, const Mark& wrong) {
        if (wrong.slip) {
            addSlip(mark, {std::to_string(*wrong.slip), wrong.remark});
        }
    }

    const LessonPage& listed_;
    const Page& page_;
    const PageWork& work_;
    std::string digest_;
    Answers wrong_;
};

double sumOf(std::span<const GoalMark> goals, double GoalMark::* member) {
    double sum = 0;
    for (const GoalMark& goal : goals) {
        sum += goal.*member;
    }
    return sum;
}

} // namespace

double Marks::points() const {
    return sumOf(goals, &GoalMark::points);
}

double Marks::most() const {
    return sumOf(goals, &GoalMark::most);
}

std::string answerText(const GivenAnswer& answer, const PageGoal& goal) {
    std::vector<std::string> parts;
    for (const Question& question : goal.questions()) {
        for (const Blank& blank : question.blanks) {
            const double number = answer.numbers.at(parts.size());
            parts.push_back((blank.name.empty() ? "" : blank.name + " = ") +
                            (std::isnan(number) ? "?" : numberText(number)));
        }
    }
    return parts.empty() ? answer.choice : listOfNumbers(parts);
}

void forEachWorkedPage(const Lesson& lesson, const HandIn& handIn, std::uint64_t seed,
                       const std::stop_token& stop,
                       const std::function<void(const WorkedPage&)>& visit) {
    for (std::size_t number = 0; number < lesson.pages.size(); ++number) {
        if (const LessonPage& listed = lesson.pages[number]; listed.goals > 0) {
            const auto found = std::ranges::find(handIn.pages, listed.id, &PageWork::id);
            PageWork work = found != handIn.pages.end() ? *found : PageWork{};
            PagePtr page = listed.made(stop, handIn.isOfStudentsCopy ? seed : work.seed);
            visit({number, std::move(page), std::move(work)});
        }
    }
}

Marks marksFor(const Lesson& lesson, const HandIn& handIn, std::uint64_t seed,
               const std::stop_token& stop, std::chrono::seconds limit) {
    const auto end = std::chrono::steady_clock::now() + limit;
    const auto mayGoOn = [&] {
        return !stop.stop_requested() && std::chrono::steady_clock::now() < end;
    };
    Marks marks;
    forEachWorkedPage(lesson, handIn, seed, stop, [&](const WorkedPage& worked) {
        const auto& [number, page, work] = worked;
        for (std::size_t goal = 0; goal < page->goals.size(); ++goal) {
            marks.goals.push_back(
                {number, goal, page->goals[goal].text, page->goals[goal].points.value_or(1)});
        }
        PageMarker marker(lesson.pages[number], *page, work);
        if (!marker.hasOwnNumbers()) {
            marks.notes.push_back(tr("Page %1 was worked with other numbers than this student gets "
                                     "from your copy.",
                                     number + 1));
        }
        const std::span own = std::span(marks.goals).last(page->goals.size());
        marker.markQuestions(own);
        try {
            const ProgressWatch watch([&](Activity, double) { return mayGoOn(); });
            marker.markWork(own, [&] {
                if (!mayGoOn()) {
                    throw WorkCancelled();
                }
            });
        } catch (const WorkCancelled&) {
            if (stop.stop_requested()) {
                throw;
            }
            marks.notes.push_back(
                tr("The work on page %1 takes too long to check, and has no points.", number + 1));
        }
    });
    return marks;
}

} // namespace neuronlab
