// What is wrong in an experiment's file, on its way to becoming a Refusal that names the file.
#pragma once

#include "core/base/translation.h"

#include <stdexcept>

namespace neuronlab {

/// Its text is a clause to follow a colon: "state.step is missing".
class FormatError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The file may be sound, but holds more than this program takes.
class PastLimits : public std::exception {};

inline void expect(bool holds, LaterText otherwise) {
    if (!holds) {
        throw FormatError(otherwise.translated());
    }
}

} // namespace neuronlab
