// Which rows a plot shows, and what it says of them.
#include "core/io/exports/exports.h"
#include "tests/ui/lab.h"
#include "ui/export/live_figure.h"
#include "ui/views/boundary/boundary_view.h"
#include "ui/views/hidden_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <set>

namespace neuronlab {
namespace {

using testing::AnyOfArray;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Those that the mouse finds, as it passes over the whole view.
std::set<std::uint32_t> rowsIn(Lab& lab, QWidget& view) {
    lab.frame();
    view.repaint();
    std::set<std::uint32_t> rows;
    for (int y = 0; y < view.height(); y += 5) {
        for (int x = 0; x < view.width(); x += 5) {
            const QPoint at(x, y);
            QMouseEvent move(QEvent::MouseMove, at, view.mapToGlobal(at), {}, {}, {});
            QApplication::sendEvent(&view, &move);
            if (const auto row = lab.session.hover().row) {
                rows.insert(*row);
            }
        }
    }
    return rows;
}

TEST(PlottedRows, LeaveOutASealedFinalTestAndHiddenRowsInEveryPlot) {
    for (const bool isHidden : {false, true}) {
        Lab lab("noisy", "hidden=2");
        if (isHidden) {
            lab.click("Hidden space");
        }
        View& view = isHidden ? static_cast<View&>(lab.the<HiddenView>()) : lab.the<BoundaryView>();
        const ExamplesPtr examples = lab.frame().examples;
        const auto figure = [&] { return liveFigure(lab.window, &view, "svg")().toStdString(); };
        EXPECT_THAT(rowsIn(lab, view), Contains(AnyOfArray(examples->finalTest)));

        lab.session.changeViewRequest([](ViewRequest& it) { it.testRows = TestRows::Validation; });
        EXPECT_THAT(rowsIn(lab, view), Not(Contains(AnyOfArray(examples->finalTest))));
        EXPECT_THAT(rowsIn(lab, view), Contains(AnyOfArray(examples->validation)));
        EXPECT_THAT(figure(), HasSubstr(">held out<"));

        lab.pick({"View", "Hide held-out rows"});
        EXPECT_THAT(rowsIn(lab, view), Not(IsEmpty()));
        EXPECT_THAT(rowsIn(lab, view), Not(Contains(AnyOfArray(examples->heldOut))));
        EXPECT_THAT(figure(), Not(HasSubstr(">held out<")));
    }
}

TEST(PlottedRows, DoNotCoverTheNameOfASideThatHasAnotherCorner) {
    const auto leftOfName = [](const std::string& lastRow, const std::string& threshold) {
        const QTemporaryDir folder;
        writeTextFile(folder.filePath("a.csv"), "a,b,y\n2,3,1\n-2,-2,0\n3,-1,1\n" + lastRow);
        Lab lab(folder.filePath("a.csv"), "weights=-0.3,0.4 threshold=" + threshold);
        lab.frame();
        static const QRegularExpression name(R"re( x="([\d.]+)"[^>]*>fires<)re");
        const QString figure = figureOf(lab.session, ViewKind::Boundary, {420, 420}, "svg");
        return name.match(figure).captured(1).toDouble();
    };
    const double inTheDeepest = leftOfName("0,0,0", "-0.25");
    EXPECT_GT(inTheDeepest, 0);
    EXPECT_GT(leftOfName("-2,3,0", "-0.25"), inTheDeepest + 100);
    EXPECT_EQ(leftOfName("-2,3,0", "0.3"), inTheDeepest) << "The line crosses the other corner.";
    EXPECT_EQ(leftOfName("-2,3,0", "2.1"), 0) << "No corner has room, so there is no name.";
}

} // namespace
} // namespace neuronlab
