// A set of worksheets, made in a line.
#pragma once

#include "core/teaching/worksheets/worksheet_wording.h"
#include "core/training/trainer.h"
#include "tests/support/experiments.h"

namespace neuronlab {

inline Worksheets sheetsOf(const DatasetPtr& data, const std::string& settings,
                           std::size_t count = 6, std::uint64_t seed = 1) {
    const Experiment experiment = experimentWith(data, settings);
    return makeWorksheets(
        planWorksheets(Trainer(experiment.setup).state(), experiment.notation, experiment.writing),
        count, seed);
}

/// Its instructions, without their dollar signs.
inline std::string wordsOn(const SheetPage& page) {
    std::string words;
    for (const Instruction& instruction : page.instructions) {
        for (const TextSpan& span : spansOf(instruction.text + " ")) {
            words += span.text;
        }
    }
    return words;
}

} // namespace neuronlab
