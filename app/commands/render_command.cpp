#include "app/commands/render_command.h"

#include "app/cli/application.h"
#include "app/cli/console.h"
#include "app/cli/experiment_options.h"
#include "app/cli/full_run.h"
#include "core/training/option.h"
#include "ui/window/figure.h"

#include <QRegularExpression>

#include <fmt/format.h>

namespace neuronlab {
namespace {

constexpr int shortestSide = 100;
constexpr int longestSide = 8000;

QSize sizeFrom(const std::string& text) {
    static const QRegularExpression form(R"(^(\d+) ?[xX×] ?(\d+)$)");
    const QRegularExpressionMatch match = form.match(QString::fromStdString(text));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < shortestSide ||
        std::max(size.width(), size.height()) > longestSide) {
        throw Refusal(
            Fault::Option,
            fmt::format("expected a size such as 1280x720, each side from {} to {}, not \"{}\"",
                        shortestSide, longestSide, text));
    }
    return size;
}

QString pathFrom(const std::string& text) {
    QString path = QString::fromStdString(text);
    requireFigureFormat(path);
    return path;
}

void addOptions(Arguments& arguments) {
    arguments.add("view", alternatives(namesOf(Figure{})), "What to draw (window).");
    arguments.add("size", "WxH", "In pixels (1280x720).");
    arguments.add("out", "FILE", "Where to draw it: a .png, .svg or .pdf file.");
    arguments.add("at", "STEP", "Rewinds to this step after training.");
    addDrawingOptions(arguments);
    addExperimentOptions(arguments);
}

int run(const Arguments& arguments) {
    const Figure figure = arguments.value("view", choiceNamed<Figure>).value_or(Figure::Window);
    const QSize size = arguments.value("size", sizeFrom).value_or(QSize(1280, 720));
    const ColourScheme colourScheme = colourSchemeFrom(arguments).value_or(ColourScheme::Light);
    const auto at =
        arguments.value("at", [](std::string_view text) { return wholeNumberFrom(text, 0); });
    const std::optional<QString> path = arguments.value("out", pathFrom);
    const std::optional<std::vector<double>> race = raceFrom(arguments);
    if (race && figure != Figure::Window && figure != Figure::Weights && figure != Figure::Rates) {
        throw Refusal(Fault::Option, "--rates goes with the views window, weights and rates.");
    }
    if (!path) {
        throw Refusal(Fault::Option, "--out is needed: the .png, .svg or .pdf file to draw to.");
    }
    const SavedExperiment start = startFrom(requiredSource(arguments), arguments);
    printDataNotes(start.experiment.setup);
    requireTrainable(timelineAt(start));

    const Application application(Application::Screen::None);
    setTheme(colourScheme, 1);
    Session session(SessionSnapshot{start.experiment, start.step, race.value_or(start.rates)});
    session.setRacing(race || figure == Figure::Rates);
    // Without a limit a race stops where the lab opens, before its slowest lane squeezes the rest.
    if (!session.isRacing() || arguments.has("epochs") || arguments.has("steps")) {
        session.seek(unlimited);
    }
    if (at) {
        waitForRest(session);
        session.seek(*at);
    }
    saveFigure(session, figure, size, *path);
    return 0;
}

} // namespace

Command renderCommand() {
    return {"render", "SOURCE [options] --view V --size WxH --out FILE",
            "Trains as train does, then draws a view of the window to a file.", addOptions, run};
}

} // namespace neuronlab
