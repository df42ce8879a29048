#include "core/io/exports/escaping.h"
#include "core/io/exports/exports.h"
#include "tests/core/io/trained.h"

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

Experiment textbookAnd(const std::string& more = {}) {
    return experimentWith(dataIn(andTable), "weights=0,0 threshold=0 rate=0.1" + more);
}

std::string csvOf(const Experiment& experiment, std::int64_t lastStep) {
    return stepTableText(experiment, lastStep, TableFormat::Csv);
}

TEST(StepTable, FollowsTheHandCalculation) {
    EXPECT_EQ(csvOf(textbookAnd(), 2),
              "epoch,step,row,x1,x2,target,w1,w2,theta,sum,y,error,change w1,change w2,"
              "change theta,new w1,new w2,new theta,note\n"
              "1,1,1,0,0,0,0,0,0,0,1,-1,0,0,0.1,0,0,0.1,\n"
              "1,2,2,0,1,0,0,0,0.1,0,0,0,0,0,0,0,0,0.1,\n");
    EXPECT_THAT(csvOf(textbookAnd(), unlimited),
                EndsWith("6,24,4,1,1,1,0.2,0.1,0.3,0.3,1,0,0,0,0,0.2,0.1,0.3,\n"));
}

TEST(StepTable, InPrintASmallNetworkHasAllThatItsStepNeeds) {
    const std::string text =
        stepTableText(experimentWith(dataIn(andTable), "hidden=4"), 1, TableFormat::Markdown);
    EXPECT_THAT(text, HasSubstr("h = tanh(Σ w × x − θ)"));
    EXPECT_THAT(text, HasSubstr("the rule is backpropagation"));
    EXPECT_THAT(text, HasSubstr("| w(h₄→y) | θ(y) |"));
    EXPECT_THAT(text, Not(HasSubstr("The table shows")));
}

TEST(StepTable, ABiasIsPartOfTheSum) {
    EXPECT_THAT(csvOf(edited(textbookAnd(), 0, Notation::Bias), 2),
                EndsWith("1,2,2,0,1,0,0,0,-0.1,-0.1,0,0,0,0,0,0,0,-0.1,\n"));
}

TEST(StepTable, HonoursEditsOfWeightsAndRows) {
    Experiment experiment = edited(textbookAnd(), 1, LiveEdit{Parameters{0, {5}}});
    experiment =
        edited(experiment, 1, LiveEdit{RowEdit{RowEdit::Kind::Change, {1}, {{{-2, 3}, {0}}}}});
    EXPECT_THAT(csvOf(experiment, 2),
                HasSubstr("\n1,2,2,-2,3,0,5,0,0.1,-10,0,0,0,0,0,5,0,0.1,Edited"));
}

TEST(StepTable, ABatchChangesTheWeightsOnItsLastLine) {
    EXPECT_THAT(csvOf(textbookAnd(" batch=2 gradient=sum"), 1),
                EndsWith("\n1,1,1,0,0,0,0,0,0,0,1,-1,,,,,,,\n"
                         "1,1,2,0,1,0,,,,0,1,-1,0,-0.1,0.2,0,-0.1,0.2,\n"));
}

TEST(StepTable, SaysWhereItCuts) {
    const Experiment endless = experimentWith(gate(xorGate), "hidden=20 stop=never epochs=2500000");
    for (const auto format : {TableFormat::Csv, TableFormat::Markdown, TableFormat::Latex}) {
        const std::string text = stepTableText(endless, 10'000'000, format);
        EXPECT_THAT(
            text, HasSubstr(format == TableFormat::Csv ? "after step 10,000" : "after step 1,000"));
        EXPECT_THAT(text, HasSubstr("of the 81 weights and thresholds"));
        EXPECT_THAT(stepTableText(textbookAnd(), 10'000'000, format), Not(HasSubstr("The table")));
    }
}

TEST(StepTable, NamesStayText) {
    const Experiment experiment = experimentWith(dataIn("a_b|<i>,y\n0,no%\n1,$&\n"));
    EXPECT_THAT(stepTableText(experiment, 1, TableFormat::Markdown), HasSubstr(R"(a\_b\|\<i\>)"));
    EXPECT_THAT(stepTableText(experiment, 1, TableFormat::Latex), HasSubstr(R"(``\$\&)"));
}

TEST(Curves, HaveALineForEachEpoch) {
    EXPECT_THAT(curvesCsv(endOf(textbookAnd()).history, Task::Classify),
                StartsWith("epoch,updates,training_rows,training_loss,training_wrong\n"
                           "0,0,4,0.375,3\n1,2,4,0.375,3\n"));
    EXPECT_THAT(
        curvesCsv(endOf(experimentWith(waves(40, 1), "epochs=1")).history, Task::Regress),
        StartsWith("epoch,updates,training_rows,training_loss,held_out_rows,held_out_loss\n"));
}

TEST(Escaping, CsvGuardsFormulasAndLeavesNumbers) {
    const auto line = [](const std::vector<std::string>& cells) { return csvLine(cells); };
    EXPECT_EQ(line({"=1+1", "+a", "-a", "−a", "@a", "-1+2"}), "'=1+1,'+a,'-a,'−a,'@a,'-1+2\n");
    EXPECT_EQ(line({"\t1", "\r1", "a;=b", "\"\n"}), "\"'\t1\",\"'\r1\",\"a;=b\",\"\"\"\n\"\n");
    EXPECT_EQ(line({"-1", "+1", "", "-2.5e-3"}), "-1,+1,,-2.5e-3\n");
}

TEST(Escaping, LatexIsAscii) {
    EXPECT_EQ(latexText("\\é{θ₁}\n中"),
              R"(\textbackslash{}\'{e}\{\ensuremath{\theta}\ensuremath{{}_1}\} {[}U+4E2D{]})");
}

TEST(Escaping, PythonStringsCannotEndEarly) {
    EXPECT_EQ(pythonString("a\"\\\né"), R"("a\"\\\u000aé")");
}

} // namespace
} // namespace neuronlab
