#include "app/commands/assign_command.h"

#include "app/cli/console.h"
#include "core/base/translation.h"
#include "core/data/selection.h"
#include "core/io/assignments/assignment_files.h"
#include "core/io/assignments/ready_made.h"
#include "core/io/experiments/experiment_file.h"
#include "core/io/files/file_bytes.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/source.h"
#include "core/io/tables/class_list.h"
#include "core/training/option.h"

#include <QFileInfo>

namespace neuronlab {
namespace {

void addOptions(Arguments& arguments) {
    arguments.add("out", "FOLDER", tr("Where the files go."));
    arguments.add("class", "FILE",
                  tr("The class list. Each student's numbers are checked, and marking will say who "
                     "is missing."));
    arguments.add("title", "TEXT", tr("The title of a ready-made assignment."));
    arguments.add("like", "FILE",
                  tr("A saved experiment, whose notation, textbook and layers a ready-made "
                     "assignment takes."));
    arguments.add("replace", "", tr("Writes over files of the same names."));
}

QByteArray lessonIn(const Arguments& arguments, const QString& source) {
    if (std::ranges::count(namesOf(ReadyMade{}), source.toStdString()) == 0) {
        if (arguments.has("title") || arguments.has("like")) {
            throw Refusal(
                Fault::Option,
                tr("--title and --like are for a ready-made assignment. A lesson has its own."));
        }
        return fileBytes(source, mostLessonBytes);
    }
    const auto kind = choiceNamed<ReadyMade>(source.toStdString());
    const Experiment like =
        arguments.has("like")
            ? openExperiment(QString::fromStdString(arguments.text("like"))).experiment
            : edited(experimentOn(select(openSource("and"), {})), 0, Notation::Bias);
    return QByteArray::fromStdString(readyMadeLesson(
        kind, arguments.has("title") ? arguments.text("title") : titleOf(kind), like));
}

int run(const Arguments& arguments) {
    if (!arguments.source() || !arguments.has("out")) {
        throw Refusal(Fault::Option, tr("Name a lesson and a folder, as in “%1”.",
                                        std::string("assign backpropagation --out week3")));
    }
    const std::vector<Student> students =
        arguments.has("class") ? readClassList(QString::fromStdString(arguments.text("class")))
                               : std::vector<Student>{};
    const QString source = *arguments.source();
    const AssignmentFiles made = assignmentOf(lessonIn(arguments, source),
                                              QFileInfo(source).fileName().toStdString(), students);
    const QString folder = QString::fromStdString(arguments.text("out"));
    if (const QStringList taken = namesTakenIn(folder, made.names());
        !taken.isEmpty() && !arguments.has("replace")) {
        throw Refusal(Fault::File,
                      tr("“%1” is there already, and hand-ins for it can be marked only "
                         "with it. Choose another folder, or add --replace.",
                         taken.front()));
    }
    writeFileSet(folder, made.files, Existing::Replace);
    print(wrapped(made.advice(folder), 0) + wrapped(made.report, 0));
    return 0;
}

} // namespace

Command assignCommand() {
    return {
        "assign", tr("LESSON | backpropagation | perceptron --out FOLDER [options]"),
        tr("Makes an assignment: a copy for the students, without the key, and one for marking."),
        addOptions, run};
}

} // namespace neuronlab
