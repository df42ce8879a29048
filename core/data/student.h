// A person in a class.
#pragma once

#include <string>

namespace neuronlab {

struct Student {
    std::string name;
    std::string id; ///< It may be empty.

    bool operator==(const Student&) const = default;
};

} // namespace neuronlab
