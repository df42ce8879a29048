#include "core/analysis/logic/sum_of_products.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"

#include <algorithm>
#include <bit>
#include <optional>

namespace neuronlab {
namespace {

/// A product as bit masks.
struct Implicant {
    unsigned used = 0;   ///< The inputs that it names.
    unsigned wanted = 0; ///< Those of them that must be true.
    TruthValues covered;
};

bool isWithin(TruthValues part, TruthValues whole) {
    return (part & ~whole).none();
}

/// The products that imply the function and can spare no literal. A minimal sum needs no others.
std::vector<Implicant> primeImplicants(std::size_t inputs, TruthValues values) {
    const unsigned combinations = 1U << inputs;
    std::vector<Implicant> primes;
    // A product's shorter forms have lower masks, so they are found before it.
    for (unsigned used = 0; used < combinations; ++used) {
        for (unsigned wanted = 0; wanted < combinations; ++wanted) {
            if ((wanted & ~used) != 0) {
                continue;
            }
            TruthValues covered;
            for (unsigned combination = 0; combination < combinations; ++combination) {
                covered[combination] = (combination & used) == wanted;
            }
            const auto absorbs = [&](const Implicant& prime) {
                return isWithin(covered, prime.covered);
            };
            if (isWithin(covered, values) && std::ranges::none_of(primes, absorbs)) {
                primes.push_back({used, wanted, covered});
            }
        }
    }
    return primes;
}

using Cover = std::vector<Implicant>;

std::pair<std::size_t, int> costOf(const Cover& cover) {
    int literals = 0;
    for (const Implicant& implicant : cover) {
        literals += std::popcount(implicant.used);
    }
    return {cover.size(), literals};
}

/// Some prime must cover the first combination that is left, so each that does is tried in turn.
void search(std::span<const Implicant> primes, TruthValues left, Cover& chosen,
            std::optional<Cover>& best) {
    if (best && costOf(chosen) >= costOf(*best)) {
        return;
    }
    if (left.none()) {
        best = chosen;
        return;
    }
    const int first = std::countr_zero(left.to_ulong());
    for (const Implicant& prime : primes) {
        if (prime.covered[first]) {
            chosen.push_back(prime);
            search(primes, left & ~prime.covered, chosen, best);
            chosen.pop_back();
        }
    }
}

Conjunction productOf(const Implicant& implicant) {
    Conjunction product;
    for (std::size_t input = 0; input < maxBooleanInputs; ++input) {
        if ((implicant.used >> input & 1) != 0) {
            product.push_back({.input = input, .negated = (implicant.wanted >> input & 1) == 0});
        }
    }
    return product;
}

std::string productText(const Conjunction& product) {
    std::string text;
    for (const auto& [input, negated] : product) {
        text += text.empty() ? "" : " ∧ ";
        text += negated ? "¬" : "";
        text += subscripted("x", input);
    }
    return product.empty() ? tr("always") : text;
}

} // namespace

SumOfProducts minimalSum(std::size_t inputs, TruthValues values) {
    Cover chosen;
    std::optional<Cover> best;
    search(primeImplicants(inputs, values), values, chosen, best);
    SumOfProducts sum;
    for (const Implicant& implicant : best.value()) {
        sum.push_back(productOf(implicant));
    }
    std::ranges::sort(sum);
    return sum;
}

std::string sumText(const SumOfProducts& sum) {
    std::string text;
    for (const Conjunction& product : sum) {
        const std::string term = productText(product);
        text += text.empty() ? "" : " ∨ ";
        text += sum.size() > 1 && product.size() > 1 ? "(" + term + ")" : term;
    }
    return sum.empty() ? tr("never") : text;
}

} // namespace neuronlab
