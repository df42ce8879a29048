// Choosing a language, and reading and typing numbers in it.
#include "core/base/number_text.h"
#include "core/io/experiments/experiment_file.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/source.h"
#include "tests/ui/lab.h"
#include "tests/ui/style/speaking.h"
#include "ui/comparing/rates_field.h"
#include "ui/documents/document.h"
#include "ui/lessons/progress.h"
#include "ui/lessons/tutor.h"
#include "ui/status/message_strip.h"
#include "ui/widgets/number_field.h"
#include "ui/window/desk.h"
#include "ui/window/language_menu.h"

#include <QDialog>
#include <QLineEdit>
#include <QPointer>
#include <QTemporaryDir>
#include <QTest>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::VariantWith;

void choose(Desk& desk, const QString& name) {
    const QPointer menu = desk.window().findChild<LanguageMenu*>();
    emit menu->aboutToShow();
    const QList<QAction*> entries = menu->actions();
    (*std::ranges::find(entries, name, &QAction::text))->trigger();
    waitUntil([&] { return menu.isNull() && desk.session().frame() != nullptr; });
}

TEST(Languages, FollowTheSystemWhereItsWritingIsKnown) {
    EXPECT_EQ(languages(), QStringList({"en", "es", "zh"}));
    for (const auto& [system, code] : {std::pair{"es_AR", "es"},
                                       {"zh_CN", "zh"},
                                       {"zh_SG", "zh"},
                                       {"zh_TW", "en"},
                                       {"de_DE", "en"},
                                       {"C", "en"}}) {
        EXPECT_EQ(languageFor(QLocale(system)), code) << system;
    }
}

TEST(Languages, NumbersAreWrittenAsInTheReadersCountry) {
    for (const auto& [code, system, written] :
         {std::tuple{"es", "es_ES", "−0,25; 1234; 12\u00a0345"},
          {"es", "en_US", "−0,25; 1234; 12\u00a0345"},
          {"es", "es_MX", "−0.25, 1,234, 12,345"},
          {"zh", "de_DE", "−0.25, 1,234, 12,345"},
          {"en", "de_DE", "−0.25, 1,234, 12,345"}}) {
        const Speaking speaking(code, QLocale(system));
        EXPECT_EQ(
            listOfNumbers(std::array{numberText(-0.25), groupedText(1234), groupedText(12345)}),
            written);
        EXPECT_EQ(plainText(-0.25), "-0.25");
    }
}

TEST(Languages, TheCourseAndTheGlossaryFollowTheCountryToo) {
    for (const auto& [system, rate] : {std::pair{"es_ES", "0,1"}, {"es_MX", "0.1"}}) {
        const Speaking speaking("es", QLocale(system));
        EXPECT_THAT(course().at(5)->pages.at(1).made()->text, HasSubstr(rate));
        EXPECT_EQ(course().at(5)->pages.at(1).made()->scene.experiment.setup.choices.rate, 0.1);
    }
}

TEST(Languages, ATypedNumberIsReadAsItWasMeant) {
    const auto read = [](const char* text, bool whole = false) {
        return NumberField::read(text, {.whole = whole});
    };
    EXPECT_THAT(read("－０。５"), VariantWith<double>(-0.5));
    EXPECT_THAT(read("1,234"), VariantWith<QString>(testing::_));
    const Speaking speaking("es");
    EXPECT_THAT(read("1,234"), VariantWith<double>(1.234));
    EXPECT_THAT(read("0.125"), VariantWith<double>(0.125));
    EXPECT_THAT(read("12\u00a0345"), VariantWith<double>(12345));
    EXPECT_THAT(read("1.234", true), VariantWith<double>(1234));
    EXPECT_THAT(read("3.750"), VariantWith<QString>(testing::_));
    EXPECT_THAT(ratesIn("0,1;  1,5"), ElementsAre(0.1, 1.5));
    EXPECT_THAT(ratesIn("1,5"), ElementsAre(1.5));
    EXPECT_THAT(ratesIn("0,1; 0,5; 0.25"), ElementsAre(0.1, 0.25, 0.5));
    EXPECT_THAT(ratesIn("0。1、0.5，2"), ElementsAre(0.1, 0.5, 2));
    EXPECT_THAT(read("1'65"), VariantWith<double>(1.65));
}

TEST(Languages, ChoosingOneKeepsTheWorkAndItsFile) {
    const Speaking speaking("en");
    const QTemporaryDir folder;
    const QString path = folder.filePath("mine.neuronlab");
    Desk desk({experimentOf("and"), 3});
    desk.window().show();
    saveExperiment(path, desk.session().experiment(), desk.session().ownWork().state(), {});
    desk.window().document().belongTo(path, versionOf(path));
    desk.session().edit(Parameters{0, {0.75}}, "Edit");
    const std::vector<double> weights = desk.session().ownWork().state().network.parameters;

    choose(desk, "Español");
    EXPECT_EQ(language(), "es");
    EXPECT_EQ(chosenLanguage(), "es");
    EXPECT_TRUE(desk.window().isVisible());
    EXPECT_EQ(desk.session().frame()->state.network.parameters, weights);
    EXPECT_EQ(desk.session().frame()->state.step, 3);
    EXPECT_EQ(desk.session().rows()->data->table->title, openSource("and")->title);
    EXPECT_EQ(openExperiment(path).experiment.setup.examples->data->table->title,
              openSource("and")->title);
    EXPECT_TRUE(desk.window().document().isModified());

    desk.window().document().save();
    waitUntil([&] { return !desk.window().document().isModified(); });
    EXPECT_EQ(openExperiment(path).experiment.edits.size(), 1);
}

TEST(Languages, ALessonGoesOnWithItsProgress) {
    const Speaking speaking("en");
    Desk desk({experimentOf("and")});
    desk.window().show();
    const LessonPtr english = course().at(5);
    desk.window().tutor().begin(english, {}, 0);
    waitUntil(
        [&] { return desk.window().tutor().isTeaching() && desk.session().frame() != nullptr; });
    desk.session().move(Move::StepOn);
    waitUntil([&] { return Progress(*english).isSolved(0); });

    choose(desk, "简体中文");
    const Tutor& tutor = desk.window().tutor();
    waitUntil([&] { return tutor.isTeaching(); });
    EXPECT_EQ(tutor.lesson()->id, english->id);
    EXPECT_NE(tutor.lesson()->title, english->title);
    EXPECT_EQ(tutor.pageNumber(), 0);
    EXPECT_TRUE(Progress(*tutor.lesson()).isSolved(0));
}

TEST(Languages, APredictionNamesANumberThatCouldBeTwo) {
    const Speaking speaking("es");
    Lab lab("iris");
    lab.press(Qt::Key_P);
    QTest::keyClicks(lab.the<QDialog>().findChild<QLineEdit*>(), "1.500");
    EXPECT_THAT(lab.dialogText(), HasSubstr("decimales o miles"));
}

TEST(Languages, ARaceGoesOnAtItsStep) {
    const Speaking speaking("en");
    Desk desk({experimentOf("moons", "activation=sigmoid")});
    desk.window().show();
    desk.session().setRacing(true);
    desk.session().seek(123);
    waitUntil([&] { return desk.session().isAtRest() && desk.session().frame()->race; });
    choose(desk, "Español");
    waitUntil([&] { return desk.session().isAtRest() && desk.session().frame()->race; });
    EXPECT_EQ(desk.session().frame()->cursor().step, 123);
}

TEST(Languages, TheMessageGrowsToHoldAVerdictBesideItsRemedies) {
    const Speaking speaking("es");
    Lab lab(experimentOf("xor"), {1920, 1080});
    lab.press(Qt::Key_F5);
    const int usual = lab.the<MessageStrip>().height();
    lab.session.seek(unlimited);
    waitUntil([&] { return lab.the<MessageStrip>().message().remedies.size() == 3; });
    EXPECT_GT(lab.the<MessageStrip>().height(), usual);
}

} // namespace
} // namespace neuronlab
