#include "ui/status/run_words.h"

#include "ui/style/text.h"

#include <QCoreApplication>

#include <cmath>

namespace neuronlab {
namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(RunWords)
};

} // namespace

QString placeText(const Frame& frame) {
    const State& state = frame.state;
    const std::int64_t step = frame.cursor().step;
    // The epoch that the next step belongs to; once there is none, or in a race, the last step's.
    const bool betweenEpochs = state.position == 0 && !frame.next && step > 0;
    const std::int64_t epoch =
        frame.race ? (step + frame.race->stepsPerEpoch - 1) / frame.race->stepsPerEpoch
                   : state.epoch + (betweenEpochs ? 0 : 1);
    return Texts::tr("Epoch %1, step %2").arg(shownCount(epoch), shownCount(step));
}

QString scoreText(const Score& score, const Frame& frame) {
    constexpr std::int64_t countable = 10000;
    const std::int64_t count = score.rows - score.wrong;
    if (!frame.examples->classifies()) {
        return lossText(score);
    }
    if (score.rows < countable) {
        return Texts::tr("%1 of %2 right").arg(shownCount(count), shownCount(score.rows));
    }
    // Rounded down, so that 100% means every row.
    const double share = static_cast<double>(count) / static_cast<double>(score.rows);
    return Texts::tr("%1% right").arg(shownNumber(std::floor(1e4 * share) / 100));
}

QString lossText(const Score& score) {
    return Texts::tr("loss %1").arg(shownNumber(score.loss, 3));
}

} // namespace neuronlab
