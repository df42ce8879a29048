#include "core/data/levels.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/data/names.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <map>
#include <unordered_set>
#include <variant>

namespace neuronlab {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 5> falseAndTrue{
    {{"false", "true"}, {"no", "yes"}, {"f", "t"}, {"n", "y"}, {"off", "on"}}};

/// A variant compares by its alternative first, which puts numbers before words.
using SortKey = std::variant<double, std::string>;

SortKey sortKey(const std::string& name) {
    if (const auto number = parseNumber(name)) {
        return *number;
    }
    return lowerCase(name);
}

/// The reader has joined the spellings that are one word. In ARFF, "hid" and "hId" are two.
std::pair<SortKey, std::string> levelKey(const std::string& name) {
    SortKey key = sortKey(name);
    const bool isNumber = std::holds_alternative<double>(key);
    return {std::move(key), isNumber ? "" : name};
}

std::vector<std::string> withOpposite(const std::string& name, bool bipolar) {
    const auto number = parseNumber(name);
    if (number == 1.0) {
        return {bipolar ? "-1" : "0", name};
    }
    if (number == 0.0 || number == -1.0) {
        return {name, "1"};
    }
    const std::string word = lowerCase(name);
    for (const auto& [no, yes] : falseAndTrue) {
        if (word == no) {
            return {name, std::string(yes)};
        }
        if (word == yes) {
            return {std::string(no), name};
        }
    }
    return {tr("not %1", name), name};
}

} // namespace

Levels levelsOf(const Column& column) {
    const std::vector<double> distinct = distinctCells(column);
    std::vector<std::uint32_t> levelOfDistinct(distinct.size());
    Levels levels;
    if (column.words.empty()) {
        for (std::uint32_t index = 0; index < distinct.size(); ++index) {
            levels.names.push_back(fmt::format("{}", distinct[index] + 0.0));
            levelOfDistinct[index] = index;
        }
    } else {
        const auto word = [&](std::size_t index) -> const std::string& {
            return column.words[static_cast<std::size_t>(distinct[index])];
        };
        std::map<std::pair<SortKey, std::string>, std::vector<std::size_t>> spellings;
        for (std::size_t index = 0; index < distinct.size(); ++index) {
            spellings[levelKey(word(index))].push_back(index);
        }
        for (const auto& [key, indices] : spellings) {
            for (const std::size_t index : indices) {
                levelOfDistinct[index] = static_cast<std::uint32_t>(levels.names.size());
            }
            levels.names.push_back(word(indices.front()));
        }
    }
    const auto levelOf = [&](double cell) {
        return levelOfDistinct[std::ranges::lower_bound(distinct, cell) - distinct.begin()];
    };
    std::ranges::transform(column.pinned, std::back_inserter(levels.pinned), levelOf);
    levels.ofRow.reserve(column.cells.size());
    for (const double cell : column.cells) {
        levels.ofRow.push_back(std::isnan(cell) ? Levels::none : levelOf(cell));
    }
    return levels;
}

std::optional<std::uint32_t> findLevel(const Levels& levels, const std::string& name) {
    auto found = std::ranges::find(levels.names, name);
    if (found == levels.names.end()) {
        found = std::ranges::find(levels.names, sortKey(name), sortKey);
    }
    if (found == levels.names.end()) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(found - levels.names.begin());
}

std::vector<std::uint32_t> levelsIn(const Levels& levels, const std::vector<std::size_t>& rows) {
    std::vector<bool> occurs(levels.names.size());
    for (const std::uint32_t level : levels.pinned) {
        occurs[level] = true;
    }
    for (const std::size_t row : rows) {
        if (levels.ofRow[row] != Levels::none) {
            occurs[levels.ofRow[row]] = true;
        }
    }
    std::vector<std::uint32_t> present;
    for (std::uint32_t level = 0; level < occurs.size(); ++level) {
        if (occurs[level]) {
            present.push_back(level);
        }
    }
    return present;
}

void addOpposite(Levels& levels, bool bipolar) {
    const std::string lone = levels.names.front();
    levels.names = withOpposite(lone, bipolar);
    if (levels.names.back() == lone) {
        std::ranges::replace(levels.ofRow, 0U, 1U);
        std::ranges::replace(levels.pinned, 0U, 1U);
    }
}

bool meansTrue(const std::string& word) {
    const std::string lower = lowerCase(word);
    return lower == "1" || std::ranges::any_of(falseAndTrue, [&](const auto& pair) {
               return pair.second == lower;
           });
}

std::size_t filledCells(const Column& column) {
    return std::ranges::count_if(column.cells, [](double cell) { return !std::isnan(cell); });
}

std::vector<double> distinctCells(const Column& column, std::size_t most) {
    std::unordered_set<double> seen(column.pinned.begin(), column.pinned.end());
    for (const double cell : column.cells) {
        if (!std::isnan(cell) && seen.insert(cell).second && seen.size() > most) {
            break;
        }
    }
    std::vector<double> distinct(seen.begin(), seen.end());
    std::ranges::sort(distinct);
    return distinct;
}

} // namespace neuronlab
