// What is wrong in an experiment's file, on its way to becoming a Refusal that names the file.
#pragma once

#include <stdexcept>

namespace neuronlab {

/// Its text is the end of a sentence: "state.step is missing".
class FormatError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline void expect(bool holds, const char* otherwise) {
    if (!holds) {
        throw FormatError(otherwise);
    }
}

} // namespace neuronlab
