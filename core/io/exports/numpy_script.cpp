#include "core/base/translation.h"
#include "core/data/new_rows.h"
#include "core/io/exports/escaping.h"
#include "core/io/exports/exports.h"
#include "core/io/exports/numpy_parts.h"
#include "core/io/exports/numpy_reading.h"
#include "core/io/exports/python_text.h"
#include "core/io/tables/separator.h"
#include "core/io/tables/summary_rows.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>

namespace neuronlab {
namespace {

using Texts = std::vector<std::string>;
using python::listOf;
using python::literal;

std::string inputsOf(const Examples& examples) {
    const Dataset& data = *examples.data;
    std::string words;
    for (const InputField& field : inputFieldsOf(data)) {
        if (!field.words.empty()) {
            words += fmt::format("\n    {}: {},", pythonString(field.name),
                                 listOf(field.words, pythonString, 8));
        }
    }
    std::string text = fmt::format("WORDS: dict[str, list[str]] = {{{}{}}}\nINPUTS = [\n", words,
                                   words.empty() ? "" : "\n");
    for (std::size_t index = 0; index < data.inputs.size(); ++index) {
        const Input& input = data.inputs[index];
        const Feature& feature = examples.features[index];
        Texts parts{pythonString(data.table->columns[input.column].name),
                    "fill=" + literal(feature.mean)};
        if (!input.word.empty()) {
            parts.push_back("word=" + pythonString(input.word));
        }
        if (feature.written) {
            parts.push_back(fmt::format("logic=({}, {}, {})", literal(feature.written->low),
                                        literal(feature.written->high),
                                        literal(feature.coded(feature.written->low))));
        }
        if (feature.offset != 0 || feature.unit != 1) {
            parts.push_back(
                fmt::format("offset={}, unit={}", literal(feature.offset), literal(feature.unit)));
        }
        text += fmt::format("    Input({}),\n", fmt::join(parts, ", "));
    }
    return text + "]\n";
}

std::string fileOf(const Dataset& data) {
    const Table& table = *data.table;
    const FileLayout file = table.file.value_or(FileLayout{.width = table.columns.size()});
    Texts places;
    Texts commas;
    for (const InputField& field : inputFieldsOf(data)) {
        const Column& column = table.columns[field.column];
        places.push_back(
            fmt::format("{}: {}", pythonString(field.name), column.place.value_or(field.column)));
        if (column.decimalMark == DecimalMark::Comma) {
            commas.push_back(pythonString(field.name));
        }
    }
    const std::string placeList = listOf(places, std::identity{}, 12);
    Texts parts{fmt::format("places={{{}}}", placeList.substr(1, placeList.size() - 2)),
                fmt::format("width={}, first_line={}", file.width, file.firstLine)};
    const auto addText = [&](std::string_view name, const std::string& text) {
        if (!text.empty()) {
            parts.push_back(fmt::format("{}={}", name, pythonString(text)));
        }
    };
    addText("separator", file.separator ? std::string{markOf(*file.separator)} : "");
    addText("encoding", file.encoding);
    addText("sheet", file.sheet);
    if (file.mergesTabs) {
        parts.emplace_back("merges_tabs=True");
    }
    if (!commas.empty()) {
        parts.push_back(
            fmt::format("decimal_commas=tuple({})", listOf(commas, std::identity{}, 26)));
    }
    return fmt::format("FILE = File(\n    {},\n)\n", fmt::join(parts, ",\n    "));
}

std::string summaryWordsText() {
    const auto setOf = [](std::string_view name, std::span<const std::string_view> words) {
        return fmt::format("{} = set({})\n", name, listOf(words, pythonString, name.size() + 8));
    };
    return setOf("STATISTICS", summaryWords()) + setOf("QUALIFIERS", qualifyingWords()) +
           setOf("EXTREMES", extremeWords());
}

/// The script carries a reader for ARFF or for workbooks only if it was trained on one.
std::string_view ownFormatOf(const Table& table) {
    switch (table.file.value_or(FileLayout{}).kind) {
    case FileKind::Text:
        return numpy::noOwnFormat;
    case FileKind::Arff:
        return numpy::arffLines;
    case FileKind::Workbook:
        return numpy::workbookLines;
    }
    return {};
}

/// For printing, as a spreadsheet may be given what the script prints.
std::string cellsOf(const Texts& classes) {
    std::string entries;
    for (const std::string& name : classes) {
        std::string cell = csvLine({&name, 1});
        cell.pop_back();
        if (cell != name) {
            entries += fmt::format("\n    {}: {},", pythonString(name), pythonString(cell));
        }
    }
    return fmt::format("# The classes that a CSV cell must quote, or keep from being a formula.\n"
                       "CELLS: dict[str, str] = {{{}{}}}\n",
                       entries, entries.empty() ? "" : "\n");
}

std::string targetsOf(const Examples& examples) {
    if (examples.classifies()) {
        return fmt::format("CLASSES = {}\n", listOf(examples.data->classes, pythonString, 11));
    }
    const auto& targets = examples.targetFeatures;
    std::string text =
        fmt::format("TARGETS = {}\n",
                    listOf(targets, [](const Feature& y) { return pythonString(y.name); }, 11));
    if (examples.targetsAreScaled()) {
        text += fmt::format("TARGET_OFFSETS = np.array({})\nTARGET_UNITS = np.array({})\n",
                            listOf(
                                targets, [](const Feature& y) { return literal(y.offset); }, 27),
                            listOf(targets, [](const Feature& y) { return literal(y.unit); }, 25));
    }
    return text;
}

std::string parametersOf(const Network& network) {
    std::string text = "\n# For each layer: a row of weights and a threshold for each neuron.\n";
    for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
        std::vector<double> thresholds;
        text += fmt::format("WEIGHTS_{} = np.array([\n", layer + 1);
        for (std::size_t index = 0; index < network.layers[layer].size; ++index) {
            const Neuron neuron = network.neuron({layer, index});
            text += fmt::format("    {},\n", listOf(neuron.weights, literal, 5));
            thresholds.push_back(neuron.threshold);
        }
        text += fmt::format("])\nTHRESHOLDS_{} = np.array({})\n", layer + 1,
                            listOf(thresholds, literal, 25));
    }
    return text;
}

std::string_view formulaOf(Derived derived) {
    switch (derived) {
    case Derived::FirstSquared:
        return "x[0] * x[0]";
    case Derived::SecondSquared:
        return "x[1] * x[1]";
    case Derived::Product:
        return "x[0] * x[1]";
    case Derived::FirstSine:
        return "np.sin(x[0])";
    case Derived::SecondSine:
        return "np.sin(x[1])";
    }
    return {};
}

std::string_view formulaOf(Combine combine) {
    switch (combine) {
    case Combine::Sum:
        return "terms.cumsum(axis=1)[:, -1]  # adds from the left, as Neuron Lab does";
    case Combine::Product:
        return "terms.prod(axis=1)";
    case Combine::Min:
        return "terms.min(axis=1)";
    case Combine::Max:
        return "terms.max(axis=1)";
    case Combine::And:
        return "(terms > 0).all(axis=1).astype(float)";
    case Combine::Or:
        return "(terms > 0).any(axis=1).astype(float)";
    }
    return {};
}

/// A row without a class cannot be answered wrongly on purpose, so under Tie::Wrong a tie rests.
std::string_view firesIf(const Conventions& conventions) {
    return conventions.tie == Tie::Fire ? ">=" : ">";
}

std::string formulaOf(Activation activation, const Conventions& conventions) {
    return fmt::format(fmt::runtime(definitionOf(activation).numpy), fmt::arg("flat", flatNet),
                       fmt::arg("fires", firesIf(conventions)),
                       fmt::arg("rests", literal(conventions.code(false))));
}

bool usesPencil(const Predictor& model) {
    return model.conventions().arithmetic == Arithmetic::Pencil && !isSmooth(model.network());
}

std::string netOf(const Predictor& model, std::size_t index) {
    if (isSmooth(model.network())) {
        return fmt::format("    net = WEIGHTS_{0} @ x - THRESHOLDS_{0}\n", index + 1);
    }
    const Layer& layer = model.network().layers[index];
    const std::string joined = fmt::format("    terms = WEIGHTS_{} * x\n    joined = {}\n",
                                           index + 1, formulaOf(layer.combine));
    if (!usesPencil(model)) {
        return joined + fmt::format("    net = joined - THRESHOLDS_{}\n", index + 1);
    }
    return joined +
           fmt::format(
               "    noise = ({1} + abs(THRESHOLDS_{0})) * ((len(x) + 16) * np.finfo(float).eps)\n"
               "    net = on_paper(joined - THRESHOLDS_{0}, noise, cut={2})\n",
               index + 1, layer.combine == Combine::Sum ? "abs(terms).sum(axis=1)" : "abs(joined)",
               literal(cutOf(layer.activation, model.conventions().outputs).net +
                       model.conventions().band));
}

std::string answerOf(const Predictor& model) {
    const Layer& last = model.network().layers.back();
    if (!model.examples().classifies()) {
        return fmt::format(
            "    y = {}\n{}    return {}\n", formulaOf(last.activation, model.conventions()),
            model.examples().targetsAreScaled() ? "    y = y * TARGET_UNITS + TARGET_OFFSETS\n"
                                                : "",
            last.size == 1 ? "float(y[0])" : "[float(value) for value in y]");
    }
    if (last.size == 1) {
        const Cut cut = cutOf(last.activation, model.conventions().outputs);
        return fmt::format("    return CLASSES[int(net[0] {} {})]  # where the output passes {}\n",
                           firesIf(model.conventions()),
                           literal(cut.net + model.conventions().band), cut.output);
    }
    if (!usesPencil(model)) {
        return "    return CLASSES[int(net.argmax())]  # the largest net has the largest output\n";
    }
    return R"(    best = 0  # of nets that are equal on paper, the first wins
    for other in range(1, len(net)):
        if net[other] > net[best] + (noise[other] + noise[best]):
            best = other
    return CLASSES[best]
)";
}

std::string predictFunction(const Predictor& model) {
    const Examples& examples = model.examples();
    const std::vector<Layer>& layers = model.network().layers;
    std::string text = fmt::format(
        "\n\ndef predict(row: Mapping[str, str | float | None]) -> {}:\n"
        "    \"\"\"The answer for one row, given by column name, in the data's own {}.\"\"\"\n{}",
        examples.classifies()     ? "str"
        : layers.back().size == 1 ? "float"
                                  : "list[float]",
        examples.classifies() ? "labels" : "units", numpy::predictStart);
    if (const auto& derived = examples.preparation.derived; !derived.empty()) {
        const auto formula = [](Derived one) { return std::string(formulaOf(one)); };
        text += fmt::format("    x = np.append(x, {})\n", listOf(derived, formula, 22));
    }
    for (std::size_t index = 0; index < layers.size(); ++index) {
        text += netOf(model, index);
        if (index + 1 < layers.size()) {
            text += fmt::format("    x = {}\n",
                                formulaOf(layers[index].activation, model.conventions()));
        }
    }
    return text + answerOf(model);
}

} // namespace

std::string numpyScript(const Predictor& predictor) {
    const InEnglish english;
    const Examples& examples = predictor.examples();
    const Dataset& data = *examples.data;
    return fmt::format("{}{}{}{}{}{}{}{}{}{}{}{}{}", numpy::opening, summaryWordsText(),
                       inputsOf(examples), fileOf(data), targetsOf(examples), cellsOf(data.classes),
                       parametersOf(predictor.network()), numpy::coding,
                       usesPencil(predictor) ? numpy::pencil : "", predictFunction(predictor),
                       ownFormatOf(*data.table), numpy::textLines, numpy::closing);
}

} // namespace neuronlab
