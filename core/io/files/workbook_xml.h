// Walks the XML parts of a workbook as they are unpacked, within the limits.
#pragma once

#include "core/io/files/read_progress.h"
#include "core/io/files/zip_archive.h"

#include <QXmlStreamReader>

namespace neuronlab {

/// All of it throws a Refusal for a damaged part, and for one past the limits.
class WorkbookXml {
public:
    explicit WorkbookXml(QIODevice& file) : archive_(file) {}

    bool has(const QString& part) { return archive_.has(part.toStdString()); }

    /// Stands before the part's first element.
    void open(const QString& part, const ReadProgress& progress = {});

    /// Moves to the next element that begins within the one at `depth`. False once that has ended.
    bool nextElement(int depth = 0);

    /// The outermost element has the depth 1.
    int depth() const { return depth_; }

    /// Of the element, without any prefix.
    bool is(QStringView name) const { return xml_.name() == name; }

    /// By its name without any prefix. Empty if the element has none such.
    QString attribute(QStringView name) const;

    /// All the text within the element, to whose end it moves.
    QString text();

private:
    QXmlStreamReader::TokenType next();
    [[noreturn]] void refuseDamaged() const;

    ZipArchive archive_;
    QXmlStreamReader xml_;
    QString part_;
    ReadProgress progress_;
    std::uint64_t unpacked_ = 0; ///< The sizes of all parts that were opened.
    std::uint64_t partSize_ = 0;
    std::uint64_t partRead_ = 0;
    int depth_ = 0;
};

} // namespace neuronlab
