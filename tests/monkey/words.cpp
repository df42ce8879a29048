#include "tests/monkey/words.h"

#include "core/base/number_text.h"
#include "core/io/files/file_bytes.h"
#include "core/io/lessons/lesson_file.h"

#include <QStringList>

namespace neuronlab {
namespace {

QString usualNumber(Dice& dice) {
    QString number =
        dice.among({"0", "1", "2", "3", "5", "12", "-1", "0.5", "0.1", "0.03", "-0.7", "0.9"});
    return hasDecimalComma() && !dice.oneIn(4) ? number.replace('.', ',') : number;
}

QStringList shortLinesOfTheCourse() {
    QStringList lines;
    for (const QString& file : courseFiles()) {
        lines << QString::fromUtf8(fileBytes(file, mostLessonBytes)).split('\n');
    }
    lines.removeIf([](const QString& line) { return line.size() > 32; });
    lines.removeDuplicates();
    return lines;
}

} // namespace

QString anyNumber(Dice& dice) {
    if (dice.oneIn(4)) {
        return dice.among({"1e308",   "-1e308",   "1e300", "1e154",      "1e-320",
                           "1e-300",  "1e15",     "1e400", "-0",         "nan",
                           "inf",     "1,000",    "0,5",   "--1",        ".",
                           "0x10",    "255",      "999",   "4294967296", "0.30000000000000004",
                           "1.234,5", "－０。５", ",5",    "1;2",        "−1"});
    }
    return usualNumber(dice);
}

QString anyLine(Dice& dice) {
    QString text = dice.oneIn(5) ? dice.among({"<b>a&b", "%1 \"q\"", "# x: y", "\\", "=1+1",
                                               "../up", "```", "Año 中文", "adam", "all"})
                                 : anyNumber(dice);
    for (int more = dice.among({0, 0, 2, 9}); more > 0; --more) {
        text += ' ' + anyNumber(dice);
    }
    return text;
}

QString anyMatrix(Dice& dice, QSize size) {
    QStringList rows;
    for (int row = 0; row < size.height(); ++row) {
        QStringList cells;
        for (int column = 0; column < size.width(); ++column) {
            const QString number = QString::number(dice.between(1, 9) / 10.0);
            cells << (hasDecimalComma() ? QString(number).replace('.', ',') : number);
        }
        rows << cells.join(' ');
    }
    return dice.oneIn(3) ? "[[" + rows.join("] [") + "]]" : rows.join(dice.among({"\n", "; "}));
}

QString anyLessonLine(Dice& dice) {
    static const QStringList usual = shortLinesOfTheCourse();
    if (dice.oneIn(3)) {
        return dice.among({"## A page",       "# Title",          "```",
                           "```lab",          "```table",         "1,0,1",
                           "format: 1",       "format: 3",        "copy: students",
                           "points: 2",       "pass: all",        "draw: w = 1 to 3",
                           "require: w > 9",  "goal: {w} {",      "number: {1/0}",
                           "predict: epochs", "predict: layer 1", "compare: seed",
                           "lane: rate=9",    "views: none",      "views: chain, slope",
                           "follow: 99",      "plot: 2, 1",       "phase: backward 2",
                           "note: <b>",       "clicker: play",    "stroke: 0 0, 1 1",
                           "wieghts: 1"});
    }
    const QString line = dice.among(usual);
    return dice.oneIn(6) ? line.section(':', 0, 0) + ": " + anyNumber(dice) : line;
}

} // namespace neuronlab
