#include "core/base/decimal.h"
#include "core/base/number_text.h"

#include <gtest/gtest.h>

#include <cmath>

namespace neuronlab {
namespace {

double decimal(std::string_view digits, int exponent) {
    return parseNumber(std::string(digits) + "e" + std::to_string(exponent)).value();
}

TEST(Decimal, FindsTheLeadingDigitAtEveryScale) {
    for (int place = -300; place <= 300; ++place) {
        EXPECT_EQ(leadingPlace(decimal("1.001", place)), place);
        EXPECT_EQ(leadingPlace(decimal("9.999", place)), place);
    }
}

TEST(Decimal, RoundsToTheDoubleThatTypingWouldGive) {
    for (int place = -280; place <= 280; ++place) {
        EXPECT_EQ(roundedToPlace(decimal("-1234.4", place), place), decimal("-1234", place));
    }
    EXPECT_FALSE(std::signbit(roundedToPlace(-0.001, -1)));
}

TEST(Decimal, RoundsDownToOneTwoOrFive) {
    for (int place = -20; place <= 20; ++place) {
        for (const auto& [from, to] : {std::pair{"1", "1"},
                                       {"1.9", "1"},
                                       {"2", "2"},
                                       {"4.9", "2"},
                                       {"5", "5"},
                                       {"9.9", "5"}}) {
            EXPECT_EQ(roundBelow(decimal(from, place)), decimal(to, place)) << from << "e" << place;
        }
    }
}

} // namespace
} // namespace neuronlab
