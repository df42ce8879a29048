#include "ui/style/text.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/data/examples.h"
#include "core/model/pencil.h"
#include "ui/style/theme.h"

#include <QCache>
#include <QFontMetricsF>
#include <QPainter>
#include <QWidget>

#include <array>
#include <cmath>
#include <mutex>

namespace neuronlab {
namespace {

/// Frame after frame draws much the same words, and measuring one costs nearly as much as drawing
/// it.
double widthOf(const QString& text, const QFont& font) {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    static QCache<std::pair<QString, std::size_t>, double> widths(500);
    const std::pair key{text, qHashMulti(0, font, font.letterSpacing(), font.capitalization())};
    if (const double* known = widths.object(key)) {
        return *known;
    }
    const double width = QFontMetricsF(font).horizontalAdvance(text);
    widths.insert(key, new double(width));
    return width;
}

QRectF placed(QSizeF size, QPointF anchor, Qt::Alignment align) {
    const double left = align.testFlag(Qt::AlignLeft)    ? 0
                        : align.testFlag(Qt::AlignRight) ? 1
                                                         : 0.5;
    const double top = align.testFlag(Qt::AlignTop) ? 0 : align.testFlag(Qt::AlignBottom) ? 1 : 0.5;
    return {anchor - QPointF(left * size.width(), top * size.height()), size};
}

} // namespace

QString sentences(const QStringList& all) {
    std::vector<std::string> texts(all.size());
    std::ranges::transform(all, texts.begin(), &QString::toStdString);
    return qt(sentences(texts));
}

QString shownNumber(double value) {
    return qt(numberText(value));
}

QString shownNumber(double value, int digits) {
    return qt(numberText(value, digits));
}

QString briefNumber(double value) {
    const double size = std::abs(value);
    return isShownExactly(value) ? shownNumber(value)
                                 : shownNumber(value, size < 1e-4  ? 1
                                                      : size < 0.1 ? 2
                                                                   : 3);
}

QString listOfNumbers(const QStringList& items) {
    return items.join(qt(numberSeparator()));
}

QString editedNumber(double value) {
    return qt(editedText(value));
}

QString shownCount(std::int64_t count) {
    return qt(groupedText(count));
}

QString shownInOwnUnits(const Feature& feature, double scaled) {
    const double own = feature.own(scaled);
    return shownNumber(onPaper(own, std::abs(own) + std::abs(feature.offset)));
}

QString inputName(const Examples& examples, std::size_t input) {
    const QString name = qt(examples.features[input].name);
    const uint number =
        name.startsWith('x', Qt::CaseInsensitive) ? QStringView(name).mid(1).toUInt() : 0;
    if (number == input + 1) {
        return qt(subscripted("x", input));
    }
    return number == 0
               ? name
               : QWidget::tr("column %1").arg(examples.data->table->hasHeader ? name : name.mid(1));
}

QStringList briefClassNames(const Dataset& data) {
    constexpr qsizetype shortEnough = 12;
    QStringList names;
    std::ranges::transform(data.classes, std::back_inserter(names), qt);
    if (names.size() < 2 || std::ranges::max(names, {}, &QString::size).size() <= shortEnough) {
        return names;
    }
    qsizetype shared = 0; // Up to and with a gap.
    for (qsizetype i = 0; std::ranges::all_of(names,
                                              [&](const QString& name) {
                                                  return i + 1 < name.size() &&
                                                         name[i] == names.front()[i];
                                              });
         ++i) {
        shared = QStringView(u" _-./:").contains(names.front()[i]) ? i + 1 : shared;
    }
    for (QString& name : names) {
        name.replace(0, shared, shared > 0 ? "…" : "");
    }
    return names;
}

QString predictionText(const Dataset& data, std::span<const std::string> answers) {
    QStringList parts;
    for (std::size_t i = 0; i < answers.size(); ++i) {
        const std::optional<double> number =
            data.task == Task::Regress ? parseNumber(answers[i]) : std::nullopt;
        parts << qt(data.table->columns[data.targetColumns[i]].name) + ": " +
                     (number               ? shownNumber(*number)
                      : answers[i].empty() ? QWidget::tr("too large")
                                           : qt(answers[i]));
    }
    return listOfNumbers(parts);
}

QString tip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

void setNameAndTip(QWidget* widget, const QString& name, const QString& idea) {
    widget->setAccessibleName(name);
    widget->setToolTip(tip(idea));
}

QRectF drawText(QPainter& painter, QPointF anchor, Qt::Alignment align, const QString& text,
                const TextStyle& ink, double widest) {
    const QFontMetricsF metrics(ink.font);
    QString shown = text;
    double width = widthOf(text, ink.font);
    if (width > widest) {
        shown = metrics.elidedText(text, Qt::ElideRight, widest);
        width = metrics.horizontalAdvance(shown);
    }
    const QRectF box = placed({width, metrics.height()}, anchor, align);
    painter.setFont(ink.font);
    painter.setPen(ink.colour);
    painter.drawText(QPointF(box.left(), qRound(box.top() + metrics.ascent())), shown);
    return box;
}

QFont shrunkToFit(QFont font, const QString& text, double room) {
    if (const double wanted = widthOf(text, font); wanted > room) {
        font.setPixelSize(std::max(6, static_cast<int>(font.pixelSize() * room / wanted)));
    }
    return font;
}

QRectF drawPlate(QPainter& painter, QPointF anchor, Qt::Alignment align, const QString& text,
                 const TextStyle& ink, const QRectF& within) {
    const double margin = theme().px(4);
    const QRectF room(0, 0, within.width() - 2 * margin, within.height());
    const int flags =
        Qt::TextWordWrap | (align.testFlag(Qt::AlignLeft) ? Qt::AlignLeft : Qt::AlignHCenter);
    const QSizeF size = QFontMetricsF(ink.font).boundingRect(room, flags, text).size();
    QRectF plate = placed(size + QSizeF(2 * margin + 1, margin / 2), anchor, align);
    plate.moveLeft(std::max(within.left(), std::min(plate.left(), within.right() - plate.width())));
    plate.moveTop(std::max(within.top(), std::min(plate.top(), within.bottom() - plate.height())));

    QColor backing = theme().card;
    backing.setAlpha(225);
    painter.setPen(Qt::NoPen);
    painter.setBrush(backing);
    painter.drawRoundedRect(plate, margin, margin);
    painter.setFont(ink.font);
    painter.setPen(ink.colour);
    painter.drawText(plate.adjusted(margin, 0, -margin, 0), flags | Qt::AlignVCenter, text);
    return plate;
}

void drawChevron(QPainter& painter, QPointF centre, const QColor& colour, double degrees) {
    const double size = 4.2 * theme().zoom;
    const std::array<QPointF, 3> points{{{-size, -size / 2}, {0, size / 2}, {size, -size / 2}}};
    painter.save();
    painter.translate(centre);
    painter.rotate(degrees);
    painter.setPen(QPen(colour, 1.5 * theme().zoom, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points.data(), 3);
    painter.restore();
}

} // namespace neuronlab
