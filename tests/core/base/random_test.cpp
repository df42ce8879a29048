#include "core/base/random.h"

#include <gtest/gtest.h>

#include <map>
#include <vector>

namespace neuronlab {
namespace {

TEST(Random, ScramblesAsThePublishedSplitMix64Does) {
    EXPECT_EQ(scramble(0x9e3779b97f4a7c15), 0xe220a8397b1dcdaf);
}

TEST(Random, SeedStreamAndIndexEachGiveOtherNumbers) {
    const std::uint64_t first = Random(1, Stream::Order, 0).bits();
    EXPECT_EQ(Random(1, Stream::Order, 0).bits(), first);
    EXPECT_NE(Random(2, Stream::Order, 0).bits(), first);
    EXPECT_NE(Random(1, Stream::Split, 0).bits(), first);
    EXPECT_NE(Random(1, Stream::Order, 1).bits(), first);
}

TEST(Random, ShufflesIntoEveryOrderEquallyOften) {
    Random random(1, Stream::Order);
    std::map<std::vector<std::uint32_t>, int> seen;
    for (int i = 0; i < 6000; ++i) {
        std::vector<std::uint32_t> items{0, 1, 2};
        random.shuffle(items);
        ++seen[items];
    }
    EXPECT_EQ(seen.size(), 6U);
    for (const auto& [order, times] : seen) {
        EXPECT_NEAR(times, 1000, 100);
    }
}

} // namespace
} // namespace neuronlab
