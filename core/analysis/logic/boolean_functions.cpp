#include "core/analysis/logic/boolean_functions.h"

#include "core/analysis/separability/separability.h"
#include "core/base/per_language.h"
#include "core/base/translation.h"
#include "core/data/generated/generators.h"
#include "core/data/selection.h"

#include <fmt/format.h>

#include <array>

namespace neuronlab {
namespace {

struct Name {
    LaterText shown;
    std::string_view builtIn;
};

constexpr std::array<Name, 16> names{{{trLater("FALSE")},
                                      {trLater("AND"), "and"},
                                      {trLater("x₁ AND NOT x₂")},
                                      {trLater("x₁")},
                                      {trLater("x₂ AND NOT x₁")},
                                      {trLater("x₂")},
                                      {trLater("XOR"), "xor"},
                                      {trLater("OR"), "or"},
                                      {trLater("NOR"), "nor"},
                                      {trLater("XNOR"), "xnor"},
                                      {trLater("NOT x₂")},
                                      {trLater("x₂ → x₁")},
                                      {trLater("NOT x₁")},
                                      {trLater("x₁ → x₂")},
                                      {trLater("NAND"), "nand"},
                                      {trLater("TRUE")}}};

BooleanFunction functionNumber(std::size_t number) {
    const Name& name = names.at(number);
    const std::string outputs = fmt::format("{:04b}", number);
    Table rows = truthTable(outputs);
    rows.title = tr("%1 gate", name.shown.translated());
    rows.builtIn = name.builtIn;
    const auto table = std::make_shared<const Table>(std::move(rows));
    const ExamplesPtr examples = prepare(select(table, {}), {});
    const Separability found = separabilityOf(*examples, examples->training);
    return {name.shown, outputs, table, found.separable == Answer::Yes, found.parameters};
}

} // namespace

std::span<const BooleanFunction> booleanFunctions() {
    return perLanguage([] {
        std::array<BooleanFunction, names.size()> functions;
        for (std::size_t number = 0; number < functions.size(); ++number) {
            functions.at(number) = functionNumber(number);
        }
        return functions;
    });
}

} // namespace neuronlab
