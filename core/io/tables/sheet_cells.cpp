#include "core/io/tables/sheet_cells.h"

#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/size_limits.h"
#include "core/io/tables/cell_text.h"

#include <QDateTime>
#include <QRegularExpression>

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace neuronlab {
namespace {

/// A cell's place, each part from 0.
struct Place {
    std::size_t row = 0;
    std::size_t column = 0;
};

struct Merge {
    Place first;
    std::size_t lastRow = 0;
};

[[noreturn]] void refuseDamaged(std::size_t row) {
    throw Refusal(Fault::File,
                  tr("The workbook is damaged: row %1 of the sheet cannot be read.", row + 1));
}

/// From a name such as "AB12".
std::optional<Place> placeNamed(QStringView name) {
    constexpr qsizetype mostLetters = 3;
    std::size_t column = 0;
    qsizetype letters = 0;
    for (; letters < std::min(name.size(), mostLetters) && name[letters] >= u'A' &&
           name[letters] <= u'Z';
         ++letters) {
        column = column * 26 + (name[letters].unicode() - u'A' + 1);
    }
    const std::size_t row = name.sliced(letters).toUInt();
    return column > 0 && row > 0 ? std::optional(Place{row - 1, column - 1}) : std::nullopt;
}

/// XML cannot hold every character, so a workbook writes some as _x000D_.
std::string unescaped(const QString& text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x")) {
        return text.toStdString();
    }
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += QStringView(text).sliced(copied, match.capturedStart() - copied);
        plain += QChar(match.capturedView(1).toUShort(nullptr, 16));
        copied = match.capturedEnd();
    }
    return plain.append(QStringView(text).sliced(copied)).toStdString();
}

/// The runs of a text in several fonts, without any guide to its pronunciation.
std::string richText(WorkbookXml& xml) {
    QString text;
    for (const int own = xml.depth(); xml.nextElement(own);) {
        if (xml.is(u"t")) {
            text += xml.text();
        } else if (xml.is(u"rPh")) {
            xml.text();
        }
        if (std::cmp_greater(text.size(), maxLineBytes)) {
            throw Refusal(Fault::File, tr("A cell is longer than the limit of %1 MB.",
                                          maxLineBytes / 1'000'000));
        }
    }
    return unescaped(text);
}

bool isDateFormat(const QString& code) {
    // Quoted text, escaped or padding characters and [Red] hold letters that mean no date.
    static const QRegularExpression literal(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|General)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression part("[dmyhs]", QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestCode = 255;
    return code.left(longestCode).remove(literal).contains(part);
}

bool isBuiltInDateFormat(int id) {
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
           (id >= 50 && id <= 58);
}

/// In ISO 8601. Nothing for a number that is no day of the years up to 9999.
std::optional<std::string> dateText(double days, bool countsFrom1904) {
    constexpr double lastDay = 2'958'465;
    constexpr qint64 secondsInADay = 86'400;
    if (days < 0 || days > lastDay) {
        return std::nullopt;
    }
    const auto seconds = static_cast<qint64>(std::round(days * secondsInADay));
    const qint64 day = seconds / secondsInADay;
    const QString time = QTime(0, 0).addSecs(static_cast<int>(seconds % secondsInADay)).toString();
    // Excel counts a 29 February 1900, which there never was.
    const QDate start = countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, day < 60 ? 31 : 30);
    const QString date = start.addDays(day).toString(Qt::ISODate);
    return (day == 0                       ? time
            : seconds % secondsInADay == 0 ? date
                                           : date + ' ' + time)
        .toStdString();
}

std::string numberIn(const std::string& value, bool isDate, const CellContext& context) {
    const std::optional<double> number = parseNumber(value);
    if (!number) {
        return value;
    }
    if (const auto date = isDate ? dateText(*number, context.countsFrom1904) : std::nullopt) {
        return *date;
    }
    // Beside numbers typed as text with a decimal comma, 1.234 could be taken for 1234.
    const std::string text = fmt::to_string(*number);
    return numberReadings(text).isAmbiguous() ? text + '0' : text;
}

struct Cell {
    std::string text;
    bool isFormula = false;
    bool hasValue = false;
};

Cell readCell(WorkbookXml& xml, const CellContext& context, std::size_t row) {
    const QString type = xml.attribute(u"t");
    const std::size_t style = xml.attribute(u"s").toUInt();
    Cell cell;
    for (const int own = xml.depth(); xml.nextElement(own);) {
        cell.isFormula = cell.isFormula || xml.is(u"f");
        if (xml.is(u"v") || xml.is(u"is")) {
            cell.text = xml.is(u"v") ? unescaped(xml.text()) : richText(xml);
            cell.hasValue = !cell.text.empty() || type == u"str";
        }
    }
    if (cell.text.empty()) {
        return cell;
    }
    if (type == u"s") {
        const auto text = context.strings.at(QByteArrayView(cell.text).toUInt());
        if (!text) {
            refuseDamaged(row);
        }
        cell.text = *text;
    } else if (type == u"b") {
        cell.text = cell.text == "0" ? "FALSE" : "TRUE";
    } else if (type.isEmpty() || type == u"n") {
        cell.text = numberIn(
            cell.text, style < context.dateStyles.size() && context.dateStyles[style], context);
    }
    return cell;
}

class SheetReader {
public:
    SheetReader(WorkbookXml& xml, const CellContext& context) : xml_(xml), context_(context) {}

    SheetCells read() {
        while (xml_.nextElement()) {
            if (xml_.is(u"row") && xml_.depth() == 3) {
                readRow();
            } else if (xml_.is(u"mergeCell")) {
                readMerge();
            }
        }
        // Such a program writes 0 for every result.
        if (context_.asksToRecalculate && !hasResults_) {
            cells_.lackingResults.merge(formulas_);
        }
        if (!merges_.empty()) {
            cells_.grid = withMergesFilled();
        }
        cells_.grid.evenOut();
        return std::move(cells_);
    }

private:
    void readRow() {
        const std::size_t stated = xml_.attribute(u"r").toUInt();
        if (stated > 0 && stated <= rows_) {
            refuseDamaged(rows_);
        }
        rows_ = stated > 0 ? stated : rows_ + 1;
        std::size_t column = 0; // Of the next cell.
        std::size_t added = 0;
        for (const int own = xml_.depth(); xml_.nextElement(own);) {
            if (!xml_.is(u"c")) {
                continue;
            }
            const QString name = xml_.attribute(u"r");
            const std::size_t place = placeNamed(name).value_or(Place{0, column}).column;
            if (place < column || place >= maxColumns) {
                refuseDamaged(rows_ - 1);
            }
            column = place + 1;
            Cell cell = readCell(xml_, context_, rows_ - 1);
            if (cell.isFormula) {
                noteFormula(cell, place, name);
            }
            for (; !cell.text.empty() && added <= place; ++added) {
                cells_.grid.addCell(added == place ? cell.text : "");
            }
            requireNearLimits(cells_.grid);
        }
        cells_.grid.endRow(rows_);
    }

    void noteFormula(Cell& cell, std::size_t column, const QString& name) {
        if (!cell.hasValue) {
            cell.text = "0"; // It holds the place, so that the table keeps its shape.
        }
        hasResults_ = hasResults_ || cell.text != "0";
        auto& names = cell.hasValue ? formulas_ : cells_.lackingResults;
        if (!names.contains(column)) {
            names[column] = name.isEmpty() ? std::to_string(rows_) : name.left(12).toStdString();
        }
    }

    void readMerge() {
        const QString range = xml_.attribute(u"ref");
        const auto first = placeNamed(range.section(':', 0, 0));
        const auto last = placeNamed(range.section(':', 1, 1));
        if (first && last && last->row > first->row) {
            merges_.push_back({*first, last->row});
            requireWithinLimits(0, merges_.size());
        }
    }

    CellGrid withMergesFilled() {
        struct Filling {
            std::string_view text;
            std::size_t lastRow = 0;
        };
        const CellGrid& grid = cells_.grid;
        std::ranges::sort(merges_, {}, [](const Merge& merge) { return merge.first.row; });
        auto merge = merges_.begin();
        std::map<std::size_t, Filling> open; // By column.
        CellGrid filled;
        for (std::size_t index = 0; index < grid.rows(); ++index) {
            const std::size_t row = grid.line(index) - 1;
            std::erase_if(open, [&](const auto& entry) { return entry.second.lastRow < row; });
            for (; merge != merges_.end() && merge->first.row <= row; ++merge) {
                const std::string_view text = grid.cell(index, merge->first.column);
                if (merge->first.row == row && !text.empty()) {
                    open[merge->first.column] = {text, merge->lastRow};
                }
            }
            const std::size_t reach =
                std::max(grid.reach(index), open.empty() ? 0 : open.rbegin()->first + 1);
            for (std::size_t column = 0; column < reach; ++column) {
                const auto filling = open.find(column);
                filled.addCell(filling == open.end() ? grid.cell(index, column)
                                                     : filling->second.text);
                requireNearLimits(filled);
            }
            filled.endRow(row + 1);
        }
        return filled;
    }

    WorkbookXml& xml_;
    const CellContext& context_;
    SheetCells cells_;
    std::size_t rows_ = 0; ///< The number of the latest row.
    std::vector<Merge> merges_;
    std::map<std::size_t, std::string> formulas_; ///< The first of each column that has a value.
    bool hasResults_ = false;
};

} // namespace

void SharedStrings::read(WorkbookXml& xml) {
    while (xml.nextElement()) {
        if (xml.is(u"si")) {
            text_ += richText(xml);
            starts_.push_back(static_cast<std::uint32_t>(text_.size()));
            requireWithinLimits(0, starts_.size() - 1);
            requireLittleEnoughText(text_.size());
        }
    }
}

std::optional<std::string_view> SharedStrings::at(std::size_t index) const {
    if (index + 1 >= starts_.size()) {
        return std::nullopt;
    }
    return std::string_view(text_).substr(starts_[index], starts_[index + 1] - starts_[index]);
}

std::vector<bool> readDateStyles(WorkbookXml& xml) {
    constexpr std::size_t mostFormats = 100'000;
    std::map<int, bool> ownFormats;
    std::vector<bool> styles;
    while (xml.nextElement()) {
        if (!xml.is(u"numFmts") && !xml.is(u"cellXfs")) {
            continue;
        }
        for (const int list = xml.depth(); xml.nextElement(list);) {
            const int id = xml.attribute(u"numFmtId").toInt();
            if (xml.is(u"numFmt") && ownFormats.size() < mostFormats) {
                ownFormats[id] = isDateFormat(xml.attribute(u"formatCode"));
            } else if (xml.is(u"xf")) {
                styles.push_back(ownFormats.contains(id) ? ownFormats[id]
                                                         : isBuiltInDateFormat(id));
            }
        }
    }
    return styles;
}

SheetCells readSheetCells(WorkbookXml& xml, const CellContext& context) {
    return SheetReader(xml, context).read();
}

} // namespace neuronlab
