#include "core/analysis/logic/boolean_functions.h"

#include "core/analysis/separability/separability.h"
#include "core/data/generated/generators.h"
#include "core/data/selection.h"

#include <fmt/format.h>

#include <array>

namespace neuronlab {
namespace {

struct Name {
    std::string_view shown;
    std::string_view builtIn;
};

constexpr std::array<Name, 16> names{{{"FALSE"},
                                      {"AND", "and"},
                                      {"x₁ AND NOT x₂"},
                                      {"x₁"},
                                      {"x₂ AND NOT x₁"},
                                      {"x₂"},
                                      {"XOR", "xor"},
                                      {"OR", "or"},
                                      {"NOR", "nor"},
                                      {"XNOR", "xnor"},
                                      {"NOT x₂"},
                                      {"x₂ → x₁"},
                                      {"NOT x₁"},
                                      {"x₁ → x₂"},
                                      {"NAND", "nand"},
                                      {"TRUE"}}};

BooleanFunction functionNumber(std::size_t number) {
    const Name& name = names.at(number);
    const std::string outputs = fmt::format("{:04b}", number);
    Table rows = truthTable(outputs);
    rows.title = fmt::format("{} gate", name.shown);
    rows.builtIn = name.builtIn;
    const auto table = std::make_shared<const Table>(std::move(rows));
    const ExamplesPtr examples = prepare(select(table, {}), {});
    const Separability found = separabilityOf(*examples, examples->training);
    return {std::string(name.shown), outputs, table, found.separable == Answer::Yes,
            found.parameters};
}

} // namespace

std::span<const BooleanFunction> booleanFunctions() {
    static const auto all = [] {
        std::array<BooleanFunction, names.size()> functions;
        for (std::size_t number = 0; number < functions.size(); ++number) {
            functions.at(number) = functionNumber(number);
        }
        return functions;
    }();
    return all;
}

} // namespace neuronlab
