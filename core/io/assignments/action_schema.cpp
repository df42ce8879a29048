#include "core/io/assignments/action_schema.h"

#include "core/base/overloaded.h"
#include "core/data/names.h"
#include "core/data/selection.h"
#include "core/teaching/lessons/lesson_syntax.h"
#include "core/teaching/lessons/solution_move.h"
#include "core/training/changes.h"

namespace neuronlab {
namespace {

/// "rate 0.5", as in a lesson's solution.
std::string settingText(const Edit& edit) {
    if (const auto* notation = std::get_if<Notation>(&edit)) {
        return "notation " + std::string(nameOf(*notation));
    }
    if (const auto* manner = std::get_if<Manner>(std::get_if<WritingEdit>(&edit))) {
        return "manner " + std::string(nameOf(*manner));
    }
    if (const auto* gate = std::get_if<DatasetPtr>(std::get_if<SetupEdit>(&edit))) {
        const ExamplesPtr rows = experimentOn(*gate).setup.examples;
        std::string text = "gate ";
        for (std::size_t row = 0; row < rows->data->rows(); ++row) {
            text += rows->classOf(row) == 0 ? '0' : '1';
        }
        return text;
    }
    const Change change = changeFor(edit).value_or(Change{});
    return change.name + ' ' + change.value;
}

Edit settingIn(const std::string& text) {
    // No setting that a lesson can allow depends on the data for how it is read.
    static const Setup any = experimentOn(select(gateNamed("and").table, {})).setup;
    const auto [name, value] = firstWordOf(text);
    if (name == "gate") {
        return select(gateNamed(value).table, {});
    }
    const Option* option = settingNamed(name);
    if (option == nullptr) {
        throw FormatError(tr("%1 is no setting", inQuotes(name)));
    }
    return option->parse(value, any);
}

template <class Value>
Value valueAt(const JsonReader& member, std::string_view key) {
    Value value{};
    member(key, value);
    return value;
}

Remedy remedyIn(const JsonReader& member) {
    const auto texts = valueAt<std::vector<std::string>>(member, "to");
    expect(!texts.empty() && texts.size() <= 10, trLater("a remedy has no settings, or too many"));
    Remedy remedy{.edit = settingIn(texts.front())};
    std::ranges::transform(std::span(texts).subspan(1), std::back_inserter(remedy.more), settingIn);
    member("restarts", remedy.restarts);
    member("resets_rate", remedy.resetsRate);
    return remedy;
}

} // namespace

void visitMembers(JsonWriter& member, const StampedAction& stamped) {
    const auto does = [&](std::string_view what, const auto&... value) {
        member("do", what);
        (member("to", value), ...);
    };
    member("step", std::max<std::int64_t>(stamped.step, 0));
    std::visit(Overloaded{
                   [&](const Edit& edit) {
                       const auto* live = std::get_if<LiveEdit>(&edit);
                       if (const auto* run = std::get_if<Parameters>(live)) {
                           does("weights", *run);
                       } else if (const auto* rows = std::get_if<RowEdit>(live)) {
                           does("rows", *rows);
                       } else {
                           does("set", settingText(edit));
                       }
                   },
                   [&](const Remedy& remedy) {
                       if (const auto* run =
                               std::get_if<Parameters>(std::get_if<LiveEdit>(&remedy.edit))) {
                           does("weights", *run); // The pocket's.
                           return;
                       }
                       std::vector<std::string> texts;
                       std::ranges::transform(editsOf(remedy), std::back_inserter(texts),
                                              settingText);
                       does("remedy", texts);
                       member("restarts", remedy.restarts);
                       member("resets_rate", remedy.resetsRate);
                   },
                   [&](Restart) { does("restart"); },
                   [&](ZeroStart) { does("zero-start"); },
                   [&](PickRow pick) { does("pick", pick.row); },
                   [&](const Compare& compare) { does("compare", compare.comparison); },
                   [&](const auto&) { does("other"); },
               },
               stamped.action);
}

void visitMembers(JsonReader& member, StampedAction& stamped) {
    member("step", stamped.step);
    const auto what = valueAt<std::string>(member, "do");
    if (what == "weights") {
        stamped.action = Edit(valueAt<Parameters>(member, "to"));
    } else if (what == "rows") {
        stamped.action = Edit(valueAt<RowEdit>(member, "to"));
    } else if (what == "set") {
        stamped.action = settingIn(valueAt<std::string>(member, "to"));
    } else if (what == "remedy") {
        stamped.action = remedyIn(member);
    } else if (what == "restart") {
        stamped.action = Restart{};
    } else if (what == "zero-start") {
        stamped.action = ZeroStart{};
    } else if (what == "pick") {
        stamped.action = PickRow{valueAt<std::uint32_t>(member, "to")};
    } else if (what == "compare") {
        stamped.action = Compare{valueAt<Comparison>(member, "to")};
    } else {
        member.refuse("do", trLater("%1 cannot be %2"), inQuotes(what));
    }
}

} // namespace neuronlab
