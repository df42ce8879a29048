// Runs a RapidCheck property as part of a GoogleTest test.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace neuronlab {

/// With a fixed seed, so that a failure repeats.
template <class Property>
void holds(int cases, Property property) {
    rc::detail::TestParams params;
    params.seed = 1;
    params.maxSuccess = cases;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

inline int between(int low, int high) {
    return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
}

} // namespace neuronlab
