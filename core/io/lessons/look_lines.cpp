#include "core/io/lessons/look_lines.h"

#include "core/analysis/frames/request_checks.h"
#include "core/base/translation.h"
#include "core/data/size_limits.h"
#include "core/io/files/plain_line.h"
#include "core/teaching/lab/look.h"
#include "core/teaching/lessons/lesson_syntax.h"
#include "core/training/option.h"

#include <QRegularExpression>
#include <QStringList>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <map>

namespace neuronlab {
namespace {

constexpr std::size_t pointsInALine = 250;
constexpr std::size_t mostPinnedPoints = 10'000;
constexpr std::size_t mostPhaseParts = 100;
constexpr std::size_t mostStrokes = 40;
constexpr std::size_t mostStrokePoints = 1000;
constexpr std::size_t mostCounted = 1'000'000; ///< Of what a view corrects by itself.

// Files hold these: change none. Each is in the order of its enum, or else false and then true.
constexpr auto slices = words("means", "row", "rows");
constexpr auto phases = words("pick", "sum", "compare", "backward", "update", "whole");
constexpr auto shadings = words("graded", "two-tone");
constexpr auto visibilities = words("shown", "hidden");
constexpr auto scales = words("linear", "logarithmic");
constexpr auto rowSets = words("held-out", "training", "validation", "final-test");
constexpr auto topics = words("time", "error", "success", "momentum", "sizes", "rows");

[[noreturn]] void refuse(const std::string& why) {
    throw Refusal(Fault::File, why);
}

class LookWriter {
public:
    template <class Value>
    void add(std::string_view key, const Value& value) {
        text += fmt::format("{}: {}\n", key, value);
    }

    template <class Value>
    void choice(std::string_view key, Value value, Value usual,
                std::span<const std::string_view> names) {
        if (value != usual) {
            add(key, names[static_cast<std::size_t>(value)]);
        }
    }

    /// Files count from 1.
    void places(std::string_view key, std::vector<std::size_t> indices) {
        std::ranges::for_each(indices, [](std::size_t& index) { ++index; });
        add(key, fmt::to_string(fmt::join(indices, ", ")));
    }

    void pinned(PinnedCurve curve) {
        std::erase_if(curve.points, [](Point point) { return !std::isfinite(point.y); });
        std::vector<std::string> pairs;
        for (const Point& point : curve.points) {
            pairs.push_back(fmt::format("{} {}", point.x, point.y));
            if (pairs.size() == pointsInALine || &point == &curve.points.back()) {
                add("pinned", fmt::to_string(fmt::join(pairs, ", ")));
                pairs.clear();
            }
        }
        if (!curve.name.empty() && !curve.points.empty()) {
            add("pinned-name", plainLine(QString::fromStdString(curve.name)));
        }
    }

    /// A scribble past the limits is left to the picture that the model was given.
    void strokes(const std::vector<Stroke>& drawn) {
        const auto isLong = [](const Stroke& stroke) { return stroke.size() > mostStrokePoints; };
        if (drawn.size() > mostStrokes || std::ranges::any_of(drawn, isLong)) {
            return;
        }
        for (const Stroke& stroke : drawn) {
            std::vector<std::string> pairs(stroke.size());
            std::ranges::transform(stroke, pairs.begin(), [](Point point) {
                return fmt::format("{:.3f} {:.3f}", std::clamp(point.x, 0.0, 1.0),
                                   std::clamp(point.y, 0.0, 1.0));
            });
            if (!pairs.empty()) {
                add("stroke", fmt::to_string(fmt::join(pairs, ", ")));
            }
        }
    }

    std::string text;
};

std::vector<Point> pointsIn(const std::string& text) {
    const std::vector<double> numbers = numbersIn(text);
    if (numbers.empty() || numbers.size() % 2 != 0) {
        refuse(tr("expected pairs of numbers, as in “%1”", std::string("0 0.5, 1 0.25")));
    }
    std::vector<Point> points;
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
        points.push_back({numbers[i], numbers[i + 1]});
    }
    return points;
}

std::vector<std::size_t> placesIn(const std::string& text, std::size_t count, std::size_t wanted) {
    const std::vector<std::string> items = listItems(text);
    if (items.size() != wanted) {
        refuse(trn("expected %n number", "expected %n numbers, with commas between", wanted));
    }
    std::vector<std::size_t> places(wanted);
    std::ranges::transform(items, places.begin(),
                           [count](const std::string& item) { return placeIn(item, count); });
    return places;
}

class LookReader {
public:
    LookReader(const Network& network, const Examples& examples)
        : network_(network), examples_(examples) {}

    /// Gives false if the key is not a look's.
    bool read(const std::string& key, const std::string& text) {
        return readRequest(key, text) || readCurves(key, text) || readSwitches(key, text);
    }

    Look look;

private:
    Axes& axes() { return *(look.axes = look.axes ? *look.axes : defaultAxes(examples_)); }
    PinnedCurve& pinned() { return look.pinned ? *look.pinned : look.pinned.emplace(); }

    static void requireTwo(const std::vector<std::size_t>& places) {
        if (places.size() == 2 && places[0] == places[1]) {
            refuse(tr("expected two different numbers"));
        }
    }

    bool readRequest(const std::string& key, const std::string& text) {
        if (key == "plot") {
            const std::size_t inputs = examples_.ownInputs();
            const auto places = placesIn(text, inputs, std::min<std::size_t>(inputs, 2));
            requireTwo(places);
            axes().across = places.front();
            axes().up = inputs > 1 ? std::optional(places.back()) : std::nullopt;
        } else if (key == "slice") {
            axes().sliceAt = static_cast<SliceAt>(indexAmong(text, slices));
        } else if (key == "weight-axes") {
            const auto places = placesIn(text, network_.parameters.size(), 2);
            requireTwo(places);
            look.pair = {places[0], places[1]};
        } else if (key == "open") {
            const auto places = placesIn(text, mostCounted, 2);
            look.opened = NeuronId{places[0], places[1]};
            if (!holds(network_, *look.opened)) {
                refuse(tr("expected a layer of the network, and one of its neurons"));
            }
        } else if (key == "shading") {
            look.twoTone = indexAmong(text, shadings) == 1;
        } else if (key == "held-out-rows") {
            look.hidesHeldOut = indexAmong(text, visibilities) == 1;
        } else if (key == "phase") {
            const auto [name, part] = firstWordOf(text);
            look.unfolding = {static_cast<Phase>(indexAmong(name, phases)),
                              part.empty() ? 0 : static_cast<int>(placeIn(part, mostPhaseParts))};
        } else if (key == "pace") {
            look.pace = static_cast<int>(placeIn(text, mostCounted));
        } else {
            return false;
        }
        return true;
    }

    bool readCurves(const std::string& key, const std::string& text) {
        if (key == "error-axis") {
            look.logarithmicError = indexAmong(text, scales) == 1;
        } else if (key == "race-axis") {
            look.logarithmicRace = indexAmong(text, scales) == 1;
        } else if (key == "pinned") {
            std::vector<Point>& points = pinned().points;
            std::ranges::copy(pointsIn(text), std::back_inserter(points));
            if (points.size() > mostPinnedPoints) {
                refuse(tr("a pinned curve can have up to %1 points", mostPinnedPoints));
            }
            if (points.front().x < 0 || points.back().x > 1e15 ||
                !std::ranges::is_sorted(points, {}, &Point::x)) {
                refuse(tr("expected epochs that rise from 0 or more, each with its error"));
            }
        } else if (key == "pinned-name") {
            pinned().name = QString::fromStdString(text).left(200).toStdString();
        } else if (key == "sweep") {
            look.sweepTopic = static_cast<SweepTopic>(indexAmong(text, topics));
        } else if (key == "sweep-seeds") {
            look.sweepSeeds = sweepSeedCounts.at(indexAmong(text, words("1", "5", "20", "50")));
        } else {
            return false;
        }
        return true;
    }

    bool readSwitches(const std::string& key, const std::string& text) {
        if (key == "hidden-layer") {
            look.hiddenLayer = placeIn(text, maxHiddenLayers);
        } else if (key == "image-layer") {
            look.imageLayer = placeIn(text, maxHiddenLayers + 1);
        } else if (key == "confusion-rows") {
            look.countedRows = static_cast<CountedRows>(indexAmong(text, rowSets));
        } else if (key == "confusion-cell") {
            const auto places = placesIn(text, maxClasses, 2);
            look.confusionCell = {places[0], places[1]};
        } else if (key == "top-input") {
            look.firstInput = placeIn(text, mostCounted);
        } else if (key == "top-neurons") {
            look.firstNeurons = placesIn(text, mostCounted, network_.layers.size() + 1);
        } else if (key == "stroke") {
            look.strokes.push_back(pointsIn(text));
            if (look.strokes.size() > mostStrokes ||
                look.strokes.back().size() > mostStrokePoints ||
                std::ranges::any_of(look.strokes.back(), [](Point point) {
                    return std::min(point.x, point.y) < 0 || std::max(point.x, point.y) > 1;
                })) {
                refuse(tr("expected up to %1 strokes of %2 points, with numbers from 0 to 1",
                          mostStrokes, mostStrokePoints));
            }
        } else {
            return false;
        }
        return true;
    }

    const Network& network_;
    const Examples& examples_;
};

void addRequest(LookWriter& lines, const Look& look, const Network& network,
                const Examples& examples) {
    if (const std::optional<Axes>& axes = look.axes; axes && fits(*axes, examples)) {
        lines.places("plot",
                     axes->up ? std::vector{axes->across, *axes->up} : std::vector{axes->across});
        lines.choice("slice", axes->sliceAt, SliceAt::Means, slices);
    }
    if (const ParameterPair pair = look.pair.within(network); pair != ParameterPair{}) {
        lines.places("weight-axes", {pair.across, pair.up});
    }
    if (look.opened && holds(network, *look.opened)) {
        lines.places("open", {look.opened->layer, look.opened->index});
    }
    lines.choice("shading", look.twoTone, false, shadings);
    lines.choice("held-out-rows", look.hidesHeldOut, false, visibilities);
    if (const auto [phase, part] = look.unfolding; phase != Phase::Whole) {
        lines.add("phase",
                  fmt::format("{} {}", phases.at(static_cast<std::size_t>(phase)), part + 1));
    }
    if (look.pace) {
        lines.add("pace", *look.pace + 1);
    }
}

} // namespace

std::string lookLines(const Look& look, const Network& network, const Examples& examples) {
    const Look usual;
    LookWriter lines;
    addRequest(lines, look, network, examples);
    lines.choice("error-axis", look.logarithmicError, usual.logarithmicError, scales);
    lines.choice("race-axis", look.logarithmicRace, usual.logarithmicRace, scales);
    lines.choice("sweep", look.sweepTopic, usual.sweepTopic, topics);
    if (look.sweepSeeds != usual.sweepSeeds) {
        lines.add("sweep-seeds", look.sweepSeeds);
    }
    if (look.hiddenLayer) {
        lines.places("hidden-layer", {*look.hiddenLayer});
    }
    if (look.imageLayer > 0) {
        lines.places("image-layer", {look.imageLayer});
    }
    lines.choice("confusion-rows", look.countedRows, usual.countedRows, rowSets);
    if (const std::optional<ConfusionCell>& cell = look.confusionCell) {
        lines.places("confusion-cell", {cell->trueClass, cell->answer});
    }
    if (look.firstInput > 0) {
        lines.places("top-input", {look.firstInput});
    }
    if (look.firstNeurons.size() == network.layers.size() + 1) {
        lines.places("top-neurons", look.firstNeurons);
    }
    if (look.pinned) {
        lines.pinned(*look.pinned);
    }
    lines.strokes(look.strokes);
    return lines.text;
}

std::string presentingLines(const std::string& notes, Advance advance) {
    static const QRegularExpression lineEnd(R"(\R)");
    const QString text = QString::fromStdString(notes).trimmed();
    const QStringList noted = text.isEmpty() ? QStringList{} : text.split(lineEnd);
    if (std::cmp_greater(noted.size(), mostNoteLines) ||
        std::cmp_greater(text.size(), mostNoteLetters)) {
        throw Refusal(Fault::Option, tr("Notes can have up to %1 lines and %2 letters.",
                                        mostNoteLines, mostNoteLetters));
    }
    LookWriter lines;
    lines.choice(advanceKey, advance, Advance::Phases, namesOf(advance));
    for (const QString& line : noted) {
        lines.add(noteKey, plainLine(line));
    }
    return lines.text;
}

void readLookLines(std::vector<LabLine>& unread, Scene& scene, const Examples& examples) {
    LookReader reader(scene.experiment.setup.network, examples);
    std::vector<std::string> notes;
    std::map<std::string, qsizetype> seen;
    std::erase_if(unread, [&](const LabLine& line) {
        return atLine(line.line, [&] {
            if (line.key == noteKey) {
                notes.push_back(line.value);
                return true;
            }
            if (line.key == advanceKey) {
                scene.advance = choiceNamed<Advance>(line.value);
            } else if (!reader.read(line.key, line.value)) {
                return false;
            }
            const auto [first, isNew] = seen.emplace(line.key, line.line);
            if (!isNew && line.key != "pinned" && line.key != "stroke") {
                refuse(tr("“%1” stands on line %2 already", line.key, first->second));
            }
            return true;
        });
    });
    scene.notes = fmt::to_string(fmt::join(notes, "\n"));
    if (reader.look.pinned && reader.look.pinned->points.empty()) {
        refuseLine(seen.at("pinned-name"), tr("there is no “pinned:” curve to have this name"));
    }
    seen.erase(std::string(advanceKey));
    if (!seen.empty()) {
        scene.look = std::make_shared<const Look>(std::move(reader.look));
    }
}

} // namespace neuronlab
