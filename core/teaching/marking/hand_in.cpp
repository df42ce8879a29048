#include "core/teaching/marking/hand_in.h"

#include "core/base/number_text.h"
#include "core/teaching/lessons/attempt.h"

#include <fmt/format.h>

#include <cmath>

namespace neuronlab {

GivenAnswer GivenAnswer::choosing(const PageGoal& goal, std::size_t choice) {
    const auto& asked = std::get<MultipleChoice>(goal.test);
    return {.choice = asked.choices.at(choice),
            .place = goal.isKeyless ? 0 : asked.written.at(choice) + 1};
}

std::optional<std::size_t> GivenAnswer::among(const MultipleChoice& asked) const {
    const auto withPoints = [](std::string text) { // The marker may have another decimal mark.
        std::ranges::replace(text, ',', '.');
        return text;
    };
    const auto count = std::ssize(asked.choices);
    for (const auto found :
         {std::ranges::find(asked.choices, choice) - asked.choices.begin(),
          std::ranges::find(asked.choices, withPoints(choice), withPoints) - asked.choices.begin(),
          std::ranges::find(asked.written, place, [](std::int64_t at) { return at + 1; }) -
              asked.written.begin()}) {
        if (found < count && !choice.empty()) {
            return found;
        }
    }
    return std::nullopt;
}

bool GivenAnswer::isEmpty() const {
    return choice.empty() && std::ranges::all_of(numbers, [](double x) { return std::isnan(x); });
}

bool GivenAnswer::operator==(const GivenAnswer& other) const {
    return choice == other.choice &&
           std::ranges::equal(numbers, other.numbers, [](double a, double b) {
               return a == b || (std::isnan(a) && std::isnan(b));
           });
}

void GoalWork::add(GivenAnswer answer) {
    if (!answers.empty() && answers.back() == answer) {
        return;
    }
    ++tries;
    answers.push_back(std::move(answer));
    if (answers.size() > mostAnswers) {
        answers.erase(answers.begin());
    }
}

const GoalWork* PageWork::workOn(const PageGoal& goal) const {
    const auto found = std::ranges::find(goals, goal.id, &GoalWork::id);
    return found == goals.end() ? nullptr : &*found;
}

PageWork PageWork::on(const Page& page) {
    PageWork work{.id = page.id, .seed = page.seed, .numbers = digestOf(page)};
    for (const PageGoal& goal : page.goals) {
        work.goals.push_back({goal.id});
    }
    return work;
}

std::string digestOf(const Page& page) {
    std::uint32_t hash = 2166136261U; // FNV-1a
    for (const auto* numbers : {&page.drawn, &page.scene.experiment.setup.network.parameters}) {
        for (const double number : *numbers) {
            for (const char letter : plainText(number) + ' ') {
                hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
            }
        }
    }
    return fmt::format("{:08x}", hash);
}

bool fits(const GivenAnswer& answer, const PageGoal& goal) {
    if (const auto* asked = std::get_if<MultipleChoice>(&goal.test)) {
        return answer.numbers.empty() && answer.among(*asked).has_value();
    }
    return !answer.numbers.empty() && answer.choice.empty() &&
           answer.numbers.size() == answersTo(goal.questions()).size();
}

} // namespace neuronlab
