// Makes an assignment: a ready-made one, or one from a lesson's file.
#pragma once

#include "core/training/experiment.h"
#include "ui/dialogs/dialog.h"

class QLineEdit;

namespace neuronlab {

class ChoiceBox;
class PathRow;

class AssignDialog : public Dialog {
    Q_OBJECT

public:
    /// A ready-made one is `like` this experiment. `lesson` is the file to offer, if any.
    AssignDialog(Experiment like, const QString& lesson, QWidget* window);

    /// It stays open until the assignment has proved sound.
    void accept() override;

private:
    bool isReadyMade() const;
    void followKind();

    /// Into `folder`. If that is empty, it is asked for.
    void make(const QString& folder);

    Experiment like_;
    ChoiceBox* kind_;
    QLabel* about_;
    QWidget* titled_;
    QLineEdit* title_;
    PathRow* lesson_;
    PathRow* list_;
};

} // namespace neuronlab
