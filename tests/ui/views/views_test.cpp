#include "tests/support/experiments.h"
#include "tests/ui/lab.h"
#include "tests/ui/style/speaking.h"
#include "ui/plots/curve_chart.h"
#include "ui/views/arithmetic/arithmetic_sheet.h"
#include "ui/views/boundary/boundary_painter.h"
#include "ui/views/boundary/boundary_view.h"
#include "ui/views/neuron/neuron_view.h"
#include "ui/views/rows/rows_model.h"
#include "ui/widgets/number_field.h"

#include <QApplication>
#include <QClipboard>
#include <QLineSeries>
#include <QTableView>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view diagonal = "weights=1,1 threshold=0.5";

TEST(RowsView, OpensWithTheCurrentRowInViewAndNoRowSliced) {
    for (const char* source : {"iris", "sine", "digits"}) {
        Lab lab(experimentOf(source), {1280, 720});
        const auto row = static_cast<int>(lab.frame().shownRow.row.value_or(0));
        const auto& table = lab.the<QTableView>("Rows");
        EXPECT_TRUE(
            table.viewport()->rect().contains(table.visualRect(table.model()->index(row, 0))))
            << source;
        EXPECT_EQ(table.viewport()->height() % table.rowHeight(0), 0) << source;
    }
}

TEST(RowsView, NamesTheClassesThatItShowsAsNumbers) {
    Lab lab(twoIrises());
    const QAbstractItemModel& model = *lab.the<QTableView>("Rows").model();
    const int target = model.columnCount() - 3;
    EXPECT_EQ(model.headerData(target, Qt::Horizontal, RowsModel::keyRole), "1 = versicolor");
    EXPECT_THAT(model.headerData(target, Qt::Horizontal, Qt::ToolTipRole).toString().toStdString(),
                HasSubstr("0 = setosa"));
}

TEST(BoundaryView, DigitsArePlottedByPixelsThatVary) {
    Lab lab("digits");
    const Frame& frame = lab.frame();
    for (const std::size_t input : {frame.plane.axes.across, frame.plane.axes.up.value_or(0)}) {
        EXPECT_GT(frame.examples->features[input].mean, 4); // Of at most 16.
    }
}

TEST(NumberField, ShowingOrOpeningAWeightNeverEditsIt) {
    Lab lab("and", "weights=0.12345678901234567,1");
    lab.click("weight1");
    lab.press(Qt::Key_Return);
    EXPECT_EQ(lab.parameters().front(), 0.12345678901234567);
    EXPECT_EQ(lab.session.undoStack().count(), 0);
}

TEST(NumberField, TakesADecimalCommaAndRefusesWhatIsNoNumber) {
    Lab lab("and", diagonal);
    lab.type("weight1", "0,25");
    for (const char* text : {"abc", "1,000", "nan", "1e999"}) {
        lab.type("weight1", text);
        lab.press(Qt::Key_Escape);
    }
    lab.type("Learning rate", "-1");
    lab.press(Qt::Key_Escape);
    EXPECT_THAT(lab.parameters(), ElementsAre(0.25, 1, 0.5));
    EXPECT_EQ(lab.session.undoStack().count(), 1);
}

TEST(NeuronView, KeysWheelAndWireNudgeInExactTenths) {
    Lab lab("and", "weights=0.1,0.2 threshold=0.3");
    lab.the("weight1").setFocus();
    lab.press(Qt::Key_Up, {}, 2);
    lab.press(Qt::Key_Tab);
    lab.press(Qt::Key_Down, {}, 2);
    lab.scroll(lab.the("threshold"), 1);
    EXPECT_THAT(lab.parameters(), ElementsAre(0.3, 0, 0.4));

    const int entries = lab.session.undoStack().count();
    auto& view = lab.the<NeuronView>();
    const QPointF wire = view.diagram().inputs[0].wire.pointAtPercent(0.7);
    lab.drag(view, wire, wire - QPointF(0, 41));
    EXPECT_EQ(lab.parameters().front(), 0.8);
    EXPECT_EQ(lab.session.undoStack().count(), entries + 1);
}

TEST(NeuronView, TabReachesEveryOneOfManyWeights) {
    Lab lab(experimentWith(clouds(40, 30, 1)));
    lab.the("weight1").setFocus();
    lab.press(Qt::Key_Tab, {}, 29);
    lab.press(Qt::Key_7);
    lab.press(Qt::Key_Return);
    EXPECT_EQ(lab.parameters().at(29), 7);
}

TEST(BoundaryView, DraggingTheLineMovesTheThresholdAlone) {
    Lab lab("and", diagonal);
    auto& view = lab.the<BoundaryView>();
    lab.drag(view, view.plot().pixelOf({0.25, 0.25}), view.plot().pixelOf({0.75, 0.75}));
    EXPECT_THAT(lab.parameters(), ElementsAre(1, 1, 1.5));
    EXPECT_EQ(lab.frame().training.wrong, 0);
    lab.press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(lab.parameters(), ElementsAre(1, 1, 0.5));
}

TEST(BoundaryView, AHandleTurnsTheLineAboutTheOther) {
    for (const Experiment& experiment : {experimentOf("and"), experimentOf("moons"), twoIrises()}) {
        Lab lab(experiment);
        const std::string& source = experiment.setup.examples->data->table->title;
        auto& view = lab.the<BoundaryView>();
        const std::vector<QPointF> handles = view.handles();
        ASSERT_EQ(handles.size(), 2U) << source;
        const QPointF to =
            view.plot().pixelOf({view.plot().across.at(0.4), view.plot().up.at(0.3)});
        lab.drag(view, handles[0], to);

        const QLineF line = *lineInPixels(lab.frame(), view.plot());
        const QLineF normal = line.normalVector().unitVector();
        for (const QPointF through : {to, handles[1]}) {
            EXPECT_NEAR(QPointF::dotProduct(through - line.p1(), {normal.dx(), normal.dy()}), 0, 5)
                << source;
        }
    }
}

TEST(BoundaryView, ExplainsZeroWeightsAndADragDrawsALine) {
    Lab lab("and", "weights=0,0");
    auto& view = lab.the<BoundaryView>();
    EXPECT_THAT(view.notice().toStdString(), HasSubstr("Every weight is 0"));
    lab.drag(view, view.plot().pixelOf({0.5, 1.2}), view.plot().pixelOf({0.5, -0.2}));
    EXPECT_THAT(lab.parameters(), ElementsAre(1, 0, 0.5));
    EXPECT_TRUE(view.notice().isEmpty());
}

TEST(BoundaryView, NoLanguagesLabelHidesTheLineOnTheFirstScreen) {
    for (const QString& language : languages()) {
        const Speaking speaking(language);
        Lab lab("and");
        for (const QSize size : {QSize(1093, 560), QSize(1280, 720), QSize(1366, 768)}) {
            lab.window.resize(size);
            const Frame& frame = lab.frame();
            auto& view = lab.the<BoundaryView>();
            const QLineF line = lineInPixels(frame, view.plot()).value();
            const QImage picture = view.grab().toImage();
            for (int percent = 22; percent <= 78; ++percent) { // Between the handles.
                const QPointF at = line.pointAt(percent / 100.0);
                ASSERT_LT(picture.pixelColor(qFloor(at.x()), qFloor(at.y())).lightness(), 128)
                    << language.toStdString() << " " << size.width() << " " << percent;
            }
        }
    }
}

/// Whether the picture on screen is warm, which is the firing side's colour, at a point.
bool looksFiring(BoundaryView& view, Point point) {
    const QColor colour = view.grab().toImage().pixelColor(view.plot().pixelOf(point).toPoint());
    return colour.red() > colour.blue();
}

TEST(BoundaryView, ThePictureAgreesWithTheNeuronForEveryCombineAndActivation) {
    Lab lab("and", "weights=2,-1.5 threshold=0.3");
    auto& view = lab.the<BoundaryView>();
    for (int combine = 0; combine <= static_cast<int>(Combine::Or); ++combine) {
        for (int activation = 0; activation < static_cast<int>(Activation::Softmax); ++activation) {
            lab.session.edit(static_cast<Combine>(combine), {});
            lab.session.edit(static_cast<Activation>(activation), {});
            const State& state = lab.frame().state;
            for (const Point point : {Point{1.4, -0.35}, {-0.3, 1.2}, {1.3, 0.3}, {-0.4, -0.25}}) {
                const Response response =
                    respond(state.network.neuron(), std::array{point.x, point.y},
                            state.settings.conventions);
                const Cut cut =
                    cutOf(state.network.neuron().activation, state.settings.conventions.outputs);
                if (std::abs(response.output - cut.output) > 0.1) {
                    EXPECT_EQ(looksFiring(view, point), response.fires)
                        << combine << " " << activation << " at " << point.x;
                }
            }
        }
    }
}

TEST(BoundaryView, SaysWhereItsSliceLiesAndTakesOtherInputs) {
    Lab lab("majority");
    auto& view = lab.the<BoundaryView>();
    EXPECT_EQ(view.sliceText(), "x₃ = 0");
    lab.press(Qt::Key_Right);
    EXPECT_EQ(view.sliceText(), "x₃ = 1");
    lab.choose("Input plotted up", "↑ x₃");
    EXPECT_EQ(view.sliceText(), "x₂ = 0");
    lab.choose("Input plotted across", "→ x₃");
    EXPECT_EQ(lab.frame().plane.axes, (Axes{2, 0, SliceAt::CurrentRow}));
}

TEST(BoundaryView, TheSliceAlongTheRowsShowsIrisAsItIsClassified) {
    Lab lab(twoIrises());
    const Range across = lab.frame().plane.across;
    lab.session.seek(unlimited);
    const Frame& frame = lab.frame();
    EXPECT_EQ(frame.plane.across, across);
    int misleading = 0;
    for (const std::uint32_t row : frame.examples->training) {
        const Point point = frame.plane.pointOf(frame.examples->row(row), *frame.examples);
        misleading +=
            (frame.boundary.line->excess(point) > 0) != (frame.rows[row].output == 1) ? 1 : 0;
    }
    EXPECT_LE(misleading, 3);
}

TEST(Views, PointingInOneLightsTheOthers) {
    Lab lab("and", diagonal);
    auto& sheet = lab.the<ArithmeticSheet>();
    lab.hover(*sheet.viewport(), sheet.placeOf(1).center());
    EXPECT_EQ(lab.session.hover().parameter, 1U);

    auto& view = lab.the<BoundaryView>();
    lab.hover(view, view.plot().pixelOf({1, 0}));
    EXPECT_EQ(lab.session.hover().row, 2U);
    lab.click(view, view.plot().pixelOf({1, 1}));
    EXPECT_EQ(lab.frame().shownRow.row, 3U);
}

TEST(RowsView, ListsEachRowsSumAndAClickTriesIt) {
    Lab lab("and", diagonal);
    auto& table = lab.the<QTableView>();
    QStringList cells;
    for (int column = 0; column < table.model()->columnCount(); ++column) {
        cells << table.model()->index(1, column).data().toString();
    }
    EXPECT_EQ(cells.join('|').toStdString(), "2|0|1|0|1|1 ×");
    lab.click(*table.viewport(), table.visualRect(table.model()->index(2, 1)).center());
    EXPECT_EQ(lab.frame().shownRow.row, 2U);
    lab.click("Copy");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("1 × 1 + 1 × 0 = 1"));
}

TEST(ErrorView, NamesBothMeasuresAndReadsOffExactValues) {
    Lab lab("and", "weights=0,0");
    lab.press(Qt::Key_E, {}, 6);
    auto& chart = lab.the<CurveChart>();
    lab.hover(*chart.viewport(), chart.plot().pixelOf({2.1, 1}));
    EXPECT_EQ(chart.readout().toStdString(), "epoch 2\nupdates made: 3\nrows wrong: 2");
    EXPECT_EQ(chart.plot().up.low, 0);
}

TEST(ErrorView, MarksAnEditAndSurvivesDivergence) {
    Lab lab("and", "activation=linear");
    lab.press(Qt::Key_E);
    lab.type("Learning rate", "1e150");
    lab.press(Qt::Key_E);
    lab.click("Logarithmic");
    EXPECT_THAT(lab.message().toStdString(), HasSubstr("Diverged"));
    auto& chart = lab.the<CurveChart>();
    EXPECT_EQ(chart.content().marks.at(0).x, 1);
    for (const QAbstractSeries* series : chart.chart()->series()) {
        for (const QPointF point : static_cast<const QLineSeries*>(series)->points()) {
            EXPECT_TRUE(QRectF(0, 0, 1, 1).contains(point));
        }
    }
}

} // namespace
} // namespace neuronlab
