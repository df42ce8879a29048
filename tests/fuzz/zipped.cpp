#include "tests/fuzz/zipped.h"

#include <QTemporaryFile>

#include <fmt/format.h>
#include <zip.h>

#include <stdexcept>

namespace neuronlab {

QByteArray zipped(const ZipParts& parts) {
    QTemporaryFile file;
    zipFile archive = file.open() ? zipOpen64(qPrintable(file.fileName()), 0) : nullptr;
    if (archive == nullptr) {
        throw std::runtime_error("No archive could be made.");
    }
    for (const auto& [name, content] : parts) {
        zipOpenNewFileInZip(archive, name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr,
                            Z_DEFLATED, Z_BEST_SPEED);
        zipWriteInFileInZip(archive, content.data(), static_cast<unsigned>(content.size()));
        zipCloseFileInZip(archive);
    }
    zipClose(archive, nullptr);
    return file.readAll();
}

QByteArray workbookOf(const WorkbookText& text) {
    const auto link = [](std::string_view id, std::string_view type, std::string_view target) {
        return fmt::format(R"(<Relationship Id="{}" Type="types/{}" Target="{}"/>)", id, type,
                           target);
    };
    ZipParts parts{
        {"_rels/.rels",
         "<Relationships>" + link("a", "officeDocument", "xl/workbook.xml") + "</Relationships>"},
        {"xl/strings.xml", "<sst>" + text.strings + "</sst>"},
        {"xl/styles.xml", "<styleSheet>" + text.styles + "</styleSheet>"}};
    std::string links =
        link("b", "sharedStrings", "strings.xml") + link("c", "styles", "/xl/styles.xml");
    std::string sheets;
    for (const auto& [attributes, content] : text.sheets) {
        const std::string id = fmt::format("sheet{}", parts.size());
        links += link(id, "worksheet", id + ".xml");
        sheets += fmt::format(R"(<sheet {} r:id="{}"/>)", attributes, id);
        parts.emplace_back("xl/" + id + ".xml", "<worksheet>" + content + "</worksheet>");
    }
    parts.emplace_back("xl/_rels/workbook.xml.rels",
                       "<Relationships>" + links + "</Relationships>");
    parts.emplace_back("xl/workbook.xml",
                       fmt::format(R"(<workbook xmlns:r="links">{}<sheets>{}</sheets></workbook>)",
                                   text.settings, sheets));
    return zipped(parts);
}

} // namespace neuronlab
