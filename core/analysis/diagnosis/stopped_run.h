// A run that is being diagnosed, and the phrases and remedies that several causes share.
#pragma once

#include "core/analysis/diagnosis/verdict.h"
#include "core/analysis/separability/data_facts.h"
#include "core/base/translation.h"

namespace neuronlab {

struct StoppedRun {
    const State& state;
    const Settings& settings;
    const Network& network;
    const Examples& examples;
    const Context& context;
    Score score; ///< Of the result, on the training rows.

    bool isAtLimit() const { return state.stop->reason == Reason::Limit; }
    bool allRight() const { return examples.classifies() && score.wrong == 0; }

    Answer separable() const;

    /// By one neuron, with its threshold where it is.
    Answer solvableAsFixed() const;

    /// A setup that starts from the present weights. It must not outlive the examples.
    Setup setup() const;

    /// The rate that would be the default here, which is known to be stable.
    double safeRate() const;

    bool hasLargeInputs() const;

    /// A clause: "2 of 4 rows are wrong", or in regression "the loss is 0.25".
    std::string standing() const;

    /// The same as a sentence.
    std::string standingSentence() const;
};

/// Part of a verdict.
struct Cause {
    std::string reason;
    std::vector<Remedy> remedies;
    Verdict::Mood mood = Verdict::Mood::Failure;

    void add(const std::string& sentence) { reason = sentences({reason, sentence}); }
};

Remedy goOnAtRate(double rate);
Remedy restartAtRate(double rate);
Remedy freeThresholds(const StoppedRun& run);
Remedy standardise(const StoppedRun& run);
Remedy newStart(const StoppedRun& run);
Remedy addHiddenLayer(const StoppedRun& run);
Remedy useHiddenTanh(const StoppedRun& run);
Remedy withLinearOutput(const StoppedRun& run);
Remedy withoutPenalty(const StoppedRun& run, bool restarts);
std::optional<Remedy> moreNeurons(const StoppedRun& run);
std::optional<Remedy> takeFromPocket(const StoppedRun& run);

/// Lifts every limit that the run has reached.
Remedy allowMore(const StoppedRun& run);

/// For a model without hidden layers, on rows that are known not to be separable. `lead` is the
/// clause that opens it.
Cause inseparable(const StoppedRun& run, std::string_view lead);

/// For one neuron that no weights make right while its threshold stays.
Cause impossibleThreshold(const StoppedRun& run);

} // namespace neuronlab
