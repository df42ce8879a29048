#include "ui/session/fact_finder.h"

#include "core/analysis/separability/data_facts.h"

namespace neuronlab {

FactFinder::FactFinder() {
    connect(&worker_, &Worker::ranOutOfMemory, this, [this] {
        facts_ = std::make_shared<const DataFacts>();
        emit found();
        emit ranOutOfMemory();
    });
}

void FactFinder::study(const ExamplesPtr& examples) {
    facts_ = nullptr;
    worker_.submit(
        [this, examples](const std::stop_token& cancelled, const Worker::Deliver& deliver) {
            deliver([this,
                     facts = std::make_shared<const DataFacts>(factsAbout(*examples, cancelled))] {
                facts_ = facts;
                emit found();
            });
        });
}

} // namespace neuronlab
