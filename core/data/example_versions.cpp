#include "core/data/example_versions.h"

#include "core/data/examples.h"

namespace neuronlab {

ExamplesPtr ExampleVersions::find(std::uint64_t version) {
    const std::scoped_lock lock(mutex_);
    const auto found = versions_.find(version);
    return found == versions_.end() ? nullptr : found->second.lock();
}

ExamplesPtr ExampleVersions::share(ExamplesPtr examples) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(versions_, [](const auto& entry) { return entry.second.expired(); });
    std::weak_ptr<const Examples>& known = versions_[examples->version];
    if (ExamplesPtr earlier = known.lock()) {
        return earlier;
    }
    known = examples;
    return examples;
}

} // namespace neuronlab
