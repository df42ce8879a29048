#include "ui/views/network/network_layout.h"

#include "ui/style/around.h"

#include <QLineF>

namespace neuronlab {
namespace {

// In units of the layout's scale.
constexpr double leastPitch = 25;
constexpr double largestTile = 58;
constexpr double pillWidth = 54;
constexpr double pillHeight = 19;
constexpr double outputNames = 92;
constexpr double loneOutputName = 78;
constexpr double inputValues = 46;

enum class Role { Inputs, Hidden, Outputs };

NetworkLayout::Column columnOf(std::size_t size, std::size_t& first, double x, Role role,
                               const NetworkLayout& layout, const NetworkRoom& room) {
    const double s = layout.scale;
    const double all = room.area.height();
    // A column that does not fit keeps a line at its foot to say so.
    // The outputs are the answer, so they stand closer before any is left out.
    const double closest = (role == Role::Outputs ? 0.7 : 0.9) * leastPitch * s;
    const bool fits = static_cast<double>(size) * closest <= all;
    const double height = fits ? all : all - 16 * s;
    const std::size_t shown =
        fits ? size : static_cast<std::size_t>(std::max(1.0, height / (leastPitch * s)));
    first = std::min(first, size - shown);
    const double pitch = std::min(height / static_cast<double>(shown), 135 * s);
    const bool numbered = role != Role::Inputs && pitch >= 54 * s && layout.gap >= 90 * s;
    const double below = numbered ? (pillHeight + 2) * s : 0;
    const double above = room.formulas && numbered && pitch >= 66 * s ? 16 * s : 0;
    const double free = pitch - below - above;
    const double between = numbered ? std::clamp(free - 34 * s, 4 * s, 9 * s) : 4 * s;
    const double side = std::min({free - between, largestTile * s, layout.gap * 0.55});

    NetworkLayout::Column column{x, size, {}};
    for (std::size_t slot = 0; slot < shown; ++slot) {
        const double y = room.area.top() + height / 2 + (above - below) / 2 +
                         (static_cast<double>(slot) - static_cast<double>(shown - 1) / 2) * pitch;
        const QRectF picture = around({x, y}, side, side).toRect();
        const QPointF under(x, picture.bottom() + below / 2 + s);
        column.tiles.push_back(
            {first + slot, picture,
             numbered ? around(under, (pillWidth + 14) * s, pillHeight * s) : QRectF()});
    }
    return column;
}

void addWires(NetworkLayout& layout, const Network& network, std::size_t layer) {
    const double s = layout.scale;
    const auto& sources = layout.columns[layer].tiles;
    const auto& targets = layout.columns[layer + 1].tiles;
    const double pitch = targets.size() > 1 ? targets[1].picture.top() - targets[0].picture.top()
                                            : layout.area.height() * 0.8;
    const auto count = static_cast<double>(sources.size());
    const double stack = std::min(pitch / count, (layout.hasCards ? 36 : 30) * s);
    const bool numbered = stack >= pillHeight * s + 1 &&
                          (layout.hasCards || layout.gap >= 140 * s) &&
                          sources.size() == network.fanIn(layer);
    // The squares stand high, to leave room for θ. The stacks must not rise out of the area too.
    const double lowered =
        std::max(0.0, layout.area.top() + stack * count / 2 - targets.front().picture.center().y());
    const double overhang =
        (targets.front().threshold.width() - targets.front().picture.width()) / 2;
    const double between = targets.front().picture.left() - sources.front().picture.right();
    const double clear = layout.hasCards
                             ? std::clamp((between - pillWidth * s - 58 * s) / 2, 9 * s, 36 * s)
                             : std::max((count > 2 && layout.gap >= 185 * s ? 28 : 16) * s,
                                        layout.gap >= 160 * s ? overhang + 12 * s : 0);
    for (const auto& target : targets) {
        const QPointF end(target.picture.left(), target.picture.center().y());
        for (std::size_t k = 0; k < sources.size(); ++k) {
            const QPointF start(sources[k].picture.right(), sources[k].picture.center().y());
            NetworkLayout::Wire wire{
                network.weightIndex({layer, target.index}, sources[k].index), layer, {start}, {}};
            const double place = static_cast<double>(k) - (count - 1) / 2;
            if (numbered) {
                // A neuron's weights stand in a stack before it, so that no two can overlap.
                const double before = clear + pillWidth * s / 2;
                wire.weight = around(end + QPointF(-before, lowered + place * stack), pillWidth * s,
                                     pillHeight * s);
                wire.path << QPointF(wire.weight.left(), wire.weight.center().y())
                          << QPointF(wire.weight.right(), wire.weight.center().y());
            }
            wire.path << end + QPointF(0, place / count * target.picture.height() * 0.6);
            layout.wires.push_back(std::move(wire));
        }
    }
}

/// None if the numbers would come out too small to read.
std::optional<NetworkLayout> cardsFor(const Network& network, const NetworkRoom& room) {
    constexpr double inputWidth = 46;
    constexpr double besideOutputs = 72;

    const double side = room.hasDeltas ? 50 : 42;
    const double text = room.hasDeltas ? 72 : 46;
    const double above = 15; // For a formula or a target.
    const auto layers = static_cast<double>(network.layers.size());
    const auto tallest =
        static_cast<double>(std::ranges::max(network.layers, {}, &Layer::size).size);
    const auto scaleFor = [&](double card, double wireRoom = pillWidth + 34) {
        const double width =
            room.inputNames / room.scale + inputWidth + layers * (card + wireRoom) + besideOutputs;
        return std::min({1.2 * room.scale, room.area.width() / width,
                         room.area.height() / (tallest * (above + side + pillHeight + 2))});
    };
    const bool pictures =
        room.pictures && scaleFor(side + text) >= std::min(0.88 * room.scale, scaleFor(text));
    // Wires have room to cross, unless that makes the numbers small.
    const double bare = pictures ? side + text : text;
    const double s = std::max(scaleFor(bare, pillWidth + 70), std::min(room.scale, scaleFor(bare)));
    if (s < room.leastScale) {
        return std::nullopt;
    }
    const double card = bare * s;
    const double left = room.area.left() + room.inputNames + inputWidth * s;
    const double right = room.area.right() - besideOutputs * s;
    NetworkLayout layout{.scale = s,
                         .gap = (right - left) / layers,
                         .area = room.area,
                         .hasCards = true,
                         .cardsHavePictures = pictures};
    const double middle = room.area.center().y() - 3 * s;
    for (std::size_t c = 0; c <= network.layers.size(); ++c) {
        const std::size_t size = c > 0 ? network.layers[c - 1].size : network.inputs;
        const double width = c > 0 ? card : inputWidth * s;
        const double pitch = std::min(room.area.height() / static_cast<double>(size), 150 * s);
        layout.columns.push_back(
            {left + layout.gap * static_cast<double>(c) - width / 2, size, {}});
        for (std::size_t i = 0; i < size; ++i) {
            const QPointF centre(
                layout.columns.back().x,
                middle + (static_cast<double>(i) - static_cast<double>(size - 1) / 2) * pitch);
            const QRectF place = around(centre, width, (c > 0 ? side : 32) * s).toRect();
            const QPointF under(centre.x(), place.bottom() + (pillHeight / 2 + 2) * s);
            layout.columns.back().tiles.push_back(
                {i, place, c > 0 ? around(under, (pillWidth + 16) * s, pillHeight * s) : QRectF()});
        }
    }
    layout.loss = around({room.area.right() - 25 * s, middle}, 58 * s, 40 * s);
    for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
        addWires(layout, network, layer);
    }
    return layout;
}

} // namespace

NetworkLayout layOutNetwork(const Network& network, const NetworkRoom& room,
                            std::vector<std::size_t>& firsts) {
    if (const auto cards =
            network.isSmall() && !room.inputsAreImage ? cardsFor(network, room) : std::nullopt) {
        return *cards;
    }
    const double s = room.scale;
    const std::size_t layers = network.layers.size();
    const double half = largestTile * s * (layers > 4 ? 0.3 : 0.5);
    const double right =
        room.area.right() - half -
        (network.outputs() == 1 && !room.formulas ? loneOutputName : outputNames) * s;
    // The inputs' values stand under their names, unless the wires need that room.
    const double spare = right - room.area.left() - half - 170 * s * static_cast<double>(layers);
    const bool valued = !room.inputsAreImage && spare >= inputValues * s;
    const double left =
        room.area.left() + std::max(room.inputNames, valued ? inputValues * s : 0) + half;
    NetworkLayout layout{
        .scale = s, .gap = (right - left) / static_cast<double>(layers), .area = room.area};
    firsts.resize(layers + 1);
    for (std::size_t c = 0; c <= layers; ++c) {
        const std::size_t size = c > 0                 ? network.layers[c - 1].size
                                 : room.inputsAreImage ? 1
                                                       : network.inputs;
        layout.columns.push_back(columnOf(size, firsts[c],
                                          left + layout.gap * static_cast<double>(c),
                                          c == 0       ? Role::Inputs
                                          : c < layers ? Role::Hidden
                                                       : Role::Outputs,
                                          layout, room));
    }
    for (std::size_t layer = room.inputsAreImage ? 1 : 0; layer < layers; ++layer) {
        addWires(layout, network, layer);
    }
    return layout;
}

std::optional<NeuronId> NetworkLayout::neuronAt(QPointF position) const {
    for (std::size_t c = 1; c < columns.size(); ++c) {
        for (const Tile& tile : columns[c].tiles) {
            if (tile.picture.contains(position)) {
                return NeuronId{c - 1, tile.index};
            }
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> NetworkLayout::parameterAt(QPointF position,
                                                      const Network& network) const {
    for (std::size_t c = 1; c < columns.size(); ++c) {
        for (const Tile& tile : columns[c].tiles) {
            if (tile.threshold.contains(position)) {
                return network.thresholdIndex({c - 1, tile.index});
            }
        }
    }
    const auto numbered = std::ranges::find_if(
        wires, [&](const Wire& wire) { return wire.weight.contains(position); });
    const Wire* wire = numbered != wires.end() ? &*numbered : wireAt(position);
    return wire != nullptr ? std::optional(wire->parameter) : std::nullopt;
}

bool NetworkLayout::isFree(const QRectF& place) const {
    const auto covers = [&](const Tile& tile) {
        return place.intersects(tile.picture) || place.intersects(tile.threshold);
    };
    return std::ranges::none_of(
               columns,
               [&](const Column& column) { return std::ranges::any_of(column.tiles, covers); }) &&
           std::ranges::none_of(wires,
                                [&](const Wire& wire) { return place.intersects(wire.weight); });
}

const NetworkLayout::Wire* NetworkLayout::wireAt(QPointF position) const {
    const Wire* nearest = nullptr;
    double reach = 5 * scale;
    for (const Wire& wire : wires) {
        for (qsizetype i = 1; i < wire.path.size(); ++i) {
            const QPointF along = wire.path[i] - wire.path[i - 1];
            const double share = QPointF::dotProduct(position - wire.path[i - 1], along) /
                                 QPointF::dotProduct(along, along);
            const double distance = QLineF(wire.path[i - 1] + share * along, position).length();
            if (share >= 0 && share <= 1 && distance < reach) {
                reach = distance;
                nearest = &wire;
            }
        }
    }
    return nearest;
}

} // namespace neuronlab
