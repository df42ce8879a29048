// Figures and worksheets as other programs see them: whole, and with text that can be copied.
#include "core/base/number_text.h"
#include "core/io/exports/exports.h"
#include "core/io/files/file_bytes.h"
#include "core/teaching/worksheets/worksheet_page.h"
#include "core/training/trainer.h"
#include "tests/ui/lab.h"
#include "ui/export/figure_bytes.h"
#include "ui/export/worksheet_pdf.h"
#include "ui/style/theme.h"
#include "ui/window/window_figure.h"

#include <QLabel>
#include <QPainter>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QSvgRenderer>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::HasSubstr;

class FigureFiles : public testing::Test {
protected:
    ~FigureFiles() override { setTheme(ColourScheme::Light, 1, {}); }

    QTemporaryDir folder;
};

/// From 0 for the same pictures to 255 for black against white.
double meanDifference(const QImage& a, const QImage& b) {
    double sum = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            sum += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y)));
        }
    }
    return sum / a.width() / a.height();
}

QImage rendered(const QByteArray& svg) {
    QSvgRenderer renderer(svg);
    QImage image(renderer.viewBox().size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    renderer.render(&painter);
    return image;
}

TEST_F(FigureFiles, ASmallPictureIsTheWholeOfALargerOne) {
    Session session(experimentOf("digits", "hidden=4 epochs=1"));
    const auto expectWhole = [](std::string_view name, const auto& draw) {
        const QImage large = QImage::fromData(draw({400, 400}));
        const QImage small = QImage::fromData(draw({100, 100}));
        ASSERT_EQ(small.size(), QSize(100, 100));
        const QImage shrunk =
            large.scaled(small.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        EXPECT_LT(meanDifference(small, shrunk), 2) << name;
    };
    expectWhole("window", [&](QSize size) { return windowFigure(session, size, "png"); });
    for (const ViewKind viewKind : everyValue<ViewKind>) {
        if (suits(viewKind, *session.frame())) {
            expectWhole(nameOf(viewKind),
                        [&](QSize size) { return figureOf(session, viewKind, size, "png"); });
        }
    }
}

TEST_F(FigureFiles, ASmallPictureOfTheWindowHasItsFarCorner) {
    QWidget whole;
    whole.resize(1000, 600);
    auto* corner = new QLabel(&whole);
    corner->setStyleSheet("background: red");
    corner->setGeometry(900, 500, 100, 100);
    for (const double scale : {0.1, 0.5, 1.0, 2.0}) {
        const QImage image = QImage::fromData(drawn(whole, whole.size() * scale, scale, "png"));
        EXPECT_EQ(image.pixelColor(QPoint(950, 550) * scale), QColor(Qt::red)) << scale;
        EXPECT_NE(image.pixelColor(QPoint(850, 450) * scale), QColor(Qt::red)) << scale;
    }
}

TEST_F(FigureFiles, ADrawingLooksTheSameWithoutItsFontAndKeepsItsText) {
    Session session(experimentOf("and"));
    const QByteArray svg = figureOf(session, ViewKind::Arithmetic, {640, 420}, "svg");
    EXPECT_THAT(svg.toStdString(), HasSubstr("w₁ ←"));
    const QByteArray elsewhere =
        QString(svg)
            .replace(QRegularExpression(R"(font-family="[^"]*")"), R"(font-family="monospace")")
            .toUtf8();
    ASSERT_NE(elsewhere, svg);
    EXPECT_EQ(rendered(elsewhere), rendered(svg));

    // The letters are there, where the picture has them.
    const QImage picture =
        QImage::fromData(figureOf(session, ViewKind::Arithmetic, {640, 420}, "png"));
    QImage blank = picture;
    blank.fill(Qt::white);
    EXPECT_LT(meanDifference(rendered(svg), picture), meanDifference(blank, picture) * 0.75);
}

class PdfText : public FigureFiles {
protected:
    void SetUp() override {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty()) {
            GTEST_SKIP() << "pdftotext is not installed.";
        }
    }

    /// Without spaces, which a reader guesses from the gaps.
    std::string textOf(std::string_view pdf) const {
        writeTextFile(folder.filePath("text.pdf"), pdf);
        QProcess reader;
        reader.start("pdftotext", {"-raw", "-enc", "UTF-8", folder.filePath("text.pdf"), "-"});
        EXPECT_TRUE(reader.waitForFinished());
        return withoutSpaces(reader.readAllStandardOutput());
    }

    static std::string withoutSpaces(const QString& text) {
        return text.simplified().remove(' ').toStdString();
    }
};

TEST_F(PdfText, HasEverySignWhateverStandsBesideIt) {
    QStringList lines{"fit office -> => 1/2 3x4 12:30 (A) [1] {B}", "größe año Ελλάδα Жук"};
    for (const QChar sign : QString("−-+=×÷±·*<>≤≥≈←↑→↓√∞∧∨¬‖′…–—%:()ΔΠΣΩαβγδεηθλπσφ"
                                    "₀₁₂₃₄₅₆₇₈₉ₖᵢ⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿᵀ“”‘’‹›")) {
        lines << QString("%1 %10.5 1 %1 2 w%1x A%1B").replace("%1", sign);
    }
    for (const Type type : {Type::Body, Type::Strong}) {
        QLabel label;
        label.setTextFormat(Qt::PlainText);
        label.setFont(theme().font(type));
        label.setText(lines.join('\n'));
        label.resize(label.sizeHint());
        const std::string text = textOf(drawn(label, label.size(), 1, "pdf").toStdString());
        for (const QString& line : lines) {
            EXPECT_THAT(text, HasSubstr(withoutSpaces(line)));
        }
    }
}

TEST_F(PdfText, AKeyGivesEveryAnswerWithItsSign) {
    const Experiment experiment = experimentOf("nand");
    const Worksheets sheets = makeWorksheets(
        planWorksheets(Trainer(experiment.setup).state(), experiment.notation), 12, 1);
    const std::string text =
        textOf(worksheetPdf(pagesOf(sheets, Booklet::Key), "Key", theme().font(Type::Body), {}));
    for (const Exercise& exercise : sheets.exercises) {
        ASSERT_LT(exercise.result[0], 0);
        EXPECT_THAT(text, HasSubstr("Resultw₁=" + numberText(exercise.result[0]) +
                                    "w₂=" + numberText(exercise.result[1]) +
                                    "θ=" + numberText(exercise.result[2])));
    }
}

TEST_F(PdfText, AFigureGivesItsArithmetic) {
    Session session(experimentOf("and", "weights=0.3,-0.3 threshold=-0.1"));
    EXPECT_THAT(textOf(figureOf(session, ViewKind::Arithmetic, {900, 500}, "pdf").toStdString()),
                HasSubstr("0.3×0+(−0.3)×0=0"));
}

} // namespace
} // namespace neuronlab
