#include "core/io/table_reader.h"

#include "core/base/refusal.h"
#include "core/data/names.h"
#include "core/data/size_limits.h"
#include "core/io/arff.h"
#include "core/io/columns.h"
#include "core/io/delimited.h"
#include "core/io/file_bytes.h"
#include "core/io/file_text.h"
#include "core/io/layout.h"

#include <QFileInfo>

#include <fmt/format.h>

#include <unordered_map>
#include <utility>

namespace neuronlab {
namespace {

/// Unnamed columns become x1, x2, … by position, and a repeated name gets a number.
void completeNames(Layout& layout) {
    std::unordered_map<std::string, int> uses;
    for (const ColumnPlan& column : layout.columns) {
        uses.emplace(column.name, 0);
    }
    std::size_t position = 0;
    for (ColumnPlan& column : layout.columns) {
        ++position;
        const bool isMadeUp = column.name.empty();
        const std::string wanted = isMadeUp ? fmt::format("x{}", position) : column.name;
        column.name = wanted;
        if (isMadeUp ? uses.emplace(wanted, 1).second : ++uses[wanted] == 1) {
            continue;
        }
        for (int number = std::max(uses[wanted], 2); uses.contains(column.name); ++number) {
            column.name = fmt::format("{}_{}", wanted, number);
        }
        uses.emplace(column.name, 1);
        if (!isMadeUp) {
            layout.notes.push_back(fmt::format("Column {} repeats the name {}, so it is called {}.",
                                               position, inQuotes(wanted), inQuotes(column.name)));
        }
    }
}

Sheet readDelimited(std::string_view text, const ReadOptions& options,
                    const ReadProgress& progress) {
    const char separator = options.separator ? *options.separator : findSeparator(text);
    const ReadProgress splitting = progress.part(0, 0.9);
    const ReadProgress arranging = progress.part(0.9, 1);
    Sheet sheet{.grid = splitCells(text, separator, false, splitting)};
    try {
        sheet.layout = findLayout(sheet.grid, separator, options.header, arranging);
    } catch (const RaggedRow& ragged) {
        if (separator != '\t') {
            throw;
        }
        // Tabs that only line the columns up leave ragged rows, which merging them makes even.
        sheet.grid = splitCells(text, separator, true, splitting);
        try {
            sheet.layout = findLayout(sheet.grid, separator, options.header, arranging);
        } catch (const Refusal&) {
            throw ragged;
        }
        sheet.layout.notes.emplace_back("Several tabs in a row are read as one.");
    }
    return sheet;
}

Table tableOf(QByteArray bytes, const std::string& title, const ReadOptions& options,
              const ReadProgress& progress) {
    const Sheet sheet = readSheet(std::move(bytes), options, progress.part(0, 0.45));
    Table table{.title = title,
                .hasHeader = sheet.layout.hasHeader,
                .notes = sheet.layout.notes,
                .separator = sheet.layout.separator};
    table.columns = readColumns(sheet, table.notes, progress.part(0.45, 0.99));
    progress.reach(1, 1);
    return table;
}

} // namespace

Sheet readSheet(QByteArray bytes, const ReadOptions& options, const ReadProgress& progress) {
    requireSmallEnough(bytes.size(), maxFileBytes);
    // The bytes are let go as soon as the text is made, which keeps the peak of memory down.
    const std::string text = fileText(std::exchange(bytes, {}), progress.part(0, 0.15));
    const ReadProgress rest = progress.part(0.15, 1);
    Sheet sheet = isArff(text) ? readArff(text, rest) : readDelimited(text, options, rest);
    if (sheet.layout.rows.empty()) {
        throw Refusal(Fault::File, "The file has names for its columns, but no rows of data.");
    }
    requireWithinLimits(sheet.layout.rows.size(),
                        sheet.layout.rows.size() * sheet.layout.columns.size());
    completeNames(sheet.layout);
    return sheet;
}

Table readTable(QByteArray bytes, const std::string& title, const ReadOptions& options,
                const ReadWatch& watch) {
    double reported = 0;
    return tableOf(std::move(bytes), title, options, {watch, reported});
}

Table readTableFile(const QString& path, const ReadOptions& options, const ReadWatch& watch) {
    double reported = 0;
    const ReadProgress progress(watch, reported);
    return tableOf(fileBytes(path, maxFileBytes, progress.part(0, 0.0625)),
                   QFileInfo(path).fileName().toStdString(), options, progress.part(0.0625, 1));
}

} // namespace neuronlab
