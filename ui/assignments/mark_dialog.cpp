#include "ui/assignments/mark_dialog.h"

#include "core/io/assignments/assignment_files.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/tables/class_list.h"
#include "ui/assignments/class_view.h"
#include "ui/assignments/path_row.h"
#include "ui/dialogs/job.h"
#include "ui/lessons/lesson_files.h"
#include "ui/style/text.h"
#include "ui/widgets/choice_box.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QSettings>

namespace neuronlab {

MarkDialog::MarkDialog(const QString& lesson, QWidget* window)
    : Dialog(tr("Mark a folder"), window), course_(new ChoiceBox),
      lesson_(new PathRow(tr("Your copy, with the key"), tr("None is chosen."))),
      folder_(new PathRow(tr("Hand-ins"), tr("None are chosen."))), list_(PathRow::forClassList()) {
    setAttribute(Qt::WA_DeleteOnClose);
    addText(
        tr("Each result is worked out again from your copy. No file in the folder is changed."));
    setNameAndTip(course_, tr("What was set"), tr("A file of yours, or a lesson of the course."));
    course_->addItem(tr("An assignment or a lesson of yours"));
    for (const LessonPtr& each : course()) {
        course_->addItem(tr("Lesson %1: %2").arg(course_->count()).arg(qt(each->title)));
    }
    lesson_->addFileChooser(tr("Choose your copy…"), tr("The copy that you kept for marking."),
                            {lessonFilter(), tr("All files (*)")});
    const QString last = QSettings().value("marking/lesson").toString();
    lesson_->setPath(lesson.isEmpty() && QFileInfo::exists(last) ? last : lesson);
    if (files().keepsPaths()) { // A browser hands over no folder.
        folder_->addChooser(tr("Folder…"), tr("Folders within it are searched too."),
                            [this](const PathTaker& take) {
                                files().askForFolder(this, tr("Choose the folder of hand-ins"), {},
                                                     take);
                            });
    }
    folder_->addFileChooser(tr("Zip file…"),
                            tr("All the hand-ins, as your course's system downloads them."),
                            {tr("Zip archive (*.zip)"), tr("All files (*)")});
    for (QWidget* part : std::initializer_list<QWidget*>{course_, lesson_, folder_, list_}) {
        content()->addWidget(part);
    }
    addCancel();
    addAccept(tr("Mark"), tr("Marks the hand-ins, and shows how the class did."));
    connect(course_, &QComboBox::currentIndexChanged, this, [this](int index) {
        lesson_->setVisible(index == 0);
        findClassList();
    });
    connect(list_, &PathRow::chosen, this, [this] { isListFound_ = false; });
    connect(lesson_, &PathRow::chosen, this, &MarkDialog::findClassList);
    findClassList();
}

void MarkDialog::remember(const QString& lesson) {
    QSettings().setValue("marking/lesson", lesson);
}

void MarkDialog::findClassList() {
    const QString list = classListBeside(lesson_->path());
    const bool isThere =
        course_->currentIndex() == 0 && !lesson_->path().isEmpty() && QFileInfo::exists(list);
    if (isThere || isListFound_) { // One that was found goes with its assignment.
        list_->setPath(isThere ? list : "");
    }
    isListFound_ = isThere;
}

void MarkDialog::accept() {
    const LessonPtr builtIn =
        course_->currentIndex() > 0 ? course().at(course_->currentIndex() - 1) : nullptr;
    if ((builtIn == nullptr && lesson_->path().isEmpty()) || folder_->path().isEmpty()) {
        Dialog::tell(this, tr("What is to be marked?"),
                     tr("Choose your copy of the assignment, and the hand-ins."));
        return;
    }
    Job::start(this, tr("Marking"), tr("Cannot mark the hand-ins"), Job::Cancel::Allowed,
               [=, this, path = lesson_->path(), folder = folder_->path(),
                list = list_->path()](const ReadWatch& watch) {
                   const auto marks = std::make_shared<const ClassMarks>(markFolder(
                       builtIn ? *builtIn : openLesson(path, {.stop = watch.stop}), folder,
                       list.isEmpty() ? std::vector<Student>{} : readClassList(list), watch));
                   return [this, marks] {
                       remember(lesson_->path());
                       Dialog::accept();
                       showClassView(marks, parentWidget());
                   };
               });
}

} // namespace neuronlab
