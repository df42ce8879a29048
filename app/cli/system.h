// All that the program asks of the operating system directly, because Qt has no call for it.
#pragma once

#include <QObject>

#include <functional>

namespace neuronlab {

bool errorsGoToTerminal();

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
