#include "core/teaching/lab/typed_exercise.h"

#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/data/selection.h"
#include "core/training/settings/setup.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

namespace neuronlab {
namespace {

[[noreturn]] void refuse(const std::string& why) {
    throw Refusal(Fault::Option, why);
}

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// No point stands anywhere, and some line has a comma between digits as well as a gap between
/// them.
bool showsDecimalCommas(const std::string& text) {
    bool comma = false;
    bool gap = false;
    for (std::size_t i = 1; i + 1 < text.size(); ++i) {
        if (text[i] == ',' && !(isDigit(text[i - 1]) && isDigit(text[i + 1]))) {
            return false;
        }
        comma |= text[i] == ',';
        gap |= (text[i] == ' ' || text[i] == '\t') && isDigit(text[i - 1]) && text[i + 1] != '\n';
    }
    return comma && gap && text.find('.') == std::string::npos;
}

/// For a reader who marks decimals with it, a comma between digits does so, unless a list such as
/// 1,0,1 or 0.5,1 shows that this text is written otherwise. Any other comma parts numbers.
std::string withoutCommas(std::string text) {
    std::string marked = text;
    bool isList = false;
    bool hasMark = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool isInner =
            text[i] == ',' && i > 0 && isDigit(text[i - 1]) && isDigit(text[i + 1]);
        const bool isMark = isInner || text[i] == '.';
        isList |= isMark && hasMark;
        hasMark = isMark || (hasMark && isDigit(text[i]));
        marked[i] = isInner ? '.' : text[i];
    }
    if (showsDecimalCommas(text) || (hasDecimalComma() && !isList)) {
        text = std::move(marked);
    }
    std::ranges::replace(text, ',', ' ');
    return text;
}

Matrix turned(const Matrix& matrix) {
    Matrix columns(matrix.empty() ? 0 : matrix.front().size());
    for (const std::vector<double>& line : matrix) {
        for (std::size_t i = 0; i < line.size(); ++i) {
            columns[i].push_back(line[i]);
        }
    }
    return columns;
}

/// A lone line or column of numbers can mean only one thing, whichever way it was typed.
Matrix withWidth(Matrix matrix, std::size_t width) {
    const bool isVector = matrix.size() == 1 || (!matrix.empty() && matrix.front().size() == 1);
    return isVector && matrix.front().size() != width && matrix.size() == width ? turned(matrix)
                                                                                : matrix;
}

void addColumns(Table& table, std::vector<std::string>& names, const Matrix& rows, char letter) {
    for (std::vector<double>& cells : turned(rows)) {
        names.push_back(fmt::format("{}{}", letter, names.size() + 1));
        table.columns.push_back({.name = names.back(), .cells = std::move(cells)});
    }
}

DatasetPtr rowsFrom(const std::string& inputs, const std::string& targets, Activation output) {
    Matrix x = matrixIn(inputs, tr("The inputs"));
    Matrix t = matrixIn(targets, tr("The targets"));
    if (x.empty()) {
        refuse(tr("Type the inputs of at least one row."));
    }
    if (t.size() == 1 && t.front().size() == 1 && x.front().size() == 1) {
        x = turned(x); // One target has one row, though it was typed as a column.
    }
    t = turned(withWidth(turned(t), x.size()));
    if (t.size() != x.size()) {
        refuse(trn("There is %n row of inputs, and %1 of targets.",
                   "There are %n rows of inputs, and %1 of targets.", x.size(), t.size()));
    }
    Table table{.title = tr("Your exercise")};
    Selection selection;
    addColumns(table, selection.inputs, x, 'x');
    addColumns(table, selection.targets, t, 't');
    const bool isOne = selection.targets.size() == 1;
    const bool areCodes = std::ranges::all_of(
        table.columns.back().cells, [](double cell) { return cell == 0 || std::abs(cell) == 1; });
    const bool classifies =
        output == Activation::Softmax ||
        (isOne && (output == Activation::Step || (areCodes && definitionOf(output).isBounded())));
    selection.task = classifies ? Task::Classify : Task::Regress;
    return select(std::make_shared<const Table>(std::move(table)), selection);
}

} // namespace

Matrix matrixIn(std::string text, const std::string& what) {
    constexpr std::size_t mostLetters = 2'000'000;
    if (text.size() > mostLetters) {
        refuse(tr("%1: this is too long to be typed. Open it as a file.", what));
    }
    // A PDF or a web page has these for a space and a minus sign, and a Chinese keyboard the wide
    // ones.
    for (const auto& [odd, plain] : {std::pair<std::string_view, char>{"\u00a0", ' '},
                                     {"\u2009", ' '},
                                     {"–", '-'},
                                     {"−", '-'},
                                     {"，", ','},
                                     {"；", ';'},
                                     {"\u3000", ' '}}) {
        std::string tidy;
        std::size_t from = 0;
        for (std::size_t at = 0; (at = text.find(odd, from)) != std::string::npos;
             from = at + odd.size()) {
            tidy.append(text, from, at - from) += plain;
        }
        text = tidy.append(text, from);
    }
    text = withoutCommas(std::move(text));
    std::ranges::replace_if(
        text,
        [](char letter) {
            return std::string_view(";[](){}").find(letter) != std::string_view::npos;
        },
        '\n');
    Matrix matrix;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        std::vector<double> numbers;
        std::istringstream words(line);
        for (std::string word; words >> word;) {
            const std::optional<double> number = parseNumber(word);
            if (!number) {
                refuse(tr("%1: %2 is not a number.", what, inQuotes(word)));
            }
            numbers.push_back(*number);
        }
        if (!numbers.empty() && !matrix.empty() && numbers.size() != matrix.front().size()) {
            refuse(trn("%1: line %2 has %n number, and the first has %3.",
                       "%1: line %2 has %n numbers, and the first has %3.", numbers.size(), what,
                       matrix.size() + 1, matrix.front().size()));
        }
        if (!numbers.empty()) {
            matrix.push_back(std::move(numbers));
        }
    }
    return matrix;
}

std::string textOf(const Matrix& matrix) {
    std::vector<std::string> lines;
    lines.reserve(matrix.size());
    for (const std::vector<double>& line : matrix) {
        lines.push_back(fmt::format("{:.6g}", fmt::join(line, "\t")));
    }
    return withDecimalMark(fmt::to_string(fmt::join(lines, "\n")));
}

Network networkFrom(const TypedNetwork& typed, std::size_t inputs) {
    Network network{inputs, {}, {}};
    for (const TypedLayer& layer : typed.layers) {
        const std::size_t number = network.layers.size() + 1;
        const std::size_t fanIn = network.fanIn(network.layers.size());
        const std::string what = tr("The weights of layer %1", number);
        Matrix weights = matrixIn(layer.weights, what);
        weights = withWidth(typed.columnsAreNeurons ? turned(weights) : weights, fanIn);
        if (weights.empty() || weights.front().size() != fanIn) {
            refuse(sentences(
                {trn("%1: each neuron needs %n weight, one for each of its inputs, and has %2.",
                     "%1: each neuron needs %n weights, one for each of its inputs, and has %2.",
                     fanIn, what, weights.empty() ? 0 : weights.front().size()),
                 weights.size() == fanIn ? tr("Your book may have rows and columns the other way "
                                              "round: see the list above the boxes.")
                                         : ""}));
        }
        const std::string ofThresholds = typed.notation == Notation::Bias
                                             ? tr("The biases of layer %1", number)
                                             : tr("The thresholds of layer %1", number);
        std::vector<double> thresholds;
        for (const std::vector<double>& line : matrixIn(layer.thresholds, ofThresholds)) {
            thresholds.insert(thresholds.end(), line.begin(), line.end());
        }
        if (thresholds.size() > 1 && thresholds.size() != weights.size()) {
            refuse(trn("%1: there are %2, for %n neuron.", "%1: there are %2, for %n neurons.",
                       weights.size(), ofThresholds, thresholds.size()));
        }
        thresholds.resize(weights.size(), thresholds.empty() ? 0 : thresholds.front());
        for (std::size_t neuron = 0; neuron < weights.size(); ++neuron) {
            network.parameters.insert(network.parameters.end(), weights[neuron].begin(),
                                      weights[neuron].end());
            network.parameters.push_back(shownThreshold(thresholds[neuron], typed.notation));
        }
        network.layers.push_back({.size = weights.size(), .activation = layer.activation});
    }
    return network;
}

TypedNetwork typedFrom(const Network& network, Notation notation) {
    TypedNetwork typed{.notation = notation};
    for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
        Matrix weights;
        Matrix thresholds;
        for (std::size_t index = 0; index < network.layers[layer].size; ++index) {
            const Neuron neuron = network.neuron({layer, index});
            weights.emplace_back(neuron.weights.begin(), neuron.weights.end());
            thresholds.push_back({shownThreshold(neuron.threshold, notation)});
        }
        typed.layers.push_back(
            {textOf(weights), textOf(thresholds), network.layers[layer].activation});
    }
    return typed;
}

Network withUntouchedDigits(Network typed, const Network& before) {
    if (hiddenSizesOf(typed) == hiddenSizesOf(before) &&
        typed.parameters.size() == before.parameters.size()) {
        std::ranges::transform(typed.parameters, before.parameters, typed.parameters.begin(),
                               [](double now, double exact) {
                                   return now == parseNumber(textOf({{exact}})) ? exact : now;
                               });
    }
    return typed;
}

Experiment experimentFrom(const TypedExercise& typed, Textbook textbook) {
    const std::vector<TypedLayer>& layers = typed.network.layers;
    const Activation output = layers.back().activation;
    const DatasetPtr data = rowsFrom(typed.inputs, typed.targets, output);
    std::vector<Edit> edits{Scale::None, HeldOut{0}, Order::Given};
    if (std::ranges::any_of(layers, [](const TypedLayer& layer) {
            return layer.weights.find_first_not_of(" \t\r\n") != std::string::npos;
        })) {
        const Network network = networkFrom(typed.network, data->inputs.size());
        if (const std::size_t wanted = outputsFor(*data, output); wanted != network.outputs()) {
            refuse(trn("The targets call for %n output, and the last layer has %1.",
                       "The targets call for %n outputs, and the last layer has %1.", wanted,
                       network.outputs()));
        }
        edits.emplace_back(network);
    }
    edits.insert(edits.end(), {Edit(Rate{typed.rate}), Edit(typed.thresholds), Edit(textbook),
                               Edit(typed.network.notation)});
    Experiment experiment = experimentOn(data);
    for (const Edit& edit : edits) {
        experiment = edited(std::move(experiment), 0, edit);
    }
    return experiment;
}

} // namespace neuronlab
