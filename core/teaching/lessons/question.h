// Numbers that a student works out before they are shown, and the slips behind wrong answers.
#pragma once

#include "core/analysis/explanation/explanation.h"

namespace neuronlab {

struct Blank {
    std::string name;
    double value = 0;
    double tolerance = 0;
};

/// What a usual mistake gives for each blank, and what to say about it.
struct CommonMistake {
    std::vector<double> values;
    std::string remark;
};

struct Question {
    std::vector<Blank> blanks;
    std::vector<CommonMistake> commonMistakes; ///< The first that explains an answer is named.
    std::string method;                        ///< Said for a wrong answer that no slip explains.
    std::string working;                       ///< Said for the right one.
};

struct Mark {
    std::vector<bool> blanks; ///< Which are right.
    std::string remark;
    std::optional<std::size_t> slip; ///< The common mistake that is named, counted over all.

    bool isRight() const { return std::ranges::count(blanks, false) == 0; }
};

/// `answers` has a number for each blank.
Mark marked(const Question& question, std::span<const double> answers);

/// Several questions answered at once. The remark is about the first that is wrong.
Mark marked(std::span<const Question> questions, std::span<const double> answers);

/// Exact where `value` is a short decimal that follows from short decimals. Otherwise two decimals
/// will do for numbers of about 1. `size` is that of the numbers that it is worked out from.
Blank blankFor(std::string name, double value, double size, bool fromShortDecimals);

// These are about a lone neuron.
Question sumQuestion(const Subject& subject, const ShownRow& shownRow);
Question outputQuestion(const Subject& subject, const ShownRow& shownRow);

/// Of a neuron with many inputs, only the first few weights are asked for.
Question weightsQuestion(const Subject& subject, const StepTrace& trace);

/// The first few weights and, if it learns, the threshold.
std::vector<std::size_t> parametersAsked(const State& state);

} // namespace neuronlab
