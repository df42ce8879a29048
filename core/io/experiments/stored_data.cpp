#include "core/io/experiments/stored_data.h"

#include "core/base/translation.h"
#include "core/data/coding.h"
#include "core/data/generated/sampling.h"
#include "core/data/levels.h"
#include "core/data/size_limits.h"
#include "core/data/withholding.h"
#include "core/io/experiments/format_error.h"
#include "core/io/source.h"

#include <bit>
#include <cmath>
#include <set>

namespace neuronlab {
namespace {

template <class Value>
bool rises(const std::vector<Value>& values) {
    return std::ranges::adjacent_find(values, std::greater_equal{}) == values.end();
}

/// A mean of the largest numbers can round to just above them.
bool isModest(double value) {
    return std::abs(value) <= 2 * maxMagnitude;
}

bool isModest(const Range& range) {
    return isModest(range.low) && isModest(range.high) && range.low <= range.high;
}

void checkColumn(const Column& column, std::size_t rows) {
    const auto isValue = [&](double cell) {
        return column.words.empty() ? std::isfinite(cell)
                                    : cell >= 0 && cell == std::floor(cell) &&
                                          cell < static_cast<double>(column.words.size());
    };
    expect(column.cells.size() == rows, trLater("the table's columns differ in length"));
    expect(std::ranges::all_of(column.cells,
                               [&](double cell) { return std::isnan(cell) || isValue(cell); }) &&
               std::ranges::all_of(column.pinned, isValue),
           trLater("a cell of the table is neither a finite number nor one of its column's words"));
    expect(!column.canvas || isModest(*column.canvas),
           trLater("a column's canvas is out of range"));
}

void checkTable(const Table& table) {
    const std::size_t columns = table.columns.size();
    expect(table.rows() > 0, trLater("the table is empty"));
    if (table.rows() > maxRows || columns > maxColumns || table.rows() > maxCells / columns) {
        throw PastLimits();
    }
    for (const Column& column : table.columns) {
        checkColumn(column, table.rows());
    }
    if (table.sampling) {
        requireInRange(*table.sampling);
    }
    if (const auto& image = table.image) {
        expect(image->width > 0 && image->height > 0 && image->width <= columns / image->height &&
                   image->fullInk > 0 && isModest(image->fullInk),
               trLater("the picture does not fit the table"));
    }
}

/// A later release may have more built-in data. Here those are a table like any other.
void linkToBuiltIn(Table& table, const std::optional<std::string>& truth) {
    const auto known = std::ranges::find(builtIns(), table.builtIn, &BuiltIn::name);
    if (known == builtIns().end()) {
        table.builtIn.clear();
    }
    if (table.builtIn.empty() || known->kind != BuiltIn::Kind::Generated) {
        table.sampling.reset();
    }
    table.truth = truth ? trueFunctionNamed(*truth, table.columns.size() - 1) : nullptr;
}

std::shared_ptr<const Table> builtInLike(const Table& table) {
    const std::optional<Sampling>& drawn = table.sampling;
    expect(isBuiltInName(QString::fromStdString(table.builtIn)), trLater("the table is empty"));
    return openSource(QString::fromStdString(table.builtIn),
                      drawn ? SamplingChoice{drawn->rows, drawn->noise, drawn->seed}
                            : SamplingChoice{});
}

bool isAsBuiltIn(const Table& table) {
    const auto bitsOf = [](double cell) {
        return std::bit_cast<std::uint64_t>(std::isnan(cell) ? std::nan("") : cell);
    };
    const auto isSame = [&](const Column& one, const Column& other) {
        return one.name == other.name && one.words == other.words &&
               std::ranges::equal(one.cells, other.cells, {}, bitsOf, bitsOf);
    };
    return !table.builtIn.empty() &&
           std::ranges::equal(table.columns, builtInLike(table)->columns, isSame);
}

void checkRoles(const Dataset& data) {
    const std::vector<Column>& columns = data.table->columns;
    const bool classifies = data.task == Task::Classify;
    std::set<std::size_t> used;
    const auto use = [&](std::size_t column) {
        expect(column < columns.size() && columns[column].flaw.empty() &&
                   used.insert(column).second,
               trLater("a column in use is missing, unreadable or used twice"));
    };
    for (const std::size_t column : data.targetColumns) {
        use(column);
        expect(classifies || columns[column].words.empty(), trLater("a target to fit holds words"));
    }
    expect(classifies ? data.targetColumns.size() == 1 && data.classes.size() >= 2 &&
                            data.classes.size() <= maxClasses
                      : !data.targetColumns.empty() && data.classes.empty(),
           trLater("the targets and the classes do not fit the task"));
    expect(!data.inputs.empty() && data.inputs.size() <= maxInputs &&
               data.inputs.size() * data.tableRows.size() <= maxCells,
           trLater("there are no inputs, or more than the limits"));
    const Input* previous = nullptr;
    for (const Input& input : data.inputs) {
        if (previous == nullptr || previous->column != input.column || input.word.empty()) {
            use(input.column);
        }
        expect(input.word.empty() == columns[input.column].words.empty(),
               trLater("an input's word does not fit its column"));
        previous = &input;
    }
    expect(data.missing <= maxCells, trLater("more cells are empty than there can be"));
}

std::vector<std::size_t> otherRows(const std::vector<std::size_t>& rising, std::size_t rows) {
    std::vector<std::size_t> others;
    for (std::size_t row = 0; row < rows; ++row) {
        if (!std::ranges::binary_search(rising, row)) {
            others.push_back(row);
        }
    }
    return others;
}

void fillValues(Dataset& data) {
    const std::size_t width = data.inputs.size();
    data.values.resize(data.tableRows.size() * width);
    Levels levels;
    for (std::size_t index = 0; index < width; ++index) {
        const Input& input = data.inputs[index];
        const Column& column = data.table->columns[input.column];
        const bool isWord = !input.word.empty();
        if (!isWord) {
            requireModestNumbers(column, data.tableRows);
        } else if (index == 0 || data.inputs[index - 1].column != input.column) {
            levels = levelsOf(column);
        }
        const auto hot = isWord ? findLevel(levels, input.word) : std::nullopt;
        std::size_t place = index;
        for (const std::size_t row : data.tableRows) {
            const double cell = column.cells[row];
            data.values[place] = !isWord || std::isnan(cell) ? cell : levels.ofRow[row] == hot;
            place += width;
        }
    }
    data.isTruthTable = isTruthTable(data);
}

void fillClasses(Dataset& data) {
    const Levels levels = levelsOf(data.table->columns[data.targetColumns.front()]);
    std::vector<std::optional<double>> classOf(levels.names.size());
    for (std::size_t index = 0; index < data.classes.size(); ++index) {
        if (const auto level = findLevel(levels, data.classes[index])) {
            expect(!classOf[*level], trLater("a class is named twice"));
            classOf[*level] = static_cast<double>(index);
        }
    }
    for (const std::size_t row : data.tableRows) {
        const std::uint32_t level = levels.ofRow[row];
        expect(level != Levels::none && classOf[level],
               trLater("a row in use is of none of the classes"));
        data.targets.push_back(*classOf[level]);
    }
}

void fillNumbersToFit(Dataset& data) {
    for (const std::size_t row : data.tableRows) {
        for (const std::size_t column : data.targetColumns) {
            data.targets.push_back(data.table->columns[column].cells[row]);
            expect(isModest(data.targets.back()), trLater("a target in use is empty or too large"));
        }
    }
}

void checkBasis(const StoredData& stored) {
    const auto& [features, targetFeatures, heldOut] = stored.basis;
    const Dataset& data = stored.data;
    const std::vector<Derived>& derived = stored.preparation.derived;
    expect(stored.heldOutShare >= 0 && stored.heldOutShare <= 1,
           trLater("the share of rows to hold out is not from 0 to 1"));
    expect(rises(heldOut) && heldOut.size() < data.rows() &&
               (heldOut.empty() || heldOut.back() < data.rows()),
           trLater("the held-out rows do not fit the data"));
    expect(rises(derived) &&
               (data.inputs.size() > 1 || std::ranges::none_of(derived, usesSecondInput)),
           trLater("the derived inputs do not fit the data"));
    expect(features.size() == data.inputs.size() + derived.size() &&
               targetFeatures.size() == data.targetColumns.size(),
           trLater("the scaling does not fit the data"));
    const auto isSound = [](const Feature& feature) {
        return isModest(feature.range) && isModest(feature.mean) && isModest(feature.offset) &&
               feature.unit > 0 && isModest(feature.unit) &&
               (!feature.written || (isModest(*feature.written) && feature.written->span() > 0 &&
                                     feature.range.span() > 0));
    };
    const auto isUnscaled = [](const Feature& each) { return each.offset == 0 && each.unit == 1; };
    expect(std::ranges::all_of(std::span(features).first(data.inputs.size()), isSound) &&
               std::ranges::all_of(std::span(features).last(derived.size()), isUnscaled) &&
               std::ranges::all_of(targetFeatures, isSound) &&
               (data.task == Task::Regress || isUnscaled(targetFeatures.front())),
           trLater("a number of the scaling is out of range"));
}

} // namespace

StoredData storedFrom(const Examples& examples, Audience audience) {
    const Dataset& data = *examples.data;
    StoredData stored{.table = *data.table,
                      .truth = nameOfTrueFunction(data.table->truth),
                      .data = {.selection = data.selection,
                               .task = data.task,
                               .inputs = data.inputs,
                               .targetColumns = data.targetColumns,
                               .classes = data.classes,
                               .tableRows = data.tableRows,
                               .missing = data.missing,
                               .ignored = data.ignored,
                               .notes = data.notes},
                      .preparation = examples.preparation,
                      .scale = examples.scale,
                      .heldOutShare = examples.heldOutShare,
                      .basis = basisOf(examples)};
    (audience == Audience::Owner ? emptyPrivateColumns : keepOnlyWhatIsUsed)(stored.table,
                                                                             stored.data);
    if (audience != Audience::Owner && mayTellOfFormerRows(*data.table)) {
        stored.basis = basisOf(*scaledAnew(examples));
    }
    stored.rowsLeftOut = otherRows(stored.data.tableRows, stored.table.rows());
    if (audience == Audience::Others && isAsBuiltIn(stored.table)) {
        stored.table.columns.clear();
    }
    return stored;
}

ExamplesPtr examplesFrom(StoredData stored) {
    if (stored.table.columns.empty()) {
        stored.table.columns = builtInLike(stored.table)->columns;
    }
    checkTable(stored.table);
    linkToBuiltIn(stored.table, stored.truth);
    const std::size_t rows = stored.table.rows();
    const std::vector<std::size_t>& leftOut = stored.rowsLeftOut;
    expect(rises(leftOut) && leftOut.size() < rows && (leftOut.empty() || leftOut.back() < rows),
           trLater("the rows left out do not fit the table"));

    Dataset& data = stored.data;
    data.table = std::make_shared<const Table>(std::move(stored.table));
    data.tableRows = otherRows(leftOut, rows);
    checkRoles(data);
    fillValues(data);
    (data.task == Task::Classify ? fillClasses : fillNumbersToFit)(data);

    checkBasis(stored);
    Examples examples =
        preparedOn(std::move(stored.basis), std::make_shared<const Dataset>(std::move(data)),
                   stored.preparation);
    examples.scale = stored.scale;
    examples.heldOutShare = stored.heldOutShare;
    return std::make_shared<const Examples>(std::move(examples));
}

} // namespace neuronlab
