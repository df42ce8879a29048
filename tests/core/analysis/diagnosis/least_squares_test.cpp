#include "core/analysis/diagnosis/least_squares.h"
#include "tests/support/experiments.h"

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;

LeastSquares solved(const DatasetPtr& data, std::string_view settings) {
    const State start = Timeline(experimentWith(data, settings)).state();
    return leastSquares(start.network, start.settings, *start.examples).value();
}

TEST(LeastSquares, InputsThatRepeatOthersChangeNothing) {
    // Two columns of words, each with an input for every word, and then without one of each.
    NumberRows whole;
    NumberRows independent;
    for (int row = 0; row < 300; ++row) {
        const auto is = [](int word, int wanted) { return word == wanted ? 1.0 : 0.0; };
        const int kind = row % 3;
        const int place = row / 7 % 3;
        const double size = 30 + (row * 37 % 101) / 5.0;
        const double mass = 400 * kind + 90 * place + 25 * size + (row * 53 % 97);
        independent.push_back({is(kind, 0), is(kind, 1), is(place, 0), is(place, 1), size, mass});
        whole.push_back(independent.back());
        whole.back().insert(whole.back().begin(), {is(kind, 2), is(place, 2)});
    }
    const double least = solved(datasetOf(independent, Task::Regress), "scale=none").loss;
    for (const char* scale : {"scale=none", "scale=standard"}) {
        EXPECT_NEAR(solved(datasetOf(whole, Task::Regress), scale).loss, least, 1e-9 * least);
    }
}

TEST(LeastSquares, OfManyOptimaItGivesTheOneThatDescentEndsOn) {
    const DatasetPtr twice = datasetOf({{1, 2, 5}, {2, 4, 10}}, Task::Regress);
    const LeastSquares best = solved(twice, "weights=2,-1 threshold=0 fixed-threshold");
    EXPECT_THAT(best.parameters, ElementsAre(DoubleNear(3, 1e-12), DoubleNear(1, 1e-12), 0));
}

TEST(LeastSquares, HoldsForYearsAndForUnitsFarApart) {
    const LeastSquares years =
        solved(datasetOf({{2020, 1}, {2021, 3}, {2022, 5}}, Task::Regress), "");
    EXPECT_THAT(years.parameters, ElementsAre(DoubleNear(2, 1e-9), DoubleNear(4039, 1e-5)));
    const DatasetPtr apart =
        datasetOf({{1e20, 0, 1}, {0, 1e-20, 2}, {0, 0, 0}, {1e20, 1e-20, 3}}, Task::Regress);
    EXPECT_LT(solved(apart, "").loss, 1e-25);
}

} // namespace
} // namespace neuronlab
