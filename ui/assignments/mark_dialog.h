// Asks for an assignment and a folder of hand-ins, and marks them.
#pragma once

#include "ui/dialogs/dialog.h"

namespace neuronlab {

class ChoiceBox;
class PathRow;

class MarkDialog : public Dialog {
    Q_OBJECT

public:
    /// `lesson` is the file to offer, if any.
    MarkDialog(const QString& lesson, QWidget* window);

    /// It stays open until the folder is marked.
    void accept() override;

private:
    void findClassList();

    ChoiceBox* course_;
    PathRow* lesson_;
    PathRow* folder_;
    PathRow* list_;
};

} // namespace neuronlab
