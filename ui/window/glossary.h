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

} // namespace neuronlab
