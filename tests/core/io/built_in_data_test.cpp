#include "core/data/examples.h"
#include "core/data/selection.h"
#include "core/io/source.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

namespace neuronlab {
namespace {

using namespace testing;

/// How many rows are not of the class that `classAt(x1, x2)` gives.
template <class Rule>
int rowsAgainst(const Table& table, Rule classAt) {
    int count = 0;
    for (std::size_t row = 0; row < table.rows(); ++row) {
        const double expected = classAt(table.columns[0].cells[row], table.columns[1].cells[row]);
        count += table.columns[2].cells[row] == expected ? 0 : 1;
    }
    return count;
}

TEST(BuiltInData, QuadrantsFollowXor) {
    const auto signsDiffer = [](double x1, double x2) { return x1 * x2 < 0; };
    EXPECT_EQ(rowsAgainst(*openSource("quadrants", {.rows = 5000}), signsDiffer), 0);
}

TEST(BuiltInData, ThreeBlobsLieApart) {
    const auto nearest = [](double x1, double x2) {
        return x2 > std::abs(x1) / std::sqrt(3) ? 0 : x1 < 0 ? 1 : 2;
    };
    const auto table = openSource("three-blobs");
    EXPECT_THAT(select(table, {})->classes, ElementsAre("0", "1", "2"));
    EXPECT_EQ(rowsAgainst(*table, nearest), 0);
}

TEST(BuiltInData, NoiseFlipsLabelsAcrossALine) {
    const auto above = [](double x1, double x2) { return x2 > -x1 / 2; };
    EXPECT_EQ(rowsAgainst(*openSource("noisy", {.noise = 0}), above), 0);
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        EXPECT_THAT(rowsAgainst(*openSource("noisy", {.seed = seed}), above), AllOf(Ge(6), Le(15)));
    }
}

TEST(BuiltInData, PenguinsAreCompleteAndCredited) {
    const DatasetPtr data = select(openSource("penguins"), {});
    EXPECT_EQ(data->rows(), 342);
    EXPECT_EQ(data->inputs.size(), 4);
    EXPECT_EQ(data->missing, 0);
    EXPECT_THAT(data->classes, ElementsAre("Adelie", "Chinstrap", "Gentoo"));
    EXPECT_THAT(data->table->credit, HasSubstr("Gorman"));
}

TEST(BuiltInData, DigitsKeepEveryPixel) {
    const auto digits = openSource("digits");
    EXPECT_EQ(digits->image, (ImageFormat{8, 8, 16}));
    EXPECT_THAT(digits->credit, HasSubstr("Alpaydin"));
    EXPECT_EQ(digits->rows(), 1797);
    EXPECT_EQ(select(digits, {})->classes.size(), 10);
    EXPECT_EQ(select(digits, {})->inputs.size(), 64);
    EXPECT_EQ(select(digits, {.classes = {"1", "7"}})->inputs.size(), 64);
}

TEST(BuiltInData, PixelsAreOnlyDividedBySixteen) {
    const DatasetPtr data = select(openSource("digits"), {});
    std::vector<double> divided(data->values.size());
    std::ranges::transform(data->values, divided.begin(), [](double ink) { return ink / 16; });
    EXPECT_EQ(prepare(data, {})->inputs, divided);
    EXPECT_EQ(prepare(data, {.logic = Logic::Bipolar})->inputs, divided);
    EXPECT_EQ(prepare(data, {.scale = Scale::None})->inputs, data->values);
}

} // namespace
} // namespace neuronlab
