#include "core/io/exports/prediction_table.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/new_rows.h"
#include "core/io/exports/escaping.h"
#include "core/io/tables/cell_text.h"
#include "core/io/tables/columns.h"
#include "core/io/tables/table_reader.h"
#include "core/io/tables/text_reader.h"

#include <limits>
#include <unordered_map>
#include <unordered_set>

namespace neuronlab {
namespace {

struct Matched {
    Sheet sheet;
    NewRows rows;
};

/// The names of the columns, without their cells.
Table outlineOf(const Sheet& sheet) {
    Table table{.hasHeader = sheet.layout.hasHeader};
    for (const ColumnPlan& plan : sheet.layout.columns) {
        table.columns.push_back({.name = plan.name});
    }
    return table;
}

/// Spellings that the reader would have taken for one word, had they stood in one file.
void respell(Column& column, const InputField& field) {
    std::unordered_map<std::string, std::string> known;
    for (const std::string& word : field.words) {
        known.emplace(wordKey(word), word);
    }
    const std::unordered_set<std::string> exact(field.words.begin(), field.words.end());
    std::vector<bool> isEmpty;
    for (std::string& word : column.words) {
        const auto found = known.find(wordKey(word));
        isEmpty.push_back(!exact.contains(word) && isMissingMark(word));
        word = found == known.end() || exact.contains(word) ? word : found->second;
    }
    for (double& cell : column.cells) {
        if (cell >= 0 && isEmpty[static_cast<std::size_t>(cell)]) {
            cell = std::numeric_limits<double>::quiet_NaN();
        }
    }
}

/// A few rows cannot show whether a column holds words or numbers, or whether 4.800 has a decimal
/// point, so the training data decide.
Matched matched(const Dataset& data, Sheet sheet) {
    Table table = outlineOf(sheet);
    const std::vector<InputField> fields = inputFieldsOf(data);
    const std::vector<std::size_t> places = matchColumns(data, table);
    // A file with another separator may come from a program with another decimal mark.
    const bool isLikeTrainingFile = !data.table->file || table.columns.size() == 1 ||
                                    data.table->file->separator == sheet.layout.file.separator;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        ColumnPlan& plan = sheet.layout.columns[places[index]];
        plan.type = fields[index].words.empty() ? CellType::Numbers : CellType::ExactWords;
        if (!plan.usualMark) {
            plan.usualMark = data.table->columns[fields[index].column].decimalMark;
            plan.isUsualMarkSure = isLikeTrainingFile;
        }
    }
    std::vector<std::string> notes = sheet.layout.notes;
    table.columns = readColumns(sheet, notes);
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (!fields[index].words.empty()) {
            respell(table.columns[places[index]], fields[index]);
        }
    }
    NewRows rows = newRows(data, table);
    rows.notes.insert(rows.notes.begin(), notes.begin(), notes.end());
    return {std::move(sheet), std::move(rows)};
}

/// Nor can they always show whether there is a header: the model's own names and words settle it.
Matched readWith(const Dataset& data, const QByteArray& bytes, ReadOptions options) {
    Sheet sheet = readSheet(bytes, options);
    if (namesEveryInput(data, outlineOf(sheet))) {
        return matched(data, std::move(sheet));
    }
    std::optional<Sheet> named;
    try {
        options.header = !sheet.layout.hasHeader;
        Sheet other = readSheet(bytes, options);
        if (sheet.layout.hasHeader) {
            return matched(data, std::move(other));
        }
        if (namesEveryInput(data, outlineOf(other))) {
            named = std::move(other);
        }
    } catch (const Refusal&) {
        named.reset(); // The reader's own choice stands, and so does what is wrong with it.
    }
    return matched(data, named ? std::move(*named) : std::move(sheet));
}

/// With the training file's separator if the rows then fit the model, and else with their own.
Matched readSeparated(const Dataset& data, const QByteArray& bytes, const ReadOptions& options) {
    ReadOptions asTrained = options;
    asTrained.separator = data.table->file.value_or(FileLayout{}).separator;
    if (options.separator || !asTrained.separator) {
        return readWith(data, bytes, options);
    }
    try {
        return readWith(data, bytes, asTrained);
    } catch (const Refusal&) {
        return readWith(data, bytes, options);
    }
}

/// The encoding that was named for the training file holds for new rows that are not UTF-8.
Matched readFor(const Dataset& data, const QByteArray& bytes, ReadOptions options) {
    try {
        return readSeparated(data, bytes, options);
    } catch (const WrongEncoding&) {
        if (!options.encoding.empty() || !data.table->file || data.table->file->encoding.empty()) {
            throw;
        }
    }
    options.encoding = data.table->file->encoding;
    return readSeparated(data, bytes, options);
}

} // namespace

PredictionTable predictionTable(const Predictor& predictor, const QByteArray& bytes,
                                const ReadOptions& options) {
    const Examples& examples = predictor.examples();
    const auto [sheet, rows] = readFor(*examples.data, bytes, options);
    std::vector<std::string> cells(sheet.layout.columns.size());
    std::ranges::transform(sheet.layout.columns, cells.begin(), &ColumnPlan::name);
    for (const Feature& target : examples.targetFeatures) {
        cells.push_back(examples.targetFeatures.size() == 1 ? "prediction"
                                                            : "prediction_" + target.name);
    }
    PredictionTable table{csvLine(cells), rows.notes};
    std::int64_t overflows = 0;
    std::span<const double> values = rows.values;
    for (const std::uint32_t row : sheet.layout.rows) {
        auto cell = cells.begin();
        for (const ColumnPlan& column : sheet.layout.columns) {
            *cell++ = sheet.grid.cell(row, column.place);
        }
        const std::vector<std::string> answers =
            predictor.predict(values.first(examples.ownInputs()));
        values = values.subspan(examples.ownInputs());
        overflows += std::ranges::any_of(answers, &std::string::empty) ? 1 : 0;
        std::ranges::copy(answers, cell);
        table.csv += csvLine(cells);
    }
    if (overflows > 0) {
        table.notes.push_back(
            trn("The arithmetic overflows in %n row, so no prediction stands there.",
                "The arithmetic overflows in %n rows, so no prediction stands there.", overflows));
    }
    table.csv = withByteOrderMark(std::move(table.csv));
    return table;
}

} // namespace neuronlab
