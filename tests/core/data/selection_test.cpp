#include "core/data/column_kind.h"
#include "core/data/generated/generators.h"
#include "core/data/levels.h"
#include "core/data/selection.h"
#include "tests/core/data/tables.h"

namespace neuronlab {
namespace {

using namespace testing;

const Column size = numbers("Größe", {1.5, 2.5, 3.5, 4.5, 5.5, 6.5});
const Column mass = numbers("mass", {9.1, 7.2, 8.3, 6.4, 5.5, 4.6});
const Column kind = words("kind", {"pear", "Fig", "apple", "Fig", "pear", "apple"});

std::vector<std::string> classNames(const Column& column) {
    return levelsOf(column).names;
}

auto selecting(const std::vector<Column>& columns, const Selection& selection = {}) {
    return [=] { return select(tableOf(columns), selection); };
}

DatasetPtr chosen(const std::vector<Column>& columns, const Selection& selection = {}) {
    return select(tableOf(columns), selection);
}

std::vector<std::string> inputNames(const DatasetPtr& data) {
    std::vector<std::string> names;
    names.reserve(data->inputs.size());
    for (const Input& input : data->inputs) {
        names.push_back(input.name);
    }
    return names;
}

TEST(Target, IsTheLastColumnUnlessAnotherIsNamedLikeOne) {
    EXPECT_THAT(chosen({size, mass, kind})->targetColumns, ElementsAre(2));
    EXPECT_THAT(chosen({series("Label", 6, 0, 1, 2), size, kind})->targetColumns, ElementsAre(0));
    EXPECT_THAT(chosen({size, kind, series("id", 6, 1, 1)})->targetColumns, ElementsAre(1));
}

TEST(Target, IsNotGuessed) {
    try {
        chosen({kind, size, mass});
        FAIL();
    } catch (const UnclearSelection& unclear) {
        EXPECT_THAT(unclear.likeliest().targets, ElementsAre("kind"));
        EXPECT_THAT(unclear.what(),
                    AllOf(HasSubstr("“kind”"), HasSubstr("“mass”"), HasSubstr("--target")));
    }
    EXPECT_THAT(chosen({kind, size, mass}, {.task = Task::Regress})->targets, mass.cells);
    EXPECT_EQ(chosen({size, mass})->task, Task::Regress);
}

TEST(Target, CanBeSeveralNumbersInOneRow) {
    const auto data = chosen(
        {numbers("a", {0.05}), numbers("b", {0.1}), numbers("c", {0.01}), numbers("d", {0.99})},
        {.targets = {"3", "4"}});
    EXPECT_EQ(data->rows(), 1);
    EXPECT_THAT(data->values, ElementsAre(0.05, 0.1));
    EXPECT_THAT(data->targets, ElementsAre(0.01, 0.99));
}

TEST(Columns, AreFoundByNameInAnyCaseThenByPosition) {
    EXPECT_THAT(inputNames(chosen({size, mass, kind}, {.inputs = {"2", "GRÖßE"}})),
                ElementsAre("mass", "Größe"));
    const auto table = tableOf({numbers("2", size.cells), numbers("2", mass.cells), kind});
    for (std::size_t column = 0; column < 2; ++column) {
        EXPECT_EQ(select(table, {.inputs = {referenceTo(*table, column)}})->inputs[0].column,
                  column);
    }
}

TEST(Selection, ThatDoesNotFitIsRefusedWithItsCause) {
    const std::vector<std::pair<Selection, std::string>> cases{
        {{.targets = {"colour"}}, "“colour”. The table has 3 columns: “Größe”, “mass” and “kind”"},
        {{.inputs = {"0"}}, "no column “0”"},
        {{.inputs = {"mass", "2"}}, "twice"},
        {{.inputs = {"mass", "kind"}}, "cannot also be an input"},
        {{.targets = {"1", "2", "3"}}, "cannot be fitted"},
        {{.targets = {"1", "2"}, .task = Task::Classify}, "one target column"},
        {{.task = Task::Regress}, "cannot be fitted"},
        {{.task = Task::Regress, .classes = {"fig", "pear"}}, "regress"},
        {{.classes = {"fig", "plum"}}, "“apple”, “Fig” and “pear”"},
        {{.classes = {"fig", "FIG"}}, "twice"},
        {{.classes = {"fig"}}, "at least two"}};
    for (const auto& [selection, cause] : cases) {
        EXPECT_THAT(selecting({size, mass, kind}, selection), refuses(Fault::Option, cause));
    }
}

TEST(Classes, AreSortedWithNumbersAsNumbers) {
    EXPECT_THAT(classNames(kind), ElementsAre("apple", "Fig", "pear"));
    EXPECT_THAT(classNames(numbers("y", {10, -1, 2, gap})), ElementsAre("-1", "2", "10"));
    EXPECT_THAT(classNames(words("y", {"more", "10", "+2", "2"})), ElementsAre("+2", "10", "more"));
    EXPECT_THAT(classNames(words("y", {"TRUE", "false"})), ElementsAre("false", "TRUE"));
}

TEST(Classes, KeepTheOrderAskedFor) {
    const auto data = chosen({size, kind}, {.classes = {"PEAR", "apple"}});
    EXPECT_THAT(data->classes, ElementsAre("pear", "apple"));
    EXPECT_THAT(data->targets, ElementsAre(0, 1, 0, 1));
    EXPECT_THAT(data->values, ElementsAre(1.5, 3.5, 5.5, 6.5));
    EXPECT_THAT(chosen({size, series("y", 6, -1, 2, 2)}, {.classes = {"+1", "-1"}})->classes,
                ElementsAre("1", "-1"));
}

TEST(Classes, AreFewWordsTwoValuesOrWholeNumbersThatRepeat) {
    EXPECT_TRUE(looksLikeClasses(kind));
    EXPECT_TRUE(looksLikeClasses(numbers("y", {0.1, 0.9})));
    EXPECT_TRUE(looksLikeClasses(series("y", 100, 0, 1, 20)));
    EXPECT_FALSE(looksLikeClasses(series("y", 100, 0, 1, 21)));
    EXPECT_FALSE(looksLikeClasses(series("y", 100, 0, 0.5, 3)));
    EXPECT_FALSE(looksLikeClasses(numbers("y", {2, 4, 6, 8})));
}

TEST(Classes, MustBeAtLeastTwo) {
    EXPECT_THAT(selecting({size, series("y", 6, 1, 0)}), refuses(Fault::File, "only one class"));
}

TEST(TruthTable, HasBothClassesWhenItsOutputIsConstant) {
    const auto never = chosen(truthTable("0000").columns);
    EXPECT_TRUE(never->isTruthTable);
    EXPECT_THAT(never->classes, ElementsAre("0", "1"));
    EXPECT_THAT(never->targets, Each(0));

    const Column a = numbers("a", {-1, -1, 1, 1});
    const Column b = numbers("b", {-1, 1, -1, 1});
    const auto always = chosen({a, b, series("y", 4, 1, 0)});
    EXPECT_THAT(always->classes, ElementsAre("-1", "1"));
    EXPECT_THAT(always->targets, Each(1));
    EXPECT_THAT(chosen({a, b, words("y", {"yes", "yes", "yes", "yes"})})->classes,
                ElementsAre("no", "yes"));
}

TEST(TruthTable, HasEachCombinationOnce) {
    const Column y = numbers("y", {0, 1, 1, 0});
    const Column a = numbers("a", {0, 0, 1, 1});
    EXPECT_FALSE(chosen({a, numbers("b", {0, 0, 0, 1}), y})->isTruthTable);
    EXPECT_FALSE(chosen({a, numbers("b", {0, 1, 0, 2}), y})->isTruthTable);
    EXPECT_FALSE(chosen({a, numbers("b", {0, gap, 0, gap}), y})->isTruthTable);
    EXPECT_FALSE(chosen({a, numbers("b", {gap, 1, gap, 1}), y})->isTruthTable);
    EXPECT_TRUE(chosen({a, words("b", {"no", "yes", "yes", "no"}), y})->isTruthTable);
}

TEST(Words, BecomeOneInputEachOrOneForTwo) {
    const auto data =
        chosen({words("colour", {"red", "blue", "", "green", "red"}),
                words("sex", {"m", "f", "f", "m", "m"}),
                words("wet", {"no", "yes", "no", "no", "no"}), series("y", 5, 0, 1, 2)});
    EXPECT_THAT(inputNames(data),
                ElementsAre("colour = blue", "colour = green", "colour = red", "sex = m", "wet"));
    EXPECT_THAT(std::vector(data->values.begin(), data->values.begin() + 15),
                ElementsAre(0, 0, 1, 1, 0, 1, 0, 0, 0, 1, IsNan(), IsNan(), IsNan(), 0, 0));
    EXPECT_EQ(data->missing, 1);
}

TEST(EmptyCells, AreKeptForFillingOrDropTheirRows) {
    const std::vector columns{numbers("x", {1, gap, 3, 4}), numbers("y", {0, 0, gap, 1})};
    const auto filled = chosen(columns);
    EXPECT_THAT(filled->values, ElementsAre(1, IsNan(), 4));
    EXPECT_THAT(filled->notes, ElementsAre(HasSubstr("1 row with an empty target"),
                                           HasSubstr("1 empty cell is filled")));
    const auto dropped = chosen(columns, {.missing = Missing::Drop});
    EXPECT_THAT(dropped->values, ElementsAre(1, 4));
    EXPECT_THAT(dropped->notes, Contains(HasSubstr("1 row with an empty input")));
}

TEST(Identifiers, AreLeftOutUnlessAskedFor) {
    const Column x = series("x", 30, 0.5, 1);
    const Column y = series("y", 30, 0, 1, 2);
    for (const char* name : {"Id", "No.", "index", "row.names", "PassengerId", "user_id"}) {
        const std::vector columns{x, series(name, 30, 7, 3), y};
        EXPECT_THAT(chosen(columns)->ignored, ElementsAre(Field(&Ignored::column, name)));
        EXPECT_THAT(inputNames(chosen(columns, {.inputs = {name}})), ElementsAre(name));
    }
    EXPECT_THAT(chosen({x, series("citric acid", 30, 7, 3), y})->ignored, IsEmpty());

    EXPECT_THAT(chosen({series("n", 30, 1, 1), x, y})->ignored, SizeIs(1));
    EXPECT_THAT(chosen({series("n", 30, 1, 1), y})->ignored, IsEmpty());
    EXPECT_THAT(chosen({series("n", 6, 1, 1), size, kind})->ignored, IsEmpty());

    const Column serial = series("x1", 30, 100'000, 37);
    EXPECT_THAT(select(tableOf({serial, x, y}, false), {})->ignored, SizeIs(1));
    EXPECT_THAT(chosen({serial, x, y})->ignored, IsEmpty());
    EXPECT_THAT(chosen({words("who", {"a", "b", "c", "d", "e", "f"}), size, kind})->ignored,
                SizeIs(1));
}

TEST(Limits, AreRefusedByName) {
    EXPECT_THAT(selecting({numbers("x", {1, -1e200}), numbers("y", {0, 1})}),
                refuses(Fault::File, "Row 2 of column “x”"));
    EXPECT_THAT(selecting({size, series("y", 6, 0, 1e200)}), refuses(Fault::File, "too large"));
    std::vector<Column> wide(2002, numbers("x", {0, 1}));
    EXPECT_THAT(selecting(wide), refuses(Fault::File, "2,001 inputs"));
    EXPECT_THAT(
        selecting({series("x", 1001, 0, 1), series("y", 1001, 0, 1)}, {.task = Task::Classify}),
        refuses(Fault::Option, "1,001 classes"));
}

} // namespace
} // namespace neuronlab
