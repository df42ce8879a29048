#include "core/data/editing/by_hand.h"
#include "core/data/editing/row_edit.h"
#include "core/data/generated/generators.h"
#include "core/data/selection.h"
#include "tests/core/data/tables.h"

#include <cmath>

namespace neuronlab {
namespace {

using enum RowEdit::Kind;
using testing::ElementsAre;

DatasetPtr gate(std::string_view outputs) {
    Table table = truthTable(outputs);
    table.title = "Gate";
    table.builtIn = "gate";
    return select(std::make_shared<const Table>(std::move(table)), {});
}

ExamplesPtr blobs(const Preparation& preparation = {}) {
    const auto table = std::make_shared<const Table>(sampledTable(Shape::Blobs, {.rows = 40}));
    return prepare(select(table, {}), preparation);
}

/// The inputs are size, three islands and sex. Rows 1 and 4 of the table are left out.
ExamplesPtr birds() {
    const auto table =
        tableOf({words("id", {"a", "b", "c", "d", "e", "f"}), numbers("size", {1, 2, gap, 4, 5, 7}),
                 words("island", {"Ay", "Ay", "Bee", "Cee", "Dee", "Ay"}),
                 words("sex", {"f", "m", "m", "f", "m", "f"}),
                 words("species", {"gull", "", "tern", "gull", "auk", "tern"})});
    return prepare(select(table, {.classes = {"tern", "gull"}}), {.scale = Scale::Standard});
}

TEST(RowEdit, LeavesTheScalingTheRangesAndTheSplit) {
    const ExamplesPtr before = blobs({.derived = {Derived::Product}});
    const ExamplesPtr after = withRows(before, {Add, {}, {{{9, -7}, {1}}}});
    EXPECT_EQ(after->heldOut, before->heldOut);
    EXPECT_EQ(after->training.back(), 40U);
    EXPECT_TRUE(std::ranges::equal(std::span(after->inputs).first(120), before->inputs));
    EXPECT_EQ(after->features[0].range, before->features[0].range);
    const double x = before->features[0].scaled(9);
    const double y = before->features[1].scaled(-7);
    EXPECT_THAT(std::vector(after->row(40).begin(), after->row(40).end()),
                ElementsAre(x, y, x * y));
    EXPECT_FALSE(after->data->table->sampling);
}

TEST(RowEdit, ErasingKeepsEachOtherRowsPlaceAndTheDefaults) {
    const ExamplesPtr before = blobs();
    RowEdit edit{Erase};
    for (std::uint32_t row = 25; row-- > 0;) {
        edit.rows.push_back(row);
    }
    const ExamplesPtr after = withRows(before, edit);
    for (std::uint32_t row = 0; row < 15; ++row) {
        EXPECT_EQ(contentOf(*after, row), contentOf(*before, row + 25));
        EXPECT_EQ(std::ranges::count(after->heldOut, row),
                  std::ranges::count(before->heldOut, row + 25));
    }
    EXPECT_FALSE(after->data->isHandExercise());
}

TEST(RowEdit, EqualEditsShareTheirRowsAndAllShareTheOrigin) {
    const ExamplesPtr start = blobs();
    const ExamplesPtr once = withRows(start, {Erase, {3}});
    EXPECT_EQ(withRows(start, {Erase, {3}}), once);
    EXPECT_NE(withRows(start, {Erase, {4}}), once);
    EXPECT_NE(withRows(once, {Erase, {3}}), once);
    EXPECT_EQ(once->origin, start->origin);
    EXPECT_NE(blobs()->origin, start->origin);
    EXPECT_EQ(once.use_count(), 1);
}

TEST(RowEdit, AFlippedTruthTableIsStillOneEvenIfConstant) {
    const ExamplesPtr start = prepare(gate("0001"), {.logic = Logic::Bipolar});
    const ExamplesPtr never = withRows(start, {Change, {3}, {{{1, 1}, {0}}}});
    EXPECT_TRUE(never->data->isTruthTable);
    EXPECT_THAT(never->data->classes, ElementsAre("0", "1"));
    const ExamplesPtr nor = withRows(never, {Change, {0}, {{{-1, -1}, {1}}}});
    const Table& table = *nor->data->table;
    EXPECT_THAT(table.columns[2].cells, ElementsAre(1, 0, 0, 0));
    EXPECT_EQ(table.title, "Gate (edited)");
    EXPECT_EQ(table.builtIn, "");
}

TEST(RowEdit, AConstantOutputCanGainItsOtherClass) {
    for (const Column& output : {numbers("y", {5, 5}), words("y", {"yes", "yes"})}) {
        const DatasetPtr data =
            select(tableOf({numbers("x", {0, 1}), output}), {.task = Task::Classify});
        const ExamplesPtr after = withRows(prepare(data, {}), {Change, {0}, {{{0}, {0}}}});
        EXPECT_EQ(after->data->classes, data->classes);
        EXPECT_THAT(after->targets, ElementsAre(0, 1));
    }
}

TEST(RowEdit, CodedValuesGoBackToTheTablesUnits) {
    const RowContent point{{-1, 0.3}, {1}};
    const ExamplesPtr after =
        withRows(prepare(gate("0001"), {.logic = Logic::Bipolar}), {Add, {}, {point}});
    EXPECT_EQ(contentOf(*after, 4), point);
    EXPECT_EQ(after->data->table->columns[0].cells.back(), 0);
    EXPECT_EQ(after->data->table->columns[1].cells.back(), 0.65);
    EXPECT_FALSE(after->data->isTruthTable);
}

TEST(RowEdit, WordsEmptyCellsAndRowsLeftOutSurvive) {
    ExamplesPtr examples = birds();
    RowContent moved = contentOf(*examples, 1);
    moved.inputs[1] = 1; // Beside the 1 of its old island.
    examples = withRows(examples, {Change, {1}, {moved}});
    examples = withRows(examples, {Add, {}, {{{3, 0.2, 0.1, 0.7, 0.6}, {0}}}});
    examples = withRows(examples, {Erase, {0}});

    const Table& table = *examples->data->table;
    EXPECT_TRUE(std::isnan(table.columns[1].cells[1]));
    EXPECT_THAT(table.columns[2].cells, ElementsAre(0, 0, 2, 3, 0, 2));
    EXPECT_EQ(examples->data->inputs.size(), 5U);
    EXPECT_EQ(contentOf(*examples, 3), (RowContent{{3, 0, 0, 1, 1}, {0}}));
    const DatasetPtr all = select(examples->data->table, {});
    EXPECT_THAT(all->classes, ElementsAre("auk", "gull", "tern"));
    EXPECT_EQ(all->rows(), 5U);
}

TEST(RowEdit, AnEmptiedClassComesBackFromTheTableAndTheBasis) {
    const ExamplesPtr after = withRows(birds(), {Erase, {0, 2}});
    const DatasetPtr data = select(after->data->table, after->data->selection);
    EXPECT_THAT(data->classes, ElementsAre("tern", "gull"));
    EXPECT_EQ(preparedOn(basisOf(*after), data, after->preparation).inputs, after->inputs);
}

TEST(RowEdit, RefusesWhatCannotBe) {
    const auto making = [](const RowEdit& edit) { return [=] { withRows(birds(), edit); }; };
    EXPECT_THAT(making({Erase, {0, 1, 2, 3}}), refuses(Fault::Option, "left to train on"));
    EXPECT_THAT(making({Erase, {0, 2, 3}}), refuses(Fault::Option, "size"));
    EXPECT_THAT(making({Erase, {4}}), refuses(Fault::Option, "no such row"));
    EXPECT_THAT(making({Change, {0}}), refuses(Fault::Option, "do not match"));
    EXPECT_THAT(making({Add, {}, {{{1}, {0}}}}), refuses(Fault::Option, "each input"));
    for (const double value : {gap, HUGE_VAL, 1e200}) {
        EXPECT_THAT(making({Add, {}, {{{value, 1, 0, 0, 0}, {0}}}}),
                    refuses(Fault::Option, "must be numbers"));
    }
    for (const double target : {-1.0, 0.5, 2.0}) {
        EXPECT_THAT(making({Add, {}, {{{1, 1, 0, 0, 0}, {target}}}}),
                    refuses(Fault::Option, "no such class"));
    }
}

TEST(ByHand, ATruthTableDoublesUpToEightInputs) {
    DatasetPtr data = withInputAdded(*gate("0110"));
    EXPECT_EQ(data->values, gate("00111100")->values);
    EXPECT_EQ(data->targets, gate("00111100")->targets);
    EXPECT_EQ(data->inputs.back().name, "x3");
    while (data->inputs.size() < maxTruthTableInputs) {
        data = withInputAdded(*data);
    }
    EXPECT_TRUE(data->isTruthTable);
    EXPECT_THAT([&] { withInputAdded(*data); }, refuses(Fault::Option, "8 inputs"));
}

TEST(ByHand, OtherDataGainZeros) {
    const ExamplesPtr before = birds();
    const ExamplesPtr after = prepare(withInputAdded(*before->data), {});
    RowContent expected = contentOf(*before, 2);
    expected.inputs.push_back(0);
    EXPECT_EQ(contentOf(*after, 2), expected);
}

TEST(ByHand, ADrawingStaysUnscaledAndWhole) {
    const RowEdit spray{Add, {}, std::vector(100, RowContent{{0.1, 0.2}, {1}})};
    const ExamplesPtr again = prepare(withRows(prepare(blankData(), {}), spray)->data, {});
    EXPECT_EQ(again->scale, Scale::None);
    EXPECT_EQ(again->training.size(), 104U);
    EXPECT_EQ(again->features[1].range, (Range{-1, 1}));
}

} // namespace
} // namespace neuronlab
