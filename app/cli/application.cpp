#include "app/cli/application.h"

#include "app/cli/console.h"
#include "app/cli/experiment_options.h"
#include "core/analysis/comparison/suggested_lanes.h"
#include "core/base/translation.h"
#include "core/training/option.h"
#include "ui/accessibility/accessibility.h"
#include "ui/comparing/rates_field.h"
#include "ui/platform/storage.h"
#include "ui/style/language.h"

#include <QFileInfo>
#include <QLoggingCategory>

#include <fmt/format.h>

#include <cstdlib>
#include <iterator>

namespace neuronlab {
namespace {

constexpr auto shades = words("light", "dark");

constexpr LaterText needNoDisplay =
    trLater("The commands train and render need none: see neuronlab --help.");

bool namesDisplay() {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

void requireDisplay() {
    if (!namesDisplay()) {
        throw Refusal(Fault::Option, sentences({tr("There is no display to open the window on."),
                                                needNoDisplay.translated()}));
    }
}

/// Qt aborts if it cannot reach the display, and advises reinstalling. Nothing can be thrown
/// through it, so this ends the program itself. Qt's warnings, which name the cause, come first.
void endIfFatal(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (type != QtFatalMsg) {
        fmt::print(stderr, "{}\n", qFormatLogMessage(type, context, message).toStdString());
        return;
    }
    printError(sentences({tr("The display cannot be opened."), needNoDisplay.translated()}));
    std::_Exit(static_cast<int>(Fault::Option));
}

void findOwnThings() {
    QCoreApplication::setOrganizationName("neuronlab");
    QCoreApplication::setApplicationName("neuronlab");
    // With this folder beside it, as on a USB stick, it leaves nothing on the machine.
    if (const QFileInfo own(QCoreApplication::applicationDirPath() + "/neuronlab-data");
        own.isDir()) {
        keepEverythingIn(own.filePath());
    }
}

} // namespace

bool hasScreen() {
    const QByteArray platform = qgetenv("QT_QPA_PLATFORM");
    return namesDisplay() && !platform.startsWith("offscreen") && !platform.startsWith("minimal");
}

Application::Application(Screen screen) : words_{"neuronlab"} {
    if (screen == Screen::Real) {
        requireDisplay();
    } else {
        words_.insert(words_.end(), {"-platform", "offscreen"});
        // Without a screen Qt warns of each thing that it lacks, none of which a figure needs.
        QLoggingCategory::setFilterRules("*.warning=false");
    }
    for (QByteArray& word : words_) {
        pointers_.push_back(word.data());
    }
    count_ = static_cast<int>(pointers_.size());
    pointers_.push_back(nullptr);
    qInstallMessageHandler(screen == Screen::Real ? endIfFatal : nullptr);
    application_.emplace(count_, pointers_.data(),
                         screen == Screen::Real ? GuardedApplication::OnShortage::Tell
                                                : GuardedApplication::OnShortage::Throw);
    qInstallMessageHandler(nullptr);
    findOwnThings();
    QApplication::setDesktopFileName("neuronlab");
    QApplication::setApplicationVersion(NEURONLAB_VERSION);
    installAccessibility();
    useLanguage(QString::fromStdString(language()));
}

void followChosenLanguage() {
    QByteArray name = "neuronlab";
    std::array<char*, 2> pointers{name.data(), nullptr};
    int count = 1;
    const QCoreApplication application(count, pointers.data());
    findOwnThings();
    if (const QString chosen = chosenLanguage(); !chosen.isEmpty()) {
        useLanguage(chosen);
    }
}

std::optional<Comparison> raceFrom(const Arguments& arguments, const Experiment& start) {
    if (!arguments.has("rates") && !arguments.has("lane") && !arguments.has("compare")) {
        return std::nullopt;
    }
    // Here a comma always parts two rates, as it does for sweep.
    const auto rates = [](const std::string& text) {
        return ratesIn(QString::fromStdString(text).replace(',', ' '));
    };
    Comparison comparison =
        comparisonOf(arguments.value("rates", rates).value_or(std::vector<double>{}));
    std::ranges::copy(lanesFrom(arguments), std::back_inserter(comparison.lanes));
    comparison.topic = arguments.value("compare", choiceNamed<Topic>).value_or(Topic::Rates);
    requireRaceable(comparison, start.setup);
    requireEffect(comparison.lanes, start.setup);
    if (const auto why = whyNotCompare(comparison.topic, start.setup)) {
        throw Refusal(Fault::Option, "--compare: " + *why);
    }
    return comparison;
}

void addDrawingOptions(Arguments& arguments) {
    arguments.add("rates", "A,B,...", tr("Compares up to 8 rates."));
    arguments.add("lane", "\"NAME=VALUE ...\"",
                  tr("Compares a run with these options changed. Repeat it for up to 8."));
    arguments.add("compare", alternatives(namesOf(Topic{})),
                  tr("Compares the lanes that suit this topic."));
    arguments.add("theme", alternatives(shades), tr("The colours."));
}

std::optional<ColourScheme> colourSchemeFrom(const Arguments& arguments) {
    return arguments.value("theme", [](std::string_view text) {
        return static_cast<ColourScheme>(indexAmong(text, shades));
    });
}

} // namespace neuronlab
