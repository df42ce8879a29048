// Every line of a file becomes a row, or is named in a note.
#include "core/io/tables/text_reader.h"
#include "tests/core/io/tables/read_tables.h"

#include <fmt/format.h>

namespace neuronlab {
namespace {

using namespace testing;

TEST(Quotes, AStrayOneStaysInItsCell) {
    EXPECT_EQ(shown("t,n\n\"Big\" Fish,1\nb,2\nPlan \"B\",3\n5\" disk,4\n\"a \"b\" c\",5\n"),
              "t: \"Big\" Fish b Plan \"B\" 5\" disk a \"b\" c | n: 1 2 3 4 5");
    EXPECT_EQ(shown("t;n\n\"Well; yes\" he said;1\nb;2\n"), "t: \"Well; yes\" he said b | n: 1 2");
}

TEST(Quotes, TwoStrayOnesNeverMakeOneCellOfTheRowsBetween) {
    EXPECT_THAT(opening("t,n,y\na,1,no\n\"Big Fish,2,yes\nc,3,no\nPlan B\",4,yes\n"),
                refuses(Fault::File, "Line 3, column 1: a quotation mark opens here and closes "
                                     "only on line 5"));
    EXPECT_THAT(opening("n,t\n1,\"a\n2,b\"\n3,c\n"), refuses(Fault::File, "Line 2, column 2"));
}

TEST(Quotes, ACellMayStillHaveSeveralLines) {
    EXPECT_EQ(shown("t,n\n\"Hello,\nworld\",1\n\"say \"\"x\"\"\nand, y\",2\n"),
              "t: Hello, world say \"x\" and, y | n: 1 2");
}

TEST(Tabs, WinOverSpaces) {
    EXPECT_EQ(shown("name\thours\ty\nStudent 1\t2.5\tno\nStudent 2\t6\tyes\n"),
              "name: Student 1 Student 2 | hours: 2.5 6 | y: no yes");
    EXPECT_EQ(shown("Student 1\t2.5\nStudent 2\t6\nStudent 3\t7\n"),
              "x1: Student 1 Student 2 Student 3 | x2: 2.5 6 7");
    EXPECT_EQ(shown("body mass\tsex\n3 100\tm\n4 107\tf\n"), "body mass: 3100 4107 | sex: m f");
}

TEST(Tabs, MayStandBeforeTheLabelAlone) {
    EXPECT_EQ(shown("0.5 1 2\t1\n0.25 3 4\t-1\n"), "x1: 0.5 0.25 | x2: 1 3 | x3: 2 4 | x4: 1 -1");
    EXPECT_EQ(shown("sky wind\tgo\nsun low\t1\nsun high\t0\nrain low\t0\nrain high\t0\n"),
              "sky: sun sun rain rain | wind: low high low high | go: 1 0 0 0");
}

TEST(SkippedLines, CountsAboveTheTable) {
    for (const char* top : {"3\n2\n2\n", "3,2,ant,bee,fly\n", "3,2,ant\n", "3,2\n"}) {
        const std::string text = top + std::string("1.5,2,0\n3,4,1\n5,6,0\n");
        EXPECT_EQ(shown(text), "x1: 1.5 3 5 | x2: 2 4 6 | x3: 0 1 0") << top;
        EXPECT_THAT(tableIn(text).notes, Contains(HasSubstr("(line 1")));
    }
    EXPECT_EQ(shown("2,2,0\n3,4,1\n5,6,0\n"), "x1: 2 3 5 | x2: 2 4 6 | x3: 0 1 0");
    EXPECT_THAT(opening("7,2\n1,2,0\n3,4,1\n5,6,0\n"), refuses(Fault::File, "Line 1"));
}

TEST(SkippedLines, ASecondHeader) {
    const std::string answers = "1,No,No\n2,No,Yes\n3,Yes,No\n4,Yes,Yes\n5,No,No\n6,Yes,No\n";
    const Table survey = tableIn("id,Swim?,Run?\n,Response,Response\n" + answers);
    EXPECT_EQ(survey.rows(), 6);
    EXPECT_THAT(survey.notes, ElementsAre(HasSubstr("further column names (line 2)")));
    EXPECT_EQ(tableIn("id,Swim?,Run?\n,Yes,Maybe\n" + answers).rows(), 7);
    EXPECT_EQ(tableIn("id,Swim?,Run?\n0,Often,Maybe\n" + answers).rows(), 7);
}

TEST(Headers, MayBeNumbersOrHaveTwoRows) {
    EXPECT_EQ(shown(",1,2\nAnn,7,pass\nBo,3,fail\nCy,9,pass\n"),
              "row names: Ann Bo Cy | 1: 7 3 9 | 2: pass fail pass");
    EXPECT_EQ(shown("name,Work,,result\nname,a,b,result\nAnn,1,2,pass\nBo,3,4,pass\n"),
              "name: Ann Bo | a: 1 3 | b: 2 4 | result: pass pass");
}

TEST(SkippedLines, Totals) {
    const std::string rows = "who,a,y\nAnn,1,1\nBo,2,1\nCy,4,1\nDi,8,0\n";
    for (const char* end :
         {"Total,15,3\n", ",15,3\n", "all,15,3\n", "Class average,3.75,0.75\nMedian,3,1\n",
          "Min,1,0\nMax,8,1\nStd. dev.,2.7,0.4\n", "Sum,15,3\nAverage,3.75,0.75\n"}) {
        const Table table = tableIn(rows + end);
        EXPECT_EQ(table.rows(), 4) << end;
        EXPECT_THAT(table.notes, ElementsAre(HasSubstr("totals or statistics (line 6")));
    }
    for (const char* end :
         {"Ed,15,1\n", "Max,8,1\n", "Max,5,1\nMean,4,0.8\n", "Mean Girls,3,1\n"}) {
        EXPECT_EQ(tableIn(rows + end).rows(), 5) << end;
    }
    EXPECT_EQ(
        tableIn("who,a,y\nPoints Possible,9,9\nAnn,1,1\nSubtotal A,1,1\nBo,2,1\nSubtotal B,2,1\n")
            .rows(),
        2);
    std::string marks = "who,a,b\n";
    for (int row = 0; row < 9; ++row) {
        marks += fmt::format("s{},{},{}\n", row, row * row, 3 * row + row % 2);
    }
    EXPECT_EQ(tableIn(marks + "Keskiarvo,22.67,12.44\n").rows(), 9);
    EXPECT_EQ(tableIn("a,b,y\n0,0,0\n0,1,0\n1,0,1\n1,1,1\n").rows(), 4);
    EXPECT_EQ(tableIn("how,a\nsum,1\nmax,2\nmin,4\nsum,8\n").rows(), 4);
}

TEST(Statistics, AreKnownUnderALabelOrByTheirNumbers) {
    const std::string head = "who,a,y\n";
    const std::string first = "Ann,1.5,10\nBo,2.5,40\nCy,8,70\n";
    const std::string second = "Di,3,20\nEd,6,30\nFay,9,70\n";
    const std::string all = head + first + second;
    const std::vector<std::string> texts{
        all + "\nMean,5.2,41\nStd dev,3,25\nMin,0,0\nMax,10,100\n",
        all + "count,6,6\nmean,5,40\nmin,1.5,10\n25%,2.6,22\n50%,4.5,35\nmax,9,70\n",
        all + "Moyenne,5,40\nÉcart-type,3,25\nMédiane,4.5,35\n",
        head + first + "North Total,12,120\n" + second + "South Total,18,120\nGrand Total,30,240\n",
        head + first + "Total,12,120\n" + second + "Total,18,120\n",
        head + "North Average,4.00,40.00\n" + first + "South Average,6.00,40.00\n" + second,
        head + "Average,5.00,40.00\nMedian,4.5,35\n" + first + second,
        head + "Points Possible,10,100\nWeight,0.4,0.6\n" + first + second,
    };
    for (const std::string& text : texts) {
        const Table table = tableIn(text);
        EXPECT_EQ(table.rows(), 6) << text;
        EXPECT_THAT(table.notes, testing::Contains(HasSubstr("Left out"))) << text;
    }
    for (const char* row :
         {"Total Recall,13,120\n", "average,4,35\n", "Max,8,70\n", "Weight,1,2\n"}) {
        EXPECT_EQ(tableIn(fmt::format("{}{}{}{}", head, first, row, second)).rows(), 7) << row;
    }
    // A word that is a total in one row only is a value of its column.
    EXPECT_EQ(tableIn(head + first + "sum,12,120\n" + second + "sum,1,1\nGus,2,2\n").rows(), 9);
}

TEST(Orange, StatesTheTargetAndWhatIsNoInput) {
    const DatasetPtr data = opening("sail\twho\tsky\tcrew\nd\ts\td\tc\nclass\t\t\tmeta\nno\ta\t1\t4"
                                    "\nyes\ta\t?\t5\nno\tb\t2\t6\n")();
    EXPECT_THAT(data->targetColumns, ElementsAre(0));
    EXPECT_THAT(data->inputs, ElementsAre(Field(&Input::name, "sky = 2")));
    EXPECT_EQ(data->missing, 1);
    // Rows of single letters are not its header.
    EXPECT_EQ(shown("a,b\nc,d\nc,w\nd,c\n", {.header = true}), "a: c c d | b: d w c");
}

TEST(Arff, FollowsItsSpecification) {
    const std::string head = "@relation r\n@attribute c {hid,hId,'?','x, y', very good}\n"
                             "@attribute n numeric\n@data\n";
    EXPECT_EQ(shown(head + "hid,1\nhId,1.234\n'?',?\n?,?\n'x, y'\t3\nvery good,4\nhid 5\n"),
              "c: hid hId ? _ x, y very good hid | n: 1 1.234 _ _ 3 4 5");
    EXPECT_THAT(opening(head + "hid,1\nHID,2\n"),
                refuses(Fault::File, "Line 6: “HID” is not among the values that attribute “c”"));
    const DatasetPtr dated =
        opening("@attribute d date 'yyyyDDD'\n@attribute a real\n@attribute c {hid,hId}\n@data\n"
                "2024001,1,hid\n2024001,2,hId\n")();
    EXPECT_THAT(dated->classes, ElementsAre("hId", "hid"));
    EXPECT_THAT(dated->ignored, ElementsAre(Field(&Ignored::column, "d")));
}

TEST(Encodings, AreNamedAndNeverGuessed) {
    const std::string western = "gr\xf6\xdf"
                                "e;y\n1;\x80\n";
    EXPECT_THAT(opening(western), refuses(Fault::File, "--encoding"));
    EXPECT_EQ(shown(western, {.encoding = "windows-1252"}), "größe: 1 | y: €");
    EXPECT_EQ(shown("\xef\xbb\xbf"
                    "é;y\n1;2\n",
                    {.encoding = "windows-1252"}),
              "é: 1 | y: 2");
    EXPECT_THAT(opening(western, {.encoding = "klingon"}), refuses(Fault::Option, "“klingon”"));
    EXPECT_THAT(
        [&] { tableIn("a;y\n1;2\n" + western); },
        Throws<WrongEncoding>(Property(&WrongEncoding::sample, QByteArray(western.c_str()))));
}

TEST(Encodings, OfSeveralBytesSurviveReadingInPieces) {
    for (int shift = 1; shift <= 3; ++shift) {
        const QByteArray bytes =
            QByteArray(shift, 'a') + ",b\n" + QByteArray("1,\xd6\xd0\xce\xc4\n").repeated(200'000);
        const Table table = readTable(bytes, "", {.encoding = "gb18030"});
        EXPECT_EQ(table.rows(), 200'000);
        EXPECT_THAT(table.columns[1].words, ElementsAre("中文"));
    }
}

TEST(Limits, AFilePastThemIsNotReadToItsEnd) {
    double share = 0;
    const ReadWatch watch{[&](double done) { share = done; }};
    EXPECT_THAT([&] { readTable(QByteArray("1,2\n").repeated(10'000'000), "", {}, watch); },
                refuses(Fault::File, "1,000,000 rows"));
    EXPECT_LT(share, 0.1); // Its text is the first 0.4 of the work.
}

} // namespace
} // namespace neuronlab
