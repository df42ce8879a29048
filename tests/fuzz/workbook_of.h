// Makes a workbook from its XML.
#pragma once

#include <QByteArray>

#include <string>
#include <utility>
#include <vector>

namespace neuronlab {

/// The XML of what a workbook holds, each without its outermost element.
struct WorkbookText {
    std::vector<std::pair<std::string, std::string>> sheets; ///< The attributes, and the content.
    std::string strings;
    std::string styles;
    std::string settings; ///< Further elements of the workbook's own part.
};

QByteArray workbookOf(const WorkbookText& text);

} // namespace neuronlab
