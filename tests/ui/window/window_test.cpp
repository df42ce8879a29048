#include "core/base/refusal.h"
#include "core/io/source.h"
#include "tests/ui/lab.h"
#include "ui/views/view.h"
#include "ui/window/window_figure.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QScrollBar>
#include <QTableWidget>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Files : public testing::Test {
protected:
    QString saved(const QString& name, const QByteArray& text) const {
        QFile file(folder.filePath(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(text);
        return file.fileName();
    }

    QTemporaryDir folder;
};

constexpr const char* threeKinds =
    "size,weight,kind\n1,2,ant\n2,1,ant\n5,6,bee\n6,5,bee\n9,9,cat\n8,9,cat\n";

TEST_F(Files, ADroppedFileOpensAndUndoBringsTheOldDataBack) {
    Lab lab;
    lab.drop(saved("pets.csv", threeKinds));
    EXPECT_EQ(lab.the<QComboBox>("Data").currentText(), "pets.csv");
    EXPECT_THAT(lab.frame().examples->data->classes, ElementsAre("ant", "bee", "cat"));
    lab.click("Undo");
    EXPECT_EQ(lab.the<QComboBox>("Data").currentText(), "AND gate");
}

TEST_F(Files, TheMenuOpensAFileAndTheDialogPicksItsClasses) {
    Lab lab;
    lab.press(Qt::Key_O, Qt::ControlModifier);
    lab.nameFile(saved("pets.csv", threeKinds));
    lab.click("Columns and classes…");
    lab.the<QListWidget>("Classes").item(0)->setCheckState(Qt::Unchecked);
    lab.choose("Fires for", "bee");
    lab.click("Use these");
    EXPECT_THAT(lab.frame().examples->data->classes, ElementsAre("cat", "bee"));
}

TEST_F(Files, ABadFileIsNamedAndTheExperimentStays) {
    Lab lab;
    lab.press(Qt::Key_Right);
    const State before = lab.frame().state;
    lab.drop(saved("page.csv", "<!DOCTYPE html>\n<html></html>\n"));
    EXPECT_THAT(lab.dialogText(), HasSubstr("web page"));
    EXPECT_EQ(lab.frame().state, before);
}

TEST_F(Files, AnUnclearTargetIsAskedFor) {
    Lab lab;
    lab.drop(saved("first.csv", "0,1.5,2.25\n1,2.5,3.5\n0,1.25,7.5\n1,3.5,4.75\n0,0.5,1.125\n"));
    EXPECT_THAT(lab.dialogText(), HasSubstr("Which column"));
    lab.click("Use these");
    EXPECT_THAT(lab.frame().examples->data->targetColumns, ElementsAre(0));
}

TEST_F(Files, ThePreviewReadsTheFileAgainWithoutAHeader) {
    Lab lab;
    lab.drop(
        saved("odd.csv", "a,b,yes\nc,d,no\na,d,no\nc,b,yes\na,b,no\n")); // Any could be the target.
    for (const auto& [choice, rows] : {std::pair{"Names the columns", 4}, {"Holds data", 5}}) {
        lab.choose("The first line", choice);
        EXPECT_EQ(lab.the<QTableWidget>().rowCount(), rows);
    }
    lab.click("Use these");
    EXPECT_EQ(lab.frame().rows.size(), 5U);
}

TEST_F(Files, AColumnWithAStrayWordCanBeUnticked) {
    QByteArray text = "a,b,y\n1.5,oops,no\n";
    for (int row = 0; row < 30; ++row) {
        text += QString("%1.5,%1.25,%2\n").arg(row).arg(row % 2 == 0 ? "yes" : "no").toUtf8();
    }
    Lab lab;
    lab.drop(saved("stray.csv", text));
    EXPECT_THAT(lab.dialogText(), HasSubstr("oops"));
    lab.the<QListWidget>("Inputs").item(1)->setCheckState(Qt::Unchecked);
    lab.click("Use these");
    EXPECT_EQ(lab.frame().rows.size(), 31U);
}

TEST(Window, AFilledCellIsReported) {
    Lab lab;
    QApplication::clipboard()->setText("a\tb\ty\n1\t\tno\n2\t1\tno\n7\t2\tyes\n8\t3\tyes\n");
    lab.press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_THAT(lab.message().toStdString(), HasSubstr("filled"));
}

TEST(Window, CellsPastedFromASpreadsheetOpen) {
    Lab lab;
    QApplication::clipboard()->setText("größe\tb\ty\r\n1,5\t2\tja\r\n2,5\t3\tnein\r\n");
    lab.press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_THAT(lab.frame().examples->data->values, ElementsAre(1.5, 2, 2.5, 3));
}

TEST(Window, GeneratedDataFollowTheirSizeAndNoise) {
    Lab lab("moons");
    lab.type("Points", "1,000");
    lab.type("Noise", "0.4");
    EXPECT_EQ(lab.frame().examples->data->table->sampling, (Sampling{1000, 0.4, 1}));
}

TEST(Window, AnEnlargedViewFillsThePageAndHiddenOnesAskForNothing) {
    Lab lab("moons", "activation=sigmoid");
    EXPECT_GT(lab.frame().boundary.field.width, 0);
    lab.click("Enlarge");
    EXPECT_GT(lab.the("Neuron").width(), 1000);
    EXPECT_EQ(lab.frame().boundary.field.width, 0);
    lab.click("Enlarge");
    EXPECT_GT(lab.frame().boundary.field.width, 0);
}

TEST(Window, EveryControlIsNamedExplainedAndWithinItsParent) {
    for (const QSize size : {QSize(1280, 720), QSize(1920, 1080)}) {
        for (const BuiltIn& builtIn : builtIns()) {
            Lab lab(experimentOf(QString::fromUtf8(builtIn.name)), size);
            lab.click("Textbook conventions");
            lab.click("More settings");
            for (const QWidget* widget : lab.window.findChildren<QWidget*>()) {
                const auto* button = qobject_cast<const QAbstractButton*>(widget);
                if (!widget->isVisible() || widget->focusProxy() != nullptr ||
                    (widget->focusPolicy() & Qt::TabFocus) == 0) {
                    continue;
                }
                const QString name = button != nullptr ? button->text() : widget->accessibleName();
                SCOPED_TRACE(std::string(builtIn.name) + ": " + name.toStdString());
                EXPECT_FALSE(name.isEmpty());
                EXPECT_FALSE(widget->toolTip().isEmpty());
                EXPECT_TRUE(widget->parentWidget()->rect().contains(widget->geometry()));
            }
            for (const auto* area : lab.window.findChildren<QAbstractScrollArea*>()) {
                if (area->isVisible()) {
                    EXPECT_EQ(area->horizontalScrollBar()->maximum(), 0)
                        << builtIn.name << " " << area->metaObject()->className();
                }
            }
        }
    }
}

TEST(Window, HasAGapBetweenEveryTwoViews) {
    Lab lab;
    for (const Qt::Key tab : {Qt::Key_1, Qt::Key_2}) {
        lab.press(tab, Qt::ControlModifier);

        std::vector<QRect> places;
        for (const QWidget* widget : lab.window.findChildren<QWidget*>()) {
            if (const auto* view = dynamic_cast<const View*>(widget);
                view != nullptr && view->isVisible() && view->kind()) {
                const QRect place(view->mapTo(&lab.window, QPoint()), view->size());
                for (const QRect& other : places) {
                    EXPECT_FALSE(other.adjusted(-4, -4, 4, 4).intersects(place))
                        << view->title().toStdString();
                }
                places.push_back(place);
            }
        }
        EXPECT_GE(places.size(), 4);
    }
}

} // namespace
} // namespace neuronlab
