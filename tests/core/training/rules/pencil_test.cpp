// Pencil arithmetic against exact fractions.
#include "core/base/number_text.h"
#include "tests/support/experiments.h"

#include <gmpxx.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cmath>

namespace neuronlab {
namespace {

using Fractions = std::vector<mpq_class>;

/// A number as it is typed, and as it is meant.
struct Typed {
    double value = 0;
    mpq_class exact;
};

Typed typed(int digits, int exponent) {
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, std::abs(exponent));
    mpq_class exact = digits;
    if (exponent < 0) {
        exact /= power;
    } else {
        exact *= power;
    }
    return {parseNumber(std::to_string(digits) + "e" + std::to_string(exponent)).value(), exact};
}

int pick(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

template <class Choice>
Choice pickUpTo(Choice last) {
    return static_cast<Choice>(pick(0, static_cast<int>(last)));
}

/// Numbers of up to four digits. Small multiples of one unit make ties common.
struct Family {
    int unit = pick(0, 1) == 0 ? 1 : pick(1, 3333);
    int most = pick(0, 3) == 0 ? 9999 / unit : 3;
    int exponent = pick(-3, 0);

    Typed draw(int scale = 0) const { return typed(unit * pick(-most, most), exponent + scale); }
    Typed drawPositive(int scale) const { return typed(unit * pick(1, most), exponent + scale); }
};

bool firesExactly(const mpq_class& net, Tie tie, bool shouldFire) {
    return net != 0 ? net > 0 : tie == Tie::Wrong ? !shouldFire : tie == Tie::Fire;
}

struct Tally {
    int ties = 0;
    int updates = 0;
};

/// The textbook's rules in fractions, written without reference to the code under test.
struct Paper {
    std::vector<Fractions> rows; ///< Each ends in the constant input −1.
    std::vector<bool> classes;
    Fractions parameters;
    mpq_class rate;
    ChosenSettings choices;

    mpq_class net(const Fractions& weights, std::size_t row) const {
        mpq_class sum;
        for (std::size_t i = 0; i < weights.size(); ++i) {
            sum += weights[i] * rows[row][i];
        }
        return sum;
    }

    bool fires(std::size_t row) const {
        return firesExactly(net(parameters, row), choices.tie, classes[row]);
    }

    std::int64_t wrong() const {
        std::int64_t count = 0;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            count += fires(row) != classes[row] ? 1 : 0;
        }
        return count;
    }

    int signal(std::size_t row) const {
        const auto code = [&](bool on) {
            return on ? 1 : choices.outputs == Coding::Binary ? 0 : -1;
        };
        if (choices.rule == Rule::Hebb) {
            return code(classes[row]);
        }
        const int error = code(classes[row]) - code(fires(row));
        return choices.update == Update::Sign ? (error > 0) - (error < 0) : error;
    }

    /// Whether any parameter changed.
    bool learn(std::size_t first, std::size_t count) {
        Fractions next = parameters;
        const int divisor = choices.gradient == BatchReduction::Mean ? static_cast<int>(count) : 1;
        const std::size_t learned = next.size() - (choices.thresholds == Thresholds::Fixed ? 1 : 0);
        for (std::size_t row = first; row < first + count; ++row) {
            for (std::size_t i = 0; i < learned; ++i) {
                next[i] += rate * signal(row) * rows[row][i] / divisor;
            }
        }
        return std::exchange(parameters, next) != next;
    }
};

struct Exercise {
    Paper paper;
    Setup setup;
};

Exercise drawExercise(int scale) {
    const int inputs = pick(1, 4);
    const int rows = pick(2, 8);
    const bool isGate = pick(0, 1) == 0;
    const Family inputFamily = isGate ? Family{1, 1, 0} : Family{};
    const Family weightFamily;
    Paper paper;
    NumberRows table(rows);
    for (int row = 0; row < rows; ++row) {
        Fractions& exact = paper.rows.emplace_back();
        for (int i = 0; i < inputs; ++i) {
            const Typed input = inputFamily.draw();
            table[row].push_back(input.value);
            exact.push_back(input.exact);
        }
        exact.emplace_back(-1);
        paper.classes.push_back(row < 2 ? row == 1 : pick(0, 1) == 1);
        table[row].push_back(paper.classes.back() ? 1 : 0);
    }
    Setup setup = experimentOn(datasetOf(table)).setup;
    for (double& parameter : setup.network.parameters) {
        const Typed start = weightFamily.draw(scale);
        parameter = start.value;
        paper.parameters.push_back(start.exact);
    }
    const Typed rate = (pick(0, 3) == 0 ? Family{} : weightFamily).drawPositive(scale);
    paper.rate = rate.exact;
    paper.choices =
        setup.choices = {.rule = pickUpTo(Rule::Hebb),
                         .rate = rate.value,
                         .outputs = pickUpTo(Coding::Bipolar),
                         .epochs = 12,
                         .tie = pickUpTo(Tie::Wrong),
                         .update = pickUpTo(Update::Sign),
                         .batch = static_cast<std::size_t>(pick(0, 1) == 0 ? 1 : pick(2, rows)),
                         .gradient = pickUpTo(BatchReduction::Sum),
                         .thresholds = pickUpTo(Thresholds::Fixed),
                         .stopping = Stopping::Never};
    return {std::move(paper), std::move(setup)};
}

void assertSame(const std::vector<double>& parameters, const Fractions& exact) {
    for (std::size_t i = 0; i < exact.size(); ++i) {
        RC_ASSERT(std::abs(parameters[i] - exact[i].get_d()) <= 1e-15 * std::abs(exact[i].get_d()));
    }
}

void trainBothWays(int scale, Tally& tally) {
    auto [paper, setup] = drawExercise(scale);
    Fractions pocket = paper.parameters;
    std::int64_t pocketWrong = paper.wrong();
    for (Trainer trainer(setup); trainer.canStep();) {
        const std::size_t first = trainer.state().position;
        const std::int64_t updates = trainer.state().updates;
        StepTrace trace;
        trainer.step(&trace);
        for (const RowTrace& row : trace.rows) {
            RC_ASSERT(row.outcome.response.tie == (paper.net(paper.parameters, row.row) == 0));
            RC_ASSERT(row.outcome.response.fires == paper.fires(row.row));
            // A tie of nothing but zeros would fall rightly in any arithmetic.
            tally.ties += row.outcome.response.tie && row.outcome.response.size > 0 ? 1 : 0;
        }
        const int changed =
            paper.learn(first, std::min(paper.choices.batch, paper.rows.size() - first)) ? 1 : 0;
        RC_ASSERT(trainer.state().updates == updates + changed);
        tally.updates += changed;
        if (paper.wrong() < pocketWrong) {
            pocket = paper.parameters;
            pocketWrong = paper.wrong();
        }
        assertSame(trainer.state().network.parameters, paper.parameters);
        assertSame(trainer.state().result().parameters,
                   paper.choices.rule == Rule::Pocket ? pocket : paper.parameters);
    }
}

mpq_class joinedExactly(Combine combine, const Fractions& terms) {
    const auto isTrue = [](const mpq_class& term) { return term > 0; };
    mpq_class sum = 0;
    mpq_class product = 1;
    for (const mpq_class& term : terms) {
        sum += term;
        product *= term;
    }
    const Fractions byCombine{sum,
                              product,
                              std::ranges::min(terms),
                              std::ranges::max(terms),
                              std::ranges::all_of(terms, isTrue) ? 1 : 0,
                              std::ranges::any_of(terms, isTrue) ? 1 : 0};
    return byCombine[static_cast<std::size_t>(combine)];
}

/// The four-digit number nearest to `value`, moved by `offset` in its last digit.
Typed fourDigitsNear(const mpq_class& value, int offset, int scale) {
    const int exponent =
        value == 0 ? scale - 3
                   : static_cast<int>(std::floor(std::log10(std::abs(value.get_d())))) - 3;
    return typed(static_cast<int>(std::lround(value.get_d() / std::pow(10, exponent))) + offset,
                 exponent);
}

void decideBothWays(Combine combine, int scale, Tally& tally) {
    const Family weightFamily;
    const Family inputFamily;
    std::vector<double> weights;
    std::vector<double> inputs;
    Fractions terms;
    for (int left = pick(1, 3); left > 0; --left) {
        const Typed weight = weightFamily.draw(scale);
        const Typed input = inputFamily.draw();
        weights.push_back(weight.value);
        inputs.push_back(input.value);
        terms.emplace_back(weight.exact * input.exact);
    }
    const mpq_class joined = joinedExactly(combine, terms);
    const Typed threshold = fourDigitsNear(joined, pick(0, 1) * pick(-1, 1), scale);
    const Tie tie = pickUpTo(Tie::Wrong);
    const bool shouldFire = pick(0, 1) == 1;
    const Response response =
        respond({weights, threshold.value, combine}, inputs, {tie}, shouldFire);
    RC_ASSERT(response.tie == (joined == threshold.exact));
    RC_ASSERT(response.fires == firesExactly(joined - threshold.exact, tie, shouldFire));
    tally.ties += response.tie && response.size > 0 ? 1 : 0;
}

/// RapidCheck from a fixed seed, so that every run meets the same cases.
void checkSeeded(int seed, int cases, const std::function<void()>& property) {
    rc::detail::TestParams parameters;
    parameters.seed = seed;
    parameters.maxSuccess = cases;
    const auto result =
        rc::detail::checkTestable([&] { property(); }, rc::detail::TestMetadata{}, parameters);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

/// The power of ten by which the rate and the start are scaled.
class PencilArithmetic : public testing::TestWithParam<int> {};

TEST_P(PencilArithmetic, TrainsAsFractionsDo) {
    Tally tally;
    checkSeeded(100 + GetParam(), 2000, [&] { trainBothWays(GetParam(), tally); });
    EXPECT_GT(tally.ties, 2000);
    EXPECT_GT(tally.updates, 20'000);
}

TEST_P(PencilArithmetic, DecidesAsFractionsDoWithEveryCombine) {
    using enum Combine;
    for (const Combine combine : {Sum, Product, Min, Max, And, Or}) {
        Tally tally;
        checkSeeded(200 + GetParam(), 1500, [&] { decideBothWays(combine, GetParam(), tally); });
        EXPECT_GT(tally.ties, 50) << static_cast<int>(combine);
    }
}

INSTANTIATE_TEST_SUITE_P(Scaled, PencilArithmetic, testing::Values(0, -12, 12));

} // namespace
} // namespace neuronlab
