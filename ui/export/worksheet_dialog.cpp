#include "ui/export/worksheet_dialog.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/data/selection.h"
#include "core/io/source.h"
#include "ui/dialogs/job.h"
#include "ui/export/worksheet_files.h"
#include "ui/platform/files.h"
#include "ui/style/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_field.h"

#include <QDir>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>

namespace neuronlab {
namespace {

using SheetsPtr = std::shared_ptr<const Worksheets>;

constexpr double largestSeed = 999'999'999;

QString withNotes(const QString& text, const WorksheetPlan& plan) {
    QStringList parts{text};
    std::ranges::transform(plan.notes, std::back_inserter(parts), qt);
    return parts.join("\n\n");
}

void write(QWidget* window, const SheetsPtr& sheets, const QString& folder, Existing existing) {
    Job::start(
        window, WorksheetDialog::tr("Writing the worksheets"),
        WorksheetDialog::tr("Cannot save the worksheets"), Job::Cancel::Allowed,
        [=, font = theme().font(Type::Body)](const ReadWatch& watch) {
            writeWorksheets(*sheets, folder, existing, font, watch);
            return [=, place = files().deliver(folder).place] {
                const QString text =
                    WorksheetDialog::tr(
                        "Hand out worksheets.pdf, which has %1, and keep answer-key.pdf. "
                        "Both are in %2, with their LaTeX source.")
                        .arg(qt(trn("%n exercise", "%n exercises", std::ssize(sheets->exercises))),
                             place);
                Dialog::tell(window, WorksheetDialog::tr("The worksheets are ready"),
                             withNotes(text, sheets->plan));
            };
        });
}

void chooseFolder(QWidget* window, const SheetsPtr& sheets);

/// Enter takes the choice that loses nothing.
void askToReplace(QWidget* window, const SheetsPtr& sheets, const QString& folder,
                  const QStringList& taken) {
    auto* dialog = new Dialog(WorksheetDialog::tr("Replace these files?"), window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->addText(WorksheetDialog::tr("%1 already holds %2. Any changes that you made to them "
                                        "would be lost.")
                        .arg(QDir::toNativeSeparators(folder), taken.join(", ")));
    const Button* replace = dialog->addOther(WorksheetDialog::tr("Replace"),
                                             WorksheetDialog::tr("Writes the new set over them."));
    dialog->addCancel();
    dialog->addAccept(WorksheetDialog::tr("Another folder…"),
                      WorksheetDialog::tr("Keeps them, and asks for another folder."));
    QObject::connect(replace, &Button::clicked, window,
                     [=] { write(window, sheets, folder, Existing::Replace); });
    QObject::connect(
        dialog, &QDialog::accepted, window, [=] { chooseFolder(window, sheets); },
        Qt::QueuedConnection);
    dialog->open();
}

void chooseFolder(QWidget* window, const SheetsPtr& sheets) {
    files().askForFolder(window, WorksheetDialog::tr("Choose a folder for the worksheets"),
                         WorksheetDialog::tr("Worksheets"), [=](const QString& folder) {
                             const QStringList taken = namesTakenIn(folder, worksheetFileNames());
                             if (taken.isEmpty()) {
                                 write(window, sheets, folder, Existing::Keep);
                             } else {
                                 askToReplace(window, sheets, folder, taken);
                             }
                         });
}

/// The perceptron on AND, in the conventions of the person's textbook.
Experiment andGateLike(const State& state, Notation notation) {
    const Conventions& conventions = state.settings.conventions;
    Experiment gate = experimentOn(select(openSource("and"), {}));
    for (const Edit& edit : std::initializer_list<Edit>{
             notation, conventions.tie, conventions.outputs, state.settings.update,
             state.settings.thresholds, state.examples->preparation.logic}) {
        gate = edited(std::move(gate), 0, edit);
    }
    return gate;
}

void offerInstead(QWidget* window, const QString& why, const Experiment& gate) {
    auto* dialog = new Dialog(WorksheetDialog::tr("This experiment gives no worksheets"), window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->addText(why);
    dialog->setAccessibleDescription(why);
    dialog->addCancel();
    dialog->addAccept(WorksheetDialog::tr("Make them on the AND gate"),
                      WorksheetDialog::tr("With the perceptron rule and your conventions. Your "
                                          "experiment stays as it is."));
    QObject::connect(
        dialog, &QDialog::accepted, window, [=] { WorksheetDialog::offer(window, {gate}); },
        Qt::QueuedConnection);
    dialog->open();
}

} // namespace

void WorksheetDialog::offer(QWidget* window, const SessionSnapshot& work) {
    Job::start(window, tr("Looking at the experiment"), tr("Cannot make the worksheets"),
               Job::Cancel::Allowed, [=](const ReadWatch&) -> std::function<void()> {
                   const State state = work.state();
                   try {
                       return [=, plan = planWorksheets(state, work.experiment.notation)] {
                           (new WorksheetDialog(window, plan, {}))->open();
                       };
                   } catch (const Refusal& refusal) {
                       return [=, why = QString(refusal.what()),
                               gate = andGateLike(state, work.experiment.notation)] {
                           offerInstead(window, why, gate);
                       };
                   }
               });
}

WorksheetDialog::WorksheetDialog(QWidget* window, WorksheetPlan plan, Wish wish,
                                 const QString& problem)
    : Dialog(tr("Worksheets"), window), plan_(std::move(plan)), count_(new NumberField),
      seed_(new NumberField) {
    setAttribute(Qt::WA_DeleteOnClose);
    addText(withNotes(tr("Each exercise is a page with these rows, this rule and these "
                         "conventions, and starting weights of its own. You get the pages and a "
                         "separate answer key, as PDF and as LaTeX."),
                      plan_));
    count_->setRules({.allowed = {1, mostExercises}, .whole = true, .step = 1});
    count_->setValue(static_cast<double>(wish.count));
    setNameAndTip(count_, tr("Exercises"),
                  tr("How many different pages to make, up to %1.").arg(mostExercises));
    seed_->setRules({.allowed = {0, largestSeed}, .whole = true, .step = 1});
    seed_->setValue(static_cast<double>(wish.seed));
    setNameAndTip(seed_, tr("Set number"),
                  tr("The seed. The same number gives the same exercises again, and another number "
                     "another set."));
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(theme().px(2));
    for (const auto& [column, field] : {std::pair{0, count_}, {1, seed_}}) {
        grid->addWidget(new Label(field->accessibleName()), 0, column);
        grid->addWidget(field, 1, column);
        grid->setColumnStretch(column, 1);
        field->installEventFilter(this);
        connect(field, &NumberField::edited, field, &NumberField::setValue);
    }
    content()->addLayout(grid);
    if (!problem.isEmpty()) {
        addText(problem)->setStyleSheet("color: " + theme().wrong.name());
    }
    addCancel();
    addAccept(tr("Choose a folder…"), tr("Finds the exercises, and asks where to save them."));
    connect(this, &QDialog::accepted, this, &WorksheetDialog::search);
}

/// A field would take Enter to begin typing, and never pass it on to the dialog.
bool WorksheetDialog::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            accept();
            return true;
        }
    }
    return Dialog::eventFilter(watched, event);
}

void WorksheetDialog::search() {
    NumberField::finishTyping();
    const Wish wish{static_cast<std::size_t>(count_->value()),
                    static_cast<std::uint64_t>(seed_->value())};
    Job::start(
        parentWidget(), tr("Finding exercises"), tr("Cannot make the worksheets"),
        Job::Cancel::Allowed,
        [wish, window = parentWidget(), plan = plan_](const ReadWatch&) -> std::function<void()> {
            try {
                return [window, sheets = std::make_shared<const Worksheets>(
                                    makeWorksheets(plan, wish.count, wish.seed))] {
                    chooseFolder(window, sheets);
                };
            } catch (const Refusal& refusal) {
                return [=, why = QString(refusal.what())] {
                    (new WorksheetDialog(window, plan, wish, why))->open();
                };
            }
        });
}

} // namespace neuronlab
