// Asks for an assignment and a folder of hand-ins, and marks them.
#pragma once

#include "ui/dialogs/dialog.h"

namespace neuronlab {

class ChoiceBox;
class PathRow;

class MarkDialog : public Dialog {
    Q_OBJECT

public:
    /// `lesson` is the file to offer. Without one, it offers the one that was last made or marked.
    MarkDialog(const QString& lesson, QWidget* window);

    /// It stays open until the folder is marked.
    void accept() override;

    static void remember(const QString& lesson);

private:
    void findClassList();

    ChoiceBox* course_;
    PathRow* lesson_;
    PathRow* folder_;
    PathRow* list_;
    bool isListFound_ = false; ///< Beside the lesson, and not chosen.
};

} // namespace neuronlab
