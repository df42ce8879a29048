#include "ui/status/run_words.h"

#include "ui/style/text.h"

#include <QCoreApplication>

#include <cmath>
#include <utility>

namespace neuronlab {
namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(RunWords)
};

constexpr std::int64_t countable = 10000;

/// A count of the rows or, of very many, a share. That is rounded down, so 100% means every row.
QString rightText(const Score& score) {
    const std::int64_t count = score.rows - score.wrong;
    const double share = static_cast<double>(count) / static_cast<double>(score.rows);
    return score.rows < countable
               ? shownCount(count)
               : Texts::tr("%1%").arg(shownNumber(std::floor(1e4 * share) / 100));
}

bool isOneRow(const Frame& frame) {
    return frame.examples->data->rows() == 1;
}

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

QString scoreText(const Grade& grade) {
    const Score& score = grade.score;
    if (grade.fit) {
        const QString rmse = shownNumber(grade.fit->rmse, 3);
        return grade.fit->r2 ? Texts::tr("RMSE %1, R² %2").arg(rmse, qt(r2Text(*grade.fit->r2)))
                             : Texts::tr("RMSE %1").arg(rmse);
    }
    return score.rows < countable
               ? Texts::tr("%1 of %2 right").arg(rightText(score), shownCount(score.rows))
               : Texts::tr("%1 right").arg(rightText(score));
}

QString lossText(const Score& score, double goal) {
    const QString brief = shownNumber(score.loss, 3);
    return Texts::tr("loss %1").arg(brief == shownNumber(goal, 3) ? shownNumber(score.loss, 6)
                                                                  : brief);
}

QString baselineText(const Showing& showing, const Frame& frame) {
    const Grade& baseline = showing.baseline;
    return frame.examples->data->isTruthTable || isOneRow(frame) ? QString()
           : baseline.fit ? shownNumber(baseline.fit->rmse, 3)
                          : rightText(baseline.score);
}

const Showing& testOf(const Frame& frame, const Controls& controls) {
    const bool isFinal = frame.testRows == TestRows::FinalTest ||
                         (frame.isChosen() && controls.has(Control::Others));
    const Showing& test = frame.testRows == TestRows::Validation ? frame.onValidation
                          : isFinal                              ? frame.onFinalTest
                                                                 : frame.onHeldOut;
    return test.own.score.rows > 0 ? test : frame.onHeldOut;
}

QString testText(const Frame& frame, const Controls& controls) {
    const Showing& test = testOf(frame, controls);
    return (&test == &frame.onFinalTest    ? Texts::tr("final test: %1")
            : &test == &frame.onValidation ? Texts::tr("validation: %1")
                                           : Texts::tr("held out: %1"))
        .arg(scoreText(test.own));
}

QString trainingText(const Frame& frame) {
    return isOneRow(frame) && !frame.examples->classifies()
               ? Texts::tr("loss %1").arg(shownNumber(frame.training.loss))
               : scoreText(frame.onTraining.own);
}

ScoreLines scoreLines(const Frame& frame, const Controls& controls) {
    const bool classifies = frame.examples->classifies();
    const bool holdsOut = frame.heldOut.rows > 0;
    // A lesson speaks of the loss, and leaves the baseline to the lab.
    const bool teaches = !controls.has(Control::Others);
    ScoreLines lines{trainingText(frame)};
    if (frame.state.pocket) {
        const auto isWrong = [](const RowResult& row) { return row.wrong && !row.heldOut; };
        const Score now{frame.training.rows, std::ranges::count_if(frame.rows, isWrong)};
        lines.detail = Texts::tr("pocket; now %1").arg(scoreText({now}));
    } else if (holdsOut) {
        lines.detail = testText(frame, controls);
        lines.detailIsFinalTest =
            frame.testRows == TestRows::Usual && &testOf(frame, controls) == &frame.onFinalTest;
    } else if (frame.state.settings.rule == Rule::Gradient &&
               (classifies || frame.rows.size() > 1)) {
        lines.detail = lossText(frame.training, frame.state.settings.goal);
        if (teaches && !classifies) {
            std::swap(lines.lead, lines.detail);
        }
    }
    if (frame.testRows != TestRows::Usual && holdsOut) {
        lines.lead = std::exchange(lines.detail, Texts::tr("training: %1").arg(lines.lead));
        lines.leadsWithTest = true;
    }
    if (const QString baseline = baselineText(frame.onTraining, frame);
        !teaches && !baseline.isEmpty()) {
        const QString ofTest = baselineText(testOf(frame, controls), frame);
        //: The baseline's scores, in the order of the model's two scores above them.
        const QString both = Texts::tr("baselines %1 and %2");
        lines.baseline = !holdsOut || frame.state.pocket ? Texts::tr("baseline %1").arg(baseline)
                         : lines.leadsWithTest           ? both.arg(ofTest, baseline)
                                                         : both.arg(baseline, ofTest);
    }
    return lines;
}

} // namespace neuronlab
