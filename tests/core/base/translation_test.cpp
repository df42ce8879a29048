#include "core/base/translation.h"

#include <gtest/gtest.h>

#include <vector>

namespace neuronlab {
namespace {

class Translation : public testing::Test {
protected:
    ~Translation() override { setTranslator({}); }
};

TEST_F(Translation, EnglishHasItsPluralsAndGroupsItsCounts) {
    const auto wrong = [](int rows) {
        return trn("%n row of %1 is wrong.", "%n rows of %1 are wrong.", rows, "iris");
    };
    EXPECT_EQ(wrong(0), "0 rows of iris are wrong.");
    EXPECT_EQ(wrong(1), "1 row of iris is wrong.");
    EXPECT_EQ(wrong(1500), "1,500 rows of iris are wrong.");
}

TEST_F(Translation, APersonsTextIsNeverSearchedForPlaces) {
    const std::string name = "%2 %n 100%";
    EXPECT_EQ(trn("%1: %n of %2", "%1: %n of %2", 3, name, 7), "%2 %n 100%: 3 of 7");
    EXPECT_EQ(tr("Within 1% of it, or 5%"), "Within 1% of it, or 5%");
}

TEST_F(Translation, ALanguageChoosesTheFormAndTheOrder) {
    setTranslator([](const Message& message) -> std::string {
        if (message.count) {
            return *message.count == 2 ? "%2 %1 dual" : "%2 %1 %n %7";
        }
        return message.comment == nullptr ? "" : message.comment;
    });
    EXPECT_EQ(trn("%1 %2", "%1 %2", 2, "a", "b"), "b a dual");
    EXPECT_EQ(trn("%1 %2", "%1 %2", 5, "a", "b"), "b a 5 %7");
    EXPECT_EQ(trLater("Step", "activation").translated(), "activation");
    EXPECT_EQ(tr("Not translated."), "Not translated.");
}

TEST_F(Translation, SentencesAndListsAreJoined) {
    EXPECT_EQ(sentences({"", "One.", "", "Two."}), "One. Two.");
    EXPECT_EQ(withFullStop(withFullStop("it is empty")), "it is empty.");
    const std::vector<std::string> items{"a", "b", "c"};
    EXPECT_EQ(listWithAnd(items), "a, b and c");
    EXPECT_EQ(listWithOr(std::span(items).first(2)), "a or b");
    EXPECT_EQ(listWithAnd(std::span(items).first(1)), "a");
    EXPECT_EQ(listWithAnd({}), "");
}

} // namespace
} // namespace neuronlab
