// MONKEY_SEED and MONKEY_ACTIONS set the run. A seed fixes the dice, but not how fast the worker
// answers, so two runs of it part in the end.
#include "tests/monkey/monkey.h"

#include <gtest/gtest.h>

namespace neuronlab {
namespace {

int setting(const char* name, int otherwise) {
    bool isNumber = false;
    const int value = qEnvironmentVariableIntValue(name, &isNumber);
    if (qEnvironmentVariableIsSet(name) && (!isNumber || value < 0)) {
        throw std::runtime_error(std::string(name) + " must be a whole number of 0 or more");
    }
    return isNumber ? value : otherwise;
}

TEST(Monkey, BreaksNothingAndLeavesTheNumbersOfAFreshReplay) {
    const int seed = setting("MONKEY_SEED", 1);
    const int count = setting("MONKEY_ACTIONS", 2000);
    constexpr int overtime = 30'000; // A short run goes on until it has been everywhere.
    std::vector<std::string> unseen{"edit while playing",
                                    "undo",
                                    "scrub",
                                    "data changed",
                                    "shape changed",
                                    "sweep advanced",
                                    "lesson page",
                                    "scene presented",
                                    "experiment opened",
                                    "file named to save",
                                    "window closed",
                                    "run compared",
                                    "race compared",
                                    "widget compared"};
    Diary diary(seed, std::chrono::seconds(60));
    try {
        Monkey monkey(seed, diary);
        while (!HasFailure() && diary.actions() < count + (unseen.empty() ? 0LL : overtime)) {
            monkey.act();
            std::erase_if(unseen, [&](const std::string& effect) { return diary.hasSeen(effect); });
        }
        if (!HasFailure()) {
            monkey.rest();
        }
    } catch (const std::exception& problem) {
        ADD_FAILURE() << problem.what();
    }
    EXPECT_EQ(unseen, std::vector<std::string>{});
    diary.printTally();
    if (HasFailure()) {
        diary.printLast();
    }
}

} // namespace
} // namespace neuronlab
