// Runs each test of a suite once in English and once in Spanish, which has the decimal comma.
#pragma once

#include "tests/ui/style/speaking.h"

#include <gtest/gtest.h>

namespace neuronlab {

class InEachLanguage : public testing::WithParamInterface<const char*> {
public:
    static auto both() { return testing::Values("en", "es"); }
    static std::string named(const testing::TestParamInfo<const char*>& run) { return run.param; }

private:
    Speaking speaking_{GetParam()};
};

} // namespace neuronlab
