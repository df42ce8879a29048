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

/// "None", "1", "2" and so on.
inline QStringList hiddenLayerCounts() {
    QStringList counts{qt(tr("None"))};
    for (std::size_t count = 1; count <= maxHiddenLayers; ++count) {
        counts << QString::number(count);
    }
    return counts;
}

} // namespace neuronlab
