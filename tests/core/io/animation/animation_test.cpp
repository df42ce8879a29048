// The timing, the colours and the bytes of an animation.
#include "core/io/animation/gif_writer.h"
#include "core/io/animation/shots.h"
#include "tests/core/io/animation/read_gif.h"

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::Contains;
using testing::ElementsAre;

TEST(Shots, LastAsLongAsAskedAndShowTheFirstStepsOneByOne) {
    for (const std::int64_t last : {1LL, 2LL, 9LL, 10LL, 11LL, 91LL, 5000LL, 4'000'000'000LL}) {
        for (const int seconds : {leastSeconds, 7, usualSeconds, mostSeconds}) {
            SCOPED_TRACE(std::to_string(last) + " steps in " + std::to_string(seconds));
            const std::vector<Shot> shots = shotsOf(last, seconds);
            int whole = 0;
            for (std::int64_t index = 0; index < std::ssize(shots); ++index) {
                whole += shots[index].hundredths;
                EXPECT_GE(shots[index].hundredths, 10);
                EXPECT_TRUE(index <= 4 ? shots[index].step == index
                                       : shots[index].step > shots[index - 1].step);
            }
            EXPECT_EQ(whole, 100 * seconds);
            EXPECT_EQ(shots.back().step, last);
            EXPECT_GE(shots.back().hundredths, 100);
        }
    }
}

TEST(Shots, AShortRunShowsEveryStepAndALongOneKeepsTimeForItsEnd) {
    EXPECT_EQ(shotsOf(24, 10).size(), 25U);
    const std::vector<Shot> shots = shotsOf(100'000, 10);
    ASSERT_EQ(shots.size(), 91U);
    EXPECT_LT(shots[15].step, 200);
    EXPECT_GT(shots[60].step, 10'000);
}

TEST(Palette, KeepsFlatColoursExactlyAmongThousandsOfShades) {
    std::vector<Rgb> pixels(50'000, 0xfffefd);
    pixels.insert(pixels.end(), 300, 0x0072b2);
    for (Rgb shade = 0; shade < 4096; ++shade) {
        pixels.push_back(0xc0c0ff + (shade % 64 << 8) + (shade / 64 << 16));
    }
    ColourTally tally;
    tally.add(pixels);
    const std::vector<Rgb> palette = tally.palette(255);
    EXPECT_EQ(palette.size(), 255U);
    EXPECT_THAT(palette, Contains(0xfffefd));
    EXPECT_THAT(palette, Contains(0x0072b2));
    for (const Rgb pixel : pixels) {
        for (const int channel : {0, 1, 2}) {
            ASSERT_NEAR(channelOf(palette[nearestIn(palette, pixel)], channel),
                        channelOf(pixel, channel), 6);
        }
    }
}

TEST(Gif, PlaysBackItsPicturesAndLoops) {
    const std::vector<Rgb> first{0xff0000, 0xffffff, 0xffffff, 0xffffff, 0xffffff, 0x0000ff};
    const std::vector<Rgb> second{0xff0000, 0xffffff, 0x0000ff, 0xffffff, 0xff0000, 0x0000ff};
    ColourTally tally;
    tally.add(first);
    GifWriter writer(3, 2, tally.palette(GifWriter::mostColours));
    writer.add(first, 10);
    writer.add(second, 25);
    writer.add(second, 100);
    const std::string bytes = writer.finish();
    const PlayedGif gif = played(bytes);
    EXPECT_THAT(gif.pictures, ElementsAre(first, second, second));
    EXPECT_THAT(gif.hundredths, ElementsAre(10, 25, 100));
    EXPECT_THAT(bytes, testing::StartsWith("GIF89a"));
    EXPECT_THAT(bytes, testing::HasSubstr(std::string("NETSCAPE2.0\3\1\0\0\0", 16)));
}

} // namespace
} // namespace neuronlab
