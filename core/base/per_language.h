// Keeps what is slow to make and holds text, once for each language that is used.
#pragma once

#include "core/base/translation.h"

#include <map>
#include <mutex>
#include <utility>

namespace neuronlab {

/// Any thread may call it, and what it gives stays valid. Each lambda has a store of its own.
template <class Make>
const auto& perLanguage(const Make& make) {
    static std::mutex mutex;
    static std::map<std::pair<std::string, bool>, decltype(make())> made;
    const std::pair key{language(), hasDecimalComma()};
    const std::scoped_lock lock(mutex);
    const auto found = made.find(key);
    return found != made.end() ? found->second : made.emplace(key, make()).first->second;
}

} // namespace neuronlab
