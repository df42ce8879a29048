// Includes run one way, from the program down to core/base.
#include "tests/app/program.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <map>

namespace neuronlab {
namespace {

namespace fs = std::filesystem;

/// The folders that each folder stands on directly.
const std::map<std::string, std::vector<std::string>> below{
    {"core/base", {}},
    {"core/model", {"core/base"}},
    {"core/data", {"core/base"}},
    {"core/training", {"core/model", "core/data"}},
    {"core/analysis", {"core/training"}},
    {"core/io", {"core/analysis"}},
    {"ui/session", {"core/analysis"}},
    {"ui/widgets", {"core/analysis"}},
    {"ui/views", {"ui/session", "ui/widgets"}},
    {"ui/shell", {"ui/views", "core/io"}},
    {"app", {"ui/shell"}}};

bool reaches(const std::string& from, const std::string& to) {
    return from == to || std::ranges::any_of(below.at(from), [&](const std::string& next) {
               return reaches(next, to);
           });
}

/// boundary_view.h and boundary_painter.h are both of the view "boundary".
std::string viewOf(const fs::path& file) {
    const std::string stem = file.stem().string();
    return stem.substr(0, stem.find('_'));
}

/// `included` keeps its opening quotation mark or angle bracket.
bool mayInclude(const fs::path& file, const std::string& included) {
    const std::string from = file.parent_path().generic_string();
    if (included.starts_with('<')) {
        // core/io links only to QtCore, so the compiler finds no other Qt class there.
        const bool isQt = included.starts_with("<Q");
        const bool namesModule = included.find('/') != std::string::npos;
        return !isQt || !from.starts_with("core/") || (from == "core/io" && !namesModule);
    }
    const fs::path header = included.substr(1);
    const std::string to = header.parent_path().generic_string();
    if (header.extension() == ".moc") { // Generated from the file itself.
        return true;
    }
    if (from == "ui/views" && to == from) {
        return header.filename() == "view.h" || viewOf(header) == viewOf(file);
    }
    return reaches(from, to);
}

TEST(Includes, TheRulesCatchEachKindOfBreach) {
    EXPECT_FALSE(mayInclude("core/model/neuron.h", "\"core/data/table.h"));
    EXPECT_FALSE(mayInclude("core/analysis/frame.h", "<QString"));
    EXPECT_FALSE(mayInclude("core/io/source.h", "<QtGui/QImage"));
    EXPECT_FALSE(mayInclude("ui/widgets/chart.h", "\"ui/views/view.h"));
    EXPECT_FALSE(mayInclude("ui/views/error_view.h", "\"core/io/source.h"));
    EXPECT_FALSE(mayInclude("ui/views/error_view.h", "\"ui/views/boundary_view.h"));
    EXPECT_TRUE(mayInclude("ui/views/boundary_view.cpp", "\"ui/views/boundary_painter.h"));
}

TEST(Includes, RunOneWay) {
    constexpr std::string_view directive = "#include ";
    int checked = 0;
    for (const auto* top : {"app", "core", "ui"}) {
        std::error_code absent;
        for (const auto& entry :
             fs::recursive_directory_iterator(fs::path(sourcePath) / top, absent)) {
            const fs::path file = entry.path().lexically_relative(sourcePath);
            if (file.extension() != ".h" && file.extension() != ".cpp") {
                continue;
            }
            ASSERT_TRUE(below.contains(file.parent_path().generic_string())) << file;
            std::ifstream text(entry.path());
            for (std::string line; std::getline(text, line);) {
                if (line.starts_with(directive)) {
                    const std::string rest = line.substr(directive.size());
                    EXPECT_TRUE(mayInclude(file, rest.substr(0, rest.find_first_of("\">", 1))))
                        << file << ": " << line;
                    ++checked;
                }
            }
        }
    }
    EXPECT_GT(checked, 100);
}

} // namespace
} // namespace neuronlab
