// An exercise as blanks that mark themselves: each with its tolerance, and what slips give there.
#pragma once

#include "core/teaching/worksheets/worksheet.h"

namespace neuronlab {

struct QuizAnswer {
    double value = 0;
    double tolerance = 0;
    std::string remark; ///< On a slip. In all these texts, $…$ encloses mathematics.
};

struct QuizBlank {
    std::string name;    ///< Mathematics, without the dollar signs.
    std::string heading; ///< In a CSV file. Empty if it is not listed there.
    QuizAnswer right;
    std::vector<QuizAnswer> slips; ///< The first that takes an answer is named.
    std::string method;            ///< Said for any other wrong answer.

    /// Unless the right answer or an earlier slip already takes its value.
    void addSlip(QuizAnswer slip);
};

struct QuizPart {
    std::string title;
    std::vector<QuizBlank> blanks;
};

/// Every exercise of a set has the same blanks.
std::vector<QuizPart> quizOf(const Worksheets& sheets, const Exercise& exercise);

} // namespace neuronlab
