#include "app/window_command.h"

#include "app/application.h"
#include "app/experiment_options.h"
#include "core/data/selection.h"
#include "ui/shell/columns_dialog.h"
#include "ui/shell/main_window.h"

#include <QScreen>
#include <QSettings>

namespace neuronlab {
namespace {

constexpr QSize largestAtFirst(1920, 1080);

void addOptions(Arguments& arguments) {
    addExperimentOptions(arguments);
    addDrawingOptions(arguments);
}

int run(const Arguments& arguments) {
    const std::optional<Shade> shade = shadeFrom(arguments);
    const std::optional<std::vector<double>> race = raceFrom(arguments);
    const Selection selection = selectionFrom(arguments);
    const auto table = tableFrom(arguments.source().value_or("and"), arguments);
    std::optional<Experiment> experiment;
    try {
        experiment = experimentFrom(select(table, selection), arguments);
    } catch (const AmbiguousTarget&) {
        experiment.reset(); // The window asks, once there is an application to ask with.
    }

    const Application application(Application::Screen::Real);
    QSettings kept;
    const Shade keptShade = kept.value("dark").toBool() ? Shade::Dark : Shade::Light;
    const QSize size = QGuiApplication::primaryScreen()->availableSize().boundedTo(largestAtFirst);
    setTheme(shade.value_or(keptShade), zoomFor(size));
    if (!experiment) {
        ColumnsDialog dialog(table, selection, nullptr);
        if (dialog.exec() != QDialog::Accepted) {
            return 0;
        }
        experiment = experimentFrom(dialog.dataset(), arguments);
    }

    Session session(*experiment);
    if (race) {
        session.setRacing(true);
        session.setRates(*race);
    }
    MainWindow window(session);
    window.resize(size);
    window.show();
    const int status = QApplication::exec();
    if (theme().shade != shade.value_or(keptShade)) {
        kept.setValue("dark", theme().shade == Shade::Dark);
    }
    return status;
}

} // namespace

Command windowCommand() {
    return {"", "[SOURCE] [options]", "Opens the window, on the AND gate unless a SOURCE is given.",
            addOptions, run};
}

} // namespace neuronlab
