#include "core/data/class_columns.h"
#include "core/data/column_kind.h"
#include "core/data/dates.h"
#include "core/data/selection.h"
#include "core/data/target_choice.h"
#include "tests/core/data/tables.h"

namespace neuronlab {
namespace {

using namespace testing;

constexpr int rows = 24;
const Column mass = series("mass", rows, 0.5, 1.25);

/// Row r holds the word r mod their number.
Column cycle(std::string name, const std::vector<std::string>& choices) {
    std::vector<std::string> cells(rows);
    for (std::size_t row = 0; row < cells.size(); ++row) {
        cells[row] = choices[row % choices.size()];
    }
    return words(std::move(name), cells);
}

/// 1 in every third row from this one on.
Column third(std::string name, std::size_t first) {
    Column column = series(std::move(name), rows, 0, 0);
    for (std::size_t row = first; row < column.cells.size(); row += 3) {
        column.cells[row] = 1;
    }
    return column;
}

DatasetPtr chosen(const std::vector<Column>& columns, const Selection& selection = {}) {
    return select(tableOf(columns), selection);
}

auto choosing(const std::vector<Column>& columns) {
    return [=] { return chosen(columns); };
}

auto asks(const std::string& likeliest, const std::string& alsoOffered) {
    return Throws<UnclearSelection>(AllOf(
        Property(&UnclearSelection::likeliest, Field(&Selection::targets, ElementsAre(likeliest))),
        Property(&UnclearSelection::question, HasSubstr(alsoOffered))));
}

auto leavesOut(const std::vector<std::string>& names) {
    std::vector<Matcher<Ignored>> each;
    each.reserve(names.size());
    for (const std::string& name : names) {
        each.emplace_back(Field(&Ignored::column, name));
    }
    return Pointee(Field(&Dataset::ignored, ElementsAreArray(each)));
}

TEST(TargetChoice, SaysWhichItTookWhereAnotherCouldBeMeant) {
    const auto table =
        tableOf({cycle("pet", {"cat", "dog"}), mass, cycle("home", {"a", "b", "c"})});
    EXPECT_THAT(chooseTarget(*table, {}).doubt,
                Optional(AllOf(HasSubstr("“home”"), HasSubstr("“pet”"))));
    EXPECT_THAT(select(table, {})->notes, Contains(HasSubstr("Took “home”")));
    EXPECT_EQ(chooseTarget(*table, {.targets = {"home"}}).doubt, std::nullopt);
}

TEST(TargetChoice, HasNoDoubtOnAGateOrANamedOutput) {
    const Column a = numbers("a", {0, 0, 1, 1});
    const Column b = numbers("b", {0, 1, 0, 1});
    EXPECT_EQ(chooseTarget(*tableOf({a, b, numbers("c", {1, 0, 1, 0})}), {}).doubt, std::nullopt);
    EXPECT_EQ(chooseTarget(*tableOf({cycle("pet", {"cat", "dog"}), third("y", 0)}), {}).doubt,
              std::nullopt);
}

TEST(TargetChoice, AsksWhereTheLastColumnIsNotTheLikeliest) {
    EXPECT_THAT(choosing({series("PassengerId", rows, 1, 1), third("Survived", 0), mass,
                          cycle("Embarked", {"S", "C"})}),
                asks("Survived", "“Embarked”"));
    EXPECT_THAT(choosing({series("x1", rows, 0, 1, 3), mass, series("x3", rows, 0, 0)}),
                asks("x1", "“x3”"));
    EXPECT_THAT(
        choosing({cycle("kind", {"a", "b"}), series("x", rows, 0, 0.5), series("y", rows, 0, 1.5)}),
        asks("kind", "“y”"));
}

TEST(TargetChoice, PassesOverRemarksDatesAndAddressesAtTheEnd) {
    for (const Column& last :
         {cycle("seen", {"", "", "", "", "", "twice"}),
          cycle("Any other comments?", {"fine", "late"}),
          cycle("when", {"1/3/24", "2/3/24", "14/3/24"}), cycle("to", {"a@b.org", "c@d.org"})}) {
        const DatasetPtr data = chosen({mass, third("won", 0), last});
        EXPECT_THAT(data->targetColumns, ElementsAre(1)) << last.name;
        EXPECT_THAT(data, leavesOut({last.name}));
    }
}

TEST(TargetChoice, AsksAboutAClassThatOnlyTheFirstRowHas) {
    Column kind = cycle("kind", {"a", "b"});
    kind.words.emplace_back("Answer");
    kind.cells.front() = 2;
    EXPECT_THAT(choosing({mass, kind}), Throws<UnclearSelection>(Property(
                                            &UnclearSelection::likeliest,
                                            Field(&Selection::classes, ElementsAre("a", "b")))));
    EXPECT_THAT(chosen({mass, kind}, {.task = Task::Classify})->classes, SizeIs(3));
}

TEST(ClassColumns, AreJoinedByDefaultOrOnRequest) {
    const std::vector columns{mass, third("kind_z", 0), third("kind_b", 1), third("kind_a", 2)};
    for (const Selection& selection :
         {Selection{}, Selection{.targets = {"2", "3", "4"}, .task = Task::Classify}}) {
        const DatasetPtr data = chosen(columns, selection);
        EXPECT_THAT(data->classes, ElementsAre("kind_z", "kind_b", "kind_a"));
        EXPECT_THAT(std::vector(data->targets.begin(), data->targets.begin() + 4),
                    ElementsAre(0, 1, 2, 0));
        EXPECT_THAT(data->inputs, SizeIs(1));
        EXPECT_EQ(data->table->columns.back().name, "kind");
        EXPECT_THAT(targetsInFile(*data), ElementsAre(1, 2, 3));
        EXPECT_EQ(select(data->table, data->selection)->targets, data->targets);
    }
    EXPECT_EQ(chosen(columns, {.targets = {"2", "3", "4"}})->task, Task::Regress);
    EXPECT_THAT([&] { chosen(columns, {.targets = {"2", "3"}, .task = Task::Classify}); },
                refuses(Fault::Option, "Row 3 of “kind_z” and “kind_b”"));
}

TEST(ClassColumns, MayBeWrittenWithAnyYesAndNo) {
    for (const auto& [no, yes] : {std::pair{-1.0, 1.0}, {0.1, 0.9}}) {
        std::vector columns{mass, third("a", 0), third("b", 1), third("c", 2)};
        for (Column& column : std::span(columns).subspan(1)) {
            std::ranges::replace(column.cells, 1.0, yes);
            std::ranges::replace(column.cells, 0.0, no);
        }
        EXPECT_THAT(chosen(columns)->classes, ElementsAre("a", "b", "c"));
    }
    const DatasetPtr data =
        chosen({mass, cycle("a", {"True", "False", "False"}),
                cycle("b", {"False", "True", "False"}), cycle("c", {"False", "False", "True"})});
    EXPECT_THAT(std::vector(data->targets.begin(), data->targets.begin() + 3),
                ElementsAre(0, 1, 2));
}

TEST(Inputs, PeopleAndTheirNumbersAreNoneThoughPricesAre) {
    EXPECT_THAT(chosen({cycle("Surname", {"Aho", "Berg"}), series("ref", rows, 7'654'321, 13), mass,
                        series("price", rows, 1'200'000, 5'000), third("y", 0)}),
                leavesOut({"Surname", "ref"}));
}

TEST(ClassColumns, NeverGiveTheTargetAway) {
    const std::vector hot{third("is_a", 0), third("is_b", 1), third("is_c", 2)};
    EXPECT_THAT(chosen({mass, hot[0], hot[1], hot[2]}, {.targets = {"is_b"}}),
                leavesOut({"is_a", "is_c"}));
    const Column kind = cycle("class", {"a", "b", "c"});
    EXPECT_THAT(chosen({hot[0], mass, hot[1], hot[2], kind}), leavesOut({"is_a", "is_b", "is_c"}));
    EXPECT_THAT(chosen({mass, series("code", rows, 7, 1, 3), kind}), leavesOut({"code"}));
    // One input that tells one class, or that is the target of a toy, is there to be found.
    EXPECT_THAT(chosen({mass, hot[0], kind}), leavesOut({}));
    EXPECT_THAT(chosen({mass, third("x2", 0), third("y", 0)}), leavesOut({}));
}

TEST(Inputs, ASmallTablesCountIsKeptAndPointedOut) {
    const Column y = series("y", 8, 0, 1, 2);
    const Column size = series("size", 8, 0.5, 1);
    EXPECT_THAT(chosen({series("week", 8, 1, 1), size, y})->notes,
                ElementsAre(HasSubstr("counts the rows")));
    EXPECT_THAT(chosen({series("序号", 8, 1, 1), size, y}), leavesOut({"序号"}));
}

TEST(Dates, AreKnownByTheirShape) {
    for (const char* date : {"2024-03-01", "2024/3/1", "1/3/24", "31.01.2024 09:30", "1 Mar 2024",
                             "01-Sept-24", "Friday, March 1, 2024", "2024-03-01T09:30:00Z",
                             "2024年3月1日", "9:30", "01.03.", "Mar 2024"}) {
        EXPECT_TRUE(isDateOrTime(date)) << date;
    }
    for (const char* word : {"May", "10-19", "4-4-2", "A1", "1.5 kg", "Mars 3", "low", ""}) {
        EXPECT_FALSE(isDateOrTime(word)) << word;
    }
}

TEST(NumericTargets, AreClassesOnlyAsCodesOrWhenTheyRepeat) {
    const auto taskFor = [](std::vector<double> y) {
        const Column x = series("a", static_cast<int>(y.size()), 0, 1);
        return chosen({x, numbers("b", std::move(y))})->task;
    };
    EXPECT_EQ(taskFor({4, 7}), Task::Regress);
    EXPECT_EQ(taskFor({0.2, 0.7, 0.2, 0.7}), Task::Regress);
    EXPECT_EQ(taskFor({7}), Task::Regress);
    EXPECT_EQ(taskFor({2, 4, 2}), Task::Classify);
    EXPECT_EQ(taskFor({1, -1}), Task::Classify);
    EXPECT_EQ(taskFor({0.1, 0.9}), Task::Classify);
    EXPECT_EQ(taskFor({1}), Task::Classify);
    EXPECT_THAT(chosen({numbers("a", {-1}), numbers("d", {1})})->classes, ElementsAre("0", "1"));
    EXPECT_THAT(chosen({numbers("a", {3, 4, 5}), numbers("d", {-1, -1, -1})})->classes,
                ElementsAre("-1", "1"));
}

} // namespace
} // namespace neuronlab
