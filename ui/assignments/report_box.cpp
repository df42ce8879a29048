#include "ui/assignments/report_box.h"

#include "ui/style/theme.h"

#include <QPainter>

namespace neuronlab {
namespace {

constexpr int barWidth = 108;

QString percentOf(double share) {
    return QString("%1%").arg(qRound(100 * share));
}

QImage barOf(double share, double sharpness) {
    const Theme& t = theme();
    QImage bar(QSize(t.px(barWidth), t.px(12)) * sharpness, QImage::Format_ARGB32_Premultiplied);
    bar.setDevicePixelRatio(sharpness);
    bar.fill(Qt::transparent);
    QPainter painter(&bar);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const QRectF whole(0, t.px(2), t.px(barWidth - 52), t.px(9));
    for (const auto& [part, colour] : {std::pair{1.0, t.border}, {share, t.accent}}) {
        painter.setBrush(colour);
        painter.drawRoundedRect(whole.adjusted(0, 0, (part - 1) * whole.width(), 0), t.px(3),
                                t.px(3));
    }
    painter.setPen(t.ink);
    painter.setFont(t.font(Type::Caption));
    painter.drawText(QRectF(0, 0, t.px(barWidth - 16), t.px(12)), Qt::AlignRight | Qt::AlignVCenter,
                     percentOf(share));
    return bar;
}

} // namespace

ReportBox::ReportBox(const QString& name) {
    const Theme& t = theme();
    setAccessibleName(name);
    setToolTip(name);
    setReadOnly(true);
    setTabChangesFocus(true);
    setFont(t.font(Type::Body));
    setMinimumHeight(t.px(110));
    document()->setDocumentMargin(t.px(10));
    setStyleSheet(
        QString(
            "QTextEdit { border: 1px solid %1; border-radius: %2px; background: %3; color: %4; }")
            .arg(t.border.name(), QString::number(t.px(6)), t.card.name(), t.ink.name()));
}

QSize ReportBox::sizeHint() const {
    return {theme().px(600), theme().px(300)};
}

void ReportBox::showLines(std::span<const ReportLine> lines) {
    using enum ReportLine::Kind;
    const Theme& t = theme();
    clear();
    QTextCursor cursor(document());
    int indent = 0;
    QStringList shares; // A screen reader cannot read the bars.
    for (const ReportLine& line : lines) {
        const bool isBelow = line.kind == Detail || line.kind == Warning;
        indent = isBelow ? indent : line.share ? t.px(barWidth) : 0;
        QTextBlockFormat block;
        block.setTopMargin(t.px(isBelow ? 1 : line.kind == Heading ? 14 : 6));
        block.setLeftMargin(indent + (isBelow ? t.px(14) : 0));
        block.setTextIndent(line.share ? -indent : 0);
        QTextCharFormat letters;
        letters.setFont(t.font(line.kind == Heading ? Type::Strong : Type::Body));
        letters.setForeground(line.kind == Warning  ? t.wrong
                              : line.kind == Detail ? t.quiet
                                                    : t.ink);
        if (&line == &lines.front()) {
            cursor.setBlockFormat(block);
        } else {
            cursor.insertBlock(block);
        }
        if (line.share) {
            cursor.insertImage(barOf(*line.share, devicePixelRatioF()));
            shares << percentOf(*line.share) + ' ' + line.text;
        }
        cursor.insertText(line.text, letters);
    }
    setAccessibleDescription(shares.join('\n'));
    moveCursor(QTextCursor::Start);
}

} // namespace neuronlab
