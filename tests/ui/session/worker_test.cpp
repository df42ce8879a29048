#include "ui/session/worker.h"

#include <gtest/gtest.h>

namespace neuronlab {
namespace {

/// A wake-up that is lost shows as a test that never ends.
TEST(Worker, EndsHoweverSoonAfterItsWorkItIsDestroyed) {
    constexpr int workers = 3000;
    std::atomic<int> done = 0;
    for (int i = 0; i < workers; ++i) {
        Worker worker;
        worker.submit([&](const std::stop_token&, const Worker::Deliver&) { ++done; });
        while (done == i) {
            std::this_thread::yield();
        }
    }
    EXPECT_EQ(done, workers);
}

} // namespace
} // namespace neuronlab
