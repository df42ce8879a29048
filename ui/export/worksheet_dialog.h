// Asks how many worksheets to make, and then where to put them.
#pragma once

#include "core/teaching/worksheets/worksheet.h"
#include "ui/dialogs/dialog.h"
#include "ui/session/session_snapshot.h"

namespace neuronlab {

class NumberField;

class WorksheetDialog : public Dialog {
    Q_OBJECT

public:
    /// Opens the dialog, or says why this experiment gives none and offers a gate. Returns at once.
    static void offer(QWidget* window, const SessionSnapshot& work);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Wish {
        std::size_t count = usualExercises;
        std::uint64_t seed = 1;
    };

    /// `problem` says why the wish could not be met, when it is asked for again.
    WorksheetDialog(QWidget* window, WorksheetPlan plan, Wish wish, const QString& problem = {});

    void search();

    WorksheetPlan plan_;
    NumberField* count_;
    NumberField* seed_;
};

} // namespace neuronlab
