#include "app/window_command.h"

#include "app/application.h"
#include "app/experiment_options.h"
#include "core/data/selection.h"
#include "core/io/lesson_file.h"
#include "ui/shell/document.h"
#include "ui/shell/main_window.h"
#include "ui/shell/opener.h"
#include "ui/shell/tutor.h"

#include <QFileInfo>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>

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
    const std::optional<QString> lessonFile =
        isLessonPath(arguments.source().value_or("")) ? arguments.source() : std::nullopt;
    const LessonPtr lesson =
        lessonFile ? std::make_shared<const Lesson>(openLesson(*lessonFile)) : nullptr;
    const QString source = lessonFile ? "and" : arguments.source().value_or("and");
    std::optional<SavedExperiment> start;
    try {
        start = startFrom(source, arguments);
    } catch (const UnclearSelection&) {
        start.reset(); // The window asks, once there is an application to ask with.
    }

    const Application application(Application::Screen::Real);
    QSettings kept;
    const Shade keptShade = kept.value("dark").toBool() ? Shade::Dark : Shade::Light;
    const QSize size = QGuiApplication::primaryScreen()->availableSize().boundedTo(largestAtFirst);
    setTheme(shade.value_or(keptShade), zoomFor(size), {.still = kept.value("still").toBool()});
    if (!start) {
        ColumnsDialog dialog(tableFrom(source, arguments), selectionFrom(arguments),
                             fileReader(source), nullptr);
        if (dialog.exec() != QDialog::Accepted) {
            return 0;
        }
        start = {experimentFrom(dialog.dataset(), arguments)};
    }

    Session session(Keepsake{start->experiment, start->step, race.value_or(start->rates)});
    session.setRacing(race.has_value());
    MainWindow window(session);
    if (isExperimentPath(source)) {
        window.document().belongTo(source);
    } else if (session.rows()->data->table->builtIn.empty()) {
        window.opener().cameFrom(source);
    }
    window.resize(size);
    window.show();
    if (lesson != nullptr) {
        window.tutor().begin(lesson, QFileInfo(*lessonFile).absoluteFilePath());
    }
    window.document().recoverFrom(
        QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved");
    const int status = QApplication::exec();
    if (theme().shade != shade.value_or(keptShade)) {
        kept.setValue("dark", theme().shade == Shade::Dark);
    }
    return status;
}

} // namespace

Command windowCommand() {
    return {"", "[SOURCE] [options]",
            "Opens the window, on the AND gate unless a SOURCE or a lesson file is given.",
            addOptions, run};
}

} // namespace neuronlab
