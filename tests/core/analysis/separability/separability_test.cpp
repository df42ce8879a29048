#include "core/analysis/logic/boolean_functions.h"
#include "core/analysis/separability/contradiction.h"
#include "core/analysis/separability/data_facts.h"
#include "core/base/random.h"
#include "core/io/source.h"
#include "tests/support/experiments.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <thread>

namespace neuronlab {
namespace {

using testing::ElementsAre;

const Deadline endless{.deadline = Deadline::Clock::time_point::max()};

ExamplesPtr asWritten(const DatasetPtr& data) {
    return prepare(data, {.scale = Scale::None, .heldOut = 0});
}

void expectSeparates(const std::vector<double>& parameters, const Examples& examples) {
    const Neuron neuron{std::span(parameters).first(examples.features.size()), parameters.back()};
    EXPECT_TRUE(std::ranges::all_of(examples.training, [&](std::uint32_t row) {
        const bool fires = examples.classOf(row) == 1;
        return respond(neuron, examples.row(row), {Tie::Wrong}, fires).fires == fires;
    }));
}

void expectMeet(const Overlap& overlap, const Examples& examples) {
    EXPECT_LE(overlap.firing.size() + overlap.resting.size(), examples.features.size() + 2);
    for (const std::size_t kind : {0, 1}) {
        for (std::size_t j = 0; j < overlap.point.size(); ++j) {
            double total = 0;
            double sum = 0;
            for (const auto& [row, weight] : kind == 1 ? overlap.firing : overlap.resting) {
                EXPECT_TRUE(weight > 0 && examples.classOf(row) == kind);
                total += weight;
                sum += weight * examples.row(row)[j];
            }
            const Feature& input = examples.features[j];
            const double size = std::max(std::abs(input.scaled(input.range.low)),
                                         std::abs(input.scaled(input.range.high)));
            EXPECT_NEAR(total, 1, 1e-13);
            EXPECT_NEAR(sum, overlap.point[j], 1e-13 * size);
        }
    }
}

/// The answer, once its evidence has been checked.
Answer checked(const ExamplesPtr& examples) {
    const Separability found = separabilityOf(*examples, examples->training, endless);
    if (found.separable == Answer::Yes) {
        expectSeparates(found.parameters, *examples);
    } else if (found.separable == Answer::No) {
        expectMeet(found.overlap, *examples);
    }
    return found.separable;
}

Answer checked(const NumberRows& rows) {
    return checked(asWritten(datasetOf(rows)));
}

/// Classes on either side of a slanted plane, with many rows exactly `gap` from each other across
/// it.
NumberRows slabs(std::size_t count, std::size_t inputs, double gap, std::uint64_t seed) {
    Random random(seed, Stream::Points);
    NumberRows rows(count);
    for (std::size_t i = 0; i < count; ++i) {
        double plane = 0.3;
        for (std::size_t j = 1; j < inputs; ++j) {
            rows[i].push_back(random.between(-1, 1));
            plane += rows[i].back() * 0.7 / static_cast<double>(j);
        }
        const double away = gap / 2 + (i < count / 2 ? 0 : random.between(0, 1));
        rows[i].push_back(i % 2 == 1 ? plane + away : plane - away);
        rows[i].push_back(static_cast<double>(i % 2));
    }
    return rows;
}

TEST(Separability, Finds104AmongTheFunctionsOfThreeInputs) {
    for (const Logic logic : {Logic::Binary, Logic::Bipolar}) {
        int separable = 0;
        for (int number = 0; number < 256; ++number) {
            const auto examples = prepare(gate(fmt::format("{:08b}", number)), {.logic = logic});
            const Answer answer = checked(examples);
            ASSERT_NE(answer, Answer::Undecided) << number;
            separable += answer == Answer::Yes ? 1 : 0;
            const Overlap overlap = separabilityOf(*examples, examples->training).overlap;
            EXPECT_EQ(contradictionIn(overlap, *examples, Notation::Bias, Tie::Fire).has_value(),
                      answer == Answer::No);
        }
        EXPECT_EQ(separable, 104);
    }
}

TEST(Separability, TellsANarrowGapFromANarrowOverlap) {
    for (const std::size_t inputs : {1, 2, 3, 10, 60}) {
        for (const double gap : {1e-3, 1e-6, 1e-9, 1e-11}) {
            for (std::uint64_t seed = 1; seed <= (inputs < 60 ? 10 : 1); ++seed) {
                SCOPED_TRACE(fmt::format("{} inputs, gap {}, seed {}", inputs, gap, seed));
                EXPECT_EQ(checked(slabs(600, inputs, gap, seed)), Answer::Yes);
                EXPECT_EQ(checked(slabs(600, inputs, -gap, seed)), Answer::No);
            }
        }
    }
}

TEST(Separability, HullsThatOnlyTouchMeet) {
    EXPECT_EQ(checked({{1, 2, 0}, {1, 2, 1}, {0, 0, 0}, {5, 5, 1}}), Answer::No);
    EXPECT_EQ(checked({{0.1, 0.3, 0}, {0.2, 0.6, 1}, {0.3, 0.9, 0}}), Answer::No);
    EXPECT_EQ(checked(slabs(200, 3, 0, 1)), Answer::No);
}

TEST(Separability, CopesWithConstantColumnsAndAnyMagnitude) {
    EXPECT_EQ(checked({{7, 0, 1, 0}, {7, 0, 2, 0}, {7, 0, 3, 1}}), Answer::Yes);
    EXPECT_EQ(checked({{7, 0}, {7, 1}}), Answer::No);
    EXPECT_EQ(checked({{-1e-20, 0}, {1e-20, 1}, {1, 1}, {2, 1}, {3, 1}}), Answer::Yes);
    EXPECT_EQ(checked({{1, 0}, {2, 1}, {1e100, 1}}), Answer::Yes);
    EXPECT_EQ(checked({{1, 0}, {2, 1}, {1e100, 0}}), Answer::No);
    for (const auto& [unit, offset] : {std::pair{1e149, 0.0}, {1e-290, 0.0}, {1.0, 1e9}}) {
        for (const double gap : {0.01, -0.01}) {
            NumberRows rows = slabs(100, 3, gap, 2);
            for (std::vector<double>& row : rows) {
                row[0] = row[0] * unit + offset;
                row[1] *= 1e-100;
            }
            EXPECT_EQ(checked(rows), gap > 0 ? Answer::Yes : Answer::No) << unit;
        }
    }
}

TEST(Separability, DecidesLargeData) {
    EXPECT_EQ(checked(slabs(100'000, 2, 1e-9, 1)), Answer::Yes);
    EXPECT_EQ(checked(prepare(clouds(100'000, 60, 2), {})), Answer::Yes);
    EXPECT_EQ(checked(prepare(clouds(100'000, 60, 0.5), {})), Answer::No);
}

TEST(Separability, SeesDerivedInputsAndOnlyTheGivenRows) {
    EXPECT_EQ(checked(prepare(gate(xorGate), {.derived = {Derived::Product}})), Answer::Yes);
    const ExamplesPtr examples = asWritten(gate(xorGate));
    EXPECT_EQ(separabilityOf(*examples, std::vector{0U, 1U, 3U}).separable, Answer::Yes);
    EXPECT_EQ(separabilityOf(*examples, {}).separable, Answer::Yes);
}

TEST(Separability, IsUndecidedWhenStoppedOrOutOfTimeOrNotOfTwoClasses) {
    const ExamplesPtr examples = asWritten(gate(andGate));
    std::stop_source source;
    source.request_stop();
    EXPECT_EQ(factsAbout(*examples, source.get_token()).training.separable, Answer::Undecided);
    EXPECT_EQ(factsAbout(*examples, {}, {}).training.separable, Answer::Undecided);
    EXPECT_EQ(checked(asWritten(classesInARing(30, 3))), Answer::Undecided);
    EXPECT_EQ(checked(asWritten(waves(30, 1))), Answer::Undecided);
}

TEST(Separability, CanBeAskedFromSeveralThreads) {
    std::vector<std::jthread> threads;
    threads.reserve(4);
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        threads.emplace_back(
            [seed] { EXPECT_EQ(checked(slabs(500, 20, 1e-9, seed)), Answer::Yes); });
    }
}

TEST(Separability, AFixedThresholdAgreesWithTryingWholeWeights) {
    for (int number = 0; number < 256; ++number) {
        const auto logic = number % 3 == 0 ? Logic::Bipolar : Logic::Binary;
        const auto examples = prepare(gate(fmt::format("{:08b}", number)), {.logic = logic});
        const DataFacts facts = factsAbout(*examples);
        for (const Tie tie : {Tie::Fire, Tie::Rest, Tie::Wrong}) {
            for (const double threshold : {-2.5, 0.0, 2.5}) {
                bool found = false;
                for (int code = 0; code < 13 * 13 * 13 && !found; ++code) {
                    const auto weight = [&](int place) { return code / place % 13 - 6.0; };
                    const std::array weights{weight(1), weight(13), weight(169)};
                    found = std::ranges::all_of(examples->training, [&](std::uint32_t row) {
                        const bool fires = examples->classOf(row) == 1;
                        return respond({weights, threshold}, examples->row(row), {tie}, fires)
                                   .fires == fires;
                    });
                }
                EXPECT_EQ(facts.withThreshold(threshold, tie), found ? Answer::Yes : Answer::No)
                    << number << " at " << threshold;
            }
        }
    }
}

TEST(Contradiction, FollowsTheNotationAndTheTieRule) {
    const auto lines = [](Logic logic, Notation notation, Tie tie) {
        const ExamplesPtr examples = prepare(gate(xorGate), {.logic = logic});
        const Overlap overlap = separabilityOf(*examples, examples->training).overlap;
        const Contradiction proof = contradictionIn(overlap, *examples, notation, tie).value();
        std::string text;
        for (const Contradiction::Demand& demand : proof.demands) {
            text += demand.text + "; ";
        }
        return text + proof.conclusion;
    };
    EXPECT_EQ(lines(Logic::Binary, Notation::Threshold, Tie::Fire),
              "0 < θ; w₂ ≥ θ; w₁ ≥ θ; w₁ + w₂ < θ; "
              "Rows 2 + 3 give w₁ + w₂ ≥ 2θ, but rows 1 + 4 give w₁ + w₂ < 2θ.");
    EXPECT_EQ(lines(Logic::Bipolar, Notation::Bias, Tie::Rest),
              "−w₁ − w₂ + b ≤ 0; −w₁ + w₂ + b > 0; w₁ − w₂ + b > 0; w₁ + w₂ + b ≤ 0; "
              "Rows 2 + 3 give 2b > 0, but rows 1 + 4 give 2b ≤ 0.");
}

TEST(MistakeBound, IsThatOfTheHandCalculationForAnd) {
    // The widest margin is that of w = (2, 2), θ = 3.
    const MistakeBound bound = factsAbout(*asWritten(gate(andGate))).bound.value();
    EXPECT_NEAR(bound.radius, std::sqrt(3), 1e-12);
    EXPECT_NEAR(bound.margin, 1 / std::sqrt(17), 1e-12);
    EXPECT_NEAR(bound.mistakes, 51, 1e-9);
    EXPECT_FALSE(factsAbout(*asWritten(gate(xorGate))).bound);
}

TEST(MistakeBound, IsNeverPassedWhereItApplies) {
    std::vector<DatasetPtr> all{clouds(60, 5, 3), datasetOf(slabs(40, 3, 0.1, 1)),
                                datasetOf({{-1, 0}, {1, 1}})};
    for (int number = 0; number < 256; ++number) {
        all.push_back(gate(fmt::format("{:08b}", number)));
    }
    const auto settings = combinations({{"tie=fire", "tie=rest", "tie=wrong"},
                                        {"", "outputs=bipolar", "outputs=bipolar update=sign"},
                                        {"rate=1", "rule=pocket order=shuffled arithmetic=float"}});
    for (const DatasetPtr& data : all) {
        const std::optional<MistakeBound> bound = factsAbout(*prepare(data, {})).bound;
        for (std::size_t i = 0; bound && i < settings.size(); ++i) {
            Experiment experiment = experimentWith(data, settings[i]);
            std::ranges::fill(experiment.setup.network.parameters, 0);
            ASSERT_FALSE(whyNoMistakeBound(experiment));
            const State end = endOf(experiment);
            EXPECT_EQ(end.stop->reason, Reason::Converged);
            EXPECT_LE(static_cast<double>(end.updates), bound->mistakes);
            EXPECT_NEAR(bound->margin / bound->marginAtMost, 1, 1e-5);
        }
    }
}

TEST(MistakeBound, DoesNotApplyOutsideItsConditions) {
    for (const std::string broken : {"threshold=1", "rule=hebb", "activation=linear", "batch=2",
                                     "fixed-threshold", "rate=0", "combine=max", "hidden=2"}) {
        EXPECT_TRUE(whyNoMistakeBound(experimentWith(gate(andGate), "weights=0,0 " + broken)));
    }
    EXPECT_TRUE(
        whyNoMistakeBound(edited(experimentWith(gate(andGate), "weights=0,0"), 2, Rate{1})));
}

TEST(BooleanFunctions, OneNeuronLearnsAllButTwo) {
    std::vector<std::string> beyond;
    for (const BooleanFunction& function : booleanFunctions()) {
        if (!function.learnable) {
            beyond.push_back(function.name.translated());
        }
        EXPECT_EQ(endOf(experimentOn(gate(function.outputs))).stop->reason,
                  function.learnable ? Reason::Converged : Reason::Cycling);
    }
    EXPECT_EQ(booleanFunctions().size(), 16);
    EXPECT_THAT(beyond, ElementsAre("XOR", "XNOR"));
    EXPECT_THAT(booleanFunctions()[1].parameters, ElementsAre(1, 1, 1.5));
}

TEST(BooleanFunctions, SixAreTheBuiltInTables) {
    int builtIn = 0;
    for (const BooleanFunction& function : booleanFunctions()) {
        if (const Table& table = *function.table; !table.builtIn.empty()) {
            const auto same = openSource(QString::fromStdString(table.builtIn), {});
            EXPECT_EQ(table.title, same->title);
            EXPECT_TRUE(std::ranges::equal(table.columns, same->columns, {}, &Column::cells,
                                           &Column::cells));
            ++builtIn;
        }
    }
    EXPECT_EQ(builtIn, 6);
}

} // namespace
} // namespace neuronlab
