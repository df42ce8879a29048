#include "ui/shell/worksheet_dialog.h"

#include "ui/shell/file_choice.h"
#include "ui/shell/job.h"
#include "ui/shell/worksheet_files.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/text.h"

#include <QDir>
#include <QGridLayout>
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
    Job::start(window, WorksheetDialog::tr("Writing the worksheets"),
               WorksheetDialog::tr("Cannot save the worksheets"), Job::Cancel::Allowed,
               [=, font = theme().font(Type::Body)](const ReadWatch& watch) {
                   writeWorksheets(*sheets, folder, existing, font, watch);
                   return [=] {
                       const QString text =
                           WorksheetDialog::tr("Hand out worksheets.pdf, and keep answer-key.pdf. "
                                               "Both are in %1, with their LaTeX source.")
                               .arg(QDir::toNativeSeparators(folder));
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
    askForFolder(window, WorksheetDialog::tr("Choose a folder for the worksheets"),
                 [=](const QString& folder) {
                     const QStringList taken = namesTakenIn(folder, worksheetFileNames());
                     if (taken.isEmpty()) {
                         write(window, sheets, folder, Existing::Keep);
                     } else {
                         askToReplace(window, sheets, folder, taken);
                     }
                 });
}

} // namespace

void WorksheetDialog::offer(QWidget* window, const Keepsake& work) {
    Job::start(window, tr("Looking at the experiment"), tr("This experiment gives no worksheets"),
               Job::Cancel::Allowed, [=](const ReadWatch&) {
                   return [=, plan = planWorksheets(work.state(), work.experiment.notation)] {
                       (new WorksheetDialog(window, plan, {}))->open();
                   };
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
    describe(count_, tr("Exercises"),
             tr("How many different pages to make, up to %1.").arg(mostExercises));
    seed_->setRules({.allowed = {0, largestSeed}, .whole = true, .step = 1});
    seed_->setValue(static_cast<double>(wish.seed));
    describe(seed_, tr("Set number"),
             tr("The seed. The same number gives the same exercises again, and another number "
                "another set."));
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(theme().px(2));
    for (const auto& [column, field] : {std::pair{0, count_}, {1, seed_}}) {
        grid->addWidget(new Label(field->accessibleName()), 0, column);
        grid->addWidget(field, 1, column);
        grid->setColumnStretch(column, 1);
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
