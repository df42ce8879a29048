#include "core/io/lessons/goal_reader.h"

#include "core/base/number_text.h"
#include "core/base/random.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/teaching/lessons/lesson_syntax.h"
#include "core/training/option.h"

#include <QStringList>

#include <cmath>
#include <numeric>

namespace neuronlab {
namespace {

constexpr std::size_t mostGoals = 12;
constexpr double mostPoints = 1000;

[[noreturn]] void refuse(const std::string& why) {
    throw Refusal(Fault::File, why);
}

std::vector<std::string> alternativesIn(const std::string& text) {
    std::vector<std::string> parts;
    for (const QString& part : QString::fromStdString(text).split('|')) {
        parts.push_back(part.trimmed().toStdString());
    }
    if (parts.size() < 2 || parts.size() > 8 || std::ranges::count(parts, "") > 0) {
        refuse(tr("expected 2 to 8 choices, with | between them"));
    }
    return parts;
}

/// What stands before the first bar, and the remark after it.
std::pair<std::string, std::string> remarkIn(const std::string& text) {
    const std::size_t bar = text.find('|');
    if (bar == std::string::npos || bar + 1 == text.size()) {
        refuse(tr("expected a | and a remark after it"));
    }
    return {withoutOuterSpaces(text.substr(0, bar)), withoutOuterSpaces(text.substr(bar + 1))};
}

std::size_t placeAmong(const std::vector<std::string>& choices, const std::string& text) {
    const auto found = std::ranges::find(choices, lowerCase(text), lowerCase);
    if (found == choices.end()) {
        refuse(tr("%1 is not among the choices on a line above it", inQuotes(text)));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

Conjunction conditionsIn(const std::string& text) {
    Conjunction all;
    std::ranges::transform(listItems(text), std::back_inserter(all), conditionFrom);
    return all;
}

/// From "0.25" or "slope = 0.25". Three digits will do for a number that has more.
NumberGoal numberIn(const std::string& text) {
    const std::size_t sign = text.rfind('=');
    const bool isNamed = sign != std::string::npos;
    const std::string key = withoutOuterSpaces(text.substr(isNamed ? sign + 1 : 0));
    const double value = key == leftOut ? 0 : numberWithin(key, -HUGE_VAL, HUGE_VAL);
    const bool isShort =
        value == std::round(value) || numberText(value, 3) == numberText(value, 10);
    return {{.blanks = {blankFor(isNamed ? withoutOuterSpaces(text.substr(0, sign)) : "", value, 0,
                                 isShort)},
             .method = tr("Not that number.")}};
}

void shuffle(MultipleChoice& asked, Random& random) {
    std::vector<std::uint32_t>& order = asked.written;
    random.shuffle(order);
    const MultipleChoice written = asked;
    for (std::size_t place = 0; place < order.size(); ++place) {
        asked.choices[place] = written.choices[order[place]];
        asked.reasons[place] = written.reasons[order[place]];
        asked.right = order[place] == written.right ? place : asked.right;
    }
}

} // namespace

bool GoalReader::read(const std::string& key, const std::string& value) {
    if (key == "goal") {
        requireGoalEnded();
        goalText_ = value;
    } else if (key == "goal-id") {
        if (!goalText_ || goalId_) {
            refuse(tr("expected one “goal-id:” after a line “goal: …”"));
        }
        goalId_ = value;
    } else if (key == "points") {
        if (!goalText_ && page_.goals.empty()) {
            refuse(tr("“%1:” belongs after a line “%2: …”", key, "goal"));
        }
        (goalText_ ? goalPoints_ : page_.goals.back().points) = numberWithin(value, 0, mostPoints);
    } else if (key == "choices") {
        choices_ = alternativesIn(value);
    } else if (key == "pass") {
        page_.passMark = lowerCase(value) == "all"
                             ? 0
                             : std::min<std::int64_t>(wholeNumberFrom(value, 1), mostGoals + 1);
    } else {
        return readTest(key, value) || readRemark(key, value);
    }
    return true;
}

bool GoalReader::readTest(const std::string& key, const std::string& value) {
    const bool isKeyless = key == "number"   ? value.ends_with(leftOut)
                           : key == "answer" ? value == leftOut && !choices_.empty() &&
                                                   std::ranges::count(choices_, value) == 0
                                             : value == leftOut;
    if (key == "when") {
        endGoal(isKeyless ? Conditions{} : Conditions{{conditionsIn(value)}});
    } else if (key == "answer") {
        std::vector<std::uint32_t> written(choices_.size());
        std::iota(written.begin(), written.end(), 0);
        endGoal(MultipleChoice{choices_, isKeyless ? 0 : placeAmong(choices_, value),
                               std::vector<std::string>(choices_.size()), std::move(written)});
    } else if (key == "predict") {
        endGoal(predictGoalFrom(value, page_.scene, check_));
    } else if (key == "number") {
        endGoal(numberIn(value));
    } else {
        return false;
    }
    page_.goals.back().isKeyless = isKeyless;
    return true;
}

template <class Test>
Test& GoalReader::lastTest(const std::string& key, std::string_view follows) {
    Test* test =
        goalText_ || page_.goals.empty() ? nullptr : std::get_if<Test>(&page_.goals.back().test);
    if (test == nullptr) {
        refuse(tr("“%1:” belongs after a line “%2: …”", key, follows));
    }
    return *test;
}

bool GoalReader::readRemark(const std::string& key, const std::string& value) {
    const auto question = [&]() -> Question& {
        return lastTest<NumberGoal>(key, "number").question;
    };
    if (key == "or") {
        lastTest<Conditions>(key, "when").ways.push_back(conditionsIn(value));
    } else if (key == "miss") {
        const auto [conditions, remark] = remarkIn(value);
        lastTest<Conditions>(key, "when").nearMisses.push_back({conditionsIn(conditions), remark});
    } else if (key == "slip") {
        const auto [numbers, remark] = remarkIn(value);
        const bool isPredicted =
            !page_.goals.empty() && std::holds_alternative<PredictGoal>(page_.goals.back().test);
        Question& asked =
            isPredicted ? lastTest<PredictGoal>(key, "predict").questions.front() : question();
        CommonMistake slip{numbersIn(numbers), remark};
        if (slip.values.size() != asked.blanks.size()) {
            refuse(trn("expected %n number before the |", "expected %n numbers before the |",
                       asked.blanks.size()));
        }
        asked.commonMistakes.push_back(std::move(slip));
    } else if (key == "within") {
        question().blanks.front().tolerance = numberWithin(value, 0, HUGE_VAL) * (1 + 1e-9);
    } else if (key == "working") {
        question().working = value;
    } else if (key == "why") {
        readReason(value);
    } else {
        return false;
    }
    return true;
}

void GoalReader::readReason(const std::string& value) {
    if (!page_.goals.empty() && std::holds_alternative<NumberGoal>(page_.goals.back().test)) {
        lastTest<NumberGoal>("why", "number").question.method = value;
        return;
    }
    auto& asked = lastTest<MultipleChoice>("why", "answer");
    const auto [choice, remark] = remarkIn(value);
    asked.reasons[placeAmong(asked.choices, choice)] = remark;
}

void GoalReader::requireGoalEnded() const {
    if (goalText_) {
        refuse(tr("the goal %1 needs a line after it: when, answer, number or predict",
                  inQuotes(*goalText_)));
    }
}

void GoalReader::endGoal(decltype(PageGoal::test) test) {
    if (!goalText_ || page_.goals.size() == mostGoals) {
        refuse(goalText_ ? tr("a page can have up to %1 goals", mostGoals)
                         : tr("expected a line “goal: …” before this one"));
    }
    std::string id =
        std::exchange(goalId_, std::nullopt).value_or(std::to_string(page_.goals.size() + 1));
    if (std::ranges::count(page_.goals, id, &PageGoal::id) > 0) {
        refuse(tr("another goal of this page has the id %1", inQuotes(id)));
    }
    page_.goals.push_back({*std::exchange(goalText_, std::nullopt), std::move(test), std::move(id),
                           std::exchange(goalPoints_, std::nullopt)});
}

void GoalReader::finish(std::uint64_t seed) {
    requireGoalEnded();
    if (!page_.passMark) {
        return;
    }
    page_.passMark = *page_.passMark == 0 ? page_.goals.size() : *page_.passMark;
    if (page_.goals.empty() || *page_.passMark > page_.goals.size()) {
        refuse(tr("“pass:” asks for more right answers than this page has goals"));
    }
    Random random(seed, Stream::Order);
    for (PageGoal& goal : page_.goals) {
        if (std::holds_alternative<Conditions>(goal.test)) {
            refuse(tr("a page with “pass:” holds only questions, and %1 is none",
                      inQuotes(goal.text)));
        }
        if (auto* asked = std::get_if<MultipleChoice>(&goal.test)) {
            shuffle(*asked, random);
        }
    }
}

} // namespace neuronlab
