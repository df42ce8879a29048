#include "core/teaching/lessons/lesson_syntax.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/training/option.h"

#include <cmath>

namespace neuronlab {
namespace {

std::vector<std::string> itemsIn(std::string_view text) {
    std::string commas(text);
    std::ranges::replace(commas, ' ', ',');
    std::vector<std::string> items = listItems(commas);
    std::erase(items, "");
    items.resize(std::max<std::size_t>(items.size(), 1)); // So that nothing at all is refused.
    return items;
}

} // namespace

std::string withoutOuterSpaces(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return std::string(text.substr(0, text.find_last_not_of(' ') + 1));
}

std::pair<std::string, std::string> firstWordOf(std::string_view text) {
    const std::string whole = withoutOuterSpaces(text);
    const std::size_t space = std::min(whole.find(' '), whole.size());
    return {lowerCase(whole.substr(0, space)), withoutOuterSpaces(whole.substr(space))};
}

std::int64_t wholeNumberWithin(std::string_view text, std::int64_t low, std::int64_t high) {
    numberWithin(text, static_cast<double>(low), static_cast<double>(high));
    return wholeNumberFrom(text, low);
}

std::size_t placeIn(std::string_view text, std::size_t count) {
    return static_cast<std::size_t>(wholeNumberWithin(text, 1, static_cast<std::int64_t>(count))) -
           1;
}

std::vector<double> numbersIn(std::string_view text) {
    std::vector<double> numbers;
    std::ranges::transform(itemsIn(text), std::back_inserter(numbers), [](const std::string& item) {
        return numberWithin(item, -HUGE_VAL, HUGE_VAL);
    });
    return numbers;
}

std::vector<std::uint32_t> rowsIn(std::string_view text, const Examples& examples) {
    std::vector<std::uint32_t> rows;
    std::ranges::transform(itemsIn(text), std::back_inserter(rows), [&](const std::string& item) {
        return static_cast<std::uint32_t>(placeIn(item, examples.data->rows()));
    });
    return rows;
}

const BooleanFunction& gateNamed(std::string_view text) {
    const std::string name = lowerCase(text);
    for (const BooleanFunction& function : booleanFunctions()) {
        if (!name.empty() && (function.outputs == name || function.table->builtIn == name)) {
            return function;
        }
    }
    throw Refusal(Fault::File,
                  tr("expected a gate's name or its four outputs, such as xor or 0110, not %1",
                     inQuotes(text)));
}

} // namespace neuronlab
