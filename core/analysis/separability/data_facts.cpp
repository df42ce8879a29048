#include "core/analysis/separability/data_facts.h"

namespace neuronlab {
namespace {

std::vector<Derived> separatingInputs(const Examples& examples, const Deadline& deadline) {
    const auto separate = [&](const std::vector<Derived>& more) {
        if (more.empty() || deadline.isOver()) {
            return false;
        }
        Preparation preparation = examples.preparation;
        preparation.derived.insert(preparation.derived.end(), more.begin(), more.end());
        const ExamplesPtr wider = prepare(examples.data, preparation);
        const Inequalities system{signedRows(*wider, wider->training),
                                  std::vector(wider->training.size(), true)};
        return solve(system, deadline).exists == Answer::Yes;
    };
    using enum Derived;
    std::vector<Derived> all{FirstSquared, SecondSquared, Product, FirstSine, SecondSine};
    std::erase_if(all, [&](Derived derived) {
        return std::ranges::count(examples.preparation.derived, derived) > 0 ||
               (examples.ownInputs() < 2 && usesSecondInput(derived));
    });
    if (!separate(all)) {
        return {};
    }
    for (const Derived derived : all) {
        if (separate({derived})) {
            return {derived};
        }
    }
    for (std::size_t i = all.size(); i-- > 0;) { // The sines are the hardest to explain.
        std::vector<Derived> fewer = all;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
        if (separate(fewer)) {
            all = std::move(fewer);
        }
    }
    return all;
}

} // namespace

DataFacts factsAbout(const Examples& examples, const std::stop_token& stop,
                     std::chrono::milliseconds limit) {
    const Deadline deadline{stop, Deadline::Clock::now() + limit};
    DataFacts facts{.training = separabilityOf(examples, examples.training, deadline)};
    if (facts.training.separable == Answer::No) {
        facts.belowZero = facts.aboveZero = Answer::No;
        facts.atZero.fill(Answer::No);
        facts.separatingInputs = separatingInputs(examples, deadline);
    } else if (facts.training.separable == Answer::Yes) {
        const auto at = [&](double threshold, Tie tie) {
            return deadline.isOver()
                       ? Answer::Undecided
                       : solvableAt(threshold, tie, examples, examples.training, deadline);
        };
        facts.bound = mistakeBoundOf(examples, facts.training, deadline);
        const double found = facts.training.parameters.back();
        facts.belowZero = found <= 0 ? Answer::Yes : at(-1, Tie::Wrong);
        facts.aboveZero = found >= 0 ? Answer::Yes : at(1, Tie::Wrong);
        // Between a solution on each side of 0 lies one at 0.
        const bool between = facts.belowZero == Answer::Yes && facts.aboveZero == Answer::Yes;
        for (const Tie tie : {Tie::Fire, Tie::Rest, Tie::Wrong}) {
            facts.atZero.at(static_cast<std::size_t>(tie)) = between ? Answer::Yes : at(0, tie);
        }
    }
    return facts;
}

} // namespace neuronlab
