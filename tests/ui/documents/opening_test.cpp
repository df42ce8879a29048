#include "core/io/exports/exports.h"
#include "tests/fuzz/workbook_of.h"
#include "tests/ui/lab.h"

#include <QComboBox>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class Opening : public testing::Test {
protected:
    void open(const std::string& bytes, const char* name = "table.csv") {
        writeTextFile(folder.filePath(name), bytes);
        lab.drop(folder.filePath(name));
    }

    const Dataset& data() { return *lab.frame().examples->data; }

    QTemporaryDir folder;
    Lab lab;
};

TEST_F(Opening, AsksWhereMoreThanOneColumnCouldBeTheTarget) {
    open("PassengerId,Survived,Fare,Embarked\n1,0,7.25,S\n2,1,71.3,C\n3,1,7.9,S\n4,0,8.05,C\n");
    EXPECT_THAT(lab.dialogText(),
                AllOf(HasSubstr("Which column is the target?"), HasSubstr("“Embarked”")));
    EXPECT_EQ(lab.the<QComboBox>("Target").currentText(), "Survived");
    lab.click("Use these");
    EXPECT_THAT(data().targetColumns, ElementsAre(1));

    open("pet,mass,home\ncat,4.5,flat\ndog,20,farm\ndog,9.5,flat\ncat,3,farm\n");
    EXPECT_THAT(lab.dialogText(), HasSubstr("More than one column could be the target."));
    EXPECT_EQ(lab.the<QComboBox>("Target").currentText(), "home");
}

TEST_F(Opening, ShowsOneColumnForEachClassAsOneTarget) {
    open("1.5,1,0,0\n2,0,1,0\n3,0,0,1\n4,1,0,0\n5,0,1,0\n6,0,0,1\n");
    EXPECT_EQ(lab.the<QComboBox>("Target").currentText(), "class");
    lab.click("Use these");
    EXPECT_THAT(data().classes, ElementsAre("x2", "x3", "x4"));
    EXPECT_EQ(data().inputs.size(), 1);
}

TEST_F(Opening, AnEncodingIsChosenWithAPreviewAndKeptForReadingAgain) {
    open("gr\xf6\xdf"
         "e;y\n1,5;ja\n2;nein\n");
    EXPECT_FALSE(lab.the("Use this encoding").isEnabled());
    lab.choose("Encoding", "Cyrillic (windows-1251)");
    EXPECT_THAT(lab.dialogText(), HasSubstr("grцЯe;y"));
    lab.choose("Encoding", "Western European (windows-1252)");
    EXPECT_THAT(lab.dialogText(), HasSubstr("größe;y"));
    lab.click("Use this encoding");
    EXPECT_EQ(data().inputs.front().name, "größe");

    lab.click("Columns and classes…");
    lab.choose("The first line", "Names the columns");
    lab.click("Use these");
    EXPECT_EQ(data().inputs.front().name, "größe");
}

TEST_F(Opening, AWorkbooksSheetIsChosenUnderColumnsAndClasses) {
    const auto sheet = [](const std::string& input) {
        const std::string text = R"(<c t="str"><v>)";
        return "<sheetData><row>" + text + input + "</v></c>" + text + "y</v></c></row>" +
               "<row><c><v>3</v></c><c><v>0</v></c></row><row><c><v>5</v></c><c><v>1</v></c></"
               "row></sheetData>";
    };
    open(workbookOf({{{R"(name="First")", sheet("a")}, {R"(name="Second")", sheet("b")}}})
             .toStdString(),
         "marks.xlsx");
    EXPECT_EQ(data().inputs.front().name, "a");
    lab.click("Columns and classes…");
    lab.choose("Sheet", "Second");
    lab.click("Use these");
    EXPECT_EQ(data().inputs.front().name, "b");
}

TEST_F(Opening, SaysWhereLabelsBecomeCodes) {
    open("a,b,y\n0,0,2\n0,1,2\n1,0,2\n1,1,4\n");
    EXPECT_THAT(lab.message().toStdString(),
                HasSubstr("2 and 4 are trained as the targets 0 and 1"));
}

TEST_F(Opening, ALessonIsKnownWhateverItIsCalled) {
    open("# Week 1\n\n## A page\n\n```lab\ndata: xor\n```\n", "Week 1.2");
    EXPECT_EQ(data().table->builtIn, "xor");
}

} // namespace
} // namespace neuronlab
