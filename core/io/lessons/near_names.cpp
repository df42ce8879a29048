#include "core/io/lessons/near_names.h"

#include <algorithm>

namespace neuronlab {
namespace {

constexpr std::size_t longestName = 40;

/// A slip adds, drops or changes a letter, or swaps two neighbours.
std::size_t slipsBetween(std::string_view a, std::string_view b) {
    std::vector slips(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            std::size_t& fewest = slips[i][j];
            if (i == 0 || j == 0) {
                fewest = i + j;
                continue;
            }
            fewest = std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1,
                               slips[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                fewest = std::min(fewest, slips[i - 2][j - 2] + 1);
            }
        }
    }
    return slips.back().back();
}

} // namespace

std::vector<std::string> namesNear(const std::string& typed,
                                   std::span<const std::string_view> names) {
    if (typed.size() > longestName || std::ranges::count(names, typed) > 0) {
        return {};
    }
    std::string joined = typed;
    std::ranges::replace_if(
        joined, [](char letter) { return letter == ' ' || letter == '_'; }, '-');
    std::size_t fewest = joined.size() > 5 ? 2 : 1;
    for (const std::string_view name : names) {
        fewest = std::min(fewest, slipsBetween(joined, name));
    }
    std::vector<std::string> found;
    const auto addEach = [&](const auto& fits) {
        for (const std::string_view name : names) {
            if (fits(name) && std::ranges::count(found, name) == 0) {
                found.emplace_back(name);
            }
        }
    };
    addEach([&](std::string_view name) { return slipsBetween(joined, name) == fewest; });
    if (fewest > 0) {
        addEach([parts = '-' + joined + '-'](std::string_view name) {
            return parts.find('-' + std::string(name) + '-') != std::string::npos;
        });
    }
    return found;
}

} // namespace neuronlab
