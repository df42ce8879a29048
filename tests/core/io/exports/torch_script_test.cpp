// The text of the PyTorch script. tests/torch runs it.
#include "core/base/refusal.h"
#include "core/io/exports/torch_script.h"
#include "core/io/source.h"
#include "tests/core/io/trained.h"

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string scriptOf(const Experiment& experiment) {
    return torchScript(experiment, endOf(experiment)).text;
}

auto isRefusedFor(const char* cause) {
    return testing::ThrowsMessage<Refusal>(HasSubstr(cause));
}

TEST(TorchScript, HoldsTheStartTheRowsAndOurResult) {
    // One step from 0 on the row (0, 0) moves nothing, and leaves the error ½ × 1² ÷ 4.
    const std::string script = scriptOf(experimentWith(
        gate(andGate), "activation=linear weights=0,0 threshold=0 rate=0.25 steps=1"));
    EXPECT_THAT(script, AllOf(HasSubstr("training: loss 0.125, 1 of 4 wrong\n"),
                              HasSubstr("STEPS = 1\nBATCH = 1\nRATE = 0.25\n\n"),
                              HasSubstr("torch.optim.SGD(model.parameters(), lr=RATE)\n"),
                              HasSubstr("START = [\"\"\"\n0 0 0\n\"\"\"]"),
                              HasSubstr("\"\"\"\n0 0 0\n0 1 0\n1 0 0\n1 1 1\n\"\"\"")));
    EXPECT_THAT(script, AllOf(Not(HasSubstr("shuffled")), Not(HasSubstr("rate_factor")),
                              Not(HasSubstr("HELD_OUT"))));
    EXPECT_LT(std::ranges::count(script, '\n'), 100);
}

TEST(TorchScript, WritesAThresholdAsABias) {
    EXPECT_THAT(scriptOf(experimentWith(gate(andGate),
                                        "activation=sigmoid weights=0.1,-2 threshold=0.3 steps=1")),
                HasSubstr("\n0.1 -2 -0.3\n"));
}

TEST(TorchScript, HoldsOnlyTheRowsAndColumnsInUseAndNamesStayText) {
    const DatasetPtr data = dataIn("name,\"a\"\"); evil(\",pay,y\nAda,1,7001,no\nBo,2,7002,yes\n"
                                   "Cy,3,7003,yes\nDi,4242,7004,other\n",
                                   {.targets = {"y"}, .inputs = {"2"}, .classes = {"no", "yes"}});
    const std::string script = scriptOf(experimentWith(data, "activation=sigmoid epochs=1"));
    EXPECT_THAT(script, HasSubstr(R"x(INPUTS = ["a\"); evil("])x"));
    for (const char* secret : {"Ada", "pay", "7001", "4242", "\"other", "table.csv"}) {
        EXPECT_THAT(script, Not(HasSubstr(secret)));
    }
}

TEST(TorchScript, TellsNothingOfAnErasedRow) {
    Experiment experiment = experimentWith(dataIn("a,y\n1,0\n3,1\n4244,1\n"),
                                           "activation=sigmoid scale=standard epochs=2");
    EXPECT_THAT(scriptOf(experiment), HasSubstr("INPUT_OFFSETS = torch.tensor([1416.0])"));
    experiment = edited(experiment, 2, RowEdit{.kind = RowEdit::Kind::Erase, .rows = {2}});
    const TorchScript script = torchScript(experiment, endOf(experiment));
    EXPECT_THAT(script.note, HasSubstr("trained again"));
    EXPECT_THAT(script.text,
                AllOf(HasSubstr("INPUT_OFFSETS = torch.tensor([2.0])"), Not(HasSubstr("4244"))));
}

TEST(TorchScript, RefusesWithTheCause) {
    const auto on = [](const char* settings) { return experimentWith(gate(andGate), settings); };
    EXPECT_THAT([&] { scriptOf(on("")); }, isRefusedFor("follows none"));
    EXPECT_THAT([&] { scriptOf(on("activation=linear rule=hebb")); }, isRefusedFor("follows none"));
    EXPECT_THAT([&] { scriptOf(on("activation=sigmoid combine=max")); }, isRefusedFor("by sum"));
    EXPECT_THAT([&] { scriptOf(on("activation=linear rate=1e300")); }, isRefusedFor("overflows"));
    EXPECT_THAT([&] { scriptOf(edited(on("activation=sigmoid epochs=3"), 5, Rate{0.3})); },
                isRefusedFor("edited after step 5"));
    EXPECT_THAT(
        [&] {
            scriptOf(edited(on("activation=sigmoid epochs=3 schedule=cosine"), 5, EpochLimit{9}));
        },
        isRefusedFor("edited after step 5"));
    EXPECT_THAT(scriptOf(edited(on("activation=sigmoid epochs=3"), 5, EpochLimit{9})),
                HasSubstr("STEPS = 36\n"));
}

TEST(TorchScript, SaysWhenARunMagnifiesRounding) {
    const auto noteOn = [](const char* settings) {
        const Experiment experiment = experimentWith(select(openSource("spiral"), {}), settings);
        return torchScript(experiment, endOf(experiment)).note;
    };
    EXPECT_EQ(noteOn("hidden=8,8 epochs=2"), "");
    EXPECT_THAT(noteOn("hidden=8,8 epochs=100 rate=2"), HasSubstr("magnifies rounding"));

    // On paper 0.1 + 0.2 − 0.3 is 0, where a ReLU has no slope. In PyTorch it is just above.
    EXPECT_THAT(scriptOf(experimentWith(gate(andGate),
                                        "activation=relu weights=0.1,0.2 threshold=0.3 epochs=5")),
                HasSubstr("may end on other numbers"));
}

} // namespace
} // namespace neuronlab
