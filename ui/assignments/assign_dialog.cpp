#include "ui/assignments/assign_dialog.h"

#include "core/io/assignments/assignment_files.h"
#include "core/io/assignments/ready_made.h"
#include "core/io/files/file_bytes.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/tables/class_list.h"
#include "ui/assignments/mark_dialog.h"
#include "ui/assignments/path_row.h"
#include "ui/dialogs/job.h"
#include "ui/lessons/lesson_files.h"
#include "ui/style/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>

namespace neuronlab {
namespace {

constexpr int readyMadeKinds = static_cast<int>(namesOf(ReadyMade{}).size());

void write(const AssignmentFiles& made, const QString& folder, Existing existing, QWidget* window) {
    Job::start(window, AssignDialog::tr("Writing the assignment"),
               AssignDialog::tr("Cannot save the assignment"), Job::Cancel::Never,
               [=](const ReadWatch&) {
                   writeFileSet(folder, made.files, existing);
                   return [=, place = files().deliver(folder).place] {
                       MarkDialog::remember(QDir(folder).filePath(made.files[1].name));
                       Dialog::tell(window, AssignDialog::tr("The assignment is ready"),
                                    qt(made.advice(place) + "\n\n" + made.report));
                   };
               });
}

/// An empty `folder` is asked for.
void saveIn(const QString& folder, const AssignmentFiles& made, QWidget* window) {
    if (folder.isEmpty()) {
        files().askForFolder(window, AssignDialog::tr("Choose a folder for the assignment"),
                             AssignDialog::tr("Assignment"),
                             [=](const QString& chosen) { saveIn(chosen, made, window); });
    } else if (const QStringList taken = namesTakenIn(folder, made.names()); taken.isEmpty()) {
        write(made, folder, Existing::Keep, window);
    } else {
        askToReplace(
            window,
            AssignDialog::tr("“%1” is there already. If it has been handed out, you need its copy "
                             "for marking, which would be lost.")
                .arg(taken.front()),
            [=] { write(made, folder, Existing::Replace, window); },
            [=] { saveIn({}, made, window); });
    }
}

QWidget* titled(QWidget* field) {
    auto* whole = new QWidget;
    auto* column = new QVBoxLayout(whole);
    column->setContentsMargins({});
    column->setSpacing(theme().px(2));
    column->addWidget(new Label(field->accessibleName()));
    column->addWidget(field);
    return whole;
}

} // namespace

AssignDialog::AssignDialog(Experiment like, const QString& lesson, QWidget* window)
    : Dialog(tr("Make an assignment"), window), like_(std::move(like)), kind_(new ChoiceBox),
      title_(new QLineEdit), lesson_(new PathRow(tr("Lesson"), tr("None is chosen."))),
      list_(PathRow::forClassList()) {
    setAttribute(Qt::WA_DeleteOnClose);
    addText(tr(
        "You get a copy for the students, which has no key, and one to mark with. Each student's "
        "numbers are drawn from their id."));
    setNameAndTip(kind_, tr("What it asks"),
                  tr("A ready-made assignment, or a lesson that you have written."));
    for (int kind = 0; kind < readyMadeKinds; ++kind) {
        kind_->addItem(qt(titleOf(static_cast<ReadyMade>(kind))));
    }
    kind_->addItem(tr("A lesson of your own"));
    kind_->setCurrentIndex(lesson.isEmpty() ? 0 : readyMadeKinds);
    content()->addWidget(titled(kind_));
    about_ = addText();
    about_->setMinimumHeight(3 * about_->fontMetrics().lineSpacing());
    about_->setAlignment(Qt::AlignTop);
    setNameAndTip(title_, tr("Title"), tr("It names the files too."));
    title_->setFont(theme().font(Type::Body));
    title_->setMinimumHeight(theme().px(28));
    title_->setMaxLength(80);
    titled_ = titled(title_);
    content()->addWidget(titled_);
    lesson_->addFileChooser(tr("Choose a lesson…"), tr("Your lesson, with its key."),
                            {lessonFilter(), tr("All files (*)")});
    lesson_->setPath(lesson);
    content()->addWidget(lesson_);
    content()->addWidget(list_);
    if (const QString last = QSettings().value("marking/class").toString();
        QFileInfo::exists(last)) {
        list_->setPath(last);
    }
    addCancel();
    Button* beside =
        addOther(tr("Save beside the list"),
                 tr("Checks the assignment, and saves it in the class list's folder."));
    beside->disconnect(this);
    connect(beside, &Button::clicked, this, [this] { make(QFileInfo(list_->path()).path()); });
    const auto followList = [=, this] {
        beside->setVisible(!list_->path().isEmpty() && files().keepsPaths());
    };
    connect(list_, &PathRow::chosen, this, followList);
    followList();
    addAccept(tr("Choose a folder…"), tr("Checks the assignment, and asks where to save it."));
    connect(kind_, &QComboBox::currentIndexChanged, this, &AssignDialog::followKind);
    followKind();
}

bool AssignDialog::isReadyMade() const {
    return kind_->currentIndex() < readyMadeKinds;
}

void AssignDialog::followKind() {
    titled_->setVisible(isReadyMade());
    lesson_->setVisible(!isReadyMade());
    title_->setPlaceholderText(kind_->currentText());
    about_->setText(
        !isReadyMade()
            ? tr("Each goal is worth 1 point, unless a line such as “points: 2” follows it.")
        : static_cast<ReadyMade>(kind_->currentIndex()) == ReadyMade::Backpropagation
            ? tr("One whole step, forward and back, in your notation. The network has the layers "
                 "of "
                 "yours, if that is small enough to work by hand, and is otherwise 2-2-1.")
            : tr("The sum and the output for four rows, in your notation. Then the student finds "
                 "weights "
                 "that get every row right."));
}

void AssignDialog::accept() {
    make({});
}

void AssignDialog::make(const QString& folder) {
    if (!isReadyMade() && lesson_->path().isEmpty()) {
        Dialog::tell(this, tr("Which lesson?"), tr("Choose the lesson's file first."));
        return;
    }
    const QString title =
        title_->text().trimmed().isEmpty() ? kind_->currentText() : title_->text();
    const std::string text = isReadyMade()
                                 ? readyMadeLesson(static_cast<ReadyMade>(kind_->currentIndex()),
                                                   title.toStdString(), like_)
                                 : "";
    Job::start(
        this, tr("Checking the assignment"), tr("Cannot make the assignment"), Job::Cancel::Allowed,
        [=, this, path = lesson_->path(), list = list_->path()](const ReadWatch& watch) {
            const std::vector<Student> students =
                list.isEmpty() ? std::vector<Student>{} : readClassList(list);
            return [this, folder,
                    made = text.empty() ? assignmentOf(fileBytes(path, mostLessonBytes),
                                                       QFileInfo(path).fileName().toStdString(),
                                                       students, watch)
                                        : assignmentOf(QByteArray::fromStdString(text),
                                                       title.toStdString(), students, watch)] {
                QSettings().setValue("marking/class", list_->path());
                Dialog::accept();
                saveIn(folder, made, parentWidget());
            };
        });
}

} // namespace neuronlab
