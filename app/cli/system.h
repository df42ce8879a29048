// All that the program asks of the operating system directly, because Qt has no call for it.
#pragma once

#include <QObject>

#include <functional>

namespace neuronlab {

/// While it lives, what is printed arrives byte for byte, and a terminal reads it as UTF-8.
class PlainOutput {
public:
    PlainOutput();
    ~PlainOutput();
    PlainOutput(const PlainOutput&) = delete;
    PlainOutput& operator=(const PlainOutput&) = delete;

private:
    [[maybe_unused]] unsigned earlierCodePage_ = 0;
};

bool errorsGoToTerminal();

/// Where standard error leads nowhere, as after a double click on Windows, shows the message in a
/// box.
void alertIfUnheard(const QString& message);

/// The cause of a write that has just failed, as an errno. A pipe that nobody reads gives EPIPE.
int lastWriteError();

/// From now on, writing to a pipe that nobody reads is an error, and not the program's end.
void surviveClosedPipes();

/// While it lives, `act` is called on the GUI thread before the program is ended from outside: by
/// SIGTERM, SIGHUP or SIGINT, or by the loss of its display. The program then ends as it would
/// have.
class BeforeForcedEnd : public QObject {
public:
    explicit BeforeForcedEnd(std::function<void()> act);
    ~BeforeForcedEnd() override;
};

} // namespace neuronlab
