#include "ui/export/worksheet_dialog.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/data/selection.h"
#include "core/io/source.h"
#include "core/io/tables/class_list.h"
#include "ui/dialogs/job.h"
#include "ui/export/worksheet_files.h"
#include "ui/platform/files.h"
#include "ui/style/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/choice_box.h"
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

QString withNotes(const QString& text, const std::vector<std::string>& notes) {
    QStringList parts{text};
    std::ranges::transform(notes, std::back_inserter(parts), qt);
    return parts.join("\n\n");
}

QString aboutFiles(const Worksheets& sheets, const QString& place) {
    const std::string exercises = trn("%n exercise", "%n exercises", std::ssize(sheets.exercises));
    return qt(sentences(
        {tr("Hand out worksheets.pdf, which has %1, or import moodle.xml into Moodle.", exercises),
         sheets.students.empty() ? ""
                                 : trn("The folder “students” has %n named sheet.",
                                       "The folder “students” has %n named sheets, a file each.",
                                       sheets.students.size()),
         tr("Keep answer-key.pdf and answer-key.csv. All are in %1, with the LaTeX source.",
            place)}));
}

void write(QWidget* window, const SheetsPtr& sheets, const QString& folder, Existing existing) {
    Job::start(window, WorksheetDialog::tr("Writing the worksheets"),
               WorksheetDialog::tr("Cannot save the worksheets"), Job::Cancel::Allowed,
               [=, font = theme().font(Type::Body)](const ReadWatch& watch) {
                   const std::vector<std::string> notes =
                       writeWorksheets(*sheets, folder, existing, font, watch);
                   return [=, place = files().deliver(folder).place] {
                       Dialog::tell(window, WorksheetDialog::tr("The worksheets are ready"),
                                    withNotes(aboutFiles(*sheets, place), notes));
                   };
               });
}

void chooseFolder(QWidget* window, const SheetsPtr& sheets) {
    const auto take = [=](const QString& folder) {
        const QStringList taken = worksheetEntriesTaken(*sheets, folder);
        if (taken.isEmpty()) {
            write(window, sheets, folder, Existing::Keep);
            return;
        }
        askToReplace(
            window,
            WorksheetDialog::tr(
                "%1 already holds %2. Any changes that you made to them would be lost.")
                .arg(QDir::toNativeSeparators(folder), taken.join(", ")),
            [=] { write(window, sheets, folder, Existing::Replace); },
            [=] { chooseFolder(window, sheets); }, Replaced::FilesInFolder);
    };
    files().askForFolder(window, WorksheetDialog::tr("Choose a folder for the worksheets"),
                         WorksheetDialog::tr("Worksheets"), take);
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
                       return [=, plan = planWorksheets(state, work.experiment.notation,
                                                        work.experiment.writing)] {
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

WorksheetDialog::WorksheetDialog(QWidget* window, WorksheetPlan plan, const Wish& wish,
                                 const QString& problem)
    : Dialog(tr("Worksheets"), window), plan_(std::move(plan)), grid_(new QGridLayout),
      paper_(new ChoiceBox) {
    setAttribute(Qt::WA_DeleteOnClose);
    addText(withNotes(tr("Each exercise is a page with these rows, this rule and these "
                         "conventions, and starting weights of its own. You get the pages, a "
                         "separate answer key, and the same exercises as a quiz for Moodle."),
                      plan_.notes));
    grid_->setVerticalSpacing(theme().px(2));
    content()->addLayout(grid_);
    count_ = addNumber(tr("Exercises"),
                       tr("How many different pages to make, up to %1.").arg(mostExercises),
                       {1, mostExercises}, static_cast<double>(wish.count));
    seed_ = addNumber(tr("Set number"),
                      tr("The seed. The same number gives the same exercises again, and another "
                         "number another set."),
                      {0, largestSeed}, static_cast<double>(wish.seed));
    if (plan_.mostSteps > 1) {
        steps_ = addNumber(
            tr("Steps"),
            tr("How many steps each exercise takes. A page has room for %1.").arg(plan_.mostSteps),
            {1, static_cast<double>(plan_.mostSteps)}, static_cast<double>(plan_.steps));
    }
    paper_->addItems({tr("A4"), tr("US Letter")});
    paper_->setCurrentIndex(static_cast<int>(wish.paper));
    addField(paper_, tr("Paper"), tr("The size of the pages."));
    addClassRow();
    showClass(wish.classList);
    if (!problem.isEmpty()) {
        addText(problem)->setStyleSheet("color: " + theme().wrong.name());
    }
    addCancel();
    addAccept(tr("Choose a folder…"), tr("Finds the exercises, and asks where to save them."));
    connect(this, &QDialog::accepted, this, &WorksheetDialog::search);
}

void WorksheetDialog::addField(QWidget* field, const QString& name, const QString& idea) {
    const int column = grid_->count() / 2;
    setNameAndTip(field, name, idea);
    grid_->addWidget(new Label(name), 0, column);
    grid_->addWidget(field, 1, column);
    grid_->setColumnStretch(column, 1);
}

NumberField* WorksheetDialog::addNumber(const QString& name, const QString& idea, Range allowed,
                                        double value) {
    auto* field = new NumberField;
    field->setRules({.allowed = allowed, .whole = true, .step = 1});
    field->setValue(value);
    field->installEventFilter(this);
    connect(field, &NumberField::edited, field, &NumberField::setValue);
    addField(field, name, idea);
    return field;
}

void WorksheetDialog::addClassRow() {
    auto* choose = new Button(tr("Class list…"),
                              tr("Reads the students from a list of names, or from a table as "
                                 "Moodle and Canvas export it."),
                              Button::Appearance::Outline);
    classWords_ = new Label({}, Type::Body);
    dropClass_ = new Button(tr("Remove"), tr("Makes the sheets without names."));
    auto* row = new QHBoxLayout;
    row->addWidget(choose);
    row->addWidget(classWords_, 1);
    row->addWidget(dropClass_);
    content()->addLayout(row);
    connect(choose, &Button::clicked, this, [this] {
        files().askToOpen(this, tr("Open a class list"),
                          {tr("Class lists (*.csv *.xlsx *.tsv *.txt)"), tr("All files (*)")},
                          [this](const QString& path) { readClass(path); });
    });
    connect(dropClass_, &Button::clicked, this, [this, choose] {
        choose->setFocus();
        showClass({});
    });
}

void WorksheetDialog::readClass(const QString& path) {
    Job::start(this, tr("Reading the class list"), tr("Cannot use the class list"),
               Job::Cancel::Allowed, [this, path](const ReadWatch&) {
                   const ClassList list{QFileInfo(path).fileName(), readClassList(path)};
                   return [this, list, count = countFor(list.students.size(), std::nullopt)] {
                       count_->setValue(static_cast<double>(count));
                       showClass(list);
                   };
               });
}

void WorksheetDialog::showClass(const ClassList& list) {
    classList_ = list;
    const std::size_t students = list.students.size();
    classWords_->setText(students == 0 ? tr("Gives each student a named sheet.")
                                       : qt(trn("%n student, from %1", "%n students, from %1",
                                                students, list.fileName)));
    dropClass_->setVisible(students > 0);
    NumberField::Rules rules = count_->rules();
    rules.allowed.low = std::max(1.0, static_cast<double>(students));
    count_->setRules(rules);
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
                    static_cast<std::uint64_t>(seed_->value()),
                    static_cast<Paper>(paper_->currentIndex()), classList_};
    if (steps_ != nullptr) {
        plan_.steps = static_cast<std::int64_t>(steps_->value());
    }
    Job::start(
        parentWidget(), tr("Finding exercises"), tr("Cannot make the worksheets"),
        Job::Cancel::Allowed,
        [wish, window = parentWidget(), plan = plan_](const ReadWatch&) -> std::function<void()> {
            try {
                const auto sheets =
                    std::make_shared<Worksheets>(makeWorksheets(plan, wish.count, wish.seed));
                sheets->students = wish.classList.students;
                sheets->paper = wish.paper;
                return [window, sheets] { chooseFolder(window, sheets); };
            } catch (const Refusal& refusal) {
                return [=, why = QString(refusal.what())] {
                    (new WorksheetDialog(window, plan, wish, why))->open();
                };
            }
        });
}

} // namespace neuronlab
