#include "tests/core/io/tables/read_tables.h"

namespace neuronlab {
namespace {

using namespace testing;
using namespace std::string_literals;

TEST(Reader, GivesTheSameTableHoweverItWasSaved) {
    const char* arff = "% Weka\n@RELATION r\n@attribute a real\n@attribute 'b' NUMERIC\n"
                       "@attribute y{no, yes}\n@data\n1.5,-2,'no'\n3, 4.25, yes % so\n{0 5, 1 6}\n";
    for (const char* text : {
             "a,b,y\n1.5,-2,no\n3,4.25,yes\n5,6,no\n",
             "a,b,y\r\n1.5,-2,no\r3,4.25,yes\n5,6,no",
             "\ufeffa,b,y\n\n1.5,-2,no\n   \n3,4.25,yes\n5,6,no\n,,\n",
             "\"a\", \"b\", \"y\"\n\"1.5\", \"−2\", \" no \"\n+3, 425e-2, 'yes'\n5.0,\u00a06 ,no\n",
             "a;b;y\n1,5;-2;no\n3;4,25;yes\n5;6;no\n",
             "sep=;\na;b;y\n1.5;-2;no\n3;4.25;yes\n5;6;no\n",
             "a,b,y\n\"1,5\",-2,no\n3,\"4,25\",yes\n5,6,no\n",
             "a\tb\ty\n1,5\t-2\tno\n3\t4,25\tyes\n5\t6\tno\n",
             "a\tb\ty\n1.5\t\t-2\tno\n3\t4.25\t\t\tyes\n5\t6\tno\n",
             "  a    b  y\n1.5   -2  no\n  3\t4.25  yes \n  5    6  no\n",
             "a b y\n1,5 -2 no\n3 4,25 yes\n5 6 no\n",
             "# Made on a rainy day, by hand\n# a b y\n1.5 -2 no\n3 4.25 yes\n# more\n5 6 no\n",
             "My data,,,\n,,,\n,a,b,y\n,1.5,-2,no\n,3,4.25,yes\n,5,6,no\nSource: me,,,\n",
             "Exported,today\nRows,3\na,b,y\n1.5,-2,no\n3,4.25,yes\n5,6,no\n",
             "Sizes,Sizes,Result\na,b,y\n(cm),kg,\n1.5,-2,no\n3,4.25,yes\n5,6,no\n",
             "a,,b,y,\n1.5,,-2,no\n3,,4.25,yes\n5,,6,no\n",
             "a,b,y\n1.5,-2,no\na,b,y\n3,4.25,yes\n5,6,no\n",
             "|a|b|y|\n|---|---|---|\n| 1.5 | -2 | no |\n|3|4.25|yes|\n|5|6|no|\n",
             "a,b,y\n１．５,－２,no\n3,4.25,yes\n5,6,no\n",
             "\"a,b,y\"\r\n\"1.5,-2,\"\"no\"\"\"\r\n\"3,4.25,yes\"\r\n\"5,6,no\"\r\n",
             "a b\ty\n1.5 -2\tno\n3 4.25\tyes\n5 6\tno\n",
             "a\tb\ty\nc\tcontinuous\tno yes\n\t\tclass\n1.5\t-2\tno\n3\t4.25\tyes\n5\t6\tno\n",
             "a\tb\ty\nc\tc\td\n\t\t\n1.5\t-2\tno\n3\t4.25\tyes\n5\t6\tno\n",
             "a,b,y\n1.5,-2,no\n3,4.25,yes\n5,6,no\n9.5,8.25,\n",
             "a,b,y\n1.5,-2,no\n3,4.25,yes\n5,6,no\nTotal:,8.25,\n",
             arff,
         }) {
        EXPECT_EQ(shown(text), "a: 1.5 3 5 | b: -2 4.25 6 | y: no yes no") << text;
    }
}

TEST(Reader, TellsAHeaderFromData) {
    EXPECT_EQ(shown("0.05,0.1,0.01,0.99"), "x1: 0.05 | x2: 0.1 | x3: 0.01 | x4: 0.99");
    EXPECT_EQ(shown("x,y\n10,1"), "x: 10 | y: 1");
    EXPECT_EQ(shown("0,1,2\n3,5,1"), "x1: 0 3 | x2: 1 5 | x3: 2 1");
    EXPECT_EQ(shown("Title\n1,,a\n2,3,b\n4,5,a"), "x1: 1 2 4 | x2: _ 3 5 | x3: a b a");
    EXPECT_EQ(shown("f,f\nf,t\nt,t"), "x1: f f t | x2: f t t");
    EXPECT_EQ(shown("in,out\nf,t\nt,t"), "in: f t | out: t t");
    EXPECT_EQ(shown("0,1,y\n5,6,0\n7,8,1"), "0: 5 7 | 1: 6 8 | y: 0 1");
    EXPECT_EQ(shown("land,2019,2020,2021\nA,1,5,2"), "land: A | 2019: 1 | 2020: 5 | 2021: 2");
    EXPECT_EQ(shown("a,a,,x3\n1,2,3,4"), "a: 1 | a_2: 2 | x3_2: 3 | x3: 4");
}

TEST(Reader, FollowsItsOptions) {
    EXPECT_EQ(shown("1,2\n3,4", {.header = true}), "1: 3 | 2: 4");
    EXPECT_EQ(shown("a,b\nc,d", {.header = false}), "x1: a c | x2: b d");
    EXPECT_EQ(shown("a|b\n1,5|2", {.separator = Separator::Bar}), "a: 1.5 | b: 2");
}

TEST(Reader, KnowsRowNames) {
    for (const char* text : {"a y\n7 1.5 0\n9 2.5 1", "\"\",a,y\nAnn,1.5,0\nBo,2.5,1"}) {
        const DatasetPtr data = opening(text)();
        EXPECT_THAT(data->values, ElementsAre(1.5, 2.5));
        EXPECT_THAT(data->ignored, ElementsAre(Field(&Ignored::column, "row names")));
    }
}

TEST(Reader, KnowsEmptyCells) {
    EXPECT_EQ(shown("a\tb\ty\n1\t\t0\n\t2\t1\n3\t4\t1"), "a: 1 _ 3 | b: _ 2 4 | y: 0 1 1");
    EXPECT_EQ(shown("a,b\n1,none\n?,NA\n-,-\nNone,+\n2,+"), "a: 1 _ _ _ 2 | b: none _ - + +");
}

TEST(Reader, JoinsSpellingsOfAWord) {
    EXPECT_EQ(shown("x,y\n1,ÉTÉ\n2,été\n3,e\u0301te\u0301.\n4,été"),
              "x: 1 2 3 4 | y: été été été été");
}

TEST(Reader, ReadsThousandsByWhatTheOtherNumbersProve) {
    EXPECT_EQ(shown("a;b\n1.234;1\n1.234,5;1\u00a0000"), "a: 1234 1234.5 | b: 1 1000");
    EXPECT_EQ(shown("a,b\n\"1,234\",0.5\n7,1.234"), "a: 1234 7 | b: 0.5 1.234");
    EXPECT_EQ(shown("a;b\n1,234;1\n2,345;2"), "a: 1.234 2.345 | b: 1 2");
    EXPECT_EQ(shown("a,b\n$5,10%\n-$2.50,7 %"), "a: 5 -2.5 | b: 10 7");
    EXPECT_THAT(opening("a,y\n7,0\n\"1,234\",1"),
                refuses(Fault::File, "Line 3, column 1 (“a”): “1,234” could mean 1234 or 1.234"));
}

TEST(Reader, NeverTurnsAStrayWordIntoCategories) {
    EXPECT_EQ(shown("a,y\nten,yes\n1,no\n2,no"), "a! _ 1 2 | y: yes no no");
    EXPECT_EQ(shown("1,oops,0\n2,5,1\n3,6,1"), "x1: 1 2 3 | x2! _ 5 6 | x3: 0 1 1");
    EXPECT_EQ(shown("a\n2\n4\nmore\n2\nmore\n4\nmore\n2"), "a: 2 4 more 2 more 4 more 2");

    const std::string text = "a,b,y\n1,2,\"two\nlines\"\n\n3,4o,no\n5,6,no\n";
    EXPECT_THAT(opening(text), refuses(Fault::File, "Line 5, column 2 (“b”): “4o”"));
    EXPECT_EQ(select(std::make_shared<const Table>(tableIn(text)), {.inputs = {"a"}})->rows(), 3);
}

TEST(Reader, DecodesUtf16ByItsMark) {
    EXPECT_EQ(shown("\xff\xfe\xf6\0\t\0y\0\n\0001\0\t\0002\0"s), "ö: 1 | y: 2");
    EXPECT_EQ(shown("\xfe\xff\0\xf6\0\t\0y\0\n\0001\0\t\0002"s), "ö: 1 | y: 2");
}

TEST(Reader, NamesWhatIsWrong) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "empty"},
        {" \n,,\n", "empty"},
        {"a,b,y\n", "no rows"},
        {"1\n2\n3\n", "only one column"},
        {"a，b，y\n1，2，0\n3，4，1\n", "The wide mark “，” does not part cells"},
        {"1；2；0\n3；4；1\n", "Type a plain “;” in its place"},
        {"a,b,y\n1,2,0\n3，4,1\n5,6,1\n", "the header has 3. The wide mark “，”"},
        {"a,y\n1,2\ngr\xf6\xdf,3\n", "Line 3 is not UTF-8"},
        {"a\0,\0y\0\n\0"s, "not UTF-8"},
        {"PK\x03\x04\xff", "damaged or cut short"},
        {"\xd0\xcf\x11\xe0\xa1", ".xls"},
        {"a,y\n1,caf\xc3", "Line 2 is not UTF-8"},
        {"\n<!DOCTYPE html>\n<html>", "web page"},
        {"[{\"a\": 1}]", "JSON"},
        {"a,b,y\n1,2,0\n3,1\n4,5,1\n",
         "Line 3, column 3: the row has 2 cells, but the header has 3"},
        {"a,y\n1,5,0\n2,5,1\n2,7,1\n", "Line 2, column 3: the row has 3 cells"},
        {"a\tb\ty\n1\t\t0\n3\t4\t5\t1\n6\t7\t1\n", "Line 3, column 4"},
        {"a,y\n1,0\n2,\"no\n3,yes\n", "Line 3, column 2: a quotation mark"},
        {"@relation r\n@attribute a real\n", "no @data"},
        {"@relation r\n@attribute a relational\n", "Line 2"},
        {"@relation r\n@attribute a real\n@data\n1,2\n", "Line 4: the row has too many"},
        {"@relation r\n@attribute a real\n@data\n{1 2}\n", "Line 4"}};
    for (const auto& [text, cause] : cases) {
        EXPECT_THAT(opening(text), refuses(Fault::File, cause)) << text;
    }
}

TEST(Reader, StopsAtItsLimits) {
    const QByteArray most = "a,y\n" + QByteArray("1,2\n").repeated(1'000'000);
    EXPECT_EQ(readTable(most, "").rows(), 1'000'000);
    EXPECT_THAT([&] { readTable(most + "1,2\n", ""); }, refuses(Fault::File, "1,000,000 rows"));
    EXPECT_THAT([] { readTable(QByteArray("1,").repeated(100'001), ""); },
                refuses(Fault::File, "100,000 columns"));
    EXPECT_THAT([] { readTable("a,y\n" + QByteArray(12'000'000, '1'), ""); },
                refuses(Fault::File, "Line 2 is longer than the limit of 10 MB"));
}

} // namespace
} // namespace neuronlab
