// Packs parts into a zip archive, so that a workbook can be written out as its XML.
#pragma once

#include <QByteArray>

#include <string>
#include <utility>
#include <vector>

namespace neuronlab {

/// Each a name and its content.
using ZipParts = std::vector<std::pair<std::string, std::string>>;

QByteArray zipped(const ZipParts& parts);

/// The XML of what a workbook holds, each without its outermost element.
struct WorkbookText {
    std::vector<std::pair<std::string, std::string>> sheets; ///< The attributes, and the content.
    std::string strings;
    std::string styles;
    std::string settings; ///< Further elements of the workbook's own part.
};

QByteArray workbookOf(const WorkbookText& text);

} // namespace neuronlab
