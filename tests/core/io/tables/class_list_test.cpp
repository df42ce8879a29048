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

TEST(ClassList, IsReadUnderSpanishAndChineseHeadings) {
    for (const char* text :
         {"Nombre,Apellido(s),\"Número de ID\",Institución,\"Dirección de correo\"\nAna,Gómez "
          "Ruiz,7,UC,a@x\n",
          "Nº;Apellido 1;Apellido 2;Nombre;NIA\n1;Gómez;Ruiz;Ana;7\n",
          "MATRÍCULA,Apellido paterno,Apellido materno,Nombre(s)\n7,Gómez,Ruiz,Ana\n",
          "Nombre completo,Número de ID,Nombre de usuario\nAna Gómez Ruiz,,7\n"}) {
        EXPECT_THAT(listIn(text), ElementsAre(Student{"Ana Gómez Ruiz", "7"})) << text;
    }
    for (const char* text : {"选课名单\n序号,学号,姓名,班级\n1,2027001,王芳,计算机1班\n",
                             "名,姓,学号,电子邮件地址\n芳,王,2027001,w@x\n"}) {
        EXPECT_THAT(listIn(text), ElementsAre(Student{"王芳", "2027001"})) << text;
    }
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
