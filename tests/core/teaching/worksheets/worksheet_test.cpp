#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "tests/support/worksheets.h"

#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace neuronlab {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using Numbers = std::vector<long>;

std::vector<std::vector<double>> startsOf(const Worksheets& sheets) {
    std::vector<std::vector<double>> starts(sheets.exercises.size());
    std::ranges::transform(sheets.exercises, starts.begin(), &Exercise::start);
    return starts;
}

long thousandths(const std::string& text) {
    return std::lround(parseNumber(text).value() * 1000);
}

/// Works from the empty sheet alone, in whole thousandths, and shares no code with the trainer.
class Student {
public:
    explicit Student(const SheetPage& sheet) : sheet_(sheet), words_(wordsOn(sheet)) {
        for (const SheetTable::Line& line : sheet.rows.lines) {
            Numbers& row = rows_[line.cells.front()];
            std::transform(line.cells.begin() + 1, line.cells.end(), std::back_inserter(row),
                           thousandths);
        }
        for (const Drawing::Caption& caption : sheet.diagram.captions) {
            if (const std::size_t at = caption.text.find(" = "); at != std::string::npos) {
                weights_.push_back(
                    thousandths(caption.text.substr(at + 3, caption.text.size() - at - 4)));
            }
        }
    }

    /// Compares each line that it writes, and then its result, with the key's.
    void check(const SheetPage& key) {
        Numbers pocket = weights_;
        long updates = 0;
        std::size_t step = 0;
        for (bool goesOn = true; goesOn;) {
            const long before = updates;
            for (std::size_t row = 0; row < rows_.size(); ++row) {
                ASSERT_LT(++step,
                          std::min(sheet_.tables[0].lines.size(), key.tables[0].lines.size()));
                const Numbers old = weights_;
                std::vector<std::string> line = lineFor(sheet_.tables[0].lines[step].cells);
                updates += weights_ != old ? 1 : 0;
                if (says("pocket rule") && weights_ != old) {
                    const bool isBetter = wrongWith(weights_) < wrongWith(pocket);
                    pocket = isBetter ? weights_ : pocket;
                    line.push_back(std::to_string(wrongWith(weights_)));
                    line.emplace_back(isBetter ? "yes" : "no");
                }
                line.resize(key.tables[0].headings.size());
                ASSERT_EQ(key.tables[0].lines[step].cells, line) << "step " << step;
            }
            goesOn = says("changes nothing")
                         ? updates > before
                         : !says("Stop after " + std::to_string(step / rows_.size()));
        }
        EXPECT_EQ(step + 1, key.tables[0].lines.size());
        EXPECT_GE(updates, 2);
        checkResult(key, says("pocket rule") ? pocket : weights_, updates, step / rows_.size());
    }

private:
    static std::string written(long value) { return numberText(static_cast<double>(value) / 1000); }

    bool says(const std::string& phrase) const { return words_.find(phrase) != std::string::npos; }
    std::size_t learned() const { return weights_.size() - (says("is fixed") ? 1 : 0); }

    long sumOf(const Numbers& weights, const Numbers& row) const {
        return std::inner_product(row.begin(), row.end() - 1, weights.begin(), 0L) / 1000 +
               (says("+ b.") ? weights.back() : 0);
    }

    long answerTo(const Numbers& weights, const Numbers& row) const {
        const long net = sumOf(weights, row) - (says("+ b.") ? 0 : weights.back());
        const bool tieFires = says("always a mistake") ? row.back() != 1000 : says("sum ≥");
        return net > 0 || (net == 0 && tieFires) ? 1000 : says("y = −1") ? -1000 : 0;
    }

    std::ptrdiff_t wrongWith(const Numbers& weights) const {
        return std::ranges::count_if(rows_, [&](const auto& row) {
            return answerTo(weights, row.second) != row.second.back();
        });
    }

    std::vector<std::string> lineFor(const std::vector<std::string>& blank) {
        const std::size_t at = words_.find("rate = ") + 7;
        const long rate = std::lround(std::stod(words_.substr(at)) * 1000);
        const Numbers& row = rows_.at(blank[1]);
        const long error = row.back() - answerTo(weights_, row);
        const long signal = says("rate × target") ? row.back()
                            : says("sign(error)") ? std::clamp(error, -1000L, 1000L)
                                                  : error;
        Numbers cells = row;
        if (!says("Hebb")) {
            cells.insert(cells.end(), {sumOf(weights_, row), answerTo(weights_, row), error});
        }
        for (std::size_t i = 0; i < learned(); ++i) {
            const long input = i + 1 < row.size() ? row[i] : says("Δθ = −rate") ? -1000 : 1000;
            cells.push_back(rate * (signal / 1000) * input / 1000);
            weights_[i] += cells.back();
        }
        std::copy_n(weights_.begin(), learned(), std::back_inserter(cells));
        std::vector<std::string> line{blank[0], blank[1]};
        std::ranges::transform(cells, std::back_inserter(line), written);
        return line;
    }

    void checkResult(const SheetPage& key, const Numbers& result, long updates,
                     std::size_t epochs) const {
        ASSERT_EQ(key.answers.size(), learned() + 2);
        for (std::size_t i = 0; i < learned(); ++i) {
            EXPECT_EQ(key.answers[i].value, written(result[i]));
        }
        EXPECT_EQ(key.answers[learned()].value, std::to_string(updates));
        if (says("changes nothing")) {
            EXPECT_EQ(wrongWith(result), 0);
            EXPECT_EQ(key.answers.back().value, std::to_string(epochs));
        } else {
            EXPECT_EQ(key.answers.back().value, std::to_string(wrongWith(result)));
        }
    }

    const SheetPage& sheet_;
    std::string words_;
    std::map<std::string, Numbers> rows_; ///< The inputs, then the target.
    Numbers weights_;                     ///< Then the threshold or the bias.
};

void expectSolvable(const DatasetPtr& data, const std::string& settings) {
    SCOPED_TRACE(settings);
    const Worksheets sheets = sheetsOf(data, settings, 3);
    const std::vector<SheetPage> pages = pagesOf(sheets, Booklet::Exercises);
    const std::vector<SheetPage> key = pagesOf(sheets, Booklet::Key);
    ASSERT_EQ(pages.size(), 3);
    for (std::size_t index = 0; index < pages.size(); ++index) {
        Student(pages[index]).check(key[index]);
    }
}

DatasetPtr tenthsTable() {
    return datasetOf({{1.5, 2, 0}, {0.5, 1.2, 0}, {4, 3.1, 1}, {1, 4, 0}, {4.5, 1.5, 1}});
}

TEST(Worksheets, TheSheetAloneLeadsToTheKeyInEveryConvention) {
    for (const std::string& settings :
         combinations({{"rule=perceptron", "update=sign", "rule=pocket", "rule=hebb"},
                       {"tie=fire", "tie=rest", "tie=wrong"},
                       {"logic=binary", "logic=bipolar"},
                       {"outputs=binary", "outputs=bipolar"},
                       {"notation=threshold", "notation=bias"},
                       {"order=given", "order=shuffled threshold=0.4 fixed-threshold"}})) {
        expectSolvable(gate(andGate), settings);
    }
}

TEST(Worksheets, OtherRowsAndRatesLeadToTheKeyToo) {
    expectSolvable(gate("10"), "rate=0.5");
    expectSolvable(gate("00010111"), "order=shuffled");
    expectSolvable(gate("1111"), "");
    expectSolvable(gate(xorGate), "rule=pocket");
    expectSolvable(gate(xorGate), "derived=x1x2 rate=1");
    expectSolvable(gate(andGate), "rate=0.25 arithmetic=float stop=never steps=2");
    expectSolvable(gate(andGate), "rule=hebb epochs=3");
    expectSolvable(tenthsTable(), "rate=0.1");
    expectSolvable(tenthsTable(), "rate=1 test=0.3");
    expectSolvable(datasetOf({{1, 0, 2, 1, 0}, {0, 1, 1, 0, 1}, {1, 1, 0, 3, 1}}), "rule=pocket");
}

TEST(Worksheets, AllDifferAndASeedRepeatsThem) {
    const auto starts = startsOf(sheetsOf(gate(andGate), "", 200, 5));
    EXPECT_EQ(std::set(starts.begin(), starts.end()).size(), 200);
    for (const std::vector<double>& start : starts) {
        for (const double number : start) {
            EXPECT_EQ(number, std::round(number * 10) / 10);
        }
    }
    const std::vector first(starts.begin(), starts.begin() + 30);
    EXPECT_EQ(startsOf(sheetsOf(gate(andGate), "weights=3,4", 30, 5)), first);
    EXPECT_NE(startsOf(sheetsOf(gate(andGate), "", 30, 6)), first);
}

TEST(Worksheets, AllOfASetTakeTheSameWork) {
    for (const auto& [rows, settings] : {std::pair{"0001", ""},
                                         {"0111", "rate=0.5 tie=rest"},
                                         {"00010111", "order=shuffled"},
                                         {"0110", "rule=pocket"}}) {
        const Worksheets sheets = sheetsOf(gate(rows), settings, 120);
        const auto [fewest, most] = std::ranges::minmax(sheets.exercises, {}, &Exercise::updates);
        EXPECT_LE(most.updates - fewest.updates, 1) << rows;
        EXPECT_THAT(sheets.exercises,
                    testing::Each(testing::Field(&Exercise::epochs, most.epochs)));
        EXPECT_THAT(sheets.plan.notes, testing::IsEmpty());
    }
}

TEST(Worksheets, ANoteSaysWhereTheSameWorkRunsOut) {
    const std::string settings = "threshold=0 fixed-threshold tie=rest";
    const Worksheets sheets = sheetsOf(gate("0111"), settings, 300);
    ASSERT_THAT(sheets.plan.notes, ElementsAre(HasSubstr("Only the first")));
    const auto all = startsOf(sheets);
    EXPECT_EQ(startsOf(sheetsOf(gate("0111"), settings, 5)),
              std::vector(all.begin(), all.begin() + 5));
}

TEST(Worksheets, ASheetNamesOnlyItsStudentAndTheKeyNamesAll) {
    Worksheets sheets = sheetsOf(gate(andGate), "", 3);
    sheets.students = {{"Ada $x$", "17"}, {"Grace", ""}};
    const std::vector<SheetPage> pages = pagesOf(sheets, Booklet::Exercises);
    EXPECT_EQ(plainTextOf(pages[0].student), "Ada $x$ (17)");
    EXPECT_EQ(pages[1].student, "Grace");
    EXPECT_EQ(pages[2].student, "");
    const std::vector<SheetPage> key = pagesOf(sheets, Booklet::Key);
    EXPECT_EQ(key[1].student, "Grace");
    EXPECT_THAT(key[3].tables[0].lines[0].cells, ElementsAre("1", "Ada $x$", "17"));

    EXPECT_EQ(countFor(0, std::nullopt), usualExercises);
    EXPECT_EQ(countFor(120, std::nullopt), 120);
    EXPECT_EQ(countFor(120, 125), 125);
    EXPECT_THROW(countFor(120, 119), Refusal);
    EXPECT_THROW(countFor(mostExercises + 1, std::nullopt), Refusal);
}

TEST(Worksheets, AnEmptySheetGivesNothingAway) {
    const Worksheets sheets = sheetsOf(gate(andGate), "", 30);
    const std::vector<SheetPage> pages = pagesOf(sheets, Booklet::Exercises);
    for (const SheetPage& page : pages) {
        ASSERT_EQ(page.tables[0].lines.size(), 1 + 6 * 4);
        for (const SheetTable::Line& line : std::span(page.tables[0].lines).subspan(1)) {
            EXPECT_THAT(std::span(line.cells).subspan(2), testing::Each(""));
            EXPECT_FALSE(line.isBold);
        }
        EXPECT_THAT(page.answers, testing::Each(testing::Field(&SheetField::value, "")));
        EXPECT_EQ(page.plot.strokes.size(), pages[0].plot.strokes.size());
        EXPECT_TRUE(page.plot.rings.empty());
    }
}

TEST(Worksheets, TheKeysLineHasTheRestingRowsOnItsRight) {
    const Worksheets sheets = sheetsOf(gate(andGate), "tie=wrong", 20);
    for (const Exercise& exercise : sheets.exercises) {
        const Drawing plot = plotOf(sheets.plan, exercise, true);
        const Drawing::Stroke line = std::ranges::max(plot.strokes, {}, &Drawing::Stroke::width);
        ASSERT_EQ(plot.rings.size(), 3);
        for (const Drawing::Ring& ring : plot.rings) {
            EXPECT_LT((line.to.x - line.from.x) * (ring.centre.y - line.from.y),
                      (line.to.y - line.from.y) * (ring.centre.x - line.from.x));
        }
    }
}

TEST(Worksheets, AFixedThresholdIsKeptWhileItGivesExercises) {
    const Worksheets few = sheetsOf(gate(andGate), "threshold=0.5 fixed-threshold", 20);
    EXPECT_THAT(startsOf(few), testing::Each(ElementsAre(testing::_, testing::_, 0.5)));
    EXPECT_TRUE(few.plan.notes.empty());
    EXPECT_THAT(sheetsOf(gate(andGate), "threshold=0.5 fixed-threshold", 200).plan.notes,
                ElementsAre(HasSubstr("another value")));
}

TEST(Worksheets, ARefusalNamesTheCauseAndWhatWouldWork) {
    const auto expectRefusal = [](const DatasetPtr& data, const std::string& settings,
                                  const char* cause, const char* remedy) {
        EXPECT_THAT([&] { sheetsOf(data, settings, mostExercises); },
                    ThrowsMessage<Refusal>(AllOf(HasSubstr(cause), HasSubstr(remedy))))
            << settings;
    };
    expectRefusal(gate(xorGate), "", "No straight line", "pocket rule");
    expectRefusal(gate(xorGate), "hidden=5", "hidden layer of 4", "smaller network");
    expectRefusal(gate(xorGate), "hidden=2 momentum=0.9", "plain steps", "Turn off");
    expectRefusal(gate(xorGate), "hidden=2 decay=0.1", "one rate", "Turn off");
    expectRefusal(gate(xorGate), "hidden=2 rate=0.0001", "show in 4 decimals", "another rate");
    expectRefusal(gate(andGate), "activation=sigmoid rule=hebb", "step neuron", "step activation");
    expectRefusal(datasetOf({{0, 0.125}, {1, 2}}, Task::Regress), "", "row 1 has 0.125", "Round");
    expectRefusal(gate(andGate), "combine=min", "by sum", "Join");
    expectRefusal(gate(andGate), "batch=all", "has 4", "batch of 1");
    expectRefusal(gate(andGate), "rate=0", "the rate is 0", "0.1");
    expectRefusal(gate(andGate), "rate=0.01", "found only", "Ask for no more");
    expectRefusal(gate(andGate), "threshold=0 fixed-threshold", "fixed at 0", "Let it learn");
    expectRefusal(clouds(200, 2, 4), "test=0", "have 200", "smaller table");
    expectRefusal(classesInARing(9, 3), "activation=step", "have 3", "Keep two");
    expectRefusal(tenthsTable(), "scale=standard", "one decimal", "scaling off");
    expectRefusal(datasetOf({{0.25, 0}, {1, 1}, {2, 1}}), "", "0.25 in row 1", "Round");
}

} // namespace
} // namespace neuronlab
