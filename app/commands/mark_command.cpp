#include "app/commands/mark_command.h"

#include "app/cli/console.h"
#include "core/base/translation.h"
#include "core/io/assignments/assignment_files.h"
#include "core/io/assignments/mark_reports.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/tables/class_list.h"

#include <QFileInfo>

namespace neuronlab {
namespace {

void addOptions(Arguments& arguments) {
    arguments.allowSecondSource();
    arguments.add("out", "FILE.csv", tr("Writes the marks there, and the feedback beside them."));
    arguments.add("class", "FILE",
                  tr("The class list, in place of the one beside the assignment."));
}

/// A file, or else a lesson of the course by its number or its name.
Lesson lessonNamed(const QString& name) {
    for (std::size_t i = 0; !QFileInfo::exists(name) && i < course().size(); ++i) {
        if (name == QString::number(i + 1) || name.toStdString() == course()[i]->id) {
            return *course()[i];
        }
    }
    return openLesson(name);
}

int run(const Arguments& arguments) {
    if (!arguments.source(1)) {
        throw Refusal(Fault::Option,
                      tr("Name your copy of the assignment and the folder of hand-ins, as in “%1”.",
                         std::string("mark week3.lesson handed-in --out marks.csv")));
    }
    const QString out = QString::fromStdString(arguments.text("out"));
    if (arguments.has("out") && !out.endsWith(".csv", Qt::CaseInsensitive)) {
        throw Refusal(Fault::Option, tr("--out: the marks need a file whose name ends in .csv."));
    }
    const Lesson lesson = lessonNamed(*arguments.source());
    const QString list = arguments.has("class") ? QString::fromStdString(arguments.text("class"))
                                                : classListBeside(*arguments.source());
    const bool hasList = arguments.has("class") || QFileInfo::exists(list);
    ProgressLine line;
    const ClassMarks all =
        markFolder(lesson, *arguments.source(1),
                   hasList ? readClassList(list) : std::vector<Student>{}, {[&](double share) {
                       if (line.isDue()) {
                           line.show(tr("Marking: %1%", qRound(100 * share)));
                       }
                   }});
    if (arguments.has("out")) {
        const QStringList paths = writeMarks(all, out);
        printNotes(std::array{
            tr("The marks are in “%1”, and each student's feedback in “%2”.", paths[0], paths[2])});
    }
    print(classText(all));
    return 0;
}

} // namespace

Command markCommand() {
    return {"mark", tr("ASSIGNMENT FOLDER [--out FILE.csv] [--class FILE]"),
            tr("Marks every hand-in in a folder or a zip archive, and says how the class did."),
            addOptions, run};
}

} // namespace neuronlab
