#include "app/commands.h"

#include "app/cli/console.h"
#include "app/cli/system.h"
#include "app/commands/assign_command.h"
#include "app/commands/export_command.h"
#include "app/commands/inspect_command.h"
#include "app/commands/lesson_command.h"
#include "app/commands/mark_command.h"
#include "app/commands/predict_command.h"
#include "app/commands/render_command.h"
#include "app/commands/sweep_command.h"
#include "app/commands/train_command.h"
#include "app/commands/window_command.h"
#include "app/commands/worksheet_command.h"
#include "core/base/translation.h"
#include "core/io/source.h"
#include "core/training/option.h"
#include "ui/style/language.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace neuronlab {
namespace {

std::vector<Command> commands() {
    return {windowCommand(),    trainCommand(),  inspectCommand(), predictCommand(),
            sweepCommand(),     renderCommand(), exportCommand(),  lessonCommand(),
            worksheetCommand(), assignCommand(), markCommand()};
}

std::string usageOf(const Command& command) {
    return fmt::format("neuronlab {}{}{}", command.name, command.name.empty() ? "" : " ",
                       command.usage);
}

std::string aboutSources() {
    std::vector<std::string_view> names;
    for (const BuiltIn& builtIn : builtIns()) {
        names.push_back(builtIn.name);
    }
    return wrapped(
        tr("SOURCE is a data file, a saved experiment (*.neuronlab) or a built-in name: %1.",
           fmt::to_string(fmt::join(names, ", "))),
        0);
}

std::string overview() {
    std::string text = fmt::format(
        "{}\n\n{}\n", tr("Neuron Lab shows a neuron learning, one step at a time."), tr("Usage:"));
    for (const Command& command : commands()) {
        text += fmt::format("  {}\n      {}", usageOf(command), wrapped(command.summary, 6));
    }
    return text + "\n" + aboutSources() + tr("Add --help to a command to see its options.") + "\n";
}

/// The other options' help is text too, so this one is read before them.
void followLanguage(const QStringList& words) {
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addOptions({{"language", {}, "code"}, QCommandLineOption("json")});
    parser.parse(QStringList{"neuronlab"} + words);
    const QString named = parser.value("language").toLower();
    // JSON is the same on every machine, its sentences too.
    useLanguage(parser.isSet("json") ? "en" : languages().contains(named) ? named : languageFor());
}

void addOptions(const Command& command, Arguments& arguments) {
    const DecimalPoints points; // The help's numbers are to be typed.
    command.addOptions(arguments);
    arguments.add("language", languages().join('|').toStdString(),
                  tr("The language of all text for people (the system's)."));
    arguments.add("help", "", tr("Shows this help."));
    arguments.add("version", "", tr("Shows the version."));
}

int dispatch(QStringList words) {
    followLanguage(words);
    const std::vector<Command> all = commands();
    auto command = std::ranges::find(all, words.value(0).toStdString(), &Command::name);
    if (command == all.end()) {
        command = std::ranges::find(all, "", &Command::name);
    } else if (!command->name.empty()) {
        words.removeFirst();
    }
    const bool named = !command->name.empty();

    Arguments arguments;
    addOptions(*command, arguments);
    arguments.parse(words);
    arguments.value("language", [](const std::string& code) {
        std::vector<std::string> codes;
        std::ranges::transform(languages(), std::back_inserter(codes), &QString::toStdString);
        return indexAmong(code, std::vector<std::string_view>(codes.begin(), codes.end()));
    });

    if (arguments.has("version")) {
        print("Neuron Lab " NEURONLAB_VERSION "\n");
    } else if (arguments.has("help")) {
        print(named ? fmt::format("{} {}\n{}\n{}", tr("Usage:"), usageOf(*command),
                                  wrapped(command->summary, 0), aboutSources())
                    : overview());
        print("\n" + tr("Options:") + "\n" + arguments.help());
    } else {
        if (arguments.has("save") || arguments.has("out")) {
            outlastOutput();
        }
        return command->run(arguments);
    }
    return 0;
}

} // namespace

int runCommandLine(QStringList words) {
    const PlainOutput output;
    try {
        const int status = dispatch(std::move(words));
        finishPrinting();
        return status;
    } catch (const Refusal& refusal) {
        printError(refusal.what());
        alertIfUnheard(refusal.what());
        return static_cast<int>(refusal.fault());
    } catch (const std::bad_alloc&) {
        printError(tr("There is not enough memory for these data."));
        return static_cast<int>(Fault::File);
    }
}

} // namespace neuronlab
