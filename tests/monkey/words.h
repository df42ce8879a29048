// What the monkey types: mostly what a person would, and now and then what nobody should.
#pragma once

#include "tests/monkey/dice.h"

#include <QSize>
#include <QString>

namespace neuronlab {

/// Where the comma marks decimals, it is used for most.
QString anyNumber(Dice& dice);

/// Numbers, or a few words.
QString anyLine(Dice& dice);

/// Of sound numbers, in one of the ways that books write it. Its width is the count of columns.
QString anyMatrix(Dice& dice, QSize size);

/// A short line of the course's files, a line that the course never uses, or a broken one.
QString anyLessonLine(Dice& dice);

} // namespace neuronlab
