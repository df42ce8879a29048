#include "tests/monkey/folder.h"

#include "core/base/refusal.h"
#include "core/io/assignments/students_copy.h"
#include "core/io/experiments/experiment_file.h"
#include "tests/fuzz/workbook_of.h"
#include "tests/support/experiments.h"

#include <QFile>

#include <fmt/format.h>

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
    experiment(experimentWith(gate(xorGate), "hidden=3 epochs=20"), unlimited);
    emptyOutput();
    workbook();
    classList();
    write("western.csv", "tama\xf1o;a\xf1os;clase\n1,5;2;s\xed\n2,5;1;no\n0,5;3;s\xed\n");
    write("orange.tab", "a\tb\ty\nc\tc\td\n\t\tclass\n1\t2\tno\n3\t1\tyes\n0\t4\tno\n");
    write("weka.arff", "@relation r\n@attribute a numeric\n@attribute y {p,q}\n@data\n1,p\n2,q\n");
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

bool Folder::holds(const QString& path) const {
    return (QDir::cleanPath(path) + '/').startsWith(folder_.path() + '/');
}

QString Folder::emptyOutput() const {
    const QDir output(folder_.filePath("output"));
    output.mkpath(".");
    // Hidden files stay: a save may still hold its lock when its file is already there.
    for (const QFileInfo& entry : output.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        entry.isDir() ? QDir(entry.filePath()).removeRecursively()
                      : QFile::remove(entry.filePath());
    }
    return output.path();
}

QString Folder::experiment(const Experiment& experiment, std::int64_t step) const {
    return write("prepared.neuronlab", experimentBytes(experiment, stateAt(experiment, step)));
}

QString Folder::classList() {
    return write("class.csv", dice_.among({"name,id\nAda Lovelace,1001\nAlan Turing,1002\n",
                                           "First name;Last name;ID number\n=Zoë;<b>&%1;01001\n",
                                           "Ada Lovelace 1001\n李明 1003\n"}));
}

QString Folder::workbook() {
    const auto sheet = [this](const char* input) {
        std::string rows = fmt::format(R"(<row><c t="str"><v>{}</v></c><c t="str"><v>size</v></c>)"
                                       R"(<c t="str"><v>class</v></c></row>)",
                                       input);
        for (int row = dice_.among({4, 12}); row > 0; --row) {
            const int size = dice_.between(-9, 9);
            rows += fmt::format("<row><c><v>{}.5</v></c><c><v>{}</v></c><c><v>{}</v></c></row>",
                                row * row % 7, size, row % 2);
        }
        return "<sheetData>" + rows + "</sheetData>";
    };
    return write("book.xlsx", workbookOf({{{R"(name="First")", sheet("first")},
                                           {R"(name="Second")", sheet("second")}}}));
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
    const QStringList kinds{"*.csv", "*.neuronlab", "*.lesson", "*.xlsx", "*.tab", "*.arff"};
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
