#include "core/io/lessons/lesson_page.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/generated/sampling.h"
#include "core/data/names.h"
#include "core/data/selection.h"
#include "core/io/experiments/experiment_file.h"
#include "core/io/lessons/drawn_numbers.h"
#include "core/io/lessons/goal_reader.h"
#include "core/io/lessons/lesson_migration.h"
#include "core/io/lessons/look_lines.h"
#include "core/io/lessons/near_names.h"
#include "core/io/source.h"
#include "core/io/tables/table_reader.h"
#include "core/teaching/lessons/lesson_syntax.h"
#include "core/training/restarts.h"
#include "core/training/settings/learning_settings.h"

#include <QStringList>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace neuronlab {
namespace {

constexpr std::size_t mostViews = 5;

[[noreturn]] void refuse(const std::string& why) {
    throw Refusal(Fault::File, why);
}

template <class Kind>
std::vector<Kind> choicesIn(const std::string& text) {
    std::vector<Kind> chosen;
    std::ranges::transform(listItems(text), std::back_inserter(chosen), choiceNamed<Kind>);
    return chosen;
}

Controls controlsIn(const std::string& text) {
    Controls controls;
    if (lowerCase(text) != "none") {
        for (const Control control : choicesIn<Control>(text)) {
            controls.add(control);
        }
    }
    return controls;
}

std::string idIn(const std::string& text) {
    if (text.empty()) {
        refuse(tr("expected a value after “id:”"));
    }
    return text;
}

std::string_view lessonKeyOf(const Option& option) {
    return option.name == "fixed-threshold" ? "thresholds" : lessonKeyFor(option.name);
}

/// The names of the lines that are not read by PageReader::take(), to suggest for a mistyped one.
constexpr auto otherKeys =
    words("goal", "goal-id", "points", "choices", "pass", "when", "answer", "predict", "number",
          "or", "miss", "slip", "within", "working", "why", "hint", "solution", "draw", "let",
          "require", "lane", "note", "clicker", "plot", "slice", "weight-axes", "open", "shading",
          "held-out-rows", "phase", "pace", "error-axis", "race-axis", "pinned", "pinned-name",
          "sweep", "sweep-seeds", "hidden-layer", "image-layer", "confusion-rows", "confusion-cell",
          "top-input", "top-neurons", "stroke");

std::string unknownKey(const std::string& key, std::span<const std::string_view> keys) {
    const std::vector<std::string> meant = namesNear(key, keys);
    return meant.empty()
               ? tr("%1 has no meaning here. The manual's page on lessons lists the names",
                    inQuotes(key))
               : tr("%1 has no meaning here. Perhaps you meant %2", inQuotes(key),
                    quotedAlternatives(meant));
}

std::string unknownData(const std::string& text) {
    std::vector<std::string_view> names;
    std::ranges::transform(builtIns(), std::back_inserter(names), &BuiltIn::name);
    const std::vector<std::string> meant = namesNear(lowerCase(text), names);
    const std::string all = fmt::to_string(fmt::join(names, ", "));
    return meant.empty() ? tr("%1 is not built in. The names are %2. A lesson loads no file: put "
                              "your own rows in a table block",
                              inQuotes(text), all)
                         : tr("%1 is not built in. Perhaps you meant %2. The names are %3",
                              inQuotes(text), quotedAlternatives(meant), all);
}

class PageReader {
public:
    PageReader(const Section& section, std::stop_token stop)
        : section_(section), stop_(std::move(stop)), unread_(section.lab),
          page_{section.title, section.text, section.afterword} {}

    Page page() {
        page_.id = section_.title;
        page_.seed = section_.seed;
        page_.drawn = section_.drawn;
        take("id", [&](const std::string& text) { page_.id = idIn(text); });
        readData();
        readSettings();
        readMoment();
        readStage();
        readLookLines(unread_, scene_, *examples());
        for (const LabLine& line : unread_) {
            endIfStopped();
            atLine(line.line, [&] { readTask(line.key, line.value); });
        }
        atLine(section_.lab.empty() ? section_.line : section_.lab.back().line,
               [&] { goals_.finish(section_.seed); });
        return std::move(page_);
    }

private:
    void endIfStopped() const {
        if (stop_.stop_requested()) {
            throw ReadCancelled();
        }
    }

    /// Gives `read` the value of a key that may stand once, if it is there.
    template <class Read>
    void take(std::string_view key, const Read& read) {
        keys_.push_back(key);
        const auto first = std::ranges::find(unread_, key, &LabLine::key);
        if (first == unread_.end()) {
            return;
        }
        const LabLine line = std::move(*first);
        unread_.erase(first);
        const auto second = std::ranges::find(unread_, key, &LabLine::key);
        if (second != unread_.end()) {
            refuseLine(second->line, tr("“%1” stands on line %2 already", key, line.line));
        }
        endIfStopped();
        atLine(line.line, [&] { read(line.value); });
    }

    ExamplesPtr examples() const {
        return examplesAt(scene_.experiment, scene_.race ? 0 : scene_.step);
    }

    std::shared_ptr<const Table> table(Selection& selection) {
        SamplingChoice sampling;
        take("rows", [&](const std::string& text) {
            sampling.rows = wholeNumberWithin(text, minSampledRows, maxSampledRows);
        });
        take("noise", [&](const std::string& text) { sampling.noise = numberWithin(text, 0, 1); });
        take("data-seed", [&](const std::string& text) {
            sampling.seed = dataSeed_ = wholeNumberFrom(text, 0);
        });
        std::shared_ptr<const Table> made;
        if (const std::optional<Fence>& fence = section_.table) {
            ReadOptions options;
            take("separator", [&](const std::string& text) {
                options.separator = choiceNamed<Separator>(text);
            });
            Table read = atLine(fence->line, [&] {
                return readTable(fence->text, section_.title, options, {.stop = stop_});
            });
            if (section_.format == 1) {
                atLine(section_.line, [&] { migrateFromFormat1(read, selection); });
            }
            made = std::make_shared<const Table>(std::move(read));
        }
        take("data", [&](const std::string& text) {
            const std::string name = lowerCase(text);
            if (made != nullptr) {
                refuse(tr("this page has its data in a table already"));
            } else if (std::ranges::count(builtIns(), name, &BuiltIn::name) > 0) {
                made = openSource(QString::fromStdString(name), sampling);
            } else if (name.size() == 4 && name.find_first_not_of("01") == std::string::npos) {
                made = gateNamed(name).table;
            } else {
                refuse(unknownData(text));
            }
        });
        const auto views = std::ranges::find(unread_, "views", &LabLine::key);
        if (made == nullptr && views != unread_.end() && lowerCase(views->value) == "none") {
            made = gateNamed("and").table; // A page of text alone needs no data.
        }
        if (made == nullptr) {
            for (const LabLine& line : unread_) {
                if (!namesNear(line.key, words("data")).empty()) {
                    refuseLine(line.line, unknownKey(line.key, words("data")));
                }
            }
            refuseLine(
                section_.line,
                tr("this page has no data. Add a lab block with a line such as “data: and”"));
        }
        return made;
    }

    void readData() {
        if (const std::optional<Fence>& fence = section_.experiment) {
            const SavedExperiment saved =
                atLine(fence->line, [&] { return readExperiment(fence->text, section_.title); });
            if (section_.table) {
                refuseLine(section_.table->line,
                           tr("this page has its data in an experiment already"));
            }
            scene_.experiment = saved.experiment;
            scene_.step = saved.step;
            return;
        }
        Selection selection;
        take("target", [&](const std::string& text) { selection.targets = listItems(text); });
        take("inputs", [&](const std::string& text) { selection.inputs = listItems(text); });
        take("classes", [&](const std::string& text) { selection.classes = listItems(text); });
        take("task", [&](const std::string& text) { selection.task = choiceNamed<Task>(text); });
        const std::shared_ptr<const Table> rows = table(selection);
        scene_.experiment =
            experimentOn(atLine(section_.line, [&] { return select(rows, selection); }));
        scene_.experiment.setup.choices.hasDefaultsOf1 = section_.format == 1;
        if (dataSeed_) {
            make(DataSeed{*dataSeed_});
        }
    }

    /// A setting belongs to the start, so it takes a saved experiment back there.
    void make(const Edit& edit) {
        scene_.experiment = edited(restarted(scene_.experiment, scene_.step), 0, edit);
        scene_.step = 0;
    }

    void readSettings() {
        for (const Option& listed : options()) {
            const std::string_view name = lessonKeyOf(listed);
            take(name, [&](const std::string& text) {
                make(settingNamed(name)->parse(text, scene_.experiment.setup));
                if (name == "bias") {
                    make(Notation::Bias);
                }
            });
        }
        take("training", [&](const std::string& text) {
            scene_.experiment = trainedOnRows(scene_.experiment, std::exchange(scene_.step, 0),
                                              rowsIn(text, *scene_.experiment.setup.examples));
        });
    }

    void readRace() {
        const auto begin = [this] {
            if (!scene_.race) {
                scene_.race.emplace();
                scene_.experiment = restarted(scene_.experiment, std::exchange(scene_.step, 0));
            }
        };
        take("rates", [&](const std::string& text) {
            std::vector<double> rates =
                lowerCase(text) == "suggested" ? std::vector<double>{} : numbersIn(text);
            std::ranges::sort(rates);
            if (rates.size() > mostLanes || (!rates.empty() && rates.front() < 0)) {
                refuse(tr("expected up to %1 rates of 0 or more", mostLanes));
            }
            begin();
            scene_.race = comparisonOf(rates);
        });
        take("compare", [&](const std::string& text) {
            begin();
            scene_.race->topic = choiceNamed<Topic>(text);
        });
        for (const LabLine& line : unread_) {
            if (line.key == "lane") {
                atLine(line.line, [&] {
                    begin();
                    scene_.race->lanes.push_back(changesIn(line.value));
                    requireRaceable(*scene_.race, scene_.experiment.setup);
                });
            }
        }
        std::erase_if(unread_, [](const LabLine& line) { return line.key == "lane"; });
    }

    void readMoment() {
        readRace();
        take("step", [&](const std::string& text) {
            scene_.step = wholeNumberWithin(text, 0, latestStep);
        });
        take("try", [&](const std::string& text) { scene_.probe = probeFrom(text, *examples()); });
        take("speed",
             [&](const std::string& text) { scene_.stepsPerSecond = wholeNumberFrom(text, 1); });
    }

    void readStage() {
        scene_.viewKinds = usualViews(scene_.race.has_value());
        take("views", [&](const std::string& text) {
            scene_.viewKinds.clear();
            for (const ViewKind viewKind :
                 lowerCase(text) == "none" ? std::vector<ViewKind>{} : choicesIn<ViewKind>(text)) {
                requireRoomFor(viewKind);
                scene_.viewKinds.push_back(viewKind);
            }
        });
        take("follow", [&](const std::string& text) {
            scene_.followed = placeIn(text, scene_.experiment.setup.network.parameters.size());
        });
        take("score", [&](const std::string& text) {
            scene_.testRows = static_cast<TestRows>(
                indexAmong(text, words("held-out", "validation", "final-test")));
        });
        take("controls",
             [&](const std::string& text) { page_.pointed = page_.controls = controlsIn(text); });
        take("point", [&](const std::string& text) { page_.pointed = controlsIn(text); });
        take("hide", [&](const std::string& text) {
            for (const std::string& item : listItems(text)) {
                (indexAmong(item, words("targets", "proofs")) == 0 ? scene_.hidesTargets
                                                                   : scene_.hidesProofs) = true;
            }
        });
    }

    void requireRoomFor(ViewKind viewKind) const {
        // A view of layers may wait for the student to add them.
        const bool waits =
            !scene_.race && (viewKind == ViewKind::Network || viewKind == ViewKind::HiddenRows);
        if (!waits && !suits(viewKind, scene_.experiment.setup.network, *examples(),
                             scene_.race.has_value())) {
            refuse(tr("the view “%1” has nothing to show of this experiment", nameOf(viewKind)));
        }
        if (page_.shows(viewKind) || scene_.viewKinds.size() == mostViews) {
            refuse(tr("expected up to %1 different views", mostViews));
        }
    }

    void readTask(const std::string& key, const std::string& value) {
        if (value.empty()) {
            refuse(tr("expected a value after “%1:”", key));
        } else if (key == "hint") {
            page_.hints.push_back(value);
        } else if (key == "solution") {
            std::ranges::move(solutionMovesFrom(value, *examples()),
                              std::back_inserter(page_.solution));
        } else if (!goals_.read(key, value)) {
            refuse(unknownKey(key, keys_));
        }
    }

    const Section& section_;
    std::stop_token stop_;
    std::vector<LabLine> unread_;
    std::vector<std::string_view> keys_{otherKeys.begin(), otherKeys.end()};
    Page page_;
    Scene& scene_ = page_.scene;
    std::optional<std::uint64_t> dataSeed_;
    GoalReader goals_{page_, [this] { endIfStopped(); }};
};

} // namespace

Page pageFrom(const Section& section, const std::stop_token& stop, std::uint64_t seed) {
    return PageReader(withLocalDecimals(withNumbersDrawn(section, seed)), stop).page();
}

bool describesExperiment(std::string_view key) {
    constexpr auto others = words("rows", "noise", "separator", "data", "target", "inputs",
                                  "classes", "task", "training");
    return std::ranges::count(others, key) > 0 ||
           std::ranges::count(options(), key, lessonKeyOf) > 0;
}

} // namespace neuronlab
