#include "app/commands/render_command.h"

#include "app/cli/application.h"
#include "app/cli/console.h"
#include "app/cli/experiment_options.h"
#include "app/cli/full_run.h"
#include "core/base/translation.h"
#include "core/io/exports/exports.h"
#include "core/teaching/lessons/lesson_syntax.h"
#include "core/training/option.h"
#include "ui/export/animation.h"
#include "ui/export/figure_bytes.h"
#include "ui/export/run_figure.h"
#include "ui/window/window_figure.h"

#include <QRegularExpression>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace neuronlab {
namespace {

constexpr int shortestSide = 100;
constexpr int longestSide = 8000;
constexpr int longestMovingSide = 3840;

QSize sizeFrom(const std::string& text, int longest) {
    static const QRegularExpression form(R"(^(\d+) ?[xX×] ?(\d+)$)");
    const QRegularExpressionMatch match = form.match(QString::fromStdString(text));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < shortestSide ||
        std::max(size.width(), size.height()) > longest) {
        throw Refusal(Fault::Option,
                      tr("expected a size such as 1280x720, each side from %1 to %2, not \"%3\"",
                         shortestSide, longest, text));
    }
    return size;
}

QString pathFrom(const std::string& text) {
    QString path = QString::fromStdString(text);
    if (!QStringList{"png", "svg", "pdf", "gif"}.contains(formatOf(path))) {
        throw Refusal(
            Fault::Option,
            tr("expected a file name that ends in .png, .svg, .pdf or .gif, not \"%1\"", text));
    }
    return path;
}

/// A view alone, or several of them.
struct Pictured {
    enum class Kind { Window, Rates, View };

    Kind kind = Kind::Window;
    ViewKind view{};

    bool needsRace() const {
        return kind == Kind::Rates ||
               (kind == Kind::View && definitionOf(view).place == ViewPlace::Race);
    }
    bool allowsRace() const {
        return kind != Kind::View || needsRace() || definitionOf(view).alsoInRace;
    }

    /// In place of the window, it has the window's pictures.
    FigureLayout layoutFor(const Setup& setup, bool races) const {
        return kind == Kind::View ? viewLayout(view, setup.network, *setup.examples)
               : races            ? raceLayout()
                                  : overviewLayout(usualOverview(setup));
    }
};

std::vector<std::string_view> picturedNames() {
    std::vector<std::string_view> names{"window", "rates"};
    std::ranges::copy(namesOf(ViewKind{}), std::back_inserter(names));
    return names;
}

Pictured picturedNamed(std::string_view text) {
    constexpr auto firstView = static_cast<std::size_t>(Pictured::Kind::View);
    const std::size_t index = indexAmong(text, picturedNames());
    return index < firstView
               ? Pictured{static_cast<Pictured::Kind>(index)}
               : Pictured{Pictured::Kind::View, static_cast<ViewKind>(index - firstView)};
}

int secondsFrom(std::string_view text) {
    return static_cast<int>(wholeNumberWithin(text, leastSeconds, mostSeconds));
}

QString folderFrom(const std::string& text) {
    if (text.empty()) {
        throw Refusal(Fault::Option, tr("expected the name of a folder"));
    }
    return QString::fromStdString(text);
}

void writeAnimation(const AnimationPlan& plan, AnimatedFigure figure,
                    const std::optional<QString>& gif, const std::optional<QString>& folder) {
    ProgressLine progress;
    const auto show = [&](double share) {
        if (progress.isDue()) {
            progress.show(tr("Drawing the animation: %1 of 100", qRound(100 * share)));
        }
    };
    const Animation animation = animate(plan, figure, {show});
    if (gif) {
        writeTextFile(*gif, animation.gif);
    }
    if (folder) {
        writeFileSet(*folder, animation.frames, Existing::Keep);
    }
}

void addOptions(Arguments& arguments) {
    arguments.add(
        "view", "V",
        tr("What to draw (window): %1.", fmt::to_string(fmt::join(picturedNames(), ", "))));
    arguments.add("size", "WxH", tr("In pixels (1280x720)."));
    arguments.add("out", "FILE",
                  tr("Where to draw it: a .png, .svg or .pdf file, or a .gif for an animation."));
    arguments.add("frames", "FOLDER", tr("Draws an animation as numbered PNG files."));
    arguments.add("seconds", "N",
                  tr("How long an animation lasts, from %1 to %2 (%3).", leastSeconds, mostSeconds,
                     usualSeconds));
    arguments.add("at", "STEP",
                  tr("Rewinds to this step after training. An animation ends there."));
    arguments.add("parameter", "N",
                  tr("The weight or threshold that the views chain and slope follow, counted from "
                     "1 by layer, then neuron (1)."));
    addDrawingOptions(arguments);
    addExperimentOptions(arguments);
}

int run(const Arguments& arguments) {
    const Pictured pictured = arguments.value("view", picturedNamed).value_or(Pictured{});
    const ColourScheme colourScheme = colourSchemeFrom(arguments).value_or(ColourScheme::Light);
    const auto at =
        arguments.value("at", [](std::string_view text) { return wholeNumberFrom(text, 0); });
    const std::optional<QString> path = arguments.value("out", pathFrom);
    const std::optional<QString> folder = arguments.value("frames", folderFrom);
    const std::optional<int> seconds = arguments.value("seconds", secondsFrom);
    if (!path && !folder) {
        throw Refusal(Fault::Option,
                      tr("--out is needed: the .png, .svg, .pdf or .gif file to draw to."));
    }
    const bool moves = !path || formatOf(*path) == "gif";
    if (!moves && (folder || seconds)) {
        throw Refusal(Fault::Option, tr("--frames and --seconds are for an animation, so --out "
                                        "must name a .gif file, or be left out."));
    }
    if (moves && pictured.kind == Pictured::Kind::View && !canAnimate(pictured.view)) {
        throw Refusal(
            Fault::Option,
            tr("The view %1 does not follow a run step by step, so it gives no animation.",
               nameOf(pictured.view)));
    }
    if (folder) {
        requireNoFramesIn(*folder);
    }
    const auto sizeOf = [moves](const std::string& text) {
        return sizeFrom(text, moves ? longestMovingSide : longestSide);
    };
    const QSize size = arguments.value("size", sizeOf).value_or(QSize(1280, 720));
    const SavedExperiment start = startFrom(requiredSource(arguments), arguments);
    const std::optional<Comparison> race = raceFrom(arguments, start.experiment);
    if (race && !pictured.allowsRace()) {
        throw Refusal(Fault::Option, tr("--rates, --lane and --compare go with the views window, "
                                        "rates, weights, race, lanes, sweep and finder."));
    }
    const auto parameter = arguments.value("parameter", [&](std::string_view text) {
        return placeIn(text, start.experiment.setup.network.parameters.size()) + 1;
    });
    if (parameter && (pictured.kind != Pictured::Kind::View ||
                      (pictured.view != ViewKind::Chain && pictured.view != ViewKind::Slope))) {
        throw Refusal(Fault::Option, tr("--parameter goes with the views chain and slope."));
    }
    printDataNotes(start.experiment.setup);
    requireTrainable(timelineAt(start));

    const SessionSnapshot work{start.experiment, start.step, race.value_or(start.comparison)};
    const bool races = race || pictured.needsRace();
    std::vector<std::int64_t> stops;
    // Without a limit a race stops where the lab opens, before its slowest lane squeezes the rest.
    if (!races || arguments.has("epochs") || arguments.has("steps")) {
        stops.push_back(unlimited);
    }
    if (at) {
        stops.push_back(*at);
    }

    const Application application(Application::Screen::None);
    setTheme(colourScheme, 1);
    const Setup& setup = work.experiment.setup;
    const LabState lab{.now = {work.experiment, {{work.step}}, work.comparison}, .racing = races};
    FigureOptions options{.pixels = size,
                          .colourScheme = colourScheme,
                          .viewRequest = {.followed = parameter.value_or(1) - 1}};
    if (moves) {
        options.viewRequest.axes = defaultAxes(*setup.examples);
        writeAnimation({lab.experimentInPlay(), lab.raceInPlay(),
                        stops.empty() ? openingStep : stops.back(), seconds.value_or(usualSeconds),
                        path.has_value(), folder.has_value()},
                       {pictured.layoutFor(setup, races), options}, path, folder);
    } else if (pictured.kind == Pictured::Kind::Window) {
        Session session(work);
        session.setRacing(races);
        for (const std::int64_t step : stops) {
            session.seek(step);
            if (at) {
                waitForRest(session);
            }
        }
        writeTextFile(*path, windowFigure(session, size, formatOf(*path)).toStdString());
    } else {
        const auto figure = runFigure(pictured.layoutFor(setup, races), {lab, stops}, options);
        writeTextFile(*path, figure->bytes(formatOf(*path)).toStdString());
    }
    return 0;
}

} // namespace

Command renderCommand() {
    return {"render", tr("SOURCE [options] --view V --size WxH --out FILE"),
            tr("Trains as train does, then draws a view of the window to a file, still or moving."),
            addOptions, run};
}

} // namespace neuronlab
