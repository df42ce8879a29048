// Class lists as courses' own systems export them, and as people type them.
#include "core/base/refusal.h"
#include "core/io/exports/exports.h"
#include "core/io/tables/class_list.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<Student> listIn(std::string_view text) {
    const QTemporaryDir folder;
    writeTextFile(folder.filePath("class.csv"), text);
    return readClassList(folder.filePath("class.csv"));
}

TEST(ClassList, IsReadInItsUsualForms) {
    for (const char* text :
         {"\xEF\xBB\xBF\"First name\",\"Last name\",\"ID number\",Email "
          "address\r\nAda,Lovelace,007,a@x\r\nÉmile,Borel,8,e@x\r\n",
          "Week 3\n\nName;Surname;Student ID\nAda;Lovelace;007\nÉmile;Borel;8\n",
          "Student,ID,SIS User ID,Section\n    Points Possible,,,\nAda Lovelace,51,007,A\nÉmile "
          "Borel,52,8,A\n\"Student, Test\",53,,A\n",
          "name,ID number,username\nAda Lovelace,,007\nÉmile Borel,,8\n",
          "007\tAda Lovelace\n8\tÉmile Borel\n", "Ada Lovelace 007\n\nÉmile  Borel, 8"}) {
        EXPECT_THAT(listIn(text),
                    ElementsAre(Student{"Ada Lovelace", "007"}, Student{"Émile Borel", "8"}))
            << text;
    }
    EXPECT_THAT(listIn("Ada Lovelace\nSum\n"),
                ElementsAre(Student{"Ada Lovelace"}, Student{"Sum"}));
}

TEST(ClassList, NamesWhatIsWrongWithIt) {
    EXPECT_THAT([] { listIn("name,id\nA,07\nB,7\n"); },
                ThrowsMessage<Refusal>(HasSubstr("Lines 2 and 3")));
    EXPECT_THAT([] { listIn("name,id\n\xC9mile,1\n"); },
                ThrowsMessage<Refusal>(HasSubstr("UTF-8")));
    EXPECT_THAT([] { listIn("name,id\n"); }, ThrowsMessage<Refusal>(HasSubstr("has 0")));
}

TEST(ClassList, GivesFileNamesThatDifferAndStayInTheirFolder) {
    const std::vector<Student> students{{"../Ada"}, {"ADA"}, {"con"}, {"王 芳", "7"}};
    EXPECT_THAT(fileStemsFor(students), ElementsAre("Ada", "ADA (2)", "con_", "王 芳 7"));
    EXPECT_EQ(plainId(" 00 12ab "), plainId("12AB"));
    EXPECT_EQ(plainId("0"), "0");
}

} // namespace
} // namespace neuronlab
