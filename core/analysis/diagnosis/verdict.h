// Why a run does not go on, in a sentence that teaches, with the edits that would help.
#pragma once

#include "core/training/remedy.h"

namespace neuronlab {

struct DataFacts;

struct Verdict {
    enum class Mood { Success, Neutral, Failure };
    static constexpr std::size_t mostRemedies = 3;

    Mood mood = Mood::Neutral;
    std::string headline; ///< "Converged after 6 epochs."
    std::string reason;
    std::vector<Remedy> remedies; ///< The likeliest to help comes first.
};

/// What a verdict can use that is slow to find, or is no part of a state.
struct Context {
    std::uint64_t seed = 1;                         ///< The setup's.
    Activation hiddenActivation = Activation::Tanh; ///< The setup's.
    /// factsAbout() these same examples. Until they are known, a verdict claims less.
    std::shared_ptr<const DataFacts> facts;
};

inline Context contextOf(const Setup& setup, std::shared_ptr<const DataFacts> facts = nullptr) {
    return {setup.seed, setup.hiddenActivation, std::move(facts)};
}

/// Nothing while the run can go on. docs/failures.md has each cause, with its test.
std::optional<Verdict> verdictOn(const State& state, const Examples& examples,
                                 const Context& context = {});

/// Whether the run has failed in a way that the context's facts could explain.
bool wantsFacts(const State& state, const Examples& examples);

} // namespace neuronlab
