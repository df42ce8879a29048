#include "core/io/files/workbook_xml.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/data/size_limits.h"

namespace neuronlab {
namespace {

constexpr qsizetype pieceBytes = 1 << 16;
constexpr int mostDepth = 64;

/// A cell holds up to 32,767 characters, and no tag is longer.
constexpr qsizetype mostTokenBytes = 1 << 20;

} // namespace

void WorkbookXml::open(const QString& part, const ReadProgress& progress) {
    part_ = part;
    progress_ = progress;
    partSize_ = archive_.open(part.toStdString());
    if (partSize_ > maxUnpackedBytes - unpacked_) {
        throw Refusal(Fault::File, tr("Unpacked, the workbook is larger than the limit of %1 MB.",
                                      maxUnpackedBytes / 1'000'000));
    }
    unpacked_ += partSize_;
    partRead_ = 0;
    depth_ = 0;
    xml_.clear();
}

QXmlStreamReader::TokenType WorkbookXml::next() {
    qsizetype added = 0;
    while (xml_.readNext() == QXmlStreamReader::Invalid) {
        const bool wantsMore = xml_.error() == QXmlStreamReader::PrematureEndOfDocumentError;
        const QByteArray more = wantsMore ? archive_.read(pieceBytes) : QByteArray();
        added += more.size();
        if (more.isEmpty() || added > mostTokenBytes) {
            refuseDamaged();
        }
        partRead_ += more.size();
        progress_.reach(partRead_, partSize_);
        xml_.addData(more);
    }
    depth_ += xml_.isStartElement() ? 1 : xml_.isEndElement() ? -1 : 0;
    // No spreadsheet writes a DTD, whose entities could swell without end.
    if (depth_ > mostDepth || xml_.isDTD()) {
        refuseDamaged();
    }
    if (xml_.isEndElement() && depth_ == 0) {
        while (!archive_.read(pieceBytes).isEmpty()) { // To the checksum.
            progress_.reach(1, 1);
        }
    }
    return xml_.tokenType();
}

bool WorkbookXml::nextElement(int depth) {
    for (;;) {
        const QXmlStreamReader::TokenType token = next();
        if (token == QXmlStreamReader::StartElement) {
            return true;
        }
        if (token == QXmlStreamReader::EndElement && depth_ < std::max(depth, 1)) {
            return false;
        }
    }
}

QString WorkbookXml::attribute(QStringView name) const {
    const QXmlStreamAttributes attributes = xml_.attributes();
    const auto found = std::ranges::find(attributes, name, &QXmlStreamAttribute::name);
    return found == attributes.end() ? QString() : found->value().toString();
}

QString WorkbookXml::text() {
    QString text;
    for (const int own = depth_; depth_ >= own;) {
        if (next() == QXmlStreamReader::Characters) {
            text += xml_.text();
        }
        if (text.size() > mostTokenBytes) {
            refuseDamaged();
        }
    }
    return text;
}

void WorkbookXml::refuseDamaged() const {
    throw Refusal(Fault::File, tr("The workbook is damaged: its part %1 cannot be read.",
                                  inQuotes(part_.toStdString())));
}

} // namespace neuronlab
