#include "core/analysis/geometry/clipping.h"
#include "core/analysis/pictures/boundary.h"
#include "core/analysis/pictures/plane_picture.h"
#include "tests/support/experiments.h"

#include <gtest/gtest.h>

#include <cmath>

namespace neuronlab {
namespace {

struct Scene {
    Scene(const DatasetPtr& data, const std::string& settings)
        : setup(experimentWith(data, settings).setup),
          conventions(Trainer(setup).state().settings.conventions),
          plane(planeOf(suitedTo(setup.network, *setup.examples, defaultAxes(*setup.examples)),
                        *setup.examples, setup.examples->row(1), {0, 1})) {}

    Response at(Point point) const {
        std::vector<double> inputs = plane.held;
        plane.inputsAt(point, *setup.examples, inputs);
        return respond(setup.network.neuron(), inputs, conventions);
    }

    Point fraction(double across, double up) const {
        return {plane.across.at(across), plane.up.at(up)};
    }

    /// Whether both answers occur within `reach` of the plot's size.
    bool changesNear(Point point, double reach) const {
        int firing = 0;
        for (const double across : {-reach, 0.0, reach}) {
            for (const double up : {-reach, 0.0, reach}) {
                firing +=
                    at({point.x + across * plane.across.span(), point.y + up * plane.up.span()})
                            .fires
                        ? 1
                        : 0;
            }
        }
        return firing > 0 && firing < 9;
    }

    Setup setup;
    Conventions conventions;
    Plane plane;
};

constexpr int resolution = 17;

void expectAgreement(const Scene& scene, const Boundary& boundary) {
    ASSERT_TRUE(boundary.line || !boundary.field.levels.empty());
    const Field& field = boundary.field;
    const int height = field.levels.empty() ? resolution : field.height;
    int firing = 0;
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < resolution; ++column) {
            const Point point =
                scene.fraction(column / (resolution - 1.0), 1 - row / (height - 1.0));
            const Response response = scene.at(point);
            firing += response.fires ? 1 : 0;
            if (boundary.line && !response.tie) {
                ASSERT_EQ(boundary.line->excess(point) > 0, response.fires);
            }
            if (!field.levels.empty()) {
                ASSERT_EQ(field.levels[row * field.width + column] > 0, response.fires);
            }
        }
    }
    EXPECT_EQ(boundary.edge.empty(), firing == 0 || firing == height * resolution);
    for (const Segment& segment : boundary.edge) {
        ASSERT_TRUE(scene.changesNear(segment.from, 0.001));
        ASSERT_TRUE(scene.changesNear(segment.to, 0.001));
    }
    for (const Point& point : boundary.curve) {
        ASSERT_EQ(point.y, scene.at(point).output);
    }
}

TEST(Boundary, AgreesWithTheNeuronForEveryCombineAndActivation) {
    for (const std::size_t inputs : {1U, 2U, 4U}) {
        const DatasetPtr data = clouds(40, inputs, 1);
        for (const auto* combine : {"sum", "product", "min", "max", "and", "or"}) {
            int withEdges = 0;
            for (const std::string& settings :
                 combinations({{"activation=step", "activation=sigmoid", "activation=tanh",
                                "activation=linear", "activation=relu", "activation=leaky-relu"},
                               {"outputs=binary", "outputs=bipolar"},
                               {"scale=none", "scale=standard"},
                               {"seed=1 threshold=0.013", "seed=2 threshold=-0.21",
                                "seed=3 threshold=0.37"}})) {
                SCOPED_TRACE(testing::Message() << inputs << " inputs, " << combine << settings);
                Scene scene(data, settings + " combine=" + combine);
                for (std::size_t i = 0; i < inputs; ++i) {
                    // Positive held terms leave the plotted inputs a say under AND, negative under
                    // OR.
                    scene.plane.held[i] = (combine == std::string("or") ? -0.9 : 0.9) /
                                          scene.setup.network.parameters[i];
                }
                const Boundary boundary =
                    boundaryOf(scene.setup.network, scene.conventions, scene.plane,
                               *scene.setup.examples, resolution);
                expectAgreement(scene, boundary);
                EXPECT_EQ(boundary.curve.empty(), inputs > 1);
                withEdges += boundary.edge.empty() ? 0 : 1;
            }
            EXPECT_GT(withEdges, 0) << inputs << " inputs, " << combine;
        }
    }
}

TEST(Boundary, HugeWeightsDrawTheSameLine) {
    const auto edge = [](const std::string& settings) {
        const Scene scene(gate(andGate), settings);
        return boundaryOf(scene.setup.network, {}, scene.plane, *scene.setup.examples, 0)
            .edge.at(0);
    };
    EXPECT_NEAR(edge("weights=1e308,1e308 threshold=1.5e308").from.x,
                edge("weights=1,1 threshold=1.5").from.x, 1e-12);
}

TEST(Boundary, WithoutWeightsTheTieColoursThePlane) {
    const Scene scene(gate(andGate), "weights=0,0");
    const Boundary boundary =
        boundaryOf(scene.setup.network, {}, scene.plane, *scene.setup.examples, 4);
    EXPECT_TRUE(boundary.edge.empty());
    EXPECT_EQ(boundary.field.levels, std::vector<float>(16, 1));
}

TEST(Line, ADraggedLineRunsWhereItWasDrawnAndFiresOnItsLeft) {
    const DatasetPtr lopsided = datasetOf({{1000, 0.1, 0}, {5000, 0.4, 1}, {9000, 0.2, 1}});
    for (const DatasetPtr& data : {gate(andGate), clouds(40, 4, 1), lopsided}) {
        for (const std::string& settings :
             combinations({{"", "activation=linear", "activation=tanh outputs=binary"},
                           {"scale=none", "scale=standard"}})) {
            for (int turn = 0; turn < 24; ++turn) {
                SCOPED_TRACE(testing::Message()
                             << data->rows() << " rows, turn " << turn << settings);
                Scene scene(data, settings);
                const double across = 0.3 * std::cos(turn * 0.2618);
                const double up = 0.3 * std::sin(turn * 0.2618);
                const Segment drawn{scene.fraction(0.5 - across, 0.4 - up),
                                    scene.fraction(0.5 + across, 0.4 + up)};
                Network& network = scene.setup.network;
                network.parameters =
                    parametersAlong(drawn, network.neuron(), scene.conventions.outputs, scene.plane,
                                    *scene.setup.examples);
                ASSERT_TRUE(scene.changesNear(drawn.from, 0.02));
                ASSERT_TRUE(scene.changesNear(drawn.to, 0.02));
                ASSERT_TRUE(scene.at(scene.fraction(0.5 - up, 0.4 + across)).fires);
            }
        }
    }
}

TEST(Line, ItsOwnVisiblePartGivesTheSameParameters) {
    const Scene scene(gate(andGate), "weights=0.3,-0.4 threshold=0.1");
    const Neuron neuron = scene.setup.network.neuron();
    const Examples& examples = *scene.setup.examples;
    const Segment visible = visiblePart(lineOf(neuron, Coding::Binary, scene.plane, examples),
                                        scene.plane.across, scene.plane.up)
                                .value();
    EXPECT_EQ(parametersAlong(visible, neuron, Coding::Binary, scene.plane, examples),
              scene.setup.network.parameters);
    EXPECT_EQ(parametersThrough({1, 0}, neuron, Coding::Binary, scene.plane, examples),
              (std::vector{0.3, -0.4, 0.3}));
}

} // namespace
} // namespace neuronlab
