// Text for the screen. What comes from a person's file is drawn as it stands, never as markup.
#pragma once

#include "core/base/translation.h"

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QStringList>

#include <span>
#include <string>
#include <string_view>

class QPainter;
class QWidget;

namespace neuronlab {

struct Dataset;
struct Examples;
struct Feature;

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// One after the other, as the language joins them. Empty ones are left out.
QString sentences(const QStringList& all);

/// "0.5, 2", or "0,5; 2" where the comma marks decimals.
QString listOfNumbers(const QStringList& items);

QString shownNumber(double value);
QString shownNumber(double value, int digits);

/// A short decimal in full, and any other number to three digits: for where room is short.
QString briefNumber(double value);

QString shownCount(std::int64_t count);

/// With all its digits, for a field that is being edited.
QString editedNumber(double value);

/// A scaled input in the data's own units, without the noise that undoing the scaling leaves.
QString shownInOwnUnits(const Feature& feature, double scaled);

/// An input's name. x1 is set as x₁ only where it is the first input, lest it be taken for that.
QString inputName(const Examples& examples, std::size_t input);

/// The classes' names, for where room is short. Long ones lose the words that all begin with.
QStringList briefClassNames(const Dataset& data);

/// "species: Gentoo", for what Predictor gives.
QString predictionText(const Dataset& data, std::span<const std::string> answers);

/// Plain text as a tooltip: escaped, and wrapped where it is long.
QString tip(const QString& text);

/// Gives a control its name for screen readers, and a tooltip that explains the idea.
void setNameAndTip(QWidget* widget, const QString& name, const QString& idea);

struct TextStyle {
    QFont font;
    QColor colour;
};

/// One line, with the side of it that `align` names at `anchor`. Returns where it went.
QRectF drawText(QPainter& painter, QPointF anchor, Qt::Alignment align, const QString& text,
                const TextStyle& ink, double widest = 1e9);

/// The font, made smaller if `text` needs it. A number that was cut short would be another number.
QFont shrunkToFit(QFont font, const QString& text, double room);

/// Text on a plate of the card's colour, so that it reads over a picture.
QRectF drawPlate(QPainter& painter, QPointF anchor, Qt::Alignment align, const QString& text,
                 const TextStyle& ink, const QRectF& within);

void drawChevron(QPainter& painter, QPointF centre, const QColor& colour, double degrees = 0);

} // namespace neuronlab
