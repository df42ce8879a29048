// Asks how many worksheets to make and for whom, and then where to put them.
#pragma once

#include "core/teaching/worksheets/worksheet.h"
#include "ui/dialogs/dialog.h"
#include "ui/session/session_snapshot.h"

class QGridLayout;

namespace neuronlab {

class ChoiceBox;
class Label;
class NumberField;

class WorksheetDialog : public Dialog {
    Q_OBJECT

public:
    /// Opens the dialog, or says why this experiment gives none and offers a gate. Returns at once.
    static void offer(QWidget* window, const SessionSnapshot& work);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct ClassList {
        QString fileName;
        std::vector<Student> students;
    };

    struct Wish {
        std::size_t count = usualExercises;
        std::uint64_t seed = 1;
        Paper paper = Paper::A4;
        ClassList classList;
    };

    /// `problem` says why the wish could not be met, when it is asked for again.
    WorksheetDialog(QWidget* window, WorksheetPlan plan, const Wish& wish,
                    const QString& problem = {});

    void addField(QWidget* field, const QString& name, const QString& idea);
    NumberField* addNumber(const QString& name, const QString& idea, Range allowed, double value);
    void addClassRow();
    void readClass(const QString& path);
    void showClass(const ClassList& list);
    void search();

    WorksheetPlan plan_;
    ClassList classList_;
    QGridLayout* grid_;
    ChoiceBox* paper_;
    NumberField* count_ = nullptr;
    NumberField* seed_ = nullptr;
    NumberField* steps_ = nullptr; ///< Only where there is a choice.
    Label* classWords_ = nullptr;
    Button* dropClass_ = nullptr;
};

} // namespace neuronlab
