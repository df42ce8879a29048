#include "app/reports/verdict_text.h"

#include "app/cli/full_run.h"
#include "core/analysis/diagnosis/verdict.h"
#include "core/analysis/separability/data_facts.h"
#include "core/base/translation.h"

namespace neuronlab {
namespace {

/// Typed weights would override a new seed, and would not fit a new shape.
bool replacesTypedStart(const Remedy& remedy, const Setup& setup) {
    const auto draws = [](const Edit& any) {
        const auto* edit = std::get_if<SetupEdit>(&any);
        return edit != nullptr &&
               (std::holds_alternative<Seed>(*edit) || std::holds_alternative<Hidden>(*edit) ||
                std::holds_alternative<DerivedInputs>(*edit));
    };
    const Network& start = setup.network;
    return (draws(remedy.edit) || std::ranges::any_of(remedy.more, draws)) &&
           start != randomNetwork(start.inputs, start.layers, setup.seed);
}

} // namespace

std::string verdictText(const Setup& setup, const State& end) {
    constexpr std::chrono::seconds limit{5};
    const Examples& examples = *end.examples;
    Context context = contextOf(setup);
    if (wantsFacts(end, examples)) {
        context.facts = std::make_shared<const DataFacts>(factsAbout(examples, {}, limit));
    }
    const Verdict verdict = verdictOn(end, examples, context).value();
    std::string ways;
    for (const Remedy& remedy : verdict.remedies) {
        if (const std::string way = optionFor(remedy); !way.empty() && end.step > 0) {
            const std::string whole =
                replacesTypedStart(remedy, setup) ? tr("%1 with no typed start", way) : way;
            ways = ways.empty() ? whole : tr("%1, or %2", ways, whole);
        }
    }
    return sentences({verdict.headline, verdict.reason, ways.empty() ? "" : tr("Try %1.", ways)});
}

} // namespace neuronlab
