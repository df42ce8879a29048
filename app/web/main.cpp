// The start in a browser. main() returns at once, and the page then runs the events.
#include "app/cli/application.h"
#include "app/commands.h"
#include "core/io/experiments/experiment_file.h"
#include "ui/browser/tab.h"
#include "ui/style/language.h"

/// In resources/ports/web/library.js.
extern "C" void tellPage(const char* message);

namespace {

neuronlab::WebPage& webPage() {
    static neuronlab::WebPage page(
        [](const QByteArray& message) { tellPage(message.constData()); });
    return page;
}

} // namespace

extern "C" void tellProgram(const char* message) {
    webPage().receive(message);
}

/// The page gives no arguments. With some, it is the command line, by which the tests compare its
/// numbers with those of other platforms.
int main(int argc, char** argv) {
    using namespace neuronlab;
    if (argc > 1) {
        return runCommandLine({argv + 1, argv + argc});
    }
    static const Application application(Application::Screen::Real);
    const QString chosen = chosenLanguage();
    webPage().ask("start",
                  {{"mostBytes", mostExperimentBytes},
                   {"mostTextBytes", static_cast<qint64>(maxFileBytes)},
                   {"language", chosen.isEmpty() ? languageFor() : chosen}},
                  [](const QJsonObject& start) { static Tab tab(webPage(), start); });
    return 0;
}
