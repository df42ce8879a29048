#include "app/cli/system.h"

#include <QCoreApplication>
#include <QSocketNotifier>
#include <QThread>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <utility>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace neuronlab {
namespace {

std::function<void()> lastAct;

void doLastAct() {
    if (qApp != nullptr && QThread::currentThread() == qApp->thread() && lastAct) {
        std::exchange(lastAct, {})();
    }
}

} // namespace

#ifdef _WIN32

namespace {

/// Windows asks a window before it ends the session, and Document answers that.
void watchSignals(QObject* /*owner*/) {}

} // namespace

PlainOutput::PlainOutput() : earlierCodePage_(GetConsoleOutputCP()) {
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

PlainOutput::~PlainOutput() {
    std::fflush(stdout);
    SetConsoleOutputCP(earlierCodePage_); // The console outlives the program.
}

bool errorsGoToTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

void alertIfUnheard(const QString& message) {
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN) {
        MessageBoxW(nullptr, message.toStdWString().c_str(), L"Neuron Lab", MB_ICONERROR);
    }
}

int lastWriteError() {
    return errno == EINVAL ? EPIPE : errno;
}

void surviveClosedPipes() {}

#else

namespace {

constexpr std::array endingSignals{SIGTERM, SIGHUP, SIGINT};
std::array<int, 2> signalPipe{};

/// A handler may do next to nothing, so it passes the signal on to the event loop.
void passOn(int number) {
    const int error = errno;
    [[maybe_unused]] const auto written = write(signalPipe[1], &number, sizeof number);
    errno = error;
}

/// A signal that is ignored, as under nohup, stays so.
void handleEndingSignals(void (*handler)(int)) {
    for (const int number : endingSignals) {
        struct sigaction action = {};
        sigaction(number, nullptr, &action);
        if (action.sa_handler != SIG_IGN) {
            action.sa_handler = handler;
            // A second Ctrl+C ends even a program that is too busy to answer the first.
            action.sa_flags = static_cast<int>(SA_RESTART | (number == SIGINT ? SA_RESETHAND : 0));
            sigaction(number, &action, nullptr);
        }
    }
}

void watchSignals(QObject* owner) {
    if (pipe(signalPipe.data()) != 0) {
        return;
    }
    fcntl(signalPipe[1], F_SETFL, O_NONBLOCK);
    const auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, owner);
    QObject::connect(notifier, &QSocketNotifier::activated, owner, [] {
        if (int number = 0; read(signalPipe[0], &number, sizeof number) > 0) {
            doLastAct();
            handleEndingSignals(SIG_DFL);
            std::raise(number);
        }
    });
    QObject::connect(owner, &QObject::destroyed, [] { handleEndingSignals(SIG_DFL); });
    handleEndingSignals(passOn);
}

} // namespace

PlainOutput::PlainOutput() = default;

PlainOutput::~PlainOutput() {
    std::fflush(stdout);
}

bool errorsGoToTerminal() {
    return isatty(fileno(stderr)) != 0;
}

void alertIfUnheard(const QString& /*message*/) {}

int lastWriteError() {
    return errno;
}

void surviveClosedPipes() {
    std::signal(SIGPIPE, SIG_IGN);
}

#endif

BeforeForcedEnd::BeforeForcedEnd(std::function<void()> act) {
    lastAct = std::move(act);
    surviveClosedPipes();   // At log-out, whatever reads the warnings may be gone first.
    std::atexit(doLastAct); // Qt calls exit() when the X server goes.
    watchSignals(this);
}

BeforeForcedEnd::~BeforeForcedEnd() {
    lastAct = {};
}

} // namespace neuronlab
