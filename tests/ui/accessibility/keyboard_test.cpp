#include "tests/ui/accessibility/accessible_lab.h"
#include "ui/dialogs/dialog.h"
#include "ui/plots/curve_chart.h"
#include "ui/style/glossary.h"
#include "ui/views/arithmetic/arithmetic_sheet.h"
#include "ui/views/sweep/sweep_view.h"
#include "ui/widgets/button.h"

#include <QScrollBar>
#include <QTest>
#include <QTextBrowser>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// By its kind too, so that a control cannot slip out of the test by refusing the focus.
bool isControl(const QWidget& widget) {
    return widget.isVisible() && widget.isEnabled() && widget.focusProxy() == nullptr &&
           ((widget.focusPolicy() & Qt::TabFocus) != 0 || widget.inherits("QComboBox") ||
            widget.inherits("QSlider") || dynamic_cast<const Button*>(&widget) != nullptr ||
            widget.inherits("QTableView") || widget.inherits("neuronlab::NumberField"));
}

const QWidget* viewOf(const QWidget* widget) {
    while (widget != nullptr && dynamic_cast<const View*>(widget) == nullptr) {
        widget = widget->parentWidget();
    }
    return widget;
}

void expectTabToGoRound(AccessibleLab& lab, QWidget& window) {
    lab.press(Qt::Key_Tab);
    QWidgetList round{QApplication::focusWidget()};
    // Tab stays on a weight while it scrolls through many.
    for (int presses = 0; presses < 1000 && (round.size() < 2 || round.back() != round.front());
         ++presses) {
        lab.press(Qt::Key_Tab);
        if (QApplication::focusWidget() != round.back()) {
            round << QApplication::focusWidget();
        }
    }
    ASSERT_GT(round.size(), 2);
    ASSERT_EQ(round.takeLast(), round.front());

    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (isControl(*widget)) {
            const QString name = AccessibleLab::nameOf(*widget);
            SCOPED_TRACE(name.toStdString() + " " + widget->metaObject()->className());
            EXPECT_EQ(round.count(widget), 1);
            EXPECT_FALSE(name.isEmpty());
            EXPECT_FALSE(widget->toolTip().isEmpty());
            EXPECT_THAT(said(*widget), Not(HasSubstr("<qt>")));
        }
    }
    QHash<const QWidget*, int> entries;
    for (qsizetype i = 0; i < round.size(); ++i) {
        const QWidget* view = viewOf(round[i]);
        if (view != nullptr && view != viewOf(round[(i + 1) % round.size()])) {
            EXPECT_EQ(++entries[view], 1)
                << "Tab comes back to " << view->accessibleName().toStdString();
        }
    }
}

TEST(Keyboard, TabGoesRoundEveryControlOfBothPagesViewByView) {
    AccessibleLab lab;
    lab.enter("Textbook conventions");
    lab.enter("More settings");
    expectTabToGoRound(lab, lab.window);
    for (const char* tab : {"Weight space", "Separable?", "All 16 gates", "Compare"}) {
        SCOPED_TRACE(tab);
        lab.enter(tab);
        expectTabToGoRound(lab, lab.window);
    }
    EXPECT_TRUE(lab.session.isRacing());
}

TEST(Keyboard, TabGoesRoundEveryControlOfANetwork) {
    AccessibleLab lab("xor", "hidden=2");
    expectTabToGoRound(lab, lab.window);
    lab.enter("More neurons in layer 1");
    EXPECT_EQ(lab.frame().state.network.layers.front().size, 3U);
    lab.enter("Hidden space");
    expectTabToGoRound(lab, lab.window);
}

TEST(Keyboard, TabTakesAViewsHeaderBeforeItsBody) {
    AccessibleLab lab;
    lab.tabTo("Pin");
    for (const char* next : {"Enlarge", "Values on the curves"}) {
        lab.press(Qt::Key_Tab);
        EXPECT_EQ(AccessibleLab::nameOf(*QApplication::focusWidget()), next);
    }
}

/// The views that Tab passes through from here, until it leaves them.
std::vector<std::pair<int, int>> cornersOfViewsAhead(AccessibleLab& lab) {
    std::vector<std::pair<int, int>> corners;
    for (lab.press(Qt::Key_Tab); viewOf(QApplication::focusWidget()) != nullptr;
         lab.press(Qt::Key_Tab)) {
        const QPoint corner = viewOf(QApplication::focusWidget())->mapTo(&lab.window, QPoint());
        if (corners.empty() || corners.back() != std::pair{corner.y(), corner.x()}) {
            corners.emplace_back(corner.y(), corner.x());
        }
    }
    return corners;
}

TEST(Keyboard, TabTakesViewsRowByRowHoweverLateTheyWereMade) {
    AccessibleLab lab;
    lab.enter("Weight space");
    lab.enter("Separable?");
    while (viewOf(QApplication::focusWidget()) != nullptr) {
        lab.press(Qt::Key_Backtab);
    }
    const auto ofOneRun = cornersOfViewsAhead(lab);
    EXPECT_EQ(ofOneRun.size(), 6U); // The settings are the first.
    EXPECT_TRUE(std::ranges::is_sorted(ofOneRun));

    lab.enter("Compare");
    lab.tabTo("Edit lanes…");
    const auto ofARace = cornersOfViewsAhead(lab);
    EXPECT_GE(ofARace.size(), 2U);
    EXPECT_TRUE(std::ranges::is_sorted(ofARace));
}

TEST(Keyboard, TabGoesRoundEachDialog) {
    for (const QStringList& entry :
         {QStringList{"Data", "Columns"}, {"Data", "Predict"}, {"Help", "Keys"}}) {
        SCOPED_TRACE(entry.back().toStdString());
        AccessibleLab lab("iris");
        lab.pick(entry);
        auto& dialog = lab.the<Dialog>();
        dialog.activateWindow();
        waitUntil([&] { return QApplication::activeWindow() == &dialog; });
        expectTabToGoRound(lab, dialog);
        lab.press(Qt::Key_Escape);
        EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    }
}

TEST(Keyboard, TheFocusStaysOnATabThatIsPressed) {
    AccessibleLab lab;
    lab.enter("Separable?");
    EXPECT_EQ(AccessibleLab::nameOf(*QApplication::focusWidget()), "Separable?");
    EXPECT_TRUE(lab.shows("Lines of the proof"));
}

TEST(Keyboard, ArrowsReadTheCurveWhileThePageKeysStayTheClickers) {
    AccessibleLab lab("xor");
    lab.press(Qt::Key_E, {}, 2);
    QWidget& keys = lab.tabTo("Values on the curves");
    EXPECT_THAT(said(keys), StartsWith("epoch 2\n"));
    lab.press(Qt::Key_Left);
    EXPECT_THAT(said(keys),
                HasSubstr("rows wrong: " +
                          std::to_string(lab.frame().state.history.records()[1].training.wrong)));
    lab.press(Qt::Key_Left, {}, 3);
    lab.press(Qt::Key_Right);
    EXPECT_THAT(said(keys), StartsWith("epoch 1\n"));
    EXPECT_EQ(lab.frame().cursor(), Cursor{8});

    lab.press(Qt::Key_PageUp);
    EXPECT_NE(lab.frame().cursor(), Cursor{8});
    lab.press(Qt::Key_Tab);
    EXPECT_EQ(lab.the<CurveChart>().readout(), "");
}

TEST(Keyboard, APlotTakesTheArrowsOnlyFromTab) {
    AccessibleLab lab("xor");
    lab.click(*lab.the<CurveChart>().viewport(), {100, 50});
    lab.press(Qt::Key_Right);
    EXPECT_EQ(lab.frame().state.step, 1);

    lab.the("weight1").setFocus();
    lab.press(Qt::Key_2, Qt::ControlModifier);
    lab.press(Qt::Key_Home);
    lab.press(Qt::Key_Right);
    EXPECT_GT(lab.frame().race->step, 0);
}

TEST(Keyboard, ArrowsMoveTheStartOfARaceTheWayThatItsAxesRun) {
    AccessibleLab lab("and", "weights=0.2,0.4 threshold=0.3");
    lab.press(Qt::Key_2, Qt::ControlModifier);
    lab.tabTo("Point in weight space");
    lab.press(Qt::Key_Right);
    lab.press(Qt::Key_Down);
    EXPECT_THAT(lab.parameters(), ElementsAre(testing::Gt(0.2), testing::Lt(0.4), 0.3));
    lab.press(Qt::Key_Z, Qt::ControlModifier, 2);
    EXPECT_THAT(lab.parameters(), ElementsAre(0.2, 0.4, 0.3));

    AccessibleLab biased("and", "weights=0.2,0.4 threshold=0.3 notation=bias");
    biased.enter("Weight space");
    biased.choose("Parameter plotted up", "↑ b");
    biased.tabTo("Point in weight space");
    biased.press(Qt::Key_Up);
    EXPECT_THAT(biased.parameters(), ElementsAre(0.2, 0.4, testing::Lt(0.3)));
}

TEST(Keyboard, EnterOpensTheRunOfALaneOrOfASweep) {
    AccessibleLab lab;
    lab.press(Qt::Key_2, Qt::ControlModifier);
    const double rate = lab.frame().race->lanes.back().state.settings.rate;
    lab.enter(QString("Open rate %1").arg(rate));
    EXPECT_FALSE(lab.session.isRacing());
    EXPECT_EQ(lab.frame().state.settings.rate, rate);

    lab.press(Qt::Key_2, Qt::ControlModifier);
    const Sweeper& sweeper = lab.the<SweepView>().sweeper();
    waitUntil([&] { return !sweeper.isRunning(); });
    QWidget& keys = lab.tabTo("Runs of the sweep");
    lab.press(Qt::Key_Left, {}, 40);
    lab.press(Qt::Key_Right, {}, 2);
    EXPECT_THAT(said(keys), HasSubstr("At the goal"));
    const double third = sweeper.summaries().at(2).x;
    lab.press(Qt::Key_Return);
    EXPECT_FALSE(lab.session.isRacing());
    EXPECT_EQ(lab.frame().state.settings.rate, third);
}

TEST(Keyboard, ADigitIsDrawnOrChosen) {
    AccessibleLab lab("digits");
    lab.press(Qt::Key_E, {}, 5);
    QWidget& pad = lab.tabTo("Pad");
    lab.press(Qt::Key_4);
    const std::uint32_t row = lab.frame().shownRow.row.value();
    EXPECT_EQ(lab.frame().examples->classOf(row), 4U);
    lab.press(Qt::Key_4);
    EXPECT_NE(lab.frame().shownRow.row, row);

    lab.press(Qt::Key_Right, Qt::ShiftModifier, 4);
    lab.press(Qt::Key_Down, {}, 7);
    lab.press(Qt::Key_Left, {}, 3);
    lab.press(Qt::Key_Return);
    lab.press(Qt::Key_Up, {}, 4);
    lab.press(Qt::Key_Right, Qt::ShiftModifier, 4);
    EXPECT_EQ(said(pad), "Your digit is taken for 7.");
    lab.press(Qt::Key_Delete);
    EXPECT_FALSE(lab.frame().probing);
}

TEST(Keyboard, LongArithmeticScrolls) {
    AccessibleLab lab("xor", "hidden=4");
    const QScrollBar& bar = *lab.the<ArithmeticSheet>().verticalScrollBar();
    lab.tabTo("Lines of arithmetic");
    lab.press(Qt::Key_Down);
    EXPECT_GT(bar.value(), 0);
    lab.press(Qt::Key_Up);
    EXPECT_EQ(bar.value(), 0);
    lab.press(Qt::Key_Right);
    EXPECT_EQ(lab.frame().state.step, 1);
}

TEST(Keyboard, AnyCellOfTheTableIsChanged) {
    AccessibleLab lab;
    auto& table = static_cast<QTableView&>(lab.tabTo("Rows"));
    const auto goTo = [&](const QString& heading, Qt::Key way) {
        for (int i = 0; i < 9 && table.model()->headerData(table.currentIndex().column(),
                                                           Qt::Horizontal) != heading;
             ++i) {
            lab.press(way);
        }
    };
    lab.press(Qt::Key_Down);
    goTo("target", Qt::Key_Right);
    lab.press(Qt::Key_Return);
    EXPECT_EQ(lab.frame().examples->classOf(1), 1U);
    goTo("x₂", Qt::Key_Left);
    lab.press(Qt::Key_Return);
    lab.press(Qt::Key_3);
    lab.press(Qt::Key_Return);
    EXPECT_EQ(lab.frame().examples->row(1)[1], 3);
    EXPECT_EQ(lab.frame().state.step, 0);

    lab.click(*table.viewport(), table.visualRect(table.model()->index(0, 0)).center());
    lab.press(Qt::Key_Right);
    EXPECT_EQ(lab.frame().state.step, 1);
}

Dialog& openHelp(AccessibleLab& lab) {
    lab.press(Qt::Key_F1);
    auto& dialog = lab.the<Dialog>();
    dialog.activateWindow();
    waitUntil([&] { return QApplication::activeWindow() == &dialog; });
    return dialog;
}

TEST(Help, FitsASmallWindowAndScrollsFromTheKeyboard) {
    for (const QSize size : {QSize(1024, 768), QSize(1280, 720)}) {
        AccessibleLab lab(experimentOf("and"), size);
        const Dialog& dialog = openHelp(lab);
        EXPECT_LT(dialog.width(), size.width());
        EXPECT_LT(dialog.height(), size.height());
        const auto& page = *dialog.findChild<QTextBrowser*>();
        EXPECT_THAT(page.toPlainText().toStdString(), HasSubstr("Space\nTrains on by itself"));
        EXPECT_EQ(page.horizontalScrollBar()->maximum(), 0);
        lab.press(Qt::Key_PageDown, {}, 9);
        EXPECT_GT(page.verticalScrollBar()->value(), 0);
        EXPECT_EQ(page.verticalScrollBar()->value(), page.verticalScrollBar()->maximum());
        EXPECT_EQ(lab.frame().cursor(), Cursor{});
    }
}

TEST(Help, ASearchFindsATermBeforeItsMentionsAndStaysText) {
    AccessibleLab lab;
    const auto& page = *openHelp(lab).findChild<QTextBrowser*>();
    const auto search = [&](const QString& text) {
        lab.press(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), text);
        return page.toPlainText().trimmed().toStdString();
    };
    EXPECT_THAT(search("THRESHOLD"), testing::AllOf(StartsWith("Threshold\n"),
                                                    HasSubstr("\nBias\n"), Not(HasSubstr("Axon"))));
    EXPECT_THAT(search("overfit"), StartsWith("Memorising\n"));
    EXPECT_EQ(search("<b>zz"), "Nothing here mentions “<b>zz”.");
    for (const Term& term : glossary()) {
        EXPECT_THAT(search(term.name), HasSubstr(term.meaning.toStdString()));
    }
}

} // namespace
} // namespace neuronlab
