#include "core/io/table_reader.h"

#include "core/base/refusal.h"
#include "core/data/names.h"
#include "core/data/size_limits.h"
#include "core/io/arff.h"
#include "core/io/columns.h"
#include "core/io/delimited.h"
#include "core/io/file_text.h"
#include "core/io/layout.h"

#include <QFile>
#include <QFileInfo>

#include <fmt/format.h>

#include <unordered_map>

namespace neuronlab {
namespace {

void requireSmallEnough(qint64 bytes) {
    if (bytes > maxFileBytes) {
        throw Refusal(Fault::File, fmt::format("The file is larger than the limit of {} MB.",
                                               maxFileBytes / 1'000'000));
    }
}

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

Sheet readDelimited(std::string_view text, const ReadOptions& options) {
    const char separator = options.separator ? *options.separator : findSeparator(text);
    Sheet sheet{.grid = splitCells(text, separator)};
    try {
        sheet.layout = findLayout(sheet.grid, separator, options.header);
    } catch (const RaggedRow& ragged) {
        if (separator != '\t') {
            throw;
        }
        // Tabs that only line the columns up leave ragged rows, which merging them makes even.
        sheet.grid = splitCells(text, separator, true);
        try {
            sheet.layout = findLayout(sheet.grid, separator, options.header);
        } catch (const Refusal&) {
            throw ragged;
        }
        sheet.layout.notes.emplace_back("Several tabs in a row are read as one.");
    }
    return sheet;
}

Sheet readSheet(QByteArray bytes, const ReadOptions& options) {
    requireSmallEnough(bytes.size());
    const std::string text = fileText(std::move(bytes));
    return isArff(text) ? readArff(text) : readDelimited(text, options);
}

} // namespace

Table readTable(QByteArray bytes, const std::string& title, const ReadOptions& options) {
    Sheet sheet = readSheet(std::move(bytes), options);
    if (sheet.layout.rows.empty()) {
        throw Refusal(Fault::File, "The file has names for its columns, but no rows of data.");
    }
    requireWithinLimits(sheet.layout.rows.size(),
                        sheet.layout.rows.size() * sheet.layout.columns.size());
    completeNames(sheet.layout);
    Table table{.title = title, .hasHeader = sheet.layout.hasHeader, .notes = sheet.layout.notes};
    table.columns = readColumns(sheet, table.notes);
    return table;
}

Table readTableFile(const QString& path, const ReadOptions& options) {
    const QFileInfo info(path);
    if (info.isDir()) {
        throw Refusal(Fault::File,
                      fmt::format("“{}” is a folder. Choose a file in it.", path.toStdString()));
    }
    QFile file(path);
    const auto unreadable = [&] {
        return Refusal(Fault::File, fmt::format("“{}” cannot be read: {}.", path.toStdString(),
                                                file.errorString().toStdString()));
    };
    if (!file.open(QIODevice::ReadOnly)) {
        throw unreadable();
    }
    requireSmallEnough(file.size());
    // A pipe has no size, so the limit is also checked as it is read.
    QByteArray bytes = file.read(file.size());
    for (QByteArray more; !(more = file.read(1 << 20)).isEmpty();) {
        requireSmallEnough(bytes.append(more).size());
    }
    if (file.error() != QFile::NoError) {
        throw unreadable();
    }
    return readTable(std::move(bytes), info.fileName().toStdString(), options);
}

} // namespace neuronlab
