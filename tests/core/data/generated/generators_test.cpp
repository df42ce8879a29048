#include "core/data/generated/generators.h"
#include "tests/core/data/tables.h"

#include <cmath>

namespace neuronlab {
namespace {

using namespace testing;

/// The least distance of a point from the blobs' dividing line; negative on the wrong side.
double margin(const Table& table) {
    double least = 1;
    for (std::size_t row = 0; row < table.rows(); ++row) {
        const double across =
            0.8 * table.columns[0].cells[row] + 0.6 * table.columns[1].cells[row] - 0.1;
        least = std::min(least, table.columns[2].cells[row] == 1 ? across : -across);
    }
    return least;
}

TEST(Generators, TruthTablesCountUpwards) {
    const Table table = truthTable("0110");
    EXPECT_THAT(table.columns[0].cells, ElementsAre(0, 0, 1, 1));
    EXPECT_THAT(table.columns[1].cells, ElementsAre(0, 1, 0, 1));
    EXPECT_THAT(table.columns[2].cells, ElementsAre(0, 1, 1, 0));
}

TEST(Generators, BlobsAreSeparableUntilTheyAreNoisy) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        EXPECT_GT(margin(sampledTable(Shape::Blobs, {.rows = 2000, .seed = seed})), 0.03);
        EXPECT_LT(margin(sampledTable(Shape::Blobs, {.noise = 1, .seed = seed})), 0);
    }
}

TEST(Generators, PointsAreSeededBalancedAndRounded) {
    for (const Shape shape : {Shape::Blobs, Shape::Circles, Shape::Moons, Shape::Spiral,
                              Shape::Quadrants, Shape::Noisy}) {
        const Table table = sampledTable(shape, {});
        EXPECT_EQ(table.columns[0].cells, sampledTable(shape, {}).columns[0].cells);
        EXPECT_NE(table.columns[0].cells, sampledTable(shape, {.seed = 2}).columns[0].cells);
        EXPECT_EQ(std::ranges::count(table.columns[2].cells, 1.0), 100);
        for (const double x : table.columns[0].cells) {
            EXPECT_EQ(x, std::round(x * 1000) / 1000);
            EXPECT_LT(std::abs(x), 1.5);
        }
    }
}

TEST(Generators, RefuseSamplingOutOfRange) {
    for (const std::size_t rows : {3, 100'001}) {
        EXPECT_THAT([&] { sampledTable(Shape::Moons, {.rows = rows}); },
                    refuses(Fault::Option, "rows"));
    }
    for (const double noise : {-0.1, 1.1, gap}) {
        EXPECT_THAT([&] { sampledTable(Shape::Moons, {.noise = noise}); },
                    refuses(Fault::Option, "noise"));
    }
}

} // namespace
} // namespace neuronlab
