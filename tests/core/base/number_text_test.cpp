#include "core/base/number_text.h"

#include <gtest/gtest.h>

namespace neuronlab {
namespace {

using Texts = std::pair<std::string, std::string>;

TEST(NumberText, HidesTheNoiseOfBinaryArithmetic) {
    EXPECT_EQ(numberText(0.1 + 0.2), "0.3");
    EXPECT_EQ(numberText(-0.0), "0");
    EXPECT_EQ(plainText(0.1 + 0.2), "0.3");
    EXPECT_EQ(plainText(-0.0), "0");
}

TEST(NumberText, KeepsShortDecimalsWholeAndRoundsTheRest) {
    EXPECT_EQ(numberText(-0.26213), "−0.26213");
    EXPECT_TRUE(isShownExactly(-0.26213));
    EXPECT_EQ(numberText(2.0 / 3), "0.6667");
    EXPECT_FALSE(isShownExactly(2.0 / 3));
    EXPECT_EQ(numberText(1200), "1200");
    EXPECT_EQ(numberText(0.99999999), "1");
}

TEST(NumberText, WritesExtremesWithPowersOfTen) {
    EXPECT_EQ(numberText(3e-13), "3×10⁻¹³");
    EXPECT_EQ(numberText(-1.5e308), "−1.5×10³⁰⁸");
    EXPECT_EQ(numberText(2e7), "2×10⁷");
    EXPECT_TRUE(isShownExactly(2e7));
}

TEST(NumberText, AComparisonIsTrueInTheDigitsShown) {
    EXPECT_EQ(comparedTexts(0.2, 0.2), Texts("0.2", "0.2"));
    EXPECT_EQ(comparedTexts(0.19999991234, 0.2), Texts("0.1999999", "0.2"));
    EXPECT_EQ(comparedTexts(0.3, 0.1 + 0.2), Texts("0.3 − 5.6×10⁻¹⁷", "0.3"));
}

TEST(NumberText, CountsAndSubscripts) {
    EXPECT_EQ(groupedText(1), "1");
    EXPECT_EQ(groupedText(1234567), "1,234,567");
    EXPECT_EQ(subscripted("w", 11), "w₁₂");
}

TEST(ParseNumber, TakesWhatPeopleType) {
    EXPECT_EQ(parseNumber("+.28"), 0.28);
    EXPECT_EQ(parseNumber("−2"), -2);
    EXPECT_EQ(parseNumber("1e-9"), 1e-9);
}

TEST(ParseNumber, RefusesTheRest) {
    for (const char* text : {"", "nan", "inf", "1e999", "--1", "+-1", "1.2.3", "1 ", "0x10"}) {
        EXPECT_EQ(parseNumber(text), std::nullopt) << text;
    }
}

} // namespace
} // namespace neuronlab
