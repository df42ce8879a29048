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
    {"core/data", {"core/base"}},
    {"core/model", {"core/base"}},
    {"core/data/editing", {"core/data"}},
    {"core/data/generated", {"core/data"}},
    {"core/training/settings", {"core/data/editing", "core/model"}},
    {"core/training/rules", {"core/training/settings"}},
    {"core/training", {"core/training/rules"}},
    {"core/analysis/explanation", {"core/training"}},
    {"core/analysis/geometry", {"core/training"}},
    {"core/analysis/pictures", {"core/analysis/geometry"}},
    {"core/analysis/separability", {"core/analysis/geometry"}},
    {"core/analysis/scores", {"core/training"}},
    {"core/analysis/diagnosis", {"core/analysis/scores", "core/analysis/separability"}},
    {"core/analysis/comparison", {"core/analysis/diagnosis"}},
    {"core/analysis/logic", {"core/analysis/separability", "core/data/generated"}},

    {"core/analysis/weight_space", {"core/analysis/comparison"}},
    {"core/analysis/frames",
     {"core/analysis/explanation", "core/analysis/logic", "core/analysis/pictures",
      "core/analysis/weight_space"}},
    {"core/teaching/lab", {"core/analysis/frames"}},
    {"core/teaching/lessons", {"core/teaching/lab"}},
    {"core/teaching/worksheets", {"core/teaching/lessons"}},
    {"core/teaching/marking", {"core/teaching/lessons"}},
    {"core/io/files", {"core/data"}},
    {"core/io/tables", {"core/io/files"}},
    {"core/io", {"core/data/generated", "core/io/tables"}},
    {"core/io/experiments", {"core/io", "core/training"}},
    {"core/io/exports", {"core/io/experiments", "core/teaching/worksheets"}},
    {"core/io/lessons", {"core/io/experiments", "core/io/exports", "core/teaching/lessons"}},
    {"core/io/links", {"core/io/lessons"}},
    {"core/io/animation", {"core/io/files"}},
    {"core/io/assignments", {"core/io/lessons", "core/teaching/marking"}},
    {"core/io/authoring", {"core/io/lessons"}},
    {"core/io/worksheets", {"core/io/exports"}},
    {"ui/style", {"core/training"}},
    {"ui/session", {"core/teaching/lessons"}},
    {"ui/widgets", {"core/teaching/lessons", "ui/style"}},
    {"ui/plots", {"ui/widgets"}},
    {"ui/status", {"ui/session", "ui/widgets"}},
    {"ui/dialogs", {"core/io/files", "ui/session", "ui/widgets"}},
    {"ui/platform", {"core/io/experiments", "ui/dialogs"}},
    {"ui/views", {"ui/plots", "ui/session"}},
    {"ui/views/arithmetic", {"ui/views"}},
    {"ui/views/biology", {"ui/views"}},
    {"ui/views/boundary", {"ui/views"}},
    {"ui/views/curves", {"ui/views"}},
    {"ui/views/chain", {"ui/views"}},
    {"ui/views/race", {"ui/views/curves"}},
    {"ui/views/network", {"ui/views"}},
    {"ui/views/neuron", {"ui/views"}},
    {"ui/views/rows", {"ui/views"}},
    {"ui/views/sweep", {"ui/views"}},
    {"ui/views/weights", {"ui/views"}},
    {"ui/documents", {"core/io/links", "ui/platform"}},
    {"ui/pages",
     {"ui/views/arithmetic", "ui/views/biology", "ui/views/boundary", "ui/views/chain",
      "ui/views/network", "ui/views/neuron", "ui/views/race", "ui/views/rows", "ui/views/sweep",
      "ui/views/weights"}},
    {"ui/settings", {"ui/documents", "ui/views"}},
    {"ui/export", {"core/io/animation", "core/io/worksheets", "ui/documents", "ui/pages"}},
    {"ui/lessons", {"core/io/assignments", "core/io/authoring", "ui/settings"}},
    {"ui/assignments", {"ui/lessons"}},
    {"ui/authoring", {"ui/lessons"}},
    {"ui/accessibility", {"ui/settings", "ui/status", "ui/views/arithmetic"}},
    {"ui/presenting", {"ui/lessons", "ui/pages", "ui/status"}},
    {"ui/comparing", {"ui/dialogs", "ui/pages"}},
    {"ui/window",
     {"ui/accessibility", "ui/assignments", "ui/authoring", "ui/comparing", "ui/export",
      "ui/presenting"}},
    {"ui/browser", {"ui/window"}},
    {"app/cli", {"ui/window"}},
    {"app/reports", {"app/cli"}},
    {"app/commands", {"app/reports"}},
    {"app", {"app/commands"}},
    {"app/web", {"app", "ui/browser"}}};

bool reaches(const std::string& from, const std::string& to) {
    return from == to || std::ranges::any_of(below.at(from), [&](const std::string& next) {
               return reaches(next, to);
           });
}

/// `included` keeps its opening quotation mark or angle bracket.
bool mayInclude(const fs::path& file, const std::string& included) {
    const std::string from = file.parent_path().generic_string();
    if (included.starts_with('<')) {
        // core/io links only to QtCore, so the compiler finds no other Qt class there.
        const bool isQt = included.starts_with("<Q");
        const bool namesModule = included.find('/') != std::string::npos;
        return !isQt || !from.starts_with("core/") || (from.starts_with("core/io") && !namesModule);
    }
    const fs::path header = included.substr(1);
    const std::string to = header.parent_path().generic_string();
    if (header.extension() == ".moc") { // Generated from the file itself.
        return true;
    }
    if (from.starts_with("ui/views") && to == "ui/views") { // No view includes another.
        return header.stem() == "view" || header.stem() == "frame_words" ||
               header.stem() == file.stem();
    }
    return reaches(from, to);
}

TEST(Includes, TheRulesCatchEachKindOfBreach) {
    EXPECT_FALSE(mayInclude("core/model/neuron.h", "\"core/data/table.h"));
    EXPECT_FALSE(mayInclude("core/analysis/frames/frame.h", "<QString"));
    EXPECT_FALSE(mayInclude("core/io/source.h", "<QtGui/QImage"));
    EXPECT_FALSE(mayInclude("ui/widgets/chart.h", "\"ui/views/view.h"));
    EXPECT_FALSE(mayInclude("ui/views/curves/error_view.h", "\"core/io/source.h"));
    EXPECT_FALSE(mayInclude("ui/views/curves/error_view.h", "\"ui/views/boundary/boundary_view.h"));
    EXPECT_FALSE(mayInclude("ui/views/curves/error_view.h", "\"ui/views/race/race_view.h"));
    EXPECT_TRUE(mayInclude("ui/views/boundary/boundary_view.cpp",
                           "\"ui/views/boundary/boundary_painter.h"));
}

TEST(Includes, NoFolderStandsOnItself) {
    // Peels off the folders that stand on none that are left. A circle would remain.
    std::map left = below;
    const auto standsOnNone = [&](const auto& folder) {
        return std::ranges::none_of(folder.second,
                                    [&](const auto& other) { return left.contains(other); });
    };
    while (std::erase_if(left, standsOnNone) > 0) {
    }
    EXPECT_TRUE(left.empty());
}

TEST(Folders, HaveAtMostFortyFiles) {
    for (const auto& [folder, others] : below) {
        EXPECT_LE(std::ranges::count_if(fs::directory_iterator(fs::path(sourcePath) / folder),
                                        [](const auto& entry) { return entry.is_regular_file(); }),
                  40)
            << folder;
    }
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
