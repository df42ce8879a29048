#include "ui/export/worksheet_pdf.h"

#include "core/base/translation.h"
#include "core/teaching/worksheets/worksheet_wording.h"
#include "ui/export/vector_canvas.h"
#include "ui/style/text.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>

#include <array>

namespace neuronlab {
namespace {

constexpr int dotsPerInch = 1016;
constexpr double mm = dotsPerInch / 25.4;

// Type sizes, in millimetres.
constexpr double titleSize = 5.4;
constexpr double bodySize = 3.05;
constexpr double smallSize = 2.4;

QString plain(std::string_view text) {
    return qt(plainTextOf(text));
}

/// Its lengths are millimetres from the upper left corner within the margins.
class PagePainter {
public:
    PagePainter(QPainter& painter, const QFont& font) : painter_(painter), font_(font.families()) {
        font_.setHintingPreference(QFont::PreferNoHinting);
    }

    void paint(const SheetPage& page) {
        heading(page);
        indent_ = std::max(14.0, leadWidth(tr("Result")));
        for (const Instruction& instruction : page.instructions) {
            indent_ = std::max(indent_, leadWidth(instruction.lead));
        }
        double top = 9.5;
        for (const Instruction& instruction : page.instructions) {
            top += paragraph(top, instruction) + 0.5;
        }
        if (!page.rows.lines.empty()) {
            band(top + 1, page);
            top += drawingHeight + 3;
        }
        // Long names and long instructions take their room from the tables.
        constexpr double gap = 3;
        const double height = sheetHeight(page.paper);
        double room = height - top - (page.answers.empty() ? 3 : 13);
        double lines = 0;
        for (const SheetTable& each : page.tables) {
            lines += each.isBeside ? 0 : linesOf(each);
            room -= each.isBeside ? 0 : gap;
        }
        QPointF corner;
        for (SheetTable fitted : page.tables) {
            fitted.lineHeight = std::min(fitted.lineHeight, room / lines);
            if (!fitted.isBeside) {
                corner = {0, top};
                top += fitted.lineHeight * linesOf(fitted) + gap;
            }
            table(corner, fitted);
            corner.rx() += widthOf(fitted) + sheetGutter;
        }
        answers(top + 3, page.answers);
        write({0, height - 1}, Qt::AlignLeft, plain(page.footer), font(smallSize));
    }

    void drawing(QPointF corner, const Drawing& drawing) {
        const auto placeOf = [&](Point point) {
            return corner + QPointF(point.x, drawing.height - point.y);
        };
        for (const auto& [from, to, width, lightness] : drawing.strokes) {
            rule(placeOf(from), placeOf(to), width, lightness);
        }
        painter_.setPen(QPen(Qt::black, 0.35 * mm));
        for (const auto& [centre, radius] : drawing.rings) {
            painter_.drawEllipse(placeOf(centre) * mm, radius * mm, radius * mm);
        }
        constexpr std::array sides{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
        for (const Drawing::Caption& caption : drawing.captions) {
            write(placeOf(caption.at), sides.at(static_cast<std::size_t>(caption.align)),
                  plain(caption.text), font(caption.isSmall ? smallSize : bodySize));
        }
    }

private:
    static double linesOf(const SheetTable& table) { return static_cast<double>(table.height()); }

    static double widthOf(const SheetTable& table) {
        return table.columnWidth * static_cast<double>(table.headings.size());
    }

    QFont font(double size, bool isBold = false) const {
        QFont made = font_;
        made.setPixelSize(qRound(size * mm));
        made.setBold(isBold);
        return made;
    }

    /// With the gap that follows it.
    double leadWidth(const std::string& lead) const {
        return QFontMetricsF(font(bodySize, true)).horizontalAdvance(qt(lead)) / mm + 2;
    }

    /// Returns the text's width.
    double write(QPointF at, Qt::Alignment side, const QString& text, const QFont& font) {
        const QFontMetricsF metrics(font);
        const double width = metrics.horizontalAdvance(text);
        const double before = side == Qt::AlignLeft    ? 0
                              : side == Qt::AlignRight ? width
                                                       : width / 2;
        painter_.setPen(Qt::black);
        painter_.setFont(font);
        painter_.drawText(at * mm + QPointF(-before, metrics.capHeight() / 2), text);
        return width / mm;
    }

    void rule(QPointF from, QPointF to, double width, double lightness = 0) {
        const int grey = qRound(255 * lightness);
        painter_.setPen(QPen(QColor(grey, grey, grey), width * mm, Qt::SolidLine, Qt::RoundCap));
        painter_.drawLine(from * mm, to * mm);
    }

    /// Returns where its line begins.
    double blank(QPointF at, const QString& label, double length) {
        at += QPointF(write(at, Qt::AlignLeft, label, font(bodySize)) + 1.2, 1.8);
        rule(at, at + QPointF(length, 0), 0.15);
        return at.x();
    }

    void heading(const SheetPage& page) {
        constexpr double nameLength = 78;
        write({0, 3.5}, Qt::AlignLeft, plain(page.title), font(titleSize, true));
        const QString student = plain(page.student);
        const QFont fitting = shrunkToFit(font(1.2 * bodySize, true), student, nameLength * mm);
        if (!page.asksName) {
            write({sheetWidth, 4.2}, Qt::AlignRight, student, fitting);
            return;
        }
        const double left = blank({54, 4.5}, qt(tr("Name")), nameLength);
        write({left, 4.2}, Qt::AlignLeft, student, fitting);
        const QString date = qt(tr("Date"));
        blank({sheetWidth - 40, 4.5}, date,
              38.8 - QFontMetricsF(font(bodySize)).horizontalAdvance(date) / mm);
    }

    /// Returns its height.
    double paragraph(double top, const Instruction& instruction) {

        QRectF used;
        painter_.setPen(Qt::black);
        painter_.setFont(font(bodySize, true));
        painter_.drawText(QRectF(0, top * mm, sheetWidth * mm, drawingHeight * mm), 0,
                          qt(instruction.lead));
        painter_.setFont(font(bodySize));
        painter_.drawText(
            QRectF(indent_ * mm, top * mm, (sheetWidth - indent_) * mm, drawingHeight * mm),
            Qt::TextWordWrap, plain(instruction.text), &used);
        return used.height() / mm;
    }

    void band(double top, const SheetPage& page) {
        const double plotLeft = sheetWidth - page.plot.width;
        table({0, top + (drawingHeight - page.rows.lineHeight * linesOf(page.rows)) / 2},
              page.rows);
        drawing({(widthOf(page.rows) + plotLeft - page.diagram.width) / 2, top}, page.diagram);
        drawing({plotLeft, top}, page.plot);
    }

    void cells(QPointF corner, const SheetTable& table, const std::vector<std::string>& texts,
               bool isBold) {
        QPointF middle = corner + QPointF(table.columnWidth, table.lineHeight) / 2;
        for (const std::string& text : texts) {
            if (!text.empty()) {
                write(middle, Qt::AlignHCenter, qt(text),
                      shrunkToFit(font(bodySize, isBold), qt(text), (table.columnWidth - 1) * mm));
            }
            middle.rx() += table.columnWidth;
        }
    }

    void table(QPointF corner, const SheetTable& table) {
        constexpr double thin = 0.12;
        constexpr double heavy = 0.4;
        const QPointF across(widthOf(table), 0);
        const QPointF down(0, table.lineHeight);
        const double bottom = corner.y() + table.lineHeight * linesOf(table);
        const auto upright = [&](QPointF from, double width) {
            rule(from, {from.x(), bottom}, width);
        };
        rule(corner, corner + across, heavy);
        upright(corner, heavy);
        upright(corner + across, heavy);
        QPointF at = corner;
        for (const SheetTable::Group& group : table.groups) {
            const QPointF span(table.columnWidth * static_cast<double>(group.columns), 0);
            write(at + (span + down) / 2, Qt::AlignHCenter, qt(group.title), font(smallSize));
            at += span;
            upright(at, heavy);
        }
        at = table.groups.empty() ? corner : corner + down;
        for (std::size_t column = 1; column < table.headings.size(); ++column) {
            upright(at + QPointF(table.columnWidth * static_cast<double>(column), 0), thin);
        }
        rule(at, at + across, thin);
        cells(at, table, table.headings, false);
        for (const SheetTable::Line& line : table.lines) {
            at += down;
            rule(at, at + across, line.opensBlock || &line == &table.lines.front() ? heavy : thin);
            cells(at, table, line.cells, line.isBold);
        }
        rule(at + down, at + down + across, heavy);
    }

    void answers(double middle, const std::vector<SheetField>& fields) {
        if (fields.empty()) {
            return;
        }

        constexpr double gap = 4;
        const QFontMetricsF metrics(font(bodySize));
        double room = sheetWidth - indent_ + gap;
        for (const SheetField& field : fields) {
            room -= metrics.horizontalAdvance(qt(field.label) + " =") / mm;
        }
        const double each = std::min(24.0, room / static_cast<double>(fields.size()));
        write({0, middle}, Qt::AlignLeft, qt(tr("Result")), font(bodySize, true));
        QPointF at(indent_, middle);
        for (const SheetField& field : fields) {
            const QString label = qt(field.label) + " =";
            blank(at, label, each - gap - 1.2);
            at.rx() += metrics.horizontalAdvance(label) / mm;
            write(at + QPointF(2.2, 0), Qt::AlignLeft, qt(field.value), font(bodySize, true));
            at.rx() += each;
        }
    }

    QPainter& painter_;
    QFont font_;
    double indent_ = 0; ///< Of the page's instructions, beside their leads.
};

} // namespace

std::string worksheetPdf(std::span<const SheetPage> pages, const QString& title, const QFont& font,
                         const ReadProgress& progress) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setResolution(dotsPerInch);
    const Paper paper = pages.empty() ? Paper::A4 : pages.front().paper;
    pdf.setPageSize(QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter));
    pdf.setPageMargins({});
    pdf.setTitle(title);
    pdf.setCreator("Neuron Lab");
    VectorCanvas canvas(pdf);
    QPainter painter(&canvas);
    painter.translate((paperWidth(paper) - sheetWidth) / 2 * mm, sheetMargin * mm);
    PagePainter pagePainter(painter, font);
    for (std::size_t index = 0; index < pages.size(); ++index) {
        progress.reach(index, pages.size());
        if (index > 0) {
            pdf.newPage();
        }
        pagePainter.paint(pages[index]);
    }
    painter.end();
    return buffer.data().toStdString();
}

QByteArray diagramPng(const Drawing& diagram, const QFont& font) {
    constexpr double pixels = 8; // To a millimetre.
    constexpr int greys = 8;     // Enough for smooth edges, and a set has hundreds of these.
    QImage image(qRound(diagram.width * pixels), qRound(diagram.height * pixels),
                 QImage::Format_Grayscale8);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixels / mm, pixels / mm);
    PagePainter(painter, font).drawing({0, 0}, diagram);
    painter.end();
    for (uchar& grey : std::span(image.bits(), static_cast<std::size_t>(image.sizeInBytes()))) {
        grey = static_cast<uchar>(grey * greys / 256 * 255 / (greys - 1));
    }
    QBuffer png;
    image.save(&png, "PNG");
    return png.data();
}

} // namespace neuronlab
