#include "core/data/names.h"

#include <gtest/gtest.h>

namespace neuronlab {
namespace {

TEST(Names, CapitalsOfAnyScriptAreMadeSmall) {
    EXPECT_EQ(lowerCase("GRÖẞE × ŁÓDŹ Δ ДА"), "größe × łódź δ да");
    EXPECT_EQ(lowerCase("ĐIỂM ԱՅՈ 学号"), "điểm այո 学号");
}

TEST(Names, BytesThatAreNoTextStayAsTheyAre) {
    EXPECT_EQ(lowerCase("A\xff\xc3"), "a\xff\xc3");
}

} // namespace
} // namespace neuronlab
