#include "core/io/authoring/page_setup.h"

#include "core/analysis/logic/boolean_functions.h"
#include "core/base/every_value.h"
#include "core/data/column_references.h"
#include "core/data/names.h"
#include "core/io/authoring/setting_text.h"
#include "core/io/exports/escaping.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/lesson_page.h"
#include "core/io/lessons/lesson_writer.h"
#include "core/training/settings/learning_settings.h"
#include "core/training/settings/setup_settings.h"
#include "core/training/timeline.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace neuronlab {
namespace {

constexpr std::size_t mostCellsListed = 20'000;
constexpr double mostWorkReplayed = 2e8; ///< Rows × parameters, when the page is opened.

template <class Value>
QString lineOf(std::string_view key, const Value& value) {
    return QString::fromStdString(fmt::format("{}: {}", key, value));
}

QString lineOf(const Edit& edit) {
    const Change change = settingTextOf(edit).value();
    return lineOf(change.name, change.value);
}

/// Empty unless the rows are built in, and as they came.
std::string dataNameOf(const Table& table) {
    if (table.unedited) {
        return {};
    }
    const auto gate =
        std::ranges::find(booleanFunctions(), table.title,
                          [](const BooleanFunction& each) { return each.table->title; });
    return table.builtIn.empty() && gate != booleanFunctions().end() ? gate->outputs
                                                                     : table.builtIn;
}

/// With only the rows and columns in use, and the targets last. Empty if they are too many.
QString tableBlockOf(const Dataset& data) {
    Columns columns;
    for (const Input& input : data.inputs) {
        if (!holds(columns, input.column)) {
            columns.push_back(input.column);
        }
    }
    columns.insert(columns.end(), data.targetColumns.begin(), data.targetColumns.end());
    if (columns.size() * data.rows() > mostCellsListed) {
        return {};
    }
    std::string text = csvLine(namesOf(*data.table, columns));
    for (const std::size_t row : data.tableRows) {
        std::vector<std::string> cells;
        for (const std::size_t index : columns) {
            const Column& column = data.table->columns[index];
            const double cell = column.cells[row];
            cells.push_back(std::isnan(cell)       ? ""
                            : column.words.empty() ? fmt::to_string(cell)
                                                   : column.words[static_cast<std::size_t>(cell)]);
        }
        text += csvLine(cells);
    }
    return "```table\n" + QString::fromStdString(text).remove('\r') + "```\n";
}

QStringList dataLines(const Dataset& data) {
    const Table& table = *data.table;
    const std::string name = dataNameOf(table);
    QStringList lines;
    const auto addList = [&](std::string_view key, const std::vector<std::string>& items) {
        if (!items.empty()) {
            lines << lineOf(key, fmt::to_string(fmt::join(items, ", ")));
        }
    };
    if (name.empty()) {
        addList("target", namesOf(table, data.targetColumns));
        addList("classes", data.classes);
    } else {
        lines << lineOf("data", name);
        if (table.sampling) {
            lines << lineOf("rows", table.sampling->rows) << lineOf("noise", table.sampling->noise);
        }
        addList("target", data.selection.targets);
        addList("inputs", data.selection.inputs);
        addList("classes", data.selection.classes);
    }
    return lines << lineOf("task", nameOf(data.task));
}

/// Every setting that might be needed, but for the weights.
QStringList settingLines(const Experiment& start, const Settings& settings) {
    const Setup& setup = start.setup;
    const SettingContext run{settings,   setup.network,  *setup.examples,
                             setup.seed, start.notation, start.writing};
    QStringList lines;
    const auto addInForce = [&]<class Setting>(const Setting& setting) {
        using Kind = typename Setting::Kind;
        if constexpr (std::is_same_v<Kind, HiddenActivation>) {
            lines << (hasMixedHiddenLayers(setup.network)
                          ? lineOf(LayerActivations{hiddenActivationsOf(setup.network)})
                          : lineOf(Kind{setup.hiddenActivation}));
        } else {
            lines << lineOf(Kind{setting.inForce(run)});
        }
    };
    forEachSetupSetting(addInForce);
    forEachWritingSetting(addInForce);
    addInForce(notationSetting);
    forEachLearningSetting([&]<class Setting>(const Setting& setting) {
        const std::optional<typename Setting::Value> value = setup.choices.*setting.chosen;
        // A textbook's conventions may have been put back to the usual ones.
        if (value && (setup.choices.*setting.chosen != ChosenSettings{}.*setting.chosen ||
                      start.writing.textbook != Textbook::None)) {
            lines << lineOf(typename Setting::Kind{*value});
        }
    });
    return lines;
}

bool haveSameNumbers(const Examples& one, const Examples& other) {
    const auto alike = [](const Feature& left, const Feature& right) {
        return left.name == right.name && left.offset == right.offset && left.unit == right.unit;
    };
    return one.inputs == other.inputs && one.targets == other.targets &&
           one.training == other.training && one.validation == other.validation &&
           one.data->task == other.data->task && one.data->classes == other.data->classes &&
           std::ranges::equal(one.features, other.features, alike) &&
           std::ranges::equal(one.targetFeatures, other.targetFeatures, alike);
}

/// Tries lines out on the reader of lessons.
class Trial {
public:
    Trial(const Experiment& wanted, QString head, QString block)
        : wanted_(wanted), settings_(stateAt(wanted, 0).settings), head_(std::move(head)),
          block_(std::move(block)) {}

    const Settings& settings() const { return settings_; }

    std::optional<Experiment> experimentOf(const QStringList& lines) const {
        try {
            const QString page = "## -\n```lab\n" + lines.join('\n') + "\n```\n" + block_;
            return readFirstPage((head_ + page).toUtf8(), "")->scene.experiment;
        } catch (const Refusal&) {
            return std::nullopt;
        }
    }

    bool accepts(const QStringList& lines) const {
        const std::optional<Experiment> read = experimentOf(lines);
        const Setup& setup = wanted_.setup;
        return read && read->notation == wanted_.notation && read->writing == wanted_.writing &&
               read->setup.network == setup.network && read->setup.seed == setup.seed &&
               read->setup.choices == setup.choices &&
               (read->setup.hiddenActivation == setup.hiddenActivation ||
                hasMixedHiddenLayers(setup.network)) &&
               haveSameNumbers(*read->setup.examples, *setup.examples) &&
               resolve(setup.choices, setup.network, *read->setup.examples, 0) ==
                   resolve(setup.choices, setup.network, *setup.examples, 0);
    }

private:
    const Experiment& wanted_;
    Settings settings_;
    QString head_;
    QString block_;
};

/// None if no lines give this start.
std::optional<QStringList> fewestLines(const Experiment& start, const Trial& trial) {
    const Setup& setup = start.setup;
    const Examples& rows = *setup.examples;
    QStringList lines{lineOf("format", setup.choices.hasDefaultsOf1 ? 1 : lessonFormat)};
    lines << dataLines(*rows.data) << settingLines(start, trial.settings());
    if (setup.network.parameters.size() <= mostNumbersInALine) {
        for (const Change& change : weightTextsOf(setup.network, start.notation)) {
            lines << lineOf(change.name, change.value);
        }
    }
    if (!trial.accepts(lines) && rows.training.size() <= mostNumbersInALine) {
        lines << lineOf("training", rowsText(rows.training));
    }
    if (!trial.accepts(lines)) {
        return std::nullopt;
    }
    // A line may be needed only because of another, as thresholds are because of weights.
    for (qsizetype before = 0; before != lines.size();) {
        before = lines.size();
        for (qsizetype i = lines.size(); i-- > 0;) {
            if (QStringList fewer = lines.first(i) + lines.sliced(i + 1); trial.accepts(fewer)) {
                lines = std::move(fewer);
            }
        }
    }
    return lines;
}

/// None if the run was edited on its way, or is too long to be replayed whenever the page opens.
std::optional<PageSetup> inLines(const Handout& run, const QString& head) {
    const State& state = run.state;
    const auto isSoFar = [&](const StampedEdit& edit) { return edit.step <= state.step; };
    const double work = static_cast<double>(state.step) *
                        static_cast<double>(state.settings.batch) *
                        static_cast<double>(state.network.parameters.size());
    if (std::ranges::any_of(run.experiment.edits, isSoFar) || work > mostWorkReplayed ||
        state.step > latestStep) {
        return std::nullopt;
    }
    const Dataset& data = *run.experiment.setup.examples->data;
    const QString block = dataNameOf(*data.table).empty() ? tableBlockOf(data) : QString();
    const Trial trial(run.experiment, head, block);
    std::optional<QStringList> lines = fewestLines(run.experiment, trial);
    if (!lines || stateAt(*trial.experimentOf(*lines), state.step).network != state.network) {
        return std::nullopt;
    }
    if (state.step > 0) {
        *lines << lineOf("step", state.step);
    }
    return PageSetup{*lines, block};
}

QStringList momentLines(const Scene& scene, const Examples& rows) {
    QStringList lines;
    if (scene.race) {
        lines << lineOf("compare", nameOf(scene.race->topic));
        for (const Changes& lane : scene.race->lanes) {
            lines << lineOf("lane", textOf(lane));
        }
        if (scene.step > 0) {
            lines << lineOf("step", std::min(scene.step, latestStep));
        }
    }
    if (scene.probe) {
        lines << lineOf("try", probeText(*scene.probe, rows));
    }
    if (scene.followed > 0 && scene.followed < scene.experiment.setup.network.parameters.size()) {
        lines << lineOf("follow", scene.followed + 1);
    }
    return lines;
}

bool isOfTheSetup(const LabLine& line) {
    return describesExperiment(line.key) ||
           isAmong(line.key, {"format", "step", "try", "follow", "rates", "compare", "lane"});
}

QStringList viewsOf(const LessonText& text, std::size_t page) {
    return text.listOf(page, "views").value_or(QStringList());
}

void dropViews(LessonText& text, std::size_t page, const QStringList& unfit) {
    QStringList kept = viewsOf(text, page);
    if (kept.removeIf([&](const QString& name) { return unfit.contains(name); }) > 0) {
        text.replaceInLab(
            page, [](const LabLine& line) { return line.key == "views"; },
            kept.isEmpty() ? QStringList() : QStringList{"views: " + kept.join(", ")},
            LessonText::Place::Last);
    }
}

} // namespace

PageSetup setupOf(const Scene& scene, const QString& head) {
    const Handout run = handoutOf(scene);
    std::optional<PageSetup> setup = inLines(run, head);
    if (!setup) {
        setup = {.block = QString::fromStdString(experimentBlock(run)), .isWhole = true};
    }
    setup->isRetrained = run.isRetrained;
    setup->lines << momentLines(scene, *run.state.examples);
    setup->unfitViews << "none";
    for (const ViewKind viewKind : everyValue<ViewKind>) {
        // The stage shows whichever of these two diagrams suits.
        const bool isDiagram = viewKind == ViewKind::Network && !scene.race;
        if (!isDiagram &&
            !suits(viewKind, run.state.network, *run.state.examples, scene.race.has_value())) {
            setup->unfitViews << QString::fromStdString(std::string(nameOf(viewKind)));
        }
    }
    return *setup;
}

qsizetype putSetup(LessonText& text, std::size_t page, const PageSetup& setup) {
    const auto isDrawn = [](const LabLine& line) {
        return line.value.find('{') != std::string::npos;
    };
    QStringList lines = setup.lines;
    for (const LabLine& line : text.labOf(page)) {
        if (isDrawn(line)) {
            lines.removeIf(
                [&](const QString& each) { return labLineIn(each, 0)->key == line.key; });
        }
    }
    text.replaceData(page, setup.block);
    dropViews(text, page, setup.unfitViews);
    if (const QStringList views = viewsOf(text, page);
        !views.contains("chain") && !views.contains("slope")) {
        lines.removeIf([](const QString& line) { return line.startsWith("follow:"); });
    }
    return text.replaceInLab(
        page, [&](const LabLine& line) { return isOfTheSetup(line) && !isDrawn(line); }, lines,
        LessonText::Place::First);
}

} // namespace neuronlab
