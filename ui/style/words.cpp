#include "ui/style/words.h"

#include <QCoreApplication>

#include <string>

namespace neuronlab {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)
};

template <class Choice>
QStringList definedLabels() {
    QStringList labels;
    for (const Choice choice : everyValue<Choice>) {
        labels.append(Words::tr(std::string(definitionOf(choice).label).c_str()));
    }
    return labels;
}

} // namespace

QStringList wordsFor(Combine /*kind*/) {
    return {Words::tr("Sum"), Words::tr("Product"), Words::tr("Min"),
            Words::tr("Max"), Words::tr("AND"),     Words::tr("OR")};
}

QStringList wordsFor(Activation /*kind*/) {
    return definedLabels<Activation>();
}

QStringList wordsFor(Rule /*kind*/) {
    return {Words::tr("Perceptron"), Words::tr("Pocket"), Words::tr("Hebb"),
            Words::tr("Delta rule")};
}

QStringList wordsFor(Order /*kind*/) {
    return {Words::tr("In order"), Words::tr("Shuffled each epoch")};
}

QStringList wordsFor(Notation /*kind*/) {
    return {Words::tr("Threshold θ"), Words::tr("Bias b = −θ")};
}

QStringList wordsFor(Tie /*kind*/) {
    return {Words::tr("Fires (≥)"), Words::tr("Rests (>)"), Words::tr("Is always a mistake")};
}

QStringList wordsFor(Coding /*kind*/) {
    return {Words::tr("0 and 1"), Words::tr("−1 and +1")};
}

QStringList wordsFor(Logic /*kind*/) {
    return {Words::tr("As written"), Words::tr("0 and 1"), Words::tr("−1 and +1")};
}

QStringList wordsFor(Thresholds /*kind*/) {
    return {Words::tr("Learns"), Words::tr("Is fixed")};
}

QStringList wordsFor(Update /*kind*/) {
    return {Words::tr("rate × (target − y) × x"), Words::tr("rate × (±1) × x")};
}

QStringList wordsFor(Arithmetic /*kind*/) {
    return {Words::tr("As on paper"), Words::tr("As in a program")};
}

QStringList wordsFor(Loss /*kind*/) {
    return {Words::tr("Squared"), Words::tr("Cross-entropy")};
}

QStringList wordsFor(BatchReduction /*kind*/) {
    return {Words::tr("Their mean"), Words::tr("Their sum")};
}

QStringList wordsFor(Scale /*kind*/) {
    return {Words::tr("None"), Words::tr("Standardised")};
}

QStringList wordsFor(Stopping /*kind*/) {
    return {Words::tr("When it settles"), Words::tr("Only at the limit")};
}

QStringList wordsFor(Optimizer /*kind*/) {
    return definedLabels<Optimizer>();
}

QStringList wordsFor(Task /*kind*/) {
    return {Words::tr("Tell classes apart"), Words::tr("Fit a number")};
}

} // namespace neuronlab
