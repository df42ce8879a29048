#include "core/data/selection.h"
#include "core/io/tables/table_reader.h"
#include "tests/support/experiments.h"
#include "tests/ui/lab.h"
#include "ui/views/confusion_view.h"
#include "ui/widgets/number_field.h"

#include <QLocale>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

Experiment experimentOnText(const QByteArray& csv, std::string_view settings = {}) {
    return experimentWith(select(std::make_shared<const Table>(readTable(csv, "table")), {}),
                          settings);
}

Experiment fiftyClasses() {
    QString csv = "a,b,y\n";
    for (int row = 0; row < 200; ++row) {
        csv += QString("%1,%2,kind%3\n").arg(row % 10).arg(row % 50 / 10).arg(row % 50);
    }
    return experimentOnText(csv.toUtf8(), "epochs=3");
}

std::string drawnText(Lab& lab, ViewKind viewKind) {
    lab.frame();
    return figureOf(lab.session, viewKind, {600, 500}, "svg").toStdString();
}

/// Paints every view that suits the experiment. A warning from Qt fails the test too.
void tour(Lab& lab) {
    const QSize size = lab.window.size();
    const auto check = [&](const char* where) {
        EXPECT_FALSE(lab.window.grab().isNull());
        EXPECT_TRUE(lab.window.minimumSizeHint().boundedTo(size) == lab.window.minimumSizeHint())
            << where;
        static const QRegularExpression raw(R"(\b(nan|inf)\b)");
        for (const QWidget* widget : lab.window.findChildren<QWidget*>()) {
            EXPECT_FALSE(widget->isVisible() && widget->accessibleName().contains(raw)) << where;
        }
    };
    int opened = 0;
    for (const char* view : {"Neuron", "Biological", "Weight space", "Separable?", "All 16 gates",
                             "Hidden space", "Confusion", "Practise"}) {
        for (QAbstractButton* tab : lab.window.findChildren<QAbstractButton*>()) {
            if (tab->isVisible() && tab->text() == view) {
                lab.click(*tab, tab->rect().center());
                check(view);
                ++opened;
                break;
            }
        }
    }
    EXPECT_GE(opened, 3);
    lab.click("Compare");
    check("the race");
    lab.click("Experiment");
    lab.press(Qt::Key_F5);
    EXPECT_TRUE(lab.shows("Leave"));
    EXPECT_FALSE(lab.window.grab().isNull());
}

TEST(Extremes, TheShadingOfTheLargestWeightsIsThatOfSmallOnes) {
    const auto firing = [](std::string_view settings) {
        Lab lab("and", settings);
        std::vector<bool> sides;
        for (const float level : lab.frame().boundary.field.levels) {
            sides.push_back(level > 0);
        }
        return sides;
    };
    const std::vector<bool> small = firing("activation=sigmoid weights=71.3,-30.7 threshold=20.11");
    ASSERT_FALSE(small.empty());
    const std::vector<bool> large =
        firing("activation=sigmoid weights=71.3e306,-30.7e306 threshold=20.11e306");
    ASSERT_EQ(large.size(), small.size());
    std::size_t differing = 0;
    for (std::size_t i = 0; i < small.size(); ++i) {
        differing += small[i] != large[i] ? 1 : 0;
    }
    EXPECT_LT(differing, small.size() / 1000);
}

TEST(Extremes, TheLargestWeightIsTypedAndItsOverflowIsNamed) {
    Lab lab("and", "activation=linear epochs=3");
    lab.type("weight1", "1e308");
    lab.type("weight2", "1e308");
    lab.press(Qt::Key_E);
    EXPECT_THAT(lab.message().toStdString(), HasSubstr("too large to hold"));
    const std::string curve = drawnText(lab, ViewKind::Error);
    EXPECT_THAT(curve, HasSubstr(">too large to plot<"));
    EXPECT_THAT(curve, Not(HasSubstr("×10")));
    tour(lab);
}

TEST(Extremes, ARateOfZeroIsNamed) {
    Lab lab;
    lab.type("Learning rate", "0");
    lab.session.seek(unlimited);
    EXPECT_EQ(lab.frame().state.updates, 0);
    EXPECT_THAT(lab.message().toStdString(), HasSubstr("At a rate of 0"));
    tour(lab);
}

TEST(Extremes, OneRowIsFittedAndHasNoScaleOfTargets) {
    Lab lab(experimentOnText("a,b,y\n1,2,3.5\n"));
    lab.session.seek(unlimited);
    EXPECT_EQ(lab.frame().state.stop->reason, Reason::Converged);
    EXPECT_THAT(drawnText(lab, ViewKind::Boundary), Not(HasSubstr("to 3.5")));
    tour(lab);
}

TEST(Extremes, TheLegendNamesTheComingStepOnlyWhereALineCanShowIt) {
    const auto legendOn = [](const QByteArray& csv) {
        Lab lab(experimentOnText(csv, "hidden=2"));
        return drawnText(lab, ViewKind::Boundary);
    };
    EXPECT_THAT(legendOn("a,b,y\n1,2,no\n2,1,yes\n3,3,no\n"), HasSubstr(">after this step<"));
    EXPECT_THAT(legendOn("a,y\n1,3.5\n2,1.25\n3,0.5\n"), HasSubstr(">after this step<"));
    EXPECT_THAT(legendOn("a,b,y\n1,2,3.5\n2,1,1.25\n3,3,0.5\n"), Not(HasSubstr("after this step")));
}

TEST(Extremes, IdenticalRowsOfTwoClassesAreNamed) {
    Lab lab(experimentOnText("a,b,y\n" + QByteArray("1.5,2,yes\n1.5,2,no\n").repeated(20),
                             "epochs=20"));
    lab.session.seek(unlimited);
    lab.frame();
    EXPECT_THAT(lab.message().toStdString(), HasSubstr("same inputs but different classes"));
    tour(lab);
}

TEST(Extremes, TheLegendOfFiftyClassesNamesSomeAndCountsTheRest) {
    Lab lab(fiftyClasses());
    const std::string figure = drawnText(lab, ViewKind::Boundary);
    EXPECT_THAT(figure, HasSubstr(">kind0<"));
    EXPECT_THAT(figure, testing::AnyOf(ContainsRegex(">3. more<"), ContainsRegex(">4. more<")));
    tour(lab);
}

TEST(Extremes, TheConfusionOfFiftyClassesNamesSomeAndAnyThatIsPointedAt) {
    Lab lab(fiftyClasses());
    EXPECT_THAT(drawnText(lab, ViewKind::Confusion), ContainsRegex(">kind4.<"));
    lab.click("Confusion");
    auto& view = lab.the<ConfusionView>();
    view.repaint();
    lab.hover(view, QPointF(view.width() - 15.5, view.height() - 7.5));
    const std::string last = lab.frame().examples->data->classes.back();
    EXPECT_THAT(view.readout().toStdString(),
                HasSubstr("“" + last + "” answered as “" + last +
                          "”: " + std::to_string(view.counts().back()) + " row"));
}

TEST(Extremes, ClassesWhoseNamesBeginAlikeAreToldApart) {
    Lab lab(
        experimentOnText("a,b,y\n0,1,Bachelor of Science in Art\n2,3,Bachelor of Science in Law\n"
                         "1,5,Bachelor of Science in Latin\n"));
    for (const ViewKind figure : {ViewKind::Boundary, ViewKind::Confusion, ViewKind::Network}) {
        const std::string text = drawnText(lab, figure);
        EXPECT_THAT(text, HasSubstr(">…Law<"));
        EXPECT_THAT(text, HasSubstr(">…Latin<"));
    }
}

TEST(Extremes, LongNamesWidenNothing) {
    const QByteArray name(1000, 'W');
    Lab lab(experimentOnText(name + "a," + name + "b," + name + "\n0,1,no" + name + "\n2,3,yes" +
                             name + "\n1,5,no" + name + "\n"),
            {1280, 720});
    tour(lab);
}

TEST(Extremes, OnASmallScreenTheLastFoldIsInViewAndSoIsWhatItOpens) {
    for (const auto& [source, settings] :
         {std::pair{"iris", ""}, {"digits", ""}, {"spiral", "hidden=8,8"}}) {
        Lab lab(experimentOf(source, settings), {1280, 720});
        lab.window.grab();
        const QWidget& last = lab.the("More settings");
        EXPECT_EQ(last.visibleRegion().boundingRect(), last.rect()) << source;
        lab.click("More settings");
        waitUntil([&] { return !lab.the("Seed").visibleRegion().isEmpty(); });
    }
}

TEST(Extremes, NumbersAreTypedAsInGerman) {
    const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
    QLocale::setDefault(QLocale("de_DE"));
    Lab lab;
    lab.type("Learning rate", "0,25");
    lab.type("threshold", "-1,5");
    EXPECT_EQ(lab.frame().state.settings.rate, 0.25);
    EXPECT_EQ(lab.parameters().back(), -1.5);
    EXPECT_EQ(std::get<double>(NumberField::read("1.000", {.whole = true})), 1000);
    EXPECT_EQ(std::get<double>(NumberField::read("1.000", {})), 1);
}

} // namespace
} // namespace neuronlab
