// Runs a check once with each of the kernels' instruction sets that this CPU has.
#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace neuronlab {

template <class Check>
void withEachInstructionSet(Check check) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace neuronlab
