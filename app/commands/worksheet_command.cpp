#include "app/commands/worksheet_command.h"

#include "app/cli/application.h"
#include "app/cli/console.h"
#include "app/cli/experiment_options.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/io/tables/class_list.h"
#include "core/training/option.h"
#include "ui/export/worksheet_files.h"

#include <QDir>

namespace neuronlab {
namespace {

constexpr auto papers = words("a4", "letter");

void addOptions(Arguments& arguments) {
    arguments.add("count", "N",
                  tr("How many different exercises, up to %1 (%2). --seed picks the set.",
                     mostExercises, usualExercises));
    arguments.add("class", "FILE",
                  tr("A list of the students. Each gets a named sheet in a file of their own."));
    arguments.add("paper", alternatives(papers), tr("The size of the pages (a4)."));
    arguments.add("out", "DIR", tr("The folder for the files. It is made if need be."));
    arguments.add("replace", "", tr("Replaces worksheets that are already in that folder."));
    addExperimentOptions(arguments);
}

std::size_t countFrom(std::string_view text) {
    const double count = parseNumber(text).value_or(0);
    if (count < 1 || count > mostExercises || !hasDecimalsUpTo(0, count)) {
        throw Refusal(Fault::Option,
                      tr("expected a whole number from 1 to %1, not \"%2\"", mostExercises, text));
    }
    return static_cast<std::size_t>(count);
}

void requireRoom(const Worksheets& sheets, const QString& folder) {
    if (const QStringList taken = worksheetEntriesTaken(sheets, folder); !taken.isEmpty()) {
        throw Refusal(Fault::File,
                      tr("“%1” already holds %2. Name another folder, or add --replace.",
                         folder.toStdString(), taken.join(", ").toStdString()));
    }
}

std::string workOf(const Worksheets& sheets) {
    const std::size_t count = sheets.exercises.size();
    const WorksheetPlan& plan = sheets.plan;
    if (plan.descends()) {
        return trn("Set %1: %n exercise, of %2.", "Set %1: %n exercises, of %2.", count,
                   plan.setup.seed, trn("%n step", "%n steps", plan.steps));
    }
    const auto range = [&](std::int64_t Exercise::* part, std::string (*counted)(std::int64_t)) {
        const auto [least, most] = std::ranges::minmax_element(sheets.exercises, {}, part);
        const std::string upper = counted((*most).*part);
        return (*least).*part == (*most).*part ? upper : tr("%1 to %2", (*least).*part, upper);
    };
    return trn("Set %1: %n exercise, of %2 and %3.", "Set %1: %n exercises, of %2 and %3.", count,
               plan.setup.seed,
               range(&Exercise::epochs,
                     [](std::int64_t epochs) { return trn("%n epoch", "%n epochs", epochs); }),
               range(&Exercise::updates,
                     [](std::int64_t updates) { return trn("%n update", "%n updates", updates); }));
}

void printSummary(const Worksheets& sheets, const QString& folder) {
    print(workOf(sheets) + "\n");
    for (const QString& name : worksheetEntries(sheets)) {
        print(QDir::toNativeSeparators(QDir(folder).filePath(name)).toStdString() + "\n");
    }
}

int run(const Arguments& arguments) {
    const std::optional<std::size_t> asked = arguments.value("count", countFrom);
    const std::optional<Paper> paper = arguments.value("paper", [](std::string_view text) {
        return static_cast<Paper>(indexAmong(text, papers));
    });
    const auto seed =
        arguments.value("seed", [](std::string_view text) { return wholeNumberFrom(text, 0); });
    const QString folder = QString::fromStdString(arguments.text("out"));
    const Existing existing = arguments.has("replace") ? Existing::Replace : Existing::Keep;
    const QString source = requiredSource(arguments);
    if (folder.isEmpty()) {
        throw Refusal(Fault::Option, tr("--out is needed: the folder to write the worksheets to."));
    }
    const auto studentsIn = [](const std::string& path) {
        return readClassList(QString::fromStdString(path));
    };
    std::vector<Student> students =
        arguments.value("class", studentsIn).value_or(std::vector<Student>{});
    const std::size_t count = countFor(students.size(), asked);
    // Here the seed picks the set. Given to the experiment, it would also draw a new start, and a
    // saved run would lose the threshold that it has fixed.
    const Timeline timeline = timelineAt(startFrom(source, arguments, "seed"));
    printDataNotes(setupInForce(timeline));
    const Experiment& experiment = timeline.experiment();
    Worksheets sheets =
        makeWorksheets(planWorksheets(timeline.state(), experiment.notation, experiment.writing),
                       count, static_cast<std::uint64_t>(seed.value_or(1)));
    sheets.students = std::move(students);
    sheets.paper = paper.value_or(Paper::A4);
    if (existing == Existing::Keep) {
        requireRoom(sheets, folder);
    }
    std::vector<std::string>& notes = sheets.plan.notes;
    if (arguments.has("weights") ||
        (sheets.plan.learnsThreshold() && (arguments.has("threshold") || arguments.has("bias")))) {
        notes.emplace_back(tr("Each exercise has a start of its own, in place of the one given."));
    }
    if (!sheets.plan.descends() &&
        (arguments.has("steps") ||
         (arguments.has("epochs") && sheets.plan.settings.rule != Rule::Hebb))) {
        notes.emplace_back(
            tr("The page sets how long an exercise may take, not --epochs or --steps."));
    }

    const Application application(Application::Screen::None);
    printNotes(writeWorksheets(sheets, folder, existing, theme().font(Type::Body)));
    printSummary(sheets, folder);
    return 0;
}

} // namespace

Command worksheetCommand() {
    return {"worksheet", tr("SOURCE [options] --count N --seed S --out DIR"),
            tr("Writes different exercises for pencil and paper and their answer key, as PDF, "
               "LaTeX, CSV and Moodle XML."),
            addOptions, run};
}

} // namespace neuronlab
