#include "core/analysis/geometry/trail.h"
#include "core/base/random.h"
#include "tests/support/experiments.h"

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

WeightPath freshPath(const Experiment& experiment, std::int64_t step, ParameterPair pair = {}) {
    Timeline timeline(experiment);
    Trail trail;
    trail.seek(timeline, step, pair);
    return trail.pathTo(timeline.state());
}

Experiment endless(const std::string& model) {
    return experimentWith(clouds(30, 2, 1), model + " stop=never epochs=1e9");
}

TEST(Trail, HasEveryStepOfAShortRunAndFewOfALongOne) {
    const Experiment experiment = endless("activation=sigmoid");
    for (const auto& [step, points] : {std::pair(0, 1), {512, 513}, {513, 258}, {100001, 392}}) {
        const WeightPath path = freshPath(experiment, step);
        EXPECT_EQ(path.size(), points);
        EXPECT_EQ(path.back().step, step);
        Timeline timeline(experiment);
        for (const PathPoint& point : path) {
            timeline.seek(point.step);
            EXPECT_EQ(point.at, ParameterPair{}.pointOf(timeline.state().network.parameters));
        }
    }
}

TEST(Trail, ShowsBothEndsOfAnEdit) {
    const Experiment plain = endless("activation=sigmoid");
    const WeightPath path = freshPath(edited(plain, 2001, Parameters{0, {7, 8}}), 3000);
    const auto jump = std::ranges::find(path, true, &PathPoint::byHand);
    ASSERT_NE(jump, path.end());
    EXPECT_EQ(*jump, (PathPoint{2001, {7, 8}, true}));
    EXPECT_EQ(jump[-1], freshPath(plain, 2001).back());
}

TEST(Trail, DoesNotDependOnTheMoves) {
    for (const char* model : {"rule=perceptron", "hidden=40"}) {
        Random random(1, Stream::Points);
        const auto upTo = [&](double most) { return static_cast<int>(random.between(0, most)); };
        Experiment experiment = endless(model);
        Timeline timeline(experiment, 4);
        Trail trail;
        ParameterPair pair;
        for (int move = 0; move < 150; ++move) {
            std::int64_t step = timeline.state().step;
            switch (upTo(7)) {
            case 0:
            case 1:
                experiment = edited(experiment, step, Parameters{0, {random.bell()}});
                break;
            case 2:
                experiment = edited(experiment, step, Rate{random.between(0, 0.2)});
                break;
            case 3:
                pair = {pair.up, 3 - pair.across - pair.up};
                timeline.seek(upTo(3000));
                break;
            case 4:
                step += upTo(3);
                break;
            default:
                step = upTo(3000);
            }
            timeline.follow(experiment);
            ASSERT_TRUE(trail.seek(timeline, step, pair));
            ASSERT_TRUE(trail.pathTo(timeline.state()) == freshPath(experiment, step, pair))
                << move;
        }
    }
}

TEST(Trail, NeitherPlayingNorDraggingReplays) {
    Experiment experiment = endless("activation=sigmoid");
    Timeline timeline(experiment);
    Trail trail;
    std::int64_t earliest = unlimited;
    const auto seek = [&](std::int64_t step) {
        timeline.follow(experiment);
        trail.seek(timeline, step, {}, [&] {
            earliest = std::min(earliest, timeline.state().step);
            return false;
        });
    };
    seek(50001);
    experiment = edited(experiment, 50001, Parameters{0, {1}});
    seek(50001);
    earliest = unlimited;
    experiment = edited(experiment, 50001, Parameters{0, {2}});
    seek(50001);
    seek(60000);
    EXPECT_GE(earliest, 50001);
}

} // namespace
} // namespace neuronlab
