#include "core/io/tables/workbook.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/data/size_limits.h"
#include "core/io/files/file_bytes.h"
#include "core/io/tables/cell_text.h"
#include "core/io/tables/layout.h"
#include "core/io/tables/sheet_cells.h"

#include <QBuffer>
#include <QDir>

#include <cmath>

namespace neuronlab {
namespace {

constexpr std::size_t mostParts = 1'000;

/// One part of the archive that another points to.
struct Relationship {
    QString id;
    QString type; ///< The last word of its address, such as "worksheet".
    QString part;
};

struct SheetEntry {
    std::string name;
    QString part;
    bool isHidden = false;
};

struct Book {
    std::vector<SheetEntry> sheets;
    CellContext context;

    std::vector<std::string> names() const {
        std::vector<std::string> all(sheets.size());
        std::ranges::transform(sheets, all.begin(), &SheetEntry::name);
        return all;
    }
};

void requireFewParts(std::size_t parts) {
    if (parts > mostParts) {
        throw Refusal(Fault::File,
                      trn("The workbook has more than the limit of %n sheet.",
                          "The workbook has more than the limit of %n sheets.", mostParts));
    }
}

/// Those of a part, or with an empty name those of the whole archive.
std::vector<Relationship> relationshipsOf(WorkbookXml& xml, const QString& part) {
    const QString folder = part.left(part.lastIndexOf('/') + 1);
    const QString list = folder + "_rels/" + part.sliced(folder.size()) + ".rels";
    std::vector<Relationship> relationships;
    if (!xml.has(list)) {
        return relationships;
    }
    xml.open(list);
    while (xml.nextElement()) {
        if (xml.is(u"Relationship")) {
            const QString target = xml.attribute(u"Target");
            relationships.push_back(
                {xml.attribute(u"Id").left(100), xml.attribute(u"Type").section('/', -1).left(100),
                 QDir::cleanPath(target.startsWith('/') ? target.sliced(1) : folder + target)
                     .left(255)});
            requireFewParts(relationships.size() / 2);
        }
    }
    return relationships;
}

QString partOfType(const std::vector<Relationship>& relationships, const QString& type) {
    const auto found = std::ranges::find(relationships, type, &Relationship::type);
    return found == relationships.end() ? QString() : found->part;
}

[[noreturn]] void refuseOtherArchive(WorkbookXml& xml) {
    if (xml.has("content.xml")) {
        throw Refusal(Fault::File, tr("The file is an OpenDocument file, such as .ods. Save the "
                                      "sheet as .xlsx or CSV, and open that."));
    }
    if (xml.has("xl/workbook.bin")) {
        throw Refusal(
            Fault::File,
            tr("The file is a binary workbook (.xlsb). Save it as .xlsx or CSV, and open that."));
    }
    throw Refusal(Fault::File, tr("The file is a zip archive or a document, and no .xlsx workbook. "
                                  "Unpack it or save its table as CSV, and open that."));
}

bool isTrue(const QString& flag) {
    return flag == u"1" || flag == u"true";
}

Book readBook(WorkbookXml& xml, const ReadProgress& progress) {
    const QString main = partOfType(relationshipsOf(xml, {}), "officeDocument");
    const std::vector<Relationship> parts = relationshipsOf(xml, main);
    if (!main.endsWith(".xml") || partOfType(parts, "worksheet").isEmpty()) {
        refuseOtherArchive(xml);
    }
    Book book;
    xml.open(main);
    while (xml.nextElement()) {
        if (xml.is(u"workbookPr")) {
            book.context.countsFrom1904 |= isTrue(xml.attribute(u"date1904"));
        } else if (xml.is(u"calcPr")) {
            book.context.asksToRecalculate = isTrue(xml.attribute(u"fullCalcOnLoad"));
        } else if (xml.is(u"sheet")) {
            const auto part = std::ranges::find(parts, xml.attribute(u"id"), &Relationship::id);
            if (part != parts.end() && part->type == u"worksheet") { // A chart can be a sheet too.
                book.sheets.push_back({xml.attribute(u"name").left(100).toStdString(), part->part,
                                       xml.attribute(u"state").endsWith("idden")});
                requireFewParts(book.sheets.size());
            }
        }
    }
    if (const QString styles = partOfType(parts, "styles"); xml.has(styles)) {
        xml.open(styles, progress.part(0, 0));
        book.context.dateStyles = readDateStyles(xml);
    }
    if (const QString strings = partOfType(parts, "sharedStrings"); xml.has(strings)) {
        xml.open(strings, progress);
        book.context.strings.read(xml);
    }
    return book;
}

const SheetEntry& sheetNamed(const Book& book, const std::string& reference) {
    const auto named =
        std::ranges::find(book.sheets, lowerCase(reference),
                          [](const SheetEntry& each) { return lowerCase(each.name); });
    if (named != book.sheets.end()) {
        return *named;
    }
    const double position = parseNumber(reference).value_or(0);
    if (position >= 1 && position <= static_cast<double>(book.sheets.size()) &&
        position == std::floor(position)) {
        return book.sheets[static_cast<std::size_t>(position) - 1];
    }
    throw Refusal(Fault::Option, tr("There is no sheet %1. The workbook has %2.",
                                    inQuotes(reference), quotedList(book.names())));
}

/// Nothing for an empty sheet.
std::optional<Sheet> sheetOf(WorkbookXml& xml, const Book& book, const SheetEntry& entry,
                             std::optional<bool> header, const ReadProgress& progress) {
    xml.open(entry.part, progress.part(0, 0.95));
    SheetCells cells = readSheetCells(xml, book.context);
    if (cells.grid.rows() == 0) {
        return std::nullopt;
    }
    Layout layout = findLayout(
        cells.grid, {.kind = FileKind::Workbook, .sheet = entry.name, .sheets = book.names()},
        header, progress.part(0.95, 1));
    for (ColumnPlan& column : layout.columns) {
        if (const auto cell = cells.lackingResults.find(column.place);
            cell != cells.lackingResults.end()) {
            column.flaw = tr("Cell %1 holds a formula that was saved without its result. Open the "
                             "workbook in a spreadsheet, and save it again.",
                             cell->second);
        }
    }
    return Sheet{std::move(cells.grid), std::move(layout)};
}

/// 2 for a table, 1 for a few cells of text side by side, as in a sheet of notes, and else 0.
int meritOf(const Sheet& sheet) {
    constexpr std::size_t leastRowsOfWords = 4;
    const Layout& layout = sheet.layout;
    if (layout.columns.size() < 2 || layout.rows.empty()) {
        return 0;
    }
    const bool hasNumbers = std::ranges::any_of(layout.columns, [&](const ColumnPlan& column) {
        return isNumber(sheet.grid.cell(layout.rows.front(), column.place)) &&
               isNumber(sheet.grid.cell(layout.rows.back(), column.place));
    });
    return (hasNumbers && layout.hasHeader) || layout.rows.size() >= leastRowsOfWords ? 2 : 1;
}

Sheet firstTable(WorkbookXml& xml, const Book& book, std::optional<bool> header,
                 const ReadProgress& progress) {
    std::optional<Sheet> best;
    for (const SheetEntry& entry : book.sheets) {
        auto sheet = entry.isHidden ? std::nullopt : sheetOf(xml, book, entry, header, progress);
        if (sheet && (!best || meritOf(*sheet) > meritOf(*best))) {
            best = std::move(sheet);
        }
        if (best && meritOf(*best) == 2) {
            break;
        }
    }
    if (!best) {
        throw Refusal(Fault::File, tr("The workbook is empty."));
    }
    std::vector<std::string> others = book.names();
    std::erase(others, best->layout.file.sheet);
    if (!others.empty()) {
        std::vector<std::string>& notes = best->layout.notes;
        notes.insert(notes.begin(), tr("Read the sheet %1. The workbook also has %2.",
                                       inQuotes(best->layout.file.sheet), quotedList(others)));
    }
    return std::move(*best);
}

} // namespace

Sheet readWorkbook(QIODevice& file, const ReadOptions& options, const ReadProgress& progress) {
    if (file.isSequential()) { // An archive's list of contents is at its end.
        QByteArray bytes = readAll(file, maxFileBytes);
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        return readWorkbook(buffer, options, progress);
    }
    WorkbookXml xml(file);
    const Book book = readBook(xml, progress.part(0, 0.2));
    if (options.sheet.empty()) {
        return firstTable(xml, book, options.header, progress.part(0.2, 1));
    }
    const SheetEntry& entry = sheetNamed(book, options.sheet);
    auto sheet = sheetOf(xml, book, entry, options.header, progress.part(0.2, 1));
    if (!sheet) {
        throw Refusal(Fault::File, tr("The sheet %1 is empty.", inQuotes(entry.name)));
    }
    return std::move(*sheet);
}

} // namespace neuronlab
