#include "tests/fuzz/workbook_of.h"

#include "core/io/files/zip_archive.h"

#include <fmt/format.h>

namespace neuronlab {

QByteArray workbookOf(const WorkbookText& text) {
    const auto link = [](std::string_view id, std::string_view type, std::string_view target) {
        return fmt::format(R"(<Relationship Id="{}" Type="types/{}" Target="{}"/>)", id, type,
                           target);
    };
    std::vector<NamedFile> parts{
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
        parts.push_back({QString::fromStdString("xl/" + id + ".xml"),
                         "<worksheet>" + content + "</worksheet>"});
    }
    parts.push_back({"xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>"});
    parts.push_back({"xl/workbook.xml",
                     fmt::format(R"(<workbook xmlns:r="links">{}<sheets>{}</sheets></workbook>)",
                                 text.settings, sheets)});
    return zipped(parts);
}

} // namespace neuronlab
