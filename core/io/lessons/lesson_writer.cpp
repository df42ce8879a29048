#include "core/io/lessons/lesson_writer.h"

#include "core/analysis/explanation/symbols.h"
#include "core/base/translation.h"
#include "core/io/experiments/experiment_file.h"
#include "core/io/files/plain_line.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/look_lines.h"
#include "core/teaching/lab/look.h"
#include "core/training/settings/learning_settings.h"
#include "core/training/settings/setup_settings.h"
#include "core/training/timeline.h"
#include "core/training/trainer.h"
#include "core/training/training_blocker.h"

#include <QRegularExpression>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace neuronlab {
namespace {

constexpr std::size_t mostParametersListed = 200;

template <class Kind>
std::string namesIn(const std::vector<Kind>& chosen) {
    std::vector<std::string_view> names(chosen.size());
    std::ranges::transform(chosen, names.begin(), nameOf<Kind>);
    return fmt::to_string(fmt::join(names, ", "));
}

/// Lines of settings, without those that are as usual.
class Lines {
public:
    template <class Value>
    void add(std::string_view key, const Value& value) {
        if constexpr (std::is_enum_v<Value>) {
            add(key, nameOf(value));
        } else {
            text += fmt::format("{}: {}\n", key, value);
        }
    }

    template <class Value>
    void add(std::string_view key, const std::optional<Value>& value) {
        if (value) {
            add(key, *value);
        }
    }

    template <class Value>
    void add(std::string_view key, const std::vector<Value>& values) {
        if constexpr (std::is_enum_v<Value>) {
            add(key, namesIn(values));
        } else if (!values.empty()) {
            add(key, fmt::to_string(fmt::join(values, ", ")));
        }
    }

    template <class Value>
    void addUnless(std::string_view key, const Value& value, const Value& usual = {}) {
        if (value != usual) {
            add(key, value);
        }
    }

    std::string text;
};

void addData(Lines& lines, const Examples& examples) {
    const Table& table = *examples.data->table;
    const Selection& selection = examples.data->selection;

    lines.add("data", table.builtIn);
    if (table.sampling) {
        lines.add("rows", table.sampling->rows);
        lines.add("noise", table.sampling->noise);
    }
    lines.add("target", selection.targets);
    lines.add("inputs", selection.inputs);
    lines.add("task", selection.task);
    lines.add("classes", selection.classes);
}

/// What the network holds is written if it is not the plainest, and its activation always, as the
/// default follows the data.
void addSetup(Lines& lines, const SettingContext& run, const Setup& setup) {
    forEachSetupSetting([&]<class Setting>(const Setting& setting) {
        if constexpr (Setting::template isHeldBy<Preparation>) {
            lines.addUnless(setting.key, run.examples.preparation.*setting.member,
                            Preparation{}.*setting.member);
        } else if constexpr (Setting::template isHeldBy<Setup>) {
            lines.addUnless(setting.key, setup.*setting.member, Setup{}.*setting.member);
        } else if constexpr (std::is_same_v<typename Setting::Kind, Activation>) {
            lines.add(setting.key, setting.inForce(run));
        } else {
            lines.addUnless(setting.key, setting.inForce(run));
        }
    });
}

void addWeights(Lines& lines, const Network& network, Notation notation) {
    std::vector<double> weights;
    std::vector<double> thresholds;
    for (const NeuronId id : network.neurons()) {
        std::ranges::copy(network.neuron(id).weights, std::back_inserter(weights));
        thresholds.push_back(shownThreshold(network.neuron(id).threshold, notation));
    }
    lines.add("weights", weights);
    lines.add(nameOf(notation), thresholds);
}

void addLearning(Lines& lines, const ChosenSettings& choices) {
    const ChosenSettings usual;
    forEachLearningSetting([&]<class Setting>(const Setting& setting) {
        if (choices.*setting.chosen == usual.*setting.chosen) {
            return;
        }
        const std::string_view key = lessonKeyFor(setting.key);
        const std::optional<typename Setting::Value> value = choices.*setting.chosen;
        if constexpr (std::is_same_v<typename Setting::Kind, Batch>) {
            lines.add(key, *value == allRows ? "all" : fmt::to_string(*value));
        } else if constexpr (std::is_integral_v<typename Setting::Value>) {
            lines.add(key, std::min<std::int64_t>(*value, 1e15));
        } else {
            lines.add(key, *value);
        }
    });
}

/// Whether lines that a person can edit give these very rows and layers.
bool isPlain(const Setup& setup) {
    const Examples& examples = *setup.examples;
    const Table& table = *examples.data->table;
    return !table.builtIn.empty() && !table.unedited && !setup.choices.hasDefaultsOf1 &&
           !hasMixedHiddenLayers(setup.network) &&
           (!table.sampling || table.sampling->seed == examples.preparation.seed) &&
           examples.data->selection.missing == Missing::Fill &&
           prepare(examples.data, examples.preparation)->heldOut == examples.heldOut;
}

/// Fills the lines with all that lies deeper than the main parts, which nobody reads in a lesson.
QByteArray folded(const QByteArray& json) {
    constexpr qsizetype widest = 200;
    constexpr qsizetype deepestOnOwnLine = 2;
    QByteArray text;
    qsizetype lineStart = 0;
    for (const QByteArray& line : json.trimmed().split('\n')) {
        const QByteArray bare = line.trimmed();
        const bool isDeep = line.size() - bare.size() > deepestOnOwnLine;
        if (isDeep && text.size() - lineStart + bare.size() < widest) {
            text += ' ' + bare;
        } else {
            lineStart = text.size();
            text += '\n' + (isDeep ? "    " + bare : line);
        }
    }
    return text.sliced(1) + '\n';
}

/// The lines for the start of a run, if some give these very rows and weights. Many weights are
/// not listed, so they must be those that the seed draws.
std::optional<std::string> linesFor(const Experiment& start, const State& first) {
    if (!isPlain(start.setup)) {
        return std::nullopt;
    }
    Lines lines;
    addData(lines, *start.setup.examples);
    addSetup(lines, {first.settings, first.network, *first.examples}, start.setup);
    forEachWritingSetting([&](const auto& setting) {
        lines.addUnless(setting.key, start.writing.*setting.member, Writing{}.*setting.member);
    });
    const bool listsWeights = first.network.parameters.size() <= mostParametersListed;
    if (listsWeights) {
        addWeights(lines, first.network, start.notation);
    } else {
        lines.addUnless("notation", start.notation);
    }
    addLearning(lines, start.setup.choices);
    if (!listsWeights) {
        const std::string text = lessonHead({}) + "## Start\n```lab\n" + lines.text + "```\n";
        const PagePtr page = readFirstPage(QByteArray::fromStdString(text), {});
        if (Trainer(page->scene.experiment.setup).state().network != first.network) {
            return std::nullopt;
        }
    }
    return lines.text;
}

std::string firstTask(const State& start) {
    if (trainingBlockerOf(start, *start.examples) || start.stop) {
        return fmt::format(
            "controls: inputs, weights\ngoal: {0}\nchoices: {1} | {2}\nanswer: {2}\nhint: {3}\n",
            tr("Which part of a neuron learns?"), tr("Its inputs"), tr("Its weights"),
            tr("The inputs come from the data."));
    }
    return fmt::format(
        "controls: step, play\ngoal: {}\nwhen: steps >= 1\nhint: {}\nsolution: step\n",
        tr("Take a step."), tr("Press Step."));
}

} // namespace

std::string titleLine(const std::string& title) {
    static const QRegularExpression closing(R"([\s#]+$)"); // Markdown takes these for an ending.
    const QString plain =
        QString::fromStdString(plainLine(QString::fromStdString(title))).left(200).remove(closing);
    return plain.isEmpty() ? tr("Untitled") : plain.toStdString();
}

std::string lessonHead(const std::string& title) {
    return fmt::format("# {}\n\n```lab\nformat: {}\n```\n\n", titleLine(title), lessonFormat);
}

Handout handoutOf(const Scene& scene) {
    return handoutOf(scene.experiment, stateAt(scene.experiment, scene.race ? 0 : scene.step));
}

std::string experimentBlock(const Handout& handout) {
    return "```experiment\n" + folded(handoutBytes(handout)).toStdString() + "```\n\n";
}

std::string scenePage(const Scene& scene, const Handout& handout) {
    Lines lines;
    lines.add("views", scene.viewKinds.empty() ? "none" : namesIn(scene.viewKinds));
    if (scene.race) {
        lines.add("compare", scene.race->topic);
        for (const Changes& lane : scene.race->lanes) {
            lines.add("lane", textOf(lane));
        }
        lines.add("step", std::clamp<std::int64_t>(scene.step, 0, 1e7));
    }
    if (scene.probe) {
        const Examples& examples = *handout.state.examples;
        const auto inputs =
            scene.probe->row ? examples.row(*scene.probe->row) : std::span(scene.probe->inputs);
        lines.add("try", fmt::to_string(fmt::join(inputs.first(examples.ownInputs()), ", ")));
    }
    if (scene.followed < handout.state.network.parameters.size()) {
        lines.addUnless("follow", scene.followed + 1, std::size_t{1});
    }
    if (scene.testRows != TestRows::Usual) {
        lines.add("score", scene.testRows == TestRows::Validation ? "validation" : "final-test");
    }
    lines.add("speed", scene.stepsPerSecond);
    std::vector<std::string_view> hidden{scene.hidesTargets ? "targets" : "",
                                         scene.hidesProofs ? "proofs" : ""};
    std::erase(hidden, "");
    lines.add("hide", hidden);
    lines.add("controls", "inputs, weights, rate, step, play");
    lines.add("point", "none");
    if (scene.look) {
        Look look = *scene.look;
        if (handout.isRetrained) { // The pinned run, too, could tell of a former row.
            look.pinned.reset();
        }
        lines.text += lookLines(look, handout.state.network, *handout.state.examples);
    }
    lines.text += presentingLines(scene.notes, scene.advance);
    return fmt::format("```lab\n{}```\n\n{}", lines.text, experimentBlock(handout));
}

std::string lessonDraft(const std::string& title, const Handout& run) {
    Experiment start = restarted(run.experiment, run.state.step);
    start.savedCheckpoint.reset();
    start.setup.network = run.state.network;
    const State first = Trainer(start.setup).state();
    const std::optional<std::string> plain = linesFor(start, first);
    Lines lines{plain.value_or("")};
    lines.add("views", "neuron, boundary, arithmetic, error");
    return fmt::format("{}{}\n\n## {}\n\n{}\n\n```lab\n{}{}```\n\n{}\n\n{}", lessonHead(title),
                       tr("Say here, in a sentence, what the lesson is about."),
                       tr("The first page"), tr("Write the page's text here, in **Markdown**."),
                       lines.text, firstTask(first),
                       tr("This text appears once the goals are met."),
                       plain ? "" : experimentBlock(handoutOf(start, first)));
}

} // namespace neuronlab
