// What the window calls each choice.
#pragma once

#include "core/training/settings/edit.h"

#include <QStringList>

namespace neuronlab {

// Each list is in the order of its enum.
QStringList wordsFor(Combine);
QStringList wordsFor(Activation);
QStringList wordsFor(Rule);
QStringList wordsFor(Order);
QStringList wordsFor(Notation);
QStringList wordsFor(Tie);
QStringList wordsFor(Coding);
QStringList wordsFor(Logic);
QStringList wordsFor(Thresholds);
QStringList wordsFor(Update);
QStringList wordsFor(Arithmetic);
QStringList wordsFor(Loss);
QStringList wordsFor(BatchReduction);
QStringList wordsFor(Scale);
QStringList wordsFor(Stopping);
QStringList wordsFor(Optimizer);
QStringList wordsFor(Task);

template <class Choice>
QString wordFor(Choice choice) {
    return wordsFor(choice).at(static_cast<int>(choice));
}

} // namespace neuronlab
