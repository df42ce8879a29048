#include "core/base/refusal.h"
#include "core/data/generated/functions.h"
#include "core/data/selection.h"

#include <gmock/gmock.h>

#include <cmath>

namespace neuronlab {
namespace {

using enum Function;

DatasetPtr sampled(Function function, const Sampling& sampling, const Selection& selection = {}) {
    return select(std::make_shared<const Table>(sampledTable(function, sampling)), selection);
}

double deviationFromTruth(const Dataset& data) {
    const std::size_t width = data.inputs.size();
    double squares = 0;
    for (std::size_t row = 0; row < data.rows(); ++row) {
        const double truth = data.table->truth(std::span(data.values).subspan(row * width, width));
        squares += std::pow(data.targets[row] - truth, 2);
    }
    return std::sqrt(squares / static_cast<double>(data.rows()));
}

TEST(Functions, AreRegressedEvenWithoutNoise) {
    for (const Function function : {Sine, Parabola, Step, Surface}) {
        for (const std::size_t rows : {4, 100}) {
            const DatasetPtr data = sampled(function, {.rows = rows, .noise = 0});
            EXPECT_EQ(data->task, Task::Regress);
            EXPECT_EQ(data->inputs.size(), function == Surface ? 2 : 1);
            EXPECT_LE(deviationFromTruth(*data), 0.0005);
        }
    }
}

TEST(Functions, TheStepIsClassifiedOnRequest) {
    EXPECT_EQ(sampled(Step, {.noise = 0}, {.task = Task::Classify})->classes.size(), 2);
    EXPECT_EQ(sampled(Step, {.noise = 0}, {.classes = {"1", "0"}})->task, Task::Classify);
}

TEST(Functions, StrayFromTheTruthByHalfTheNoise) {
    EXPECT_NEAR(deviationFromTruth(*sampled(Surface, {.rows = 5000, .noise = 0.4})), 0.2, 0.01);
}

TEST(Functions, AreSeededAndHaveThreeDecimals) {
    const DatasetPtr data = sampled(Sine, {.seed = 5});
    EXPECT_EQ(data->targets, sampled(Sine, {.seed = 5})->targets);
    EXPECT_NE(data->targets, sampled(Sine, {.seed = 6})->targets);
    for (const Column& column : data->table->columns) {
        for (const double cell : column.cells) {
            EXPECT_EQ(cell, std::round(cell * 1000) / 1000);
        }
    }
}

TEST(Functions, RefuseRowsAndNoiseOutOfRange) {
    EXPECT_THROW(sampledTable(Sine, {.rows = 3}), Refusal);
    EXPECT_THROW(sampledTable(Sine, {.noise = 1.5}), Refusal);
}

} // namespace
} // namespace neuronlab
