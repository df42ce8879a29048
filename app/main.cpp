#include "app/commands.h"

#include <QCoreApplication>

namespace {

/// Qt decodes the words rightly on every system. Each command then makes the application it needs.
QStringList wordsOf(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return QCoreApplication::arguments().mid(1);
}

} // namespace

int main(int argc, char** argv) {
    return neuronlab::runCommandLine(wordsOf(argc, argv));
}
