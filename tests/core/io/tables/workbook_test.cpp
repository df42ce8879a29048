#include "core/io/files/zip_archive.h"
#include "tests/core/io/tables/read_tables.h"
#include "tests/fuzz/workbook_of.h"

#include <fmt/format.h>

namespace neuronlab {
namespace {

using namespace testing;

/// A cell that begins with < is its XML, one that reads as a number is a number, and the rest text.
std::string sheetOf(const std::vector<std::vector<std::string>>& rows) {
    std::string xml = "<sheetData>";
    for (std::size_t row = 0; row < rows.size(); ++row) {
        xml += fmt::format(R"(<row r="{}">)", row + 1);
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            const std::string& cell = rows[row][column];
            const std::string name = fmt::format("{}{}", static_cast<char>('A' + column), row + 1);
            if (cell.starts_with("<c")) {
                xml += fmt::format(R"(<c r="{}"{})", name, cell.substr(2));
            } else if (!cell.empty()) {
                xml += cell.find_first_not_of("0123456789.-") == cell.npos
                           ? fmt::format(R"(<c r="{}"><v>{}</v></c>)", name, cell)
                           : fmt::format(R"(<c r="{}" t="inlineStr"><is><t>{}</t></is></c>)", name,
                                         cell);
            }
        }
        xml += "</row>";
    }
    return xml + "</sheetData>";
}

std::string bookWith(const std::string& sheet, WorkbookText rest = {}) {
    rest.sheets = {{R"(name="Data")", sheet}};
    return workbookOf(rest).toStdString();
}

TEST(Workbook, HasEveryKindOfCell) {
    const std::string sheet =
        sheetOf({{R"(<c t="s"><v>1</v></c>)", "sum", "wet", "word"},
                 {"5.0999999999999996", "<c><f>A2*2</f><v>10.2</v></c>", R"(<c t="b"><v>1</v></c>)",
                  R"(<c t="str"><f>"a"</f><v>a_x000D_b</v></c>)"},
                 {"1.234", R"(<c t="e"><f>NA()</f><v>#N/A</v></c>)", R"(<c t="b"><v>0</v></c>)"},
                 {"1,5", "<c><v>1E-3</v></c>", "", R"(<c t="s"><v>0</v></c>)"}});
    EXPECT_EQ(
        shown(bookWith(sheet, {.strings = "<si><t>R&amp;D</t></si><si><r><t>si</t></r><r><t>ze"
                                          "</t></r><rPh><t>sound</t></rPh></si>"})),
        "size: 5.1 1.234 1.5 | sum: 10.2 _ 0.001 | wet: TRUE FALSE _ | word: a b _ R&D");
}

TEST(Workbook, ShowsDatesAsDatesAndLeavesThemOut) {
    const std::string styles =
        R"(<numFmts><numFmt numFmtId="164" formatCode="[$-407]d\.mmm"/>)"
        R"(<numFmt numFmtId="165" formatCode="[Red]0.0 &quot;days&quot;"/></numFmts>)"
        R"(<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/>)"
        R"(<xf numFmtId="22"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs>)";
    const std::string sheet =
        sheetOf({{"day", "age", "y"},
                 {R"(<c s="1"><v>45352.75</v></c>)", R"(<c s="3"><v>4</v></c>)", "0"},
                 {R"(<c s="2"><v>45353</v></c>)", "5", "1"}});
    EXPECT_EQ(shown(bookWith(sheet, {.styles = styles})),
              "day: 2024-03-01 18:00:00 2024-03-02 | age: 4 5 | y: 0 1");
    EXPECT_THAT(
        shown(bookWith(sheet, {.styles = styles, .settings = R"(<workbookPr date1904="1"/>)"})),
        HasSubstr("2028-03-03"));
    EXPECT_THAT(opening(bookWith(sheet, {.styles = styles}))()->inputs,
                ElementsAre(Field(&Input::name, "age")));
}

TEST(Workbook, SkipsAMergedTitleAndFillsWhatIsMergedDownwards) {
    const std::string sheet =
        sheetOf({{"Marks of 2024"},
                 {},
                 {"group", "Scores"},
                 {"", "a", "b"},
                 {"x", "1", "2"},
                 {"", "3", "4"},
                 {"y", "5"}}) +
        R"(<mergeCells><mergeCell ref="A1:C2"/><mergeCell ref="A3:A4"/><mergeCell ref="B3:C3"/>)"
        R"(<mergeCell ref="A5:A6"/></mergeCells>)";
    EXPECT_EQ(shown(bookWith(sheet)), "group: x x y | a: 1 3 5 | b: 2 4 _");
}

TEST(Workbook, TakesTheFirstSheetThatHoldsATableOrTheOneNamed) {
    const std::string book =
        workbookOf({.sheets = {{R"(name="Empty")", "<sheetData/>"},
                               {R"(name="Old" state="hidden")", sheetOf({{"h", "y"}, {"9", "9"}})},
                               {R"(name="Notes")", sheetOf({{"Made by", "me"}, {"When", "today"}})},
                               {R"(name="Data")", sheetOf({{"a", "y"}, {"1", "2"}})},
                               {R"(name="2")", sheetOf({{"b", "y"}, {"3", "4"}})}}})
            .toStdString();
    EXPECT_EQ(shown(book), "a: 1 | y: 2");
    EXPECT_THAT(tableIn(book).notes, ElementsAre(HasSubstr("Read the sheet “Data”")));
    EXPECT_EQ(shown(book, {.sheet = "OLD"}), "h: 9 | y: 9");
    EXPECT_EQ(shown(book, {.sheet = "2"}), "b: 3 | y: 4");
    EXPECT_EQ(shown(book, {.sheet = "4"}), "a: 1 | y: 2");
    EXPECT_THAT(opening(book, {.sheet = "Marks"}),
                refuses(Fault::Option, "“Notes”, “Data” and “2”"));
    EXPECT_THAT(opening(book, {.sheet = "1"}), refuses(Fault::File, "“Empty” is empty"));
    EXPECT_THAT(opening("a,y\n1,2\n", {.sheet = "1"}), refuses(Fault::Option, "not a workbook"));
}

TEST(Workbook, NeverTakesAFormulaWithoutItsResultForAValue) {
    const auto withFormula = [](const std::string& value) {
        return sheetOf(
            {{"a", "b", "y"}, {"1", "<c><f>A2</f>" + value + "</c>", "0"}, {"2", "7", "1"}});
    };
    EXPECT_THAT(opening(bookWith(withFormula("<v/>"))),
                refuses(Fault::File, "Cell B2 holds a formula"));
    EXPECT_THAT(
        opening(bookWith(withFormula("<v>0</v>"), {.settings = R"(<calcPr fullCalcOnLoad="1"/>)"})),
        refuses(Fault::File, "Cell B2"));
    EXPECT_EQ(shown(bookWith(withFormula("<v>0</v>"))), "a: 1 2 | b: 0 7 | y: 0 1");
}

TEST(Workbook, NamesOtherArchivesAndDamage) {
    const auto archiveOf = [](const char* name) {
        return zipped(std::array{NamedFile{name, "<a/>"}}).toStdString();
    };
    EXPECT_THAT(opening(archiveOf("content.xml")), refuses(Fault::File, ".ods"));
    EXPECT_THAT(opening(archiveOf("xl/workbook.bin")), refuses(Fault::File, ".xlsb"));
    EXPECT_THAT(opening(archiveOf("iris.csv")), refuses(Fault::File, "Unpack it"));

    const std::string book = bookWith(sheetOf({{"a", "y"}, {"1", "2"}}));
    EXPECT_THAT(opening(book.substr(0, book.size() / 2)), refuses(Fault::File, "cut short"));
    for (const char* sheet :
         {"<sheetData><row>", R"(<sheetData><row r="2"/><row r="1"/></sheetData>)",
          R"(<sheetData><row><c t="s"><v>7</v></c></row></sheetData>)"}) {
        EXPECT_THAT(opening(bookWith(sheet)), refuses(Fault::File, "damaged")) << sheet;
    }
}

TEST(Workbook, HoldsTheLimitsWhileItUnpacks) {
    const auto repeated = [](const char* xml, int times) {
        return QByteArray(xml).repeated(times).toStdString();
    };
    const auto rows = [&](const char* row, int times) {
        return "<sheetData>" + repeated(row, times) + "</sheetData>";
    };
    EXPECT_THAT(opening(bookWith(rows(R"(<row><c r="XFD1"><v>1</v></c></row>)", 1'300))),
                refuses(Fault::File, "20,000,000 cells"));
    EXPECT_THAT(opening(bookWith(rows(R"(<row><c t="s"><v>0</v></c></row>)", 7'000),
                                 {.strings = "<si><t>" + repeated("x", 30'000) + "</t></si>"})),
                refuses(Fault::File, "200 MB of text"));
    EXPECT_THAT(opening(bookWith(repeated("<a>", 100))), refuses(Fault::File, "damaged"));
    EXPECT_THAT(opening(bookWith("<a b=\"" + repeated("x", 3'000'000) + "\"/>")),
                refuses(Fault::File, "damaged"));

    // The list of contents states each part's size, and no more than that is unpacked.
    std::string swollen = bookWith(sheetOf({{"a", "y"}, {"1", "2"}}));
    for (const char* header : {"PK\x03\x04", "PK\x01\x02"}) {
        swollen[swollen.rfind(header) + (header[2] == 3 ? 25 : 27)] = 0x7f;
    }
    EXPECT_THAT(opening(swollen), refuses(Fault::File, "limit of 1000 MB"));
}

} // namespace
} // namespace neuronlab
