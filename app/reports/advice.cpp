#include "app/reports/advice.h"

#include "app/cli/console.h"
#include "app/cli/experiment_options.h"
#include "core/analysis/separability/data_facts.h"
#include "core/base/translation.h"
#include "core/training/setting_values.h"

#include <QJsonArray>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace neuronlab {

CommandAdvice::CommandAdvice(const Arguments& arguments, const Experiment& experiment,
                             const State& end)
    : arguments_(arguments), experiment_(experiment), end_(end),
      isSaved_(contentOfSource(requiredSource(arguments)) == Content::Experiment) {
    constexpr std::chrono::seconds limit{5};
    std::optional<DataFacts> facts;
    if (wantsFacts(end, *end.examples)) {
        facts = factsAbout(*end.examples, {}, limit);
    }
    std::optional<SavedExperiment> saved;
    const auto carryOut = [&](const Remedy& remedy) {
        Arguments changed;
        addExperimentOptions(changed);
        changed.parse(wordsFor(remedy));
        if (isSaved_ && !saved) {
            saved = openExperiment(requiredSource(arguments));
        }
        return saved ? resumed(*saved, changed).experiment
                     : experimentFrom(end.examples->data, changed);
    };
    verdict_ = triedVerdictOn(end, experiment.setup, facts ? &*facts : nullptr, carryOut);
}

CommandAdvice::Options CommandAdvice::optionsFor(const Remedy& remedy) const {
    const Setup after = restarted(remedied(experiment_, end_.step, remedy), end_.step).setup;
    const SettingValues now = settingValuesOf(end_, experiment_.setup.seed);
    const SettingValues then = settingValuesOf(outlineOf(after), after.seed);

    Options options{.restarts = isSaved_ && remedy.restarts};
    const auto drop = [&](const std::string& name) {
        if (arguments_.has(name) && valueIn(options.given, name) == nullptr) {
            options.dropped.push_back(name);
        }
    };
    for (const Edit& edit : editsOf(remedy)) {
        const Change change = changeFor(edit).value();
        if (change == changeFor(Thresholds::Learned)) {
            drop("fixed-threshold");
        } else if (change != changeFor(StepLimit{unlimited})) {
            options.given = withChange(std::move(options.given), change);
        }
    }
    if (remedy.resetsRate && isSaved_) { // A saved choice cannot be dropped, only replaced.
        options.given =
            withChange(std::move(options.given), rateChange(outlineOf(after).settings.rate));
    }
    // What was typed would hold against the settings that follow from the remedy.
    for (std::size_t i = 0; i < now.size(); ++i) {
        if (now[i].change != then[i].change) {
            drop(now[i].change.name);
        }
    }
    if (after.network.parameters != experiment_.setup.network.parameters) {
        std::ranges::for_each(std::array{"weights", "threshold", "bias"}, drop);
    }
    return options;
}

QStringList CommandAdvice::wordsFor(const Remedy& remedy) const {
    Options options = optionsFor(remedy);
    options.dropped.insert(options.dropped.end(), {"save", "trace", "json", "language"});
    QStringList words{requiredSource(arguments_)};
    const auto add = [&](const std::string& name, const std::string& value) {
        words << QString::fromStdString("--" + name);
        if (!value.empty()) {
            words << QString::fromStdString(value);
        }
    };
    for (const std::string& name : arguments_.given()) {
        if (std::ranges::count(options.dropped, name) == 0 &&
            valueIn(options.given, name) == nullptr) {
            add(name, arguments_.text(name));
        }
    }
    if (options.restarts && !arguments_.has("restart")) {
        add("restart", "");
    }
    for (const auto& [name, value] : options.given) {
        add(name, value);
    }
    return words;
}

std::string CommandAdvice::text() const {
    std::string text = wrapped(sentences({verdict_.headline, verdict_.reason}), 0);
    for (const Remedy& remedy : verdict_.remedies) {
        if (remedy.trial == Remedy::Trial::None) {
            continue;
        }
        const Options options = optionsFor(remedy);
        std::string way = options.restarts ? " --restart" : "";
        for (const auto& [name, value] : options.given) {
            way += fmt::format(" --{} {}", name, value);
        }
        std::vector<std::string> parts(way.empty() ? 0 : 1, way.substr(way.empty() ? 0 : 1));
        for (const std::string& name : options.dropped) {
            parts.push_back(tr("without %1", std::string("--").append(name)));
        }
        text += labelled(Heading::Try, tr("%1: %2", listWithCommas(parts), remedy.result));
    }
    return text;
}

QJsonObject CommandAdvice::json() const {
    QJsonArray remedies;
    for (const Remedy& remedy : verdict_.remedies) {
        if (remedy.trial == Remedy::Trial::Cured) {
            remedies.append(QJsonObject{
                {"text", QString::fromStdString(tr("%1: %2", remedy.label, remedy.result))},
                {"arguments", QJsonArray::fromStringList(wordsFor(remedy))}});
        }
    }
    return {{"text", QString::fromStdString(sentences({verdict_.headline, verdict_.reason}))},
            {"cause", QString::fromStdString(std::string(nameOf(verdict_.cause)))},
            {"remedies", remedies}};
}

} // namespace neuronlab
