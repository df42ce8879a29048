#include "core/training/settings/class_targets.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/data/column_kind.h"

namespace neuronlab {
namespace {

/// The resting class's first, even if it is the larger.
std::optional<Range> classNumbers(const Dataset& data) {
    if (data.classes.size() != 2) {
        return std::nullopt;
    }
    const std::optional<double> rests = parseNumber(data.classes.front());
    const std::optional<double> fires = parseNumber(data.classes.back());
    return rests && fires ? std::optional(Range{*rests, *fires}) : std::nullopt;
}

} // namespace

std::optional<Range> writtenTargets(const Dataset& data) {
    const std::optional<Range> numbers = classNumbers(data);
    return numbers && areTargetCodes(*numbers) && data.table->allowsWrittenTargets ? numbers
                                                                                   : std::nullopt;
}

std::optional<std::string> recodingNote(const Dataset& data, const Settings& settings) {
    const std::optional<Range> numbers = classNumbers(data);
    const Range targets{settings.targetFor(false), settings.targetFor(true)};
    // The 0 and 1 of a gate or a drawing were written by nobody.
    const bool isOurs = !data.table->file && numbers == Range{0, 1};
    if (!numbers || numbers == targets || isOurs) {
        return std::nullopt;
    }
    return tr("The classes %1 and %2 are trained as the targets %3 and %4.",
              numberText(numbers->low), numberText(numbers->high), numberText(targets.low),
              numberText(targets.high));
}

} // namespace neuronlab
