#include "tests/monkey/folder.h"

#include "core/base/refusal.h"
#include "core/io/assignments/students_copy.h"
#include "core/io/experiments/experiment_file.h"
#include "tests/support/experiments.h"

#include <QFile>

namespace neuronlab {
namespace {

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

bool opens(const QByteArray& experiment) {
    try {
        readExperiment(experiment, {});
        return true;
    } catch (const Refusal&) {
        return false;
    }
}

} // namespace

Folder::Folder(Dice& dice) : dice_(dice) {
    if (!folder_.isValid()) {
        throw std::runtime_error("There is no temporary folder");
    }
    const Experiment network = experimentWith(gate(xorGate), "hidden=3 epochs=20");
    write("network.neuronlab", experimentBytes(network, endOf(network)));
    write("handed out.lesson", bytesOf(":/lessons/06-one-update.lesson"));
    write("assigned.lesson", studentsCopyOf(bytesOf(":/lessons/16-full-step.lesson")));
    write("table.csv", table());
    write("empty.csv", {});
}

QString Folder::write(const QString& name, const QByteArray& bytes) const {
    QFile file(folder_.filePath(name));
    if (!file.open(QFile::WriteOnly) || file.write(bytes) != bytes.size()) {
        throw std::runtime_error("Cannot write " + file.fileName().toStdString());
    }
    return file.fileName();
}

QByteArray Folder::table() {
    const int inputs = dice_.among({1, 2, 2, 3, 9});
    const int classes = dice_.among({1, 2, 2, 3, 1000});
    const bool isOdd = dice_.oneIn(3);
    QByteArray text;
    for (int input = 0; input < inputs; ++input) {
        text += dice_.among({"size", "<b>&%1", "größe", "x"}) + QByteArray::number(input) + ',';
    }
    text += "kind\n";
    for (int row = dice_.among({1, 2, 5, 30}); row > 0; --row) {
        for (int input = 0; input < inputs; ++input) {
            text += isOdd && dice_.oneIn(8)
                        ? dice_.among<QByteArray>({"", "?", "1e300", "-1e300", "1e-300", "red"})
                        : QByteArray::number(dice_.between(-20, 20) / 10.0);
            text += ',';
        }
        text += QByteArray::number(dice_.between(1, classes)) + '\n';
    }
    return text;
}

QString Folder::damagedCopyOf(const QString& name) {
    QByteArray bytes = bytesOf(folder_.filePath(name)) + '\n';
    const int place = dice_.between(0, static_cast<int>(bytes.size()) - 1);
    bytes[place] = dice_.among({'0', '9', '-', '"', ',', '\n', '\0', '\xff'});
    // An experiment that still opens may hold a state that its recipe does not lead to.
    if (dice_.oneIn(3) || (isExperimentPath(name) && opens(bytes))) {
        bytes.truncate(place / 2);
    }
    return write("damaged." + QFileInfo(name).suffix(), bytes);
}

QString Folder::fileToOpen() {
    if (dice_.oneIn(4)) {
        return write("table.csv", table());
    }
    const QStringList kinds{"*.csv", "*.neuronlab", "*.lesson"};
    const QString name =
        dice_.among(QDir(path()).entryList(dice_.oneIn(8) ? QStringList() : kinds, QDir::Files));
    return dice_.oneIn(20)  ? folder_.filePath("missing " + name)
           : dice_.oneIn(4) ? damagedCopyOf(name)
                            : folder_.filePath(name);
}

QString Folder::nameToSave() {
    return folder_.filePath(dice_.among({"one", "two", "three", "four", "run 0.5", "ü & %1",
                                         "figure.svg", "figure.pdf", "steps.md", "missing/one"}));
}

} // namespace neuronlab
