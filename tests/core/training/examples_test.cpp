#include "tests/support/experiments.h"

#include <gtest/gtest.h>

#include <cmath>

namespace neuronlab {
namespace {

TEST(Examples, AHandExerciseIsTakenAsItStands) {
    const DatasetPtr data = clouds(20, 2, 1);
    const ExamplesPtr examples = prepare(data, {});
    EXPECT_EQ(examples->inputs, data->values);
    EXPECT_TRUE(examples->heldOut.empty());
}

TEST(Examples, AQuarterOfEachClassIsHeldOutAsTheSeedPicks) {
    const DatasetPtr data = clouds(80, 2, 1);
    const ExamplesPtr examples = prepare(data, {});
    EXPECT_EQ(examples->heldOut.size(), 20U);
    EXPECT_EQ(
        std::ranges::count_if(examples->heldOut, [&](auto row) { return data->targets[row] == 1; }),
        10);
    std::vector<std::uint32_t> all;
    std::ranges::set_union(examples->training, examples->heldOut, std::back_inserter(all));
    EXPECT_EQ(all.size(), 80U);
    EXPECT_EQ(examples->training.size(), 60U);
    EXPECT_EQ(prepare(data, {})->heldOut, examples->heldOut);
    EXPECT_NE(prepare(data, {.seed = 2})->heldOut, examples->heldOut);
}

TEST(Examples, EveryClassKeepsARowToTrainOn) {
    EXPECT_EQ(prepare(gate(andGate), {.heldOut = 0.9})->training.size(), 2U);
}

TEST(Examples, TrainingRowsGetMeanZeroAndPopulationDeviationOne) {
    const ExamplesPtr examples = prepare(clouds(80, 2, 1), {});
    double sum = 0;
    double squares = 0;
    for (const std::uint32_t row : examples->training) {
        sum += examples->row(row)[1];
        squares += examples->row(row)[1] * examples->row(row)[1];
    }
    EXPECT_NEAR(sum, 0, 1e-12);
    EXPECT_NEAR(squares, 60, 1e-12);
}

TEST(Examples, ScalingAndFillingNeverSeeHeldOutRows) {
    Dataset data = *clouds(80, 2, 1);
    data.values[prepare(std::make_shared<Dataset>(data), {})->training.front() * std::size_t{2}] =
        std::nan("");
    const ExamplesPtr before = prepare(std::make_shared<Dataset>(data), {});
    for (const std::size_t row : before->heldOut) {
        data.values[row * 2] = 1e6;
    }
    const ExamplesPtr after = prepare(std::make_shared<Dataset>(data), {});
    for (const std::uint32_t row : before->training) {
        EXPECT_EQ(after->row(row)[0], before->row(row)[0]);
    }
    EXPECT_EQ(after->row(after->training.front())[0], 0);
}

TEST(Examples, AConstantInputIsNotScaled) {
    const ExamplesPtr examples =
        prepare(datasetOf({{0.1, 1, 0}, {0.1, 2, 1}, {0.1, 4, 1}}), {.scale = Scale::Standard});
    EXPECT_EQ(examples->row(2)[0], 0.1);
}

TEST(Examples, LogicRecodesOnlyTwoValuedInputs) {
    const DatasetPtr data = datasetOf({{3, 0, 0}, {7, 1, 1}, {3, 2, 1}});
    EXPECT_EQ(prepare(data, {.logic = Logic::Bipolar})->inputs,
              (std::vector<double>{-1, 0, 1, 1, -1, 2}));
    EXPECT_EQ(prepare(data, {.logic = Logic::Binary})->inputs,
              (std::vector<double>{0, 0, 1, 1, 0, 2}));
}

} // namespace
} // namespace neuronlab
