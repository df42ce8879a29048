// The app's words, explained for someone who has school algebra and no calculus.
#pragma once

#include <QString>

#include <vector>

namespace neuronlab {

struct Term {
    QString name;
    QString meaning;
};

/// In alphabetical order.
std::vector<Term> glossary();

/// The name of the term that a phrase such as "weights" or "learning rate" stands for, in the
/// language in use or in English. It is empty if there is none.
QString termFor(const QString& phrase);

} // namespace neuronlab
