#include "core/io/tables/table_reader.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/data/size_limits.h"
#include "core/io/files/file_bytes.h"
#include "core/io/files/zip_archive.h"
#include "core/io/tables/arff.h"
#include "core/io/tables/columns.h"
#include "core/io/tables/delimited.h"
#include "core/io/tables/workbook.h"

#include <QBuffer>
#include <QFileInfo>

#include <fmt/format.h>

#include <unordered_map>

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
            layout.notes.push_back(tr("Column %1 repeats the name %2, so it is called %3.",
                                      position, inQuotes(wanted), inQuotes(column.name)));
        }
    }
}

Sheet readText(QIODevice& file, const ReadOptions& options, const ReadProgress& progress) {
    TextReader text(file, options.encoding, progress.part(0, 0.9));
    Sheet sheet = isArff(text.peek()) ? readArff(text)
                                      : readDelimited(text, static_cast<std::size_t>(file.size()),
                                                      options, progress.part(0.9, 1));
    sheet.layout.file.encoding = options.encoding;
    return sheet;
}

Sheet sheetOf(QIODevice& file, const ReadOptions& options, const ReadProgress& progress) {
    const bool isWorkbook = isZip(file.peek(4));
    if (!isWorkbook && !options.sheet.empty()) {
        throw Refusal(Fault::Option,
                      tr("The file is not a workbook, so it has no sheets (--sheet)."));
    }
    Sheet sheet =
        isWorkbook ? readWorkbook(file, options, progress) : readText(file, options, progress);
    Layout& layout = sheet.layout;
    if (layout.rows.empty()) {
        throw Refusal(Fault::File, tr("The file has names for its columns, but no rows of data."));
    }
    requireWithinLimits(layout.rows.size(), layout.rows.size() * layout.columns.size());
    completeNames(layout);
    layout.file.firstLine = sheet.grid.line(layout.rows.front());
    layout.file.width = sheet.grid.width(layout.rows.front());
    return sheet;
}

Table tableOf(QIODevice& file, const std::string& title, const ReadOptions& options,
              const ReadWatch& watch) {
    double reported = 0;
    const ReadProgress progress(watch, reported);
    const Sheet sheet = sheetOf(file, options, progress.part(0, 0.45));
    Table table{.title = title,
                .hasHeader = sheet.layout.hasHeader,
                .notes = sheet.layout.notes,
                .file = sheet.layout.file};
    table.columns = readColumns(sheet, table.notes, progress.part(0.45, 0.99));
    progress.reach(1, 1);
    return table;
}

std::unique_ptr<QBuffer> opened(const QByteArray& bytes) {
    requireSmallEnough(bytes.size(), maxFileBytes);
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(bytes);
    buffer->open(QIODevice::ReadOnly);
    return buffer;
}

} // namespace

Sheet readSheet(const QByteArray& bytes, const ReadOptions& options) {
    return sheetOf(*opened(bytes), options, {});
}

Table readTable(const QByteArray& bytes, const std::string& title, const ReadOptions& options,
                const ReadWatch& watch) {
    return tableOf(*opened(bytes), title, options, watch);
}

Table readTableFile(const QString& path, const ReadOptions& options, const ReadWatch& watch) {
    return tableOf(*openToRead(path, maxFileBytes), QFileInfo(path).fileName().toStdString(),
                   options, watch);
}

} // namespace neuronlab
