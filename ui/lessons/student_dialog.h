// Asks for a student's name and id.
#pragma once

#include "core/data/student.h"
#include "ui/dialogs/dialog.h"

#include <functional>

class QLineEdit;

namespace neuronlab {

struct Lesson;

/// It cannot be accepted until both are typed, and then remembers them.
class StudentDialog : public Dialog {
    Q_OBJECT

public:
    StudentDialog(const QString& heading, const QString& text, const Student& student,
                  QWidget* window);

    Student student() const;

    /// For numbers that have been drawn from it already.
    void fixId();

    void accept() override;
    void open() override;

signals:
    void edited();

private:
    QLineEdit* name_;
    QLineEdit* id_;
    QLabel* problem_;
};

/// Before a students' copy opens. It returns at once.
void askWhoWorksOn(const Lesson& lesson, QWidget* window,
                   const std::function<void(const Student&)>& take);

} // namespace neuronlab
