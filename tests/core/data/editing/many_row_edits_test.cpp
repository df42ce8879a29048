#include "core/base/random.h"
#include "core/data/editing/renumbering.h"
#include "core/data/selection.h"
#include "tests/core/data/tables.h"
#include "tests/support/renumbered.h"

#include <bit>
#include <numeric>

namespace neuronlab {
namespace {

using enum RowEdit::Kind;

/// With words, empty cells, a two-valued input, and rows that are left out.
ExamplesPtr birds(const Preparation& preparation, bool fitsSize = false) {
    const auto table = tableOf(
        {numbers("size", {1, 2, gap, 4, 5, 7, 0.3, gap, 2}),
         words("island", {"Ay", "Ay", "Bee", "Cee", "Dee", "", "Bee", "Cee", "Ay"}),
         words("sex", {"f", "m", "m", "f", "m", "f", "", "m", "f"}),
         numbers("ringed", {3, 8, 8, 3, 3, 8, 3, 8, 3}),
         words("species", {"gull", "", "tern", "gull", "auk", "tern", "tern", "gull", "gull"})});
    return prepare(
        select(table, fitsSize ? Selection{.targets = {"size"}, .task = Task::Regress}
                               : Selection{.targets = {"species"}, .classes = {"tern", "gull"}}),
        preparation);
}

RowEdit anyEdit(Random& random, const Examples& examples) {
    const auto anyRow = [&] {
        return random.below(static_cast<std::uint32_t>(examples.data->rows()));
    };
    RowEdit edit{.kind = static_cast<RowEdit::Kind>(random.below(3))};
    for (std::uint32_t left = 1 + random.below(2); left > 0; --left) {
        const std::uint32_t row = anyRow();
        if (edit.kind != Add) {
            edit.rows.push_back(row);
        }
        if (edit.kind != Erase) {
            RowContent content = contentOf(examples, row);
            for (double& value : content.inputs) {
                value = random.below(3) == 0 ? random.between(-1, 2) : value;
            }
            content.targets = contentOf(examples, anyRow()).targets;
            edit.values.push_back(content);
        }
    }
    return edit;
}

std::vector<std::uint64_t> bitsOf(const Examples& examples) {
    std::vector<std::uint64_t> bits;
    const auto add = [&](const auto& values) {
        bits.push_back(values.size());
        for (const auto value : values) {
            bits.push_back(std::bit_cast<std::uint64_t>(static_cast<double>(value)));
        }
    };
    for (const Column& column : examples.data->table->columns) {
        add(column.cells);
        add(column.pinned);
    }
    add(examples.inputs);
    add(examples.targets);
    add(examples.training);
    add(examples.heldOut);
    add(std::vector{examples.longestSquare, examples.targetSpread});
    return bits;
}

ExamplesPtr withAll(const ExamplesPtr& start, const std::vector<RowEdit>& edits) {
    std::vector<const RowEdit*> pointers(edits.size());
    std::ranges::transform(edits, pointers.begin(), [](const RowEdit& edit) { return &edit; });
    return withRows(start, pointers);
}

TEST(ManyRowEdits, GiveTheBitsAndTheRefusalsOfOneAtATime) {
    int refusals = 0;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        const auto fresh = [seed] {
            return birds({.logic = static_cast<Logic>(seed % 3),
                          .scale = static_cast<Scale>(seed % 2),
                          .heldOut = 0.3,
                          .derived = {Derived::Product}},
                         seed % 5 == 0);
        };
        Random random(seed, Stream::Order);
        ExamplesPtr stepwise = fresh();
        std::vector<RowEdit> edits;
        while (edits.size() < 25) {
            edits.push_back(anyEdit(random, *stepwise));
            try {
                stepwise = withRows(stepwise, edits.back());
            } catch (const Refusal& refusal) {
                // A later edit that would make up for it must not hide it.
                edits.push_back({Add, {}, {contentOf(*stepwise, 0)}});
                ASSERT_THAT([&] { withAll(fresh(), edits); },
                            refuses(refusal.fault(), refusal.what()));
                edits.resize(edits.size() - 2);
                ++refusals;
            }
        }
        ASSERT_EQ(bitsOf(*withAll(fresh(), edits)), bitsOf(*stepwise)) << "seed " << seed;
    }
    EXPECT_GT(refusals, 20);
}

TEST(ManyRowEdits, ARowThatCannotBeScaledIsRefusedThoughItIsErasedAgain) {
    const auto table =
        tableOf({numbers("x", {0, 1e-100, 2e-100, 3e-100}), numbers("y", {0, 0, 1, 1})});
    const ExamplesPtr start =
        prepare(select(table, {.targets = {"y"}}),
                {.scale = Scale::Standard, .derived = {Derived::FirstSquared}});
    EXPECT_THAT([&] { withAll(start, {{Add, {}, {{{1e150}, {0}}}}, {Erase, {4}}}); },
                refuses(Fault::Option, "too far"));
}

TEST(PackedRows, HoldNoEditedTableAndBringTheSameOneBack) {
    ExamplesPtr examples = birds({});
    std::vector<PackedRows> packed;
    std::vector<std::weak_ptr<const Table>> tables;
    std::vector<std::vector<std::uint64_t>> bits;
    for (int i = 0; i < 20; ++i) {
        RowContent content = contentOf(*examples, 0);
        content.inputs[0] = i;
        examples = withRows(examples, {Add, {}, {content}});
        packed.emplace_back(examples);
        tables.push_back(examples->data->table);
        bits.push_back(bitsOf(*examples));
    }
    EXPECT_EQ(std::ranges::count_if(tables, [](const auto& table) { return !table.expired(); }), 1);
    EXPECT_EQ(packed.back().unpacked(), examples);
    for (std::size_t i = 0; i < packed.size(); ++i) {
        EXPECT_EQ(bitsOf(*packed[i].unpacked()), bits[i]);
        EXPECT_EQ(packed[i].unpacked()->origin, examples->origin);
    }
}

TEST(PackedRows, ALongLineOfEditsIsFreedWithoutRecursion) {
    const auto table = tableOf({numbers("x", {0, 1}), numbers("y", {0, 1})});
    ExamplesPtr examples = prepare(select(table, {.targets = {"y"}}), {});
    const std::weak_ptr<const Examples> first = examples;
    for (int i = 0; i < 100'000; ++i) {
        examples = withRows(examples, {Change, {0}, {{{-1.0 - i}, {0}}}});
    }
    examples.reset();
    EXPECT_TRUE(first.expired());
}

TEST(Renumbering, AgreesWithRenumberingAtEachEdit) {
    Random random(1, Stream::Order);
    std::vector<std::uint32_t> places(200);
    std::iota(places.begin(), places.end(), 0U);
    random.shuffle(places);
    std::vector<std::uint32_t> expected = places;
    Renumbering numbers(places.size());
    while (numbers.rows() > 2) {
        const auto rows = static_cast<std::uint32_t>(numbers.rows());
        const RowEdit edit{Erase, {random.below(rows), random.below(rows)}};
        numbers.follow(edit);
        expected = renumbered(expected, edit);
        ASSERT_EQ(numbers.numbersOf(places), expected);
    }
}

} // namespace
} // namespace neuronlab
