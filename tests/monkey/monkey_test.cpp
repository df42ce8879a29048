// MONKEY_SEED and MONKEY_ACTIONS set the run. A seed fixes the dice, but not how fast the worker
// answers, so two runs of it part in the end.
#include "core/analysis/frames/frame.h"
#include "tests/monkey/monkey.h"
#include "ui/style/language.h"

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

/// Gives the monkey to `use`, and prints its last actions if that fails.
void withMonkey(int seed, const QString& language,
                const std::function<void(Monkey&, const Diary&)>& use) {
    Diary diary(seed);
    try {
        Monkey monkey(seed, diary, language);
        use(monkey, diary);
        if (!testing::Test::HasFailure()) {
            monkey.rest();
        }
    } catch (const std::exception& problem) {
        ADD_FAILURE() << problem.what();
    }
    if (testing::Test::HasFailure()) {
        diary.printLast();
    }
}

TEST(Monkey, BreaksNothingAndLeavesTheNumbersOfAFreshReplay) {
    const int seed = setting("MONKEY_SEED", 1);
    const int count = setting("MONKEY_ACTIONS", 2000);
    withMonkey(seed, languages().at(seed % languages().size()),
               [&](Monkey& monkey, const Diary& diary) {
                   while (!HasFailure() && diary.actions() < count) {
                       monkey.act();
                   }
                   monkey.census().print();
                   diary.printTally();
               });
}

TEST(Monkey, ComesToRestAfterCancellingAFrame) {
    Diary diary(1);
    Seat seat(1, diary, "en");
    seat.session().edit(Hidden{{5}}, {});
    seat.session().stop();
    ASSERT_TRUE(seat.session().delay());
    rest(seat);
    EXPECT_EQ(seat.session().frame()->state.network.layers.front().size, 5U);
}

class EveryErrand : public testing::TestWithParam<Errand> {};

/// Where a random run gets to is up to chance. This shows that each way in is still open.
TEST_P(EveryErrand, ReachesItsOutcomesInEveryLanguage) {
    int seed = setting("MONKEY_SEED", 1);
    for (const QString& language : languages()) {
        SCOPED_TRACE(language.toStdString());
        withMonkey(seed++, language,
                   [](Monkey& monkey, const Diary&) { monkey.runCarefully(GetParam()); });
        ASSERT_FALSE(HasFailure());
    }
}

INSTANTIATE_TEST_SUITE_P(Monkey, EveryErrand, testing::ValuesIn(everyErrand()),
                         [](const auto& errand) { return errand.param.name; });

} // namespace
} // namespace neuronlab
