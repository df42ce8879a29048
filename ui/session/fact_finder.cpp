#include "ui/session/fact_finder.h"

#include "core/analysis/data_facts.h"

namespace neuronlab {

void FactFinder::study(const ExamplesPtr& examples) {
    examples_ = examples;
    facts_ = nullptr;
    // The new thread waits for the old one, so that the GUI thread never does.
    thread_.request_stop();
    thread_ = std::jthread(
        [this, examples, earlier = std::move(thread_)](const std::stop_token& stop) mutable {
            earlier = {};
            auto facts = std::make_shared<const DataFacts>(factsAbout(*examples, stop));
            if (stop.stop_requested()) {
                return;
            }
            QMetaObject::invokeMethod(
                this,
                [this, examples, facts] {
                    if (examples == examples_) {
                        facts_ = facts;
                        emit found();
                    }
                },
                Qt::QueuedConnection);
        });
}

} // namespace neuronlab
