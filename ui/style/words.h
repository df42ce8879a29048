// What the window calls each choice.
#pragma once

#include "core/base/translation.h"
#include "core/training/names.h"
#include "ui/style/text.h"

namespace neuronlab {

/// In the order of the enum.
template <class Choice>
QStringList wordsFor(Choice kind) {
    static_assert(labelsOf(Choice{}).size() == namesOf(Choice{}).size());
    QStringList words;
    for (const LaterText& label : labelsOf(kind)) {
        words << qt(label.translated());
    }
    return words;
}

template <class Choice>
QString wordFor(Choice choice) {
    return wordsFor(choice).at(static_cast<int>(choice));
}

} // namespace neuronlab
