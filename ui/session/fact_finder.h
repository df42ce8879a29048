// Finds out, on a thread of its own, whether the classes are separable.
#pragma once

#include "core/data/examples.h"
#include "ui/session/worker.h"

#include <QObject>

namespace neuronlab {

struct DataFacts;

class FactFinder : public QObject {
    Q_OBJECT

public:
    FactFinder();

    /// Gives up on any earlier examples.
    void study(const ExamplesPtr& examples);

    /// Null while they are being looked for.
    const std::shared_ptr<const DataFacts>& facts() const { return facts_; }

signals:
    void found();

    /// The facts are then found too, and are all undecided.
    void ranOutOfMemory();

private:
    std::shared_ptr<const DataFacts> facts_;
    Worker worker_;
};

} // namespace neuronlab
