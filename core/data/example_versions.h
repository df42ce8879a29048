// What all edits of one load of the data share: an identity, and the versions that are in use.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>

namespace neuronlab {

struct Examples;

/// It owns no version, so that a long run of edits leaves no copies behind.
class ExampleVersions {
public:
    /// Null once nobody holds that version.
    std::shared_ptr<const Examples> find(std::uint64_t version);

    /// Gives the earlier copy, if another thread has made this version meanwhile.
    std::shared_ptr<const Examples> share(std::shared_ptr<const Examples> examples);

private:
    std::mutex mutex_;
    std::map<std::uint64_t, std::weak_ptr<const Examples>> versions_;
};

} // namespace neuronlab
