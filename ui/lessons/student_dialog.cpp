#include "ui/lessons/student_dialog.h"

#include "core/io/files/plain_line.h"
#include "core/io/tables/class_list.h"
#include "ui/lessons/kept_work.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/label.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace neuronlab {

StudentDialog::StudentDialog(const QString& heading, const QString& text, const Student& student,
                             QWidget* window)
    : Dialog(heading, window), name_(new QLineEdit(qt(student.name))),
      id_(new QLineEdit(qt(student.id))) {
    setAttribute(Qt::WA_DeleteOnClose);
    addText(text);
    setNameAndTip(name_, tr("Your name"), tr("As it stands on the class list."));
    setNameAndTip(id_, tr("Your student id"), tr("As it stands on the class list."));
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(theme().px(2));
    for (const auto& [column, field] : {std::pair{0, name_}, {1, id_}}) {
        field->setMaxLength(longestName);
        field->setFont(theme().font(Type::Body));
        field->setMinimumHeight(theme().px(28));
        grid->addWidget(new Label(field->accessibleName()), 0, column);
        grid->addWidget(field, 1, column);
        grid->setColumnStretch(column, 3 - column);
        connect(field, &QLineEdit::textEdited, this, [this] {
            problem_->clear();
            emit edited();
        });
    }
    content()->addLayout(grid);
    problem_ = addText();
    problem_->setStyleSheet("color: " + theme().wrong.name());
    problem_->hide();
}

void StudentDialog::open() {
    name_->setFocus(); // The names may be those of whoever sat here before.
    name_->selectAll();
    Dialog::open();
}

Student StudentDialog::student() const {
    return {plainLine(name_->text()), plainLine(id_->text())};
}

void StudentDialog::fixId() {
    id_->setEnabled(false);
    id_->setToolTip(
        tip(tr("Your numbers come from it. For another id, open the assignment again.")));
}

void StudentDialog::accept() {
    const Student typed = student();
    if (typed.name.empty() || plainId(typed.id).empty()) {
        problem_->setText(tr("Type both your name and your id."));
        problem_->show();
        (typed.name.empty() ? name_ : id_)->setFocus();
        return;
    }
    KeptWork::remember(typed);
    Dialog::accept();
}

void askWhoWorksOn(const Lesson& lesson, QWidget* window,
                   const std::function<void(const Student&)>& take) {
    auto* dialog = new StudentDialog(
        qt(lesson.title),
        StudentDialog::tr("Your numbers are drawn from your id, so type it with care. Your answers "
                          "are kept on this computer as you go, and marked once you hand them in."),
        KeptWork::lastStudent(), window);
    dialog->addCancel();
    dialog->addAccept(
        StudentDialog::tr("Begin"),
        StudentDialog::tr("Opens the assignment, with any answers that you have given."));
    QObject::connect(dialog, &QDialog::accepted, window, [=] { take(dialog->student()); });
    dialog->open();
}

} // namespace neuronlab
