// Exercises on the delta rule and backpropagation, worked from the empty sheet.
#include "core/base/number_text.h"
#include "tests/support/worksheets.h"

#include <gmock/gmock.h>

#include <cmath>
#include <regex>
#include <set>
#include <sstream>

namespace neuronlab {
namespace {

using testing::HasSubstr;
using Units = std::int64_t; ///< Ten-thousandths.
using Numbers = std::vector<Units>;

constexpr Units one = 10'000;

Units unitsIn(const std::string& text) {
    return std::llround(parseNumber(text).value() * one);
}

/// A half goes away from 0.
Units divided(Units top, Units bottom) {
    return (2 * top + (top < 0 ? -bottom : bottom)) / (2 * bottom);
}

double real(Units units) {
    return static_cast<double>(units) / one;
}

/// Reads the formulas off the sheet, and works in whole numbers and with the C library's functions.
/// It shares no code with the key.
class Reader {
public:
    explicit Reader(const SheetPage& sheet) : sheet_(sheet), words_(wordsOn(sheet)) {
        for (const Drawing::Caption& caption : sheet.diagram.captions) {
            const std::size_t at = caption.text.find_last_of(" $", caption.text.size() - 2) + 1;
            const std::string number = caption.text.substr(at, caption.text.size() - at - 1);
            if (parseNumber(number) && number != "1") {
                weights_.push_back(unitsIn(number));
            }
        }
        const std::regex formula(R"(\b[hy] = ([^ ,.(]+))");
        for (std::sregex_iterator match(words_.begin(), words_.end(), formula), end; match != end;
             ++match) {
            curves_.push_back((*match)[1]);
        }
        for (const SheetTable::Line& line : sheet.tables[0].lines) {
            sizes_.resize(sizes_.size() + (isLone() || !line.opensBlock ? 0 : 1));
            if (!isLone()) {
                ++sizes_.back();
            }
        }
        sizes_.resize(curves_.size(), 1);
    }

    /// Every number of the key's tables and its foot, as it is printed.
    void check(const SheetPage& key) {
        std::string rows = found(R"(on (?:the )?rows? ([\d, ]+))");
        std::ranges::replace(rows, ',', ' ');
        std::istringstream numbers(rows);
        std::size_t step = 0;
        for (std::size_t row = 0; numbers >> row; ++step) {
            take(sheet_.rows.lines.at(row - 1).cells);
            if (isLone()) {
                checkLine(key, step);
            } else {
                checkNetwork(key, step);
            }
        }
        EXPECT_EQ(std::to_string(step), found(R"(Take (\d+) step)"));
    }

private:
    struct Cells {
        Units net = 0;
        Units output = 0;
        Units error = 0;
        Units delta = 0;
    };

    bool says(const std::string& phrase) const { return words_.find(phrase) != std::string::npos; }
    bool isLone() const { return says("the neuron by"); }

    std::string found(const char* pattern) const {
        std::smatch match;
        EXPECT_TRUE(std::regex_search(words_, match, std::regex(pattern))) << pattern;
        return match[1];
    }

    static Units outputOf(const std::string& curve, Units net, double softmaxTotal) {
        const double x = real(net);
        return curve == "1"           ? std::llround(one / (1 + std::exp(-x)))
               : curve == "tanh"      ? std::llround(one * std::tanh(x))
               : curve == "bisigmoid" ? std::llround(one * (2 / (1 + std::exp(-x)) - 1))
               : curve == "exp"       ? std::llround(one * std::exp(x) / softmaxTotal)
               : net > 0              ? net
               : curve == "max"       ? 0
               : curve == "LeakyReLU" ? divided(net, 100)
                                      : net;
    }

    /// Times 2 × 10⁸.
    static Units slopeOf(const std::string& curve, Units y) {
        return curve == "1"           ? 2 * y * (one - y)
               : curve == "tanh"      ? 2 * (one * one - y * y)
               : curve == "bisigmoid" ? one * one - y * y
               : y > 0                ? 2 * one * one
               : curve == "max"       ? 0
               : curve == "LeakyReLU" ? 2 * one * one / 100
                                      : 2 * one * one;
    }

    void take(const std::vector<std::string>& row) {
        Numbers targets;
        std::transform(row.begin() + 1, row.end(), std::back_inserter(targets), unitsIn);
        const auto split = targets.end() - static_cast<std::ptrdiff_t>(sizes_.back());
        inputs_.assign(1, Numbers(targets.begin(), split));
        targets.erase(targets.begin(), split);
        goForward();
        goBack(targets);
        update();
    }

    void goForward() {
        layers_.clear();
        firsts_.clear();
        std::size_t place = 0;
        for (std::size_t layer = 0; layer < sizes_.size(); ++layer) {
            firsts_.push_back(place);
            double total = 0;
            for (Cells& neuron : layers_.emplace_back(sizes_[layer])) {
                for (const Units input : inputs_[layer]) {
                    neuron.net += weights_.at(place++) * input;
                }
                neuron.net += weights_.at(place++) * (says("+ b.") ? one : -one);
                neuron.net = divided(neuron.net, one);
                total += std::exp(real(neuron.net));
            }
            Numbers& outputs = inputs_.emplace_back();
            for (Cells& neuron : layers_.back()) {
                neuron.output = outputOf(curves_[layer], neuron.net, total);
                outputs.push_back(neuron.output);
            }
        }
    }

    void goBack(const Numbers& targets) {
        const bool hasSlope = says("error × slope.") && !says("= error. ");
        Units squares = 0;
        double surprise = 0;
        for (std::size_t k = 0; k < targets.size(); ++k) {
            Cells& neuron = layers_.back()[k];
            neuron.error = (targets[k] - neuron.output) * (says("error = y − target") ? -1 : 1);
            neuron.delta =
                divided((says("2 × error") ? 2 : 1) * neuron.error *
                            (hasSlope ? slopeOf(curves_.back(), neuron.output) : 2 * one * one),
                        2 * one * one);
            squares += neuron.error * neuron.error;
            surprise -= real(targets[k]) * std::log(real(neuron.output));
            surprise -= says("ln(1 − y)")
                            ? real(one - targets[k]) * std::log(real(one - neuron.output))
                            : 0;
        }
        loss_ = says("ln(y)") ? std::llround(surprise * one)
                              : divided(squares, says("½ × (target") ? 2 * one : one);
        for (std::size_t layer = sizes_.size() - 1; layer-- > 0;) {
            for (std::size_t j = 0; j < sizes_[layer]; ++j) {
                Cells& neuron = layers_[layer][j];
                for (std::size_t k = 0; k < sizes_[layer + 1]; ++k) {
                    neuron.error += weights_[firsts_[layer + 1] + k * (sizes_[layer] + 1) + j] *
                                    layers_[layer + 1][k].delta;
                }
                neuron.error = divided(neuron.error, one);
                neuron.delta =
                    divided(neuron.error * slopeOf(curves_[layer], neuron.output), 2 * one * one);
            }
        }
    }

    void update() {
        const Units rate = unitsIn(found(R"((?:rate|η|α) = (\d+(?:\.\d+)?))"));
        changes_.clear();
        after_.clear();
        std::size_t place = 0;
        const auto change = [&](Units product) {
            changes_.push_back(divided(rate * product, one * one));
            after_.push_back(weights_[place] += changes_.back());
        };
        for (std::size_t layer = 0; layer < sizes_.size(); ++layer) {
            for (const Cells& neuron : layers_[layer]) {
                for (const Units input : inputs_[layer]) {
                    change(neuron.delta * (says("Δw = −") ? -input : input));
                    ++place;
                }
                if (!says("is fixed")) {
                    change(neuron.delta * (says("Δθ = −") || says("Δb = −") ? -one : one));
                }
                ++place;
            }
        }
    }

    void checkLine(const SheetPage& key, std::size_t step) const {
        const Cells& neuron = layers_[0][0];
        Numbers expected{neuron.output, neuron.error};
        if (!curves_[0].starts_with('w')) {
            expected.insert(expected.begin(), neuron.net);
        }
        if (!says("× error × x")) {
            expected.push_back(neuron.delta);
        }
        expected.insert(expected.end(), changes_.begin(), changes_.end());
        expected.insert(expected.end(), after_.begin(), after_.end());
        Numbers printed;
        for (const SheetTable& table : key.tables) {
            const auto& cells = table.lines[step + (table.lines[0].cells[0] == "start")].cells;
            std::transform(cells.begin() + 2, cells.end(), std::back_inserter(printed), unitsIn);
        }
        EXPECT_EQ(printed, expected) << "step " << step;
    }

    void checkNetwork(const SheetPage& key, std::size_t step) const {
        auto line = key.tables[0].lines.begin();
        for (const std::vector<Cells>& layer : layers_) {
            for (const Cells& neuron : layer) {
                Numbers printed(4);
                std::ranges::transform(std::span((line++)->cells).subspan(1 + 4 * step, 4),
                                       printed.begin(), unitsIn);
                EXPECT_EQ(printed,
                          (Numbers{neuron.net, neuron.output, neuron.error, neuron.delta}));
            }
        }
        Numbers changes;
        Numbers after;
        for (const SheetTable& list : std::span(key.tables).subspan(1)) {
            for (const SheetTable::Line& weight : list.lines) {
                changes.push_back(unitsIn(weight.cells.at(2 + 2 * step)));
                after.push_back(unitsIn(weight.cells.at(3 + 2 * step)));
            }
        }
        EXPECT_EQ(changes, changes_);
        EXPECT_EQ(after, after_);
        EXPECT_EQ(unitsIn(key.answers.at(step).value), loss_);
    }

    const SheetPage& sheet_;
    std::string words_;
    std::vector<std::string> curves_; ///< The first word of each layer's formula.
    std::vector<std::size_t> sizes_;
    Numbers weights_;

    // Of the last step.
    std::vector<Numbers> inputs_;
    std::vector<std::size_t> firsts_; ///< The place of each layer's first weight.
    std::vector<std::vector<Cells>> layers_;
    Numbers changes_;
    Numbers after_;
    Units loss_ = 0;
};

void expectWorkable(const DatasetPtr& data, const std::string& settings) {
    SCOPED_TRACE(settings);
    const Worksheets sheets = sheetsOf(data, settings, 8);
    for (std::size_t index = 0; index < sheets.exercises.size(); ++index) {
        const SheetPage sheet = pageOf(sheets, index, Booklet::Exercises);
        Reader(sheet).check(pageOf(sheets, index, Booklet::Key));
    }
}

DatasetPtr threeClasses() {
    return datasetOf({{0.5, 1, 0}, {-1, 0.25, 1}, {2, -0.5, 2}, {0, 1.5, 0}});
}

TEST(DescentSheets, ANeuronsSheetAloneLeadsToItsKey) {
    for (const std::string& settings :
         combinations({everyOutputAndLoss(),
                       {"rate=0.5", "rate=0.25 textbook=nielsen order=shuffled",
                        "rate=0.1 threshold=-0.3 fixed-threshold"}})) {
        if (settings.find("softmax") == std::string::npos) {
            expectWorkable(gate("0111"), settings);
        }
    }
    expectWorkable(gate(andGate), "activation=linear epochs=3");
    expectWorkable(datasetOf({{1, 0.5, 2, 1, 3.25}, {0, 1, 1.75, -1, -1}}, Task::Regress),
                   "rate=0.1");
}

TEST(DescentSheets, ANetworksSheetAloneLeadsToItsKey) {
    for (const std::string& hidden : everyTrainable("hidden-activation")) {
        expectWorkable(gate(xorGate), "hidden=2 rate=0.5 steps=2 " + hidden);
    }
    for (const std::string& output : everyOutputAndLoss()) {
        if (output.find("softmax") == std::string::npos) {
            expectWorkable(gate(xorGate), "hidden=3 rate=0.5 notation=bias " + output);
        }
    }
    expectWorkable(gate(xorGate), "hidden=2 textbook=hagan");
    expectWorkable(gate(xorGate), "hidden=2 fixed-threshold steps=2");
    expectWorkable(gate("01101001"), "hidden=3,3 hidden-activation=tanh,sigmoid");
    expectWorkable(threeClasses(), "hidden=4 rate=0.5");
    expectWorkable(threeClasses(), "rate=0.5 steps=2");
}

TEST(DescentSheets, TheMulticlassKeyIsTheTrainers) {
    const DatasetPtr data = datasetOf({{0.5, 1, 0}, {-1, 0.25, 1}, {2, -0.5, 2}});
    for (const std::string more : {"", "notation=bias outputs=bipolar", "textbook=hagan"}) {
        const Worksheets sheets = sheetsOf(data, "activation=step rule=multiclass " + more, 20);
        EXPECT_THAT(wordsOn(pageOf(sheets, 0, Booklet::Exercises)), HasSubstr("the largest"));
        for (const Exercise& exercise : sheets.exercises) {
            auto setup = sheets.plan.setup;
            setup.network.parameters = exercise.start;
            Trainer trainer(setup);
            trainer.step();
            trainer.step();
            EXPECT_EQ(trainer.state().updates, 2);
            EXPECT_THAT(exercise.result, testing::Pointwise(testing::DoubleNear(1e-12),
                                                            trainer.state().network.parameters));
        }
    }
}

TEST(DescentSheets, AHalfGoesAwayFromZero) {
    EXPECT_EQ(writtenText(written(0.5 * 0.1235)), "0.0618");
    EXPECT_EQ(writtenText(written(0.5 * -0.1233)), "−0.0617");
    EXPECT_EQ(writtenText(written(-0.00004)), "0.0000");
}

TEST(DescentSheets, TakeTheStepsAskedForIfTheyFit) {
    EXPECT_EQ(sheetsOf(gate(andGate), "activation=linear").order.size(), 4);
    EXPECT_EQ(sheetsOf(gate(andGate), "activation=linear steps=6").order.size(), 6);
    const Worksheets limited = sheetsOf(gate(xorGate), "hidden=2 epochs=5000");
    EXPECT_THAT(limited.plan.notes, testing::ElementsAre(HasSubstr("up to 2 steps")));
    EXPECT_THAT(limited.order, testing::ElementsAre(3)) << "Only the row 1, 1 moves every weight.";
}

TEST(DescentSheets, AllHaveAsManyDeadNeurons) {
    const Worksheets sheets = sheetsOf(gate(xorGate), "hidden=3 hidden-activation=relu", 60);
    const auto dead = [](const Exercise& exercise) {
        return std::ranges::count(exercise.descent[0].layers[0], 0.0, &HandNeuron::output);
    };
    EXPECT_THAT(sheets.exercises,
                testing::Each(testing::ResultOf(dead, dead(sheets.exercises[0]))));
}

std::size_t differentAmong(const std::vector<HandNeuron>& layer, double HandNeuron::* number) {
    std::set<double> numbers;
    for (const HandNeuron& neuron : layer) {
        numbers.insert(neuron.*number);
    }
    return numbers.size();
}

TEST(DescentSheets, EveryWeightMovesAndNoTwoNeuronsAreAlike) {
    for (const char* settings : {"hidden=2 rate=0.5", "hidden=4 rate=0.5", "hidden=3,2 rate=0.5"}) {
        SCOPED_TRACE(settings);
        const Worksheets sheets = sheetsOf(gate(xorGate), settings, 120);
        EXPECT_THAT(sheets.plan.notes, testing::IsEmpty());
        for (const Exercise& exercise : sheets.exercises) {
            EXPECT_THAT(exercise.descent[0].changes, testing::Each(testing::Ne(0.0)));
            for (const std::vector<HandNeuron>& layer : exercise.descent[0].layers) {
                EXPECT_EQ(differentAmong(layer, &HandNeuron::output), layer.size());
                EXPECT_EQ(differentAmong(layer, &HandNeuron::error), layer.size());
            }
        }
    }
}

TEST(DescentSheets, ANeuronsSheetsChangeExactlyAsManyWeights) {
    const Worksheets sheets = sheetsOf(gate("0111"), "activation=linear rate=0.5", 120);
    std::set<std::ptrdiff_t> unchanged;
    for (const Exercise& exercise : sheets.exercises) {
        std::ptrdiff_t zeros = 0;
        for (const HandStep& step : exercise.descent) {
            zeros += std::ranges::count(step.changes, 0.0);
        }
        unchanged.insert(zeros);
    }
    EXPECT_EQ(unchanged.size(), 1);
}

TEST(DescentSheets, NeuronsAreAlikeOnlyWhereNoStartAvoidsIt) {
    const Experiment experiment =
        experimentWith(datasetOf({{1, 1}, {0, 0}}), "hidden=2 rate=0.5 steps=2 fixed-threshold");
    WorksheetPlan plan = planWorksheets(Trainer(experiment.setup).state(), experiment.notation);
    std::ranges::fill(plan.setup.network.parameters, 0);
    for (const Exercise& exercise : makeWorksheets(plan, 40, 1).exercises) {
        EXPECT_EQ(differentAmong(exercise.descent[0].layers[0], &HandNeuron::output), 2);
        EXPECT_EQ(differentAmong(exercise.descent[1].layers[0], &HandNeuron::output), 1);
    }
}

TEST(DescentSheets, SayThatASlopeIsNotRounded) {
    const auto words = [](const char* settings) {
        return wordsOn(pageOf(sheetsOf(gate(xorGate), settings, 1), 0, Booklet::Exercises));
    };
    EXPECT_THAT(words("hidden=2"), HasSubstr("Do not round the slope"));
    EXPECT_THAT(words("activation=sigmoid"), HasSubstr("Do not round the slope"));
    EXPECT_THAT(words("activation=linear"), Not(HasSubstr("slope")));
}

TEST(DescentSheets, AnEmptySheetHasNoWorkedNumber) {
    for (const char* settings : {"activation=sigmoid", "hidden=2 steps=2"}) {
        const SheetPage page = pageOf(sheetsOf(gate(xorGate), settings), 0, Booklet::Exercises);
        for (const SheetTable& table : page.tables) {
            for (const SheetTable::Line& line : table.lines) {
                for (const std::string& cell : line.cells) {
                    EXPECT_FALSE(std::regex_search(cell, std::regex(R"(\.\d\d)"))) << cell;
                }
            }
        }
        EXPECT_THAT(page.answers, testing::Each(testing::Field(&SheetField::value, "")));
    }
}

} // namespace
} // namespace neuronlab
