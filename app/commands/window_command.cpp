#include "app/commands/window_command.h"

#include "app/cli/application.h"
#include "app/cli/console.h"
#include "app/cli/experiment_options.h"
#include "app/cli/system.h"
#include "core/base/translation.h"
#include "core/data/selection.h"
#include "core/data/target_choice.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/source.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/placement.h"
#include "ui/documents/document.h"
#include "ui/documents/opener.h"
#include "ui/lessons/tutor.h"
#include "ui/platform/storage.h"
#include "ui/window/desk.h"

#include <QDir>
#include <QFileInfo>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>

namespace neuronlab {
namespace {

void addOptions(Arguments& arguments) {
    addExperimentOptions(arguments);
    addDrawingOptions(arguments);
}

/// A file named alone, as a desktop does it, where a window can show what is wrong with it.
std::optional<QString> fileForWindow(const Arguments& arguments) {
    const QString source = arguments.source().value_or("");
    return !arguments.hasOptions() && !isBuiltInName(source) && QFileInfo::exists(source) &&
                   hasScreen()
               ? std::optional(source)
               : std::nullopt;
}

/// Has the window open a file. If that fails, its message is the command's error too.
class FirstOpening : public QObject {
public:
    FirstOpening(MainWindow& window, const QString& path) {
        const auto stopWatching = [this, &window] { window.removeEventFilter(this); };
        window.installEventFilter(this);
        connect(&window.document(), &Document::replacing, this, stopWatching);
        connect(&window.tutor(), &Tutor::turned, this, stopWatching);
        window.document().markAsPlaceholder();
        window.opener().openFile(path);
    }

    bool hasFailed() const { return hasFailed_; }

protected:
    bool eventFilter(QObject* window, QEvent* event) override {
        if (event->type() == QEvent::ChildPolished) {
            if (const auto* message =
                    qobject_cast<MessageDialog*>(static_cast<QChildEvent*>(event)->child())) {
                printError(message->text().toStdString());
                hasFailed_ = true;
                window->removeEventFilter(this);
            }
        }
        return false;
    }

private:
    bool hasFailed_ = false;
};

int run(const Arguments& arguments) {
    if (!arguments.has("language")) {
        followChosenLanguage();
    }
    const std::optional<ColourScheme> colourScheme = colourSchemeFrom(arguments);

    const std::optional<QString> file = fileForWindow(arguments);
    const QString named = file ? "and" : arguments.source().value_or("and");
    const Content content = contentOfSource(named);
    const LessonPtr lesson =
        content == Content::Lesson ? std::make_shared<const Lesson>(openLesson(named)) : nullptr;
    const QString source = lesson != nullptr ? "and" : named;
    const FileVersion version = content == Content::Experiment ? versionOf(source) : FileVersion();
    std::optional<SavedExperiment> start;
    try {
        start = startFrom(source, arguments);
        const Dataset& data = *start->experiment.setup.examples->data;
        if (content == Content::Table && chooseTarget(*data.table, data.selection).doubt) {
            start.reset();
        }
    } catch (const UnclearSelection&) {
        start.reset(); // The window asks, once there is an application to ask with.
    }

    std::optional<Comparison> race = start ? raceFrom(arguments, start->experiment) : std::nullopt;

    const Application application(Application::Screen::Real);

    // The Start menu runs it in its own folder, which is no place for a person's files.
    if (QSettings kept; !kept.contains("folder") &&
                        QDir::current() == QDir(QCoreApplication::applicationDirPath())) {
        kept.setValue("folder",
                      QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    }
    const QSize room = QGuiApplication::primaryScreen()->availableSize();
    const Placement placement = rememberedPlacement(room);
    setRememberedTheme(zoomFor(placement.isMaximised ? largestWindowIn(room) : placement.size),
                       colourScheme);
    if (!start) {
        ColumnsDialog dialog(tableFrom(source, arguments), selectionFrom(arguments),
                             fileReader(source), nullptr);
        if (dialog.exec() != QDialog::Accepted) {
            return 0;
        }
        start = {experimentFrom(dialog.dataset(), arguments)};
        race = raceFrom(arguments, start->experiment);
    }

    Desk desk({start->experiment, start->step, race.value_or(start->comparison)});
    Session& session = desk.session(); // Until another language is chosen, as for the window.
    MainWindow& window = desk.window();
    session.setRacing(race.has_value());
    if (content == Content::Experiment) {
        window.document().belongTo(source, version);
    } else if (session.rows()->data->table->builtIn.empty()) {
        window.opener().cameFrom(source);
    }

    window.resize(placement.size);
    window.setWindowState(placement.isMaximised ? Qt::WindowMaximized : Qt::WindowNoState);

    window.show();
    if (lesson != nullptr) {
        window.tutor().begin(lesson, QFileInfo(named).absoluteFilePath());
    } else if (!arguments.source() && !arguments.hasOptions()) {
        window.offerCourse();
    }
    window.document().recoverFrom(storage().folder() + "/unsaved");
    std::optional<FirstOpening> opening;
    if (file) {
        opening.emplace(window, *file);
    }

    const BeforeForcedEnd keeper([&] {
        desk.window().document().leaveForRecovery();
        rememberPlacement(desk.window());
    });
    const int status = QApplication::exec();
    rememberPlacement(desk.window());
    return opening && opening->hasFailed() ? static_cast<int>(Fault::File) : status;
}

} // namespace

Command windowCommand() {
    return {"", tr("[SOURCE] [options]"),
            tr("Opens the window, on the AND gate unless a SOURCE or a lesson file is given."),
            addOptions, run};
}

} // namespace neuronlab
