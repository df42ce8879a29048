// The picture kernel against the plain forward pass, for every activation and instruction set.
#include "core/analysis/pictures/picture.h"
#include "core/model/forward.h"
#include "core/training/names.h"
#include "tests/support/experiments.h"
#include "tests/support/instruction_sets.h"

namespace neuronlab {
namespace {

void expectPictureOfForward(const Setup& setup, const PictureGrid& grid, Quantity quantity) {
    const Network& network = setup.network;
    const NetworkPicture picture =
        pictureOf(network, {}, *setup.examples, grid, quantity, Pictured::EveryLayer);
    EXPECT_EQ(pictureOf(network, {}, *setup.examples, grid, quantity).layers.back(),
              picture.layers.back());
    const auto along = [](const GridAxis& axis, std::size_t i) {
        return Range{axis.first, axis.last}.at(static_cast<double>(i) /
                                               static_cast<double>(axis.count - 1));
    };
    std::vector<double> point = grid.held;
    for (std::size_t at = 0; at < picture.width * picture.height; ++at) {
        point[grid.across.input] = along(grid.across, at % picture.width);
        if (grid.up) {
            point[grid.up->input] = along(*grid.up, at / picture.width);
        }
        setup.examples->derive(point);
        const Pass pass = forward(network, point, {});
        for (const NeuronId id : network.neurons()) {
            const Response& response = pass.layers[id.layer][id.index];
            ASSERT_NEAR(picture.of(id)[at],
                        quantity == Quantity::Nets ? response.net : response.output, 1e-3);
        }
    }
}

TEST(Picture, ShowsWhatTheForwardPassGives) {
    const std::vector<double> held{0.31, -0.73, 1.17, 0, 0, 0, 0, 0};
    const std::vector<PictureGrid> grids{{{0, -2.03, 3.1, 131}, GridAxis{1, 2.9, -2.2, 3}, held},
                                         {{1, -2.03, 3.1, 5}, GridAxis{0, 2.9, -2.2, 4}, held},
                                         {{2, -2.03, 3.1, 17}, GridAxis{1, 2.9, -2.2, 2}, held},
                                         {{0, -2.03, 3.1, 40}, std::nullopt, held}};
    std::vector<std::string> models{"", "combine=max activation=tanh", "hidden=9,3"};
    for (const Activation activation : everyValue<Activation>) {
        const std::string name(nameOf(activation));
        models.push_back("hidden=4 activation=" + name);
        if (activation != Activation::Softmax) {
            models.push_back("hidden=5 hidden-activation=" + name);
        }
    }
    for (const std::string& settings :
         combinations({{"derived=x1^2,x2^2,x1x2,sinx1,sinx2"}, models})) {
        SCOPED_TRACE(settings);
        const neuronlab::Setup setup = experimentWith(clouds(40, 3, 1), settings).setup;
        withEachInstructionSet([&] {
            for (const PictureGrid& grid : grids) {
                expectPictureOfForward(setup, grid, Quantity::Outputs);
                expectPictureOfForward(setup, grid, Quantity::Nets);
            }
        });
    }
}

} // namespace
} // namespace neuronlab
