#include "core/analysis/logic/sum_of_products.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace neuronlab {
namespace {

/// Products, then literals.
using Cost = std::pair<std::size_t, std::size_t>;

unsigned valuesOf(const Conjunction& product, std::size_t inputs) {
    unsigned values = 0;
    for (unsigned combination = 0; combination < 1U << inputs; ++combination) {
        const auto holds = [&](Literal literal) {
            return ((combination >> literal.input & 1) == 0) == literal.negated;
        };
        values |= std::ranges::all_of(product, holds) ? 1U << combination : 0;
    }
    return values;
}

/// The least cost of every function, by a method that knows nothing of prime implicants: a
/// function is a smaller function OR one more product.
std::vector<Cost> leastCosts(std::size_t inputs) {
    std::vector<Conjunction> products{{}};
    for (std::size_t input = 0; input < inputs; ++input) {
        for (const Conjunction& shorter : std::vector(products)) {
            for (const bool negated : {false, true}) {
                products.emplace_back(shorter).push_back({input, negated});
            }
        }
    }
    std::vector<Cost> costs(std::size_t{1} << (1U << inputs), {99, 0});
    costs[0] = {0, 0};
    for (const Conjunction& product : products) {
        const unsigned added = valuesOf(product, inputs);
        for (std::size_t values = 0; values < costs.size(); ++values) {
            const Cost cost{costs[values].first + 1, costs[values].second + product.size()};
            costs[values | added] = std::min(costs[values | added], cost);
        }
    }
    return costs;
}

TEST(SumOfProducts, IsRightAndMinimalForEveryFunction) {
    for (std::size_t inputs = 1; inputs <= maxBooleanInputs; ++inputs) {
        const std::vector<Cost> least = leastCosts(inputs);
        for (unsigned wanted = 0; wanted < least.size(); ++wanted) {
            unsigned values = 0;
            Cost cost;
            for (const Conjunction& product : minimalSum(inputs, wanted)) {
                values |= valuesOf(product, inputs);
                cost = {cost.first + 1, cost.second + product.size()};
            }
            ASSERT_EQ(values, wanted);
            ASSERT_EQ(cost, least[wanted]) << wanted;
        }
    }
}

TEST(SumOfProducts, IsWrittenWithBracketsOnlyWhereTheyHelp) {
    EXPECT_EQ(sumText(minimalSum(2, 0b0000)), "never");
    EXPECT_EQ(sumText(minimalSum(2, 0b1111)), "always");
    EXPECT_EQ(sumText(minimalSum(2, 0b0010)), "x₁ ∧ ¬x₂");
    EXPECT_EQ(sumText(minimalSum(2, 0b0110)), "(x₁ ∧ ¬x₂) ∨ (¬x₁ ∧ x₂)");
    EXPECT_EQ(sumText(minimalSum(3, 0b1110'1010)), "x₁ ∨ (x₂ ∧ x₃)");
    EXPECT_EQ(sumText(minimalSum(2, 0b0111)), "¬x₁ ∨ ¬x₂");
}

} // namespace
} // namespace neuronlab
